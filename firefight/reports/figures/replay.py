"""Walking through a game's recorded events."""

from collections.abc import Iterator
from typing import NamedTuple

from firefight.engine.events import Event
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.words import Result, Side
from firefight.game.game import Game
from firefight.rules.base.results import Attacked


def replay(game: Game) -> Iterator[tuple[Event, State]]:
    """Each event, with the state just before it. It is one state throughout, so copy it to keep it."""
    state = game.opening.copy()
    for entry in game.entries:
        for event in entry.events:
            yield event, state
            event.apply(state)


class RolledAttack(NamedTuple):
    turn: int
    victim: Side
    odds: Odds
    roll: int
    confirm: tuple[int, ...]
    result: Result
    throw: int
    """Which throw of the dice decided it. Area fire shares one among its targets."""

    diverted: bool = False
    """Whether something else took a result, so that the target had none."""


def rolled_attacks(game: Game) -> list[RolledAttack]:
    return [
        RolledAttack(
            state.turn,
            state.units[event.odds.target].side,
            event.odds,
            event.roll,
            event.confirm,
            event.suffered,
            state.rolls.get("attack", 0),
            event.diverted,
        )
        for event, state in replay(game)
        if isinstance(event, Attacked) and event.odds.target
    ]
