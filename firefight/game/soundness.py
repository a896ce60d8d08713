"""Checks that recorded events have left a game that can be shown and played on. No rule is run."""

from firefight.engine.state import State
from firefight.engine.words import Phase
from firefight.game.chronicle import Entry
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.results import Attacked
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import EndPhase

_FIELDS_THAT_NAME_UNITS = ("unit", "mover", "firer", "target")


def require_sound(state: State, entry: Entry) -> None:
    """Raises ``ValueError``, or ``KeyError`` for a unit that is not in the game."""
    for event in entry.events:
        if isinstance(event, Attacked) and not 2 <= event.roll <= 12:
            raise ValueError(f"two dice cannot roll {event.roll}")
    if (state.question is None) != (state.phase is Phase.OVER) or (state.phase is Phase.OVER) != bool(state.outcome):
        raise ValueError("it leaves neither a decision nor a result")
    if state.question is None:
        return
    if state.waiting_steps[-1:] != (EndPhase(),):
        raise ValueError("it leaves a phase that would never end")
    if isinstance(state.question, SetUp) != (state.phase is Phase.SETUP) or (
        isinstance(state.question, CallMissions) != (state.phase is Phase.ARTILLERY)
    ):
        raise ValueError(f"its decision does not belong to the {state.phase} phase")
    for step in (state.question, *state.waiting_steps):
        for name in _FIELDS_THAT_NAME_UNITS:
            if (unit := getattr(step, name, None)) is not None and unit not in state.units:
                raise KeyError(unit)
