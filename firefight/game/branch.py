"""Starting a new game from a point in a recorded one."""

from msgspec import structs

from firefight.engine.dice import Rolled
from firefight.engine.scenario import Options
from firefight.game.game import Game
from firefight.game.opening import with_options
from firefight.game.snapshot import position_as_scenario
from firefight.rules.schema import DiceScript


def take_over(game: Game, orders: int, options: Options | None = None, seed: int | None = None) -> Game:
    """The game after that many orders, to be played on. With a ``seed`` the coming dice are fresh.

    Under the same options it keeps its history. Under others that history could not have happened, so it starts from
    the position instead.
    """
    if options not in (None, game.scenario.options):
        assert options
        position = with_options(position_as_scenario(game, orders), options)
        return Game(structs.replace(position, seed=game.scenario.seed if seed is None else seed))
    entries, scenario = game.entries[: orders + 1], game.scenario
    if seed is not None:
        rolls = [event for entry in entries for event in entry.events if isinstance(event, Rolled)]
        streams = DiceScript.__struct_fields__
        script = DiceScript(**{name: tuple(roll.value for roll in rolls if roll.stream == name) for name in streams})
        scenario = structs.replace(scenario, seed=seed, dice=script)
    return Game(scenario, entries)
