"""Checks that recorded events have left a game that can be shown and played on. No rule is run."""

from functools import cache

from firefight.engine.agenda import Question, Step
from firefight.engine.depiction import glyphs
from firefight.engine.dice import Dice, Rolled
from firefight.engine.records import Record
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase
from firefight.game.chronicle import Entry
from firefight.game.opening import opening_agenda, opening_state
from firefight.rules import STREAMS
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.fire import AreaSwept
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.march import Advance
from firefight.rules.base.reaction import Opportunity, OverwatchFire
from firefight.rules.base.results import Attacked
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import (
    ACTIVATION_PHASES,
    BeginPhase,
    EndActivation,
    EndPhase,
    FireTurn,
    MoveTurn,
    OfferChain,
    open_game,
)

_FIELDS_THAT_NAME_UNITS = ("unit", "units", "mover", "firer", "target", "carrier")
_RANGES = {"roll": (1, 12), "die": (1, 6), "cost": (0, 9999), "column": (-99, 999), "row": (-99, 999)}
_PHASES_OF: dict[type[Step], tuple[Phase, ...]] = {
    SetUp: (Phase.SETUP,),
    FireTurn: (Phase.FIRE,),
    MoveTurn: (Phase.MOVEMENT,),
    Advance: (Phase.MOVEMENT,),
    CallMissions: (Phase.ARTILLERY,),
    OfferChain: ACTIVATION_PHASES,
    EndActivation: ACTIVATION_PHASES,
    HaltShot: ACTIVATION_PHASES,
    Opportunity: ACTIVATION_PHASES,
    OverwatchFire: ACTIVATION_PHASES,
    BeginPhase: (),
}


def apply_checked(state: State, entry: Entry, first: bool) -> None:
    """Raises ``ValueError``, ``KeyError`` for a name that is not in the game, or whatever a senseless event does."""
    if first != (entry.order is None) or entry.side is not state.deciding:
        raise ValueError("it does not answer the decision that the entry before it left")
    witness = Witness(state, Audience.UMPIRE)
    for event in entry.events:
        _require_sound_fields(state, event)
        if isinstance(event, Rolled) and event.stream not in STREAMS:
            raise KeyError(event.stream)
        event.tell(witness)
        event.apply(state)
    require_sound(state)


@cache
def _checked_fields(kind: type[Record]) -> tuple[str, ...]:
    return tuple(name for name in kind.__struct_fields__ if name in (*_FIELDS_THAT_NAME_UNITS, *_RANGES))


def _require_sound_fields(state: State, record: Record) -> None:
    for name in _checked_fields(type(record)):
        if (value := getattr(record, name)) is None:
            continue
        if name not in _RANGES:
            for unit in value if isinstance(value, tuple) else (value,):
                if unit not in state.units:
                    raise KeyError(unit)
        elif not _RANGES[name][0] <= value <= _RANGES[name][1]:
            raise ValueError(f"its {name} cannot be {value}")
    if isinstance(record, Attacked | AreaSwept) and record.roll not in state.tables.profile(record.odds.on_foot).rolls:
        raise ValueError(f"its roll cannot be {record.roll}")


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
        _require_runnable(state, step)


def _require_runnable(state: State, step: Step) -> None:
    kind = type(step)
    if kind.prompt is Question.prompt if issubclass(kind, Question) else kind.run is Step.run:
        raise ValueError("it leaves a step that does nothing")
    if state.phase not in _PHASES_OF.get(kind, Phase):
        raise ValueError(f"it leaves a step that does not belong to the {state.phase} phase")
    if isinstance(step, EndActivation | FireTurn | MoveTurn) and state.chain is None:
        raise ValueError("it leaves an activation that belongs to no side")
    if isinstance(step, Advance) and any(leg.origin.distance(leg.hex) != 1 for leg in step.legs):
        raise ValueError("it leaves a move that jumps")


def require_opens(scenario: Scenario) -> None:
    """For a scenario with an export's records. Raises as ``apply_checked`` does, or ``MsgspecError``."""
    state = opening_state(scenario)
    for marker in (marker for markers in state.markers.values() for marker in markers.values()):
        _require_sound_fields(state, marker)
    list(glyphs(state))
    if agenda := opening_agenda(state, scenario):
        if not isinstance(agenda[0], Question):
            raise ValueError("its agenda does not begin with a decision")
        resolver = Resolver(state, Dice(0, scenario.dice))
        open_game(resolver, scenario.start, agenda)
        state.question, state.waiting_steps = agenda[0], tuple(agenda[1:])
        require_sound(state)
