"""B2: the turn. Phases follow one another, and in two of them the sides alternate until both pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from msgspec import Meta, structs

from firefight.engine import common
from firefight.engine.agenda import Question, Step
from firefight.engine.cards import signed
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Line, Secrets
from firefight.engine.offers import Wording
from firefight.engine.orders import Order, Words, asked
from firefight.engine.position import Chain, Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import MOST_TURNS, Hidden, Start
from firefight.engine.settings import Numbers
from firefight.engine.shots import AttackKind, Odds, Shot, ShotOffer
from firefight.engine.state import State
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import TURN, Phase, Refused, Result, Side, count_of, listed
from firefight.rules.base import spotting
from firefight.rules.base.objectives import note_holders

ACTIVATION_PHASES = (Phase.FIRE, Phase.MOVEMENT)
FIRST = Stream("first", "who goes first", undoable=True)

_ALREADY = {
    Action.FIRED: "has already fired",
    Action.MOVED: "has already moved",
    Action.WORKED: "has already been put to work",
    Action.LOADED: "has already been used for loading or unloading",
}


class TurnNumbers(Numbers):
    key = "turn"
    us_first_up_to: Annotated[int, Meta(ge=0, le=6)] = 3


def require_unspent(unit: Unit, rule: str = "B2") -> None:
    if unit.action:
        raise Refused(rule, f"{unit.id} {_ALREADY[unit.action]} this turn, and a unit acts once a turn.")


class PhaseBegan(Event, tag="phase_began"):
    turn: int
    phase: Phase

    def apply(self, state: State) -> None:
        note_holders(state)
        common.note(state, fought={}, struck=())
        if self.turn != state.turn:
            for unit in list(state.units.values()):
                if unit.action:
                    state.change(unit.id, action=None, spent=0, entered_hex=False)
        if state.phase is Phase.SETUP and self.phase is not Phase.SETUP:
            state.markers = {kind: markers for kind, markers in state.markers.items() if not kind.set_up_only}
        state.turn, state.phase = self.turn, self.phase
        state.first, state.chain, state.passed = None, None, ()

    def tell(self, witness: Witness) -> Line:
        text = "Set-up" if self.phase is Phase.SETUP else f"Turn {self.turn}: {self.phase}"
        return Line(text, heading=True, topic="phase")

    def is_final(self, secrets: Secrets) -> bool:
        # Missions land and units are spotted as a phase begins, and that nothing did is news too.
        after_movement = self.phase in (Phase.RECOVERY, Phase.ARTILLERY)
        return secrets.counters or (after_movement and (secrets.ground or secrets.missions))


class WentFirst(Event, tag="went_first"):
    side: Side
    die: int

    def apply(self, state: State) -> None:
        state.first = self.side

    def tell(self, witness: Witness) -> Line:
        text = f"The die shows {self.die}: the {self.side.label} goes first."
        return Line(text, "B2", self.side, Cue("die", number=self.die), routine=True)


class ChainBegan(Event, tag="chain_began"):
    chain: Chain

    def apply(self, state: State) -> None:
        state.chain = self.chain

    def tell(self, witness: Witness) -> Line | None:
        chain = self.chain
        if chain.die is None:
            return None
        gained = count_of(chain.size, "activation") if chain.size else "no activation"
        text = f"The {chain.side.label} rolls {chain.die} for initiative: {gained}."
        return Line(text, "H6", chain.side, Cue("die", number=chain.die), routine=chain.size > 0)


def activation_topic(position: Position) -> str:
    """Keeps the lines of one nameless counter's move together, and apart from the next one's."""
    return f"activation {position.chain}"


def _club_points(position: Position, unit: Unit) -> Line | None:
    """What a club's own rules do to the move that the unit is about to make."""
    terms = [term for rule in position.rules.using(Rule.allowance) for term in rule.allowance(position, unit)]
    changes = {f"{signed(term.value)} MP for {term.brief}": term.rule for term in terms if term.is_club_rule}
    return Line(f"{unit.id} has {listed(list(changes))}.", min(changes.values()), unit.side) if changes else None


def unseen_activation(witness: Witness, side: Side) -> Line:
    which = "a unit" if witness.in_common else "a unit that has not been spotted"
    return Line(f"The {side.label} activates {which}.", "B4", side, routine=witness.in_common)


