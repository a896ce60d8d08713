"""Checks that recorded events have left a game that can be shown and played on. No rule is run."""

from functools import cache

from firefight.engine.agenda import Question, Step
from firefight.engine.events import Event, Record
from firefight.engine.state import State
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase
from firefight.game.chronicle import Entry
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import ACTIVATION_PHASES, EndActivation, EndPhase, FireTurn, MoveTurn

_FIELDS_THAT_NAME_UNITS = ("unit", "units", "mover", "firer", "target", "carrier")
_RANGES = {"roll": (2, 12), "die": (1, 6), "cost": (0, 9999), "column": (-99, 999), "row": (-99, 999)}
_PHASES_OF: dict[type[Question], Phase] = {
    SetUp: Phase.SETUP,
    FireTurn: Phase.FIRE,
    MoveTurn: Phase.MOVEMENT,
    CallMissions: Phase.ARTILLERY,
}


def apply_checked(state: State, entry: Entry, first: bool) -> None:
    """Raises ``ValueError``, ``KeyError`` for a name that is not in the game, or whatever a senseless event does."""
    if first != (entry.order is None) or entry.side is not state.deciding:
        raise ValueError("it does not answer the decision that the entry before it left")
    witness = Witness(state, Audience.UMPIRE)
    for event in entry.events:
        _require_sound_fields(state, event)
        event.tell(witness)
        event.apply(state)
    require_sound(state)


@cache
def _checked_fields(kind: type[Record]) -> tuple[str, ...]:
    return tuple(name for name in kind.__struct_fields__ if name in (*_FIELDS_THAT_NAME_UNITS, *_RANGES))


def _require_sound_fields(state: State, record: Event | Step) -> None:
    for name in _checked_fields(type(record)):
        if (value := getattr(record, name)) is None:
            continue
        if name not in _RANGES:
            for unit in value if isinstance(value, tuple) else (value,):
                if unit not in state.units:
                    raise KeyError(unit)
        elif not _RANGES[name][0] <= value <= _RANGES[name][1]:
            raise ValueError(f"its {name} cannot be {value}")


def require_sound(state: State) -> None:
    if (state.question is None) != (state.phase is Phase.OVER) or (state.phase is Phase.OVER) != bool(state.outcome):
        raise ValueError("it leaves neither a decision nor a result")
    if not 1 <= state.turn <= state.rules.last_turn:
        raise ValueError(f"the game has no turn {state.turn}")
    if state.question is None:
        return
    steps = (state.question, *state.waiting_steps)
    if steps[-1] != EndPhase() or EndPhase() in steps[:-1]:
        raise ValueError("it leaves a phase that would not end properly")
    for step in steps:
        _require_sound_fields(state, step)
        if type(step).run is Step.run and not isinstance(step, Question):
            raise ValueError("it leaves a step that does nothing")
        if isinstance(step, Question):
            _require_timely(state, step)
        if isinstance(step, EndActivation | FireTurn | MoveTurn) and state.chain is None:
            raise ValueError("it leaves an activation that belongs to no side")


def _require_timely(state: State, question: Question) -> None:
    if type(question).prompt is Question.prompt or not hasattr(question, "rule"):
        raise ValueError("it leaves a decision that cannot be answered")
    own_phase = _PHASES_OF.get(type(question))
    if state.phase not in ((own_phase,) if own_phase else ACTIVATION_PHASES):
        raise ValueError(f"its decision does not belong to the {state.phase} phase")
