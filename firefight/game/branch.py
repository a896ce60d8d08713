"""Starting a new game from a point in a recorded one."""

from typing import Any

from msgspec import structs

from firefight.engine.agenda import Asked
from firefight.engine.dice import Rolled
from firefight.engine.scenario import Options
from firefight.engine.variants import drawn
from firefight.game.game import Game
from firefight.game.opening import with_options
from firefight.game.snapshot import position_as_scenario
from firefight.rules import STREAMS
from firefight.rules.schema import DiceScript


def take_over(game: Game, orders: int, options: Options | None = None, seed: int | None = None) -> Game:
    """The game after that many orders, to be played on. With a ``seed`` the coming dice are fresh.

    Under the same options it keeps its history. Under others that history could not have happened, so it starts from
    the position instead, leaving out a move that is under way.
    """
    if options not in (None, game.scenario.options):
        assert options
        position = with_options(position_as_scenario(game, _last_at_rest(game, orders)), options)
        return Game(structs.replace(position, seed=game.scenario.seed if seed is None else seed))
    entries, scenario = game.entries[: orders + 1], game.scenario
    if seed is not None:
        rolls = [event for entry in entries for event in entry.events if isinstance(event, Rolled)]
        script: dict[str, Any] = {name: tuple(roll.value for roll in rolls if roll.stream == name) for name in STREAMS}
        script |= {
            f"{side}_variant": number for side, number in drawn(scenario).items() if scenario.force(side).variants
        }
        scenario = structs.replace(scenario, seed=seed, dice=DiceScript(**script))
    return Game(scenario, entries)


def _last_at_rest(game: Game, orders: int) -> int:
    """The most orders, up to that many, after which nothing was half done."""
    last, interrupted = 0, False
    for count, entry in enumerate(game.entries[: orders + 1]):
        for event in entry.events:
            if isinstance(event, Asked):
                interrupted = event.agenda.question.interrupts
        if not interrupted:
            last = count
    return last