class Activated(Event, tag="activated"):
    unit: str
    action: Action

    def apply(self, state: State) -> None:
        state.change(self.unit, action=self.action)
        if state.phase is Phase.MOVEMENT:
            common.note(state, fought={})
        if self.action is Action.MOVED:
            state.change(self.unit, moved_on=state.turn)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if witness.knows(unit.id):
            return _club_points(witness.state, unit) if self.action is Action.MOVED else None
        if witness.sees_blank(unit) and self.action is not Action.FIRED:
            text = f"The {unit.side.label} activates a face-down counter in {unit.hex}."
            return Line(text, "B4", unit.side, topic=activation_topic(witness.state))
        return unseen_activation(witness, unit.side)

    def is_final(self, secrets: Secrets) -> bool:
        # Even a move that meets nothing tells its side that there was nothing to meet.
        return (secrets.counters or secrets.ground) and self.action is Action.MOVED


class ActivationEnded(Event, tag="activation_ended"):
    def apply(self, state: State) -> None:
        if state.chain:
            state.chain = structs.replace(state.chain, left=state.chain.left - 1)
        state.passed = ()


class Passed(Event, tag="passed"):
    side: Side

    def apply(self, state: State) -> None:
        state.passed = tuple(side for side in Side if side is self.side or side in state.passed)

    def tell(self, witness: Witness) -> Line:
        return Line(f"The {self.side.label} passes.", "B2", self.side, routine=True)


class FireTurn(ShotOffer, tag="fire_turn"):
    rule = "B2"

    @property
    def prompt(self) -> str:
        return "fire with a unit or pass"

    def wording(self, view: View) -> Wording:
        return Wording("to fire")

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        require_unspent(firer)
        return Shot(AttackKind.AIMED, firer, target.hex, target)

    def after_shot(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        resolver.do_next(EndActivation())

    def decline(self, resolver: Resolver) -> None:
        _pass_activation(resolver, self.side)


class MoveTurn(Question, tag="move_turn"):
    rule = "B2"

    @property
    def prompt(self) -> str:
        return "move a unit or pass"

    def wording(self, view: View) -> Wording:
        return Wording("to move")

    def decline(self, resolver: Resolver) -> None:
        _pass_activation(resolver, self.side)


def _pass_activation(resolver: Resolver, side: Side) -> None:
    resolver.emit(Passed(side))
    if len(resolver.state.passed) < len(Side):
        resolver.do_next(OfferChain(side.enemy))


def _activation(phase: Phase, side: Side) -> Question:
    return FireTurn(side) if phase is Phase.FIRE else MoveTurn(side)


def activate(resolver: Resolver, unit_id: str, action: Action) -> None:
    """Spend a unit's turn and one link of its side's chain."""
    resolver.emit(Activated(unit_id, action))
    resolver.do_next(EndActivation())


def ready_unit(
    view: View, unit_id: str, question: type[Question], rule: str | None = None, from_afar: bool = False
) -> Unit:
    """The unit for an order that is an activation. Unless it works ``from_afar``, the unit must not be off the map."""
    asked(view, question, rule)
    unit = view.own_unit(unit_id)
    if unit.outside and not from_afar:
        raise Refused(unit.outside.rule, f"{unit.id} is in a position off the map, where it can only watch and shoot.")
    require_unspent(unit)
    return unit


def ready_units(view: View, question: type[Question]) -> list[Unit]:
    if not isinstance(view.question, question):
        return []
    return [unit for unit in view.in_play(view.question.side) if not unit.action]


class BeginPhase(Step, tag="begin_phase"):
    turn: int
    phase: Phase

    def run(self, resolver: Resolver) -> None:
        state = resolver.state
        resolver.emit(PhaseBegan(self.turn, self.phase))
        play: list[Step] = []
        if self.phase in ACTIVATION_PHASES:
            die = resolver.roll(FIRST)
            first = Side.US if die <= TurnNumbers.of(state).us_first_up_to else Side.USSR
            resolver.emit(WentFirst(first, die))
            play.append(OfferChain(first))
        opening: list[Step] = []
        for rule in state.rules.using(Rule.phase_began):
            opening += rule.phase_began(resolver) or ()
        resolver.do_next(*opening, *play, EndPhase())


class Resumed(Event, tag="resumed"):
    """The order of play as it stood when a position was exported."""

    first: Side | None = None
    chain: Chain | None = None
    passed: tuple[Side, ...] = ()

    def apply(self, state: State) -> None:
        state.first, state.chain, state.passed = self.first, self.chain, self.passed


class ResumePhase(Step, tag="resume_phase"):
    """Opens a scenario part-way through a phase, so what happens as that phase begins does not happen again."""

    side: Side
    activations: int | None
    passed: tuple[Side, ...]
    first: Side | None = None
    die: int | None = None

    def run(self, resolver: Resolver) -> None:
        state = resolver.state
        resolver.emit(PhaseBegan(state.turn, state.phase))
        if self.first:
            resolver.emit(Resumed(self.first))
        spotting.review_all(resolver)
        for side in self.passed[:1]:
            resolver.emit(Passed(side))
        resolver.do_next(EndPhase())
        if self.activations and state.rules.using(Rule.chain):
            chain = Chain(self.side, self.activations, self.activations, self.die)
            resolver.emit(Resumed(self.first, chain, state.passed) if self.die else ChainBegan(chain))
            _continue_chain(resolver, chain)
        else:
            resolver.do_next(OfferChain(self.side))


def open_game(resolver: Resolver, start: Start, agenda: Sequence[Step]) -> None:
    """Queue the game's first steps, behind whatever the rules must settle before play."""
    state = resolver.state
    if agenda:
        left = start.activations or 1
        chain = Chain(start.side, left, left, start.chain_die) if start.side else None
        resolver.emit(PhaseBegan(state.turn, state.phase))
        resolver.emit(Resumed(start.first, chain, start.passed))
        resolver.do_last(*agenda)
    elif start.side and state.phase in ACTIVATION_PHASES:
        resolver.do_last(ResumePhase(start.side, start.activations, start.passed, start.first, start.chain_die))
    else:
        resolver.do_last(BeginPhase(state.turn, state.phase))


class EndPhase(Step, tag="end_phase"):
    def run(self, resolver: Resolver) -> None:
        state = resolver.state
        for rule in state.rules.using(Rule.phase_ended):
            rule.phase_ended(resolver)
        if state.phase is Phase.SETUP:
            resolver.do_next(BeginPhase(state.turn, state.rules.first_phase))
        elif state.phase is not Phase.OVER:
            turns_on, following = divmod(TURN.index(state.phase) + 1, len(TURN))
            resolver.do_next(BeginPhase(state.turn + turns_on, TURN[following]))


class OfferChain(Step, tag="offer_chain"):
    side: Side

    def run(self, resolver: Resolver) -> None:
        rolled = (rule.chain(resolver, self.side) for rule in resolver.state.rules.using(Rule.chain))
        chain = next(filter(None, rolled), Chain(self.side, size=1, left=1))
        resolver.emit(ChainBegan(chain))
        _continue_chain(resolver, chain)


class EndActivation(Step, tag="end_activation"):
    def run(self, resolver: Resolver) -> None:
        resolver.emit(ActivationEnded())
        assert resolver.state.chain
        _continue_chain(resolver, resolver.state.chain)


def _continue_chain(resolver: Resolver, chain: Chain) -> None:
    resolver.do_next(_activation(resolver.state.phase, chain.side) if chain.left else OfferChain(chain.side.enemy))
    if chain.left:
        resolver.bring_forward(chain.side)


class Pass(Order[None]):
    usage = "pass"

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        yield cls()

    def check(self, view: View) -> None:
        asked(view, Question).check_pass(view)

    def resolve(self, resolver: Resolver, preview: None) -> None:
        assert resolver.state.question
        resolver.state.question.decline(resolver)


class Later(Order[Question]):
    """Puts a question off until the side's first activation, which saves a change of seat."""

    usage = "later"

    def check(self, view: View) -> Question:
        question = asked(view, Question)
        if view.options.hidden is not Hidden.BLIND or not question.can_wait or view.chain:
            raise question.refusal()
        return question

    def resolve(self, resolver: Resolver, preview: Question) -> None:
        resolver.do_last(preview)


class Until(Order[None]):
    """For scripts. The game plays and records it as the passes that it stands for."""

    usage = "until TURN fire|movement|recovery|artillery"
    turn: int
    phase: Phase

    def __str__(self) -> str:
        return f"until {self.turn} {self.phase}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.number("a turn", 1, 10 * MOST_TURNS), Phase(words.choice("a phase", TURN)))

    def check(self, view: View) -> None:
        if _moment(self.turn, self.phase) < _moment(view.turn, view.phase):
            raise Refused("B2", f"The {self.phase} phase of turn {self.turn} is already past.")

    def reached(self, position: Position) -> bool:
        return position.question is None or _moment(position.turn, position.phase) >= _moment(self.turn, self.phase)


def _moment(turn: int, phase: Phase) -> tuple[int, int]:
    return turn, list(Phase).index(phase)


class TheTurn(Rule):
    id = "B2"
    title = "The turn"
    numbers = TurnNumbers
    orders = (Pass, Later, Until)
    streams = (FIRST,)
