"""G6: a unit must be declared against a treeline to see or be seen through it. From Force on Force.

Ruling: it is, unless its side says that it stands back. That is a standing order, given to a unit that has not acted
and changed at most once a turn, so that nothing can look through the trees and hide again at no risk.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, Self

from firefight.board import DIRECTIONS, Board, Hex, Hexside, Sight
from firefight.board.sight import Crossing
from firefight.engine.agenda import Question
from firefight.engine.cards import Card, Note
from firefight.engine.events import Event, Line, Secrets
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, asked
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused
from firefight.rules.base import spotting
from firefight.rules.base.going import allowance
from firefight.rules.base.setup import SetUp
from firefight.rules.base.sight import board_between
from firefight.rules.base.turn import FireTurn, MoveTurn, require_unspent
from firefight.rules.guest.fields import treelines_crossed

STAND_BACK = Setting(UnitPlan, "stand_back", bool, False, "Stands back", "it is not against any treeline of its hex")


class StandingBack(Tag, tag="standing_back"):
    rule = "G6"
    public = True
    sways_lines = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Stands back from treelines: it neither sees nor is seen through them", "G6", "BACK")


class StanceTaken(Tag, tag="stance_taken"):
    rule = "G6"
    turn: int


class StanceChanged(Event, tag="stance_changed"):
    unit: str
    back: bool

    def apply(self, state: State) -> None:
        if self.back:
            state.tag(self.unit, StandingBack())
        else:
            state.untag(self.unit, StandingBack)
        if state.phase is not Phase.SETUP:
            state.tag(self.unit, StanceTaken(state.turn))

    def tell(self, witness: Witness) -> Line | None:
        text = f"{self.unit} {'stands back from' if self.back else 'closes up to'} the trees."
        return Line(text, "G6", witness.state.units[self.unit].side) if witness.knows(self.unit) else None

    def is_final(self, secrets: Secrets) -> bool:
        # Even a look that shows nothing tells its side that there was nothing to see.
        return secrets.counters


def is_at_treeline(board: Board, hex: Hex) -> bool:
    return any(hex.side(side) in board.treelines for side in DIRECTIONS)


class StandBack(Order[None]):
    usage = "stand_back UNIT"
    free = True
    secret = False
    offer = Offer("Stand back", "z")
    answers: ClassVar[tuple[type[Question], ...]] = (SetUp, MoveTurn)
    back: ClassVar[bool] = True
    unit: str

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if view.board.treelines and isinstance(view.question, cls.answers):
            yield from (cls(unit.id) for unit in view.counters(view.deciding) if cls._is_worth_asking(view, unit))

    @classmethod
    def _is_worth_asking(cls, view: View, unit: Unit) -> bool:
        near = view.board.around(unit.hex, int(allowance(view, unit)))
        return not unit.tag(StandingBack) and any(is_at_treeline(view.board, hex) for hex in near)

    def check(self, view: View) -> None:
        view.rules.require(StandingBackFromTrees)
        question = asked(view, Question)
        if not isinstance(question, self.answers):
            raise question.refusal("G6")
        unit = view.own_unit(self.unit)
        if not (unit.on_map and view.board.treelines):
            raise Refused("G6", f"{unit.id} has no treeline to stand at.")
        if bool(unit.tag(StandingBack)) == self.back:
            raise Refused("G6", f"{unit.id} is {'already' if self.back else 'not'} standing back.")
        require_unspent(unit, "G6")
        if unit.tag(StanceTaken) == StanceTaken(view.turn):
            raise Refused("G6", f"{unit.id} has already stood back or closed up this turn.")
        if unit.immobile:
            raise Refused("G6", f"{unit.id} cannot move, so it stays as it is.")

    def sketch(self, view: View, preview: None) -> Sketch:
        effect = "neither see nor be seen" if self.back else "see and be seen"
        notes = [
            Note(f"{self.unit} will {effect} through the treelines of any hex that it is in.", rule="G6"),
            Note("This uses no activation, and can be changed once a turn."),
        ]
        return Sketch(Card("Stand back" if self.back else "Close up", notes=notes))

    def resolve(self, resolver: Resolver, preview: None) -> None:
        resolver.emit(StanceChanged(self.unit, self.back))
        if resolver.state.phase is not Phase.SETUP:
            spotting.review_all(resolver)


class CloseUp(StandBack):
    usage = "close_up UNIT"
    offer = Offer("Close up", "z")
    answers = (SetUp, FireTurn, MoveTurn)
    back = False

    @classmethod
    def _is_worth_asking(cls, view: View, unit: Unit) -> bool:
        return bool(unit.tag(StandingBack))


def _own_treeline(board: Board, hex: Hex, other: Hex) -> Hexside | None:
    """One on the hex's own side that the line to the other does not clear. At a corner there must be two."""
    if not is_at_treeline(board, hex):
        return None
    own = Crossing(hex, hex, Fraction(board.level(hex) * board.heights.level + board.heights.eye))
    return next(treelines_crossed(board, [own, *Sight.over(board).crossings(hex, other)[:1]]), None)


class StandingBackFromTrees(Guest):
    id = "G6"
    title = "Standing back from a treeline"
    option = "fields"
    settings = (STAND_BACK,)
    orders = (StandBack, CloseUp)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if STAND_BACK.of(plan):
                state.tag(plan.id, StandingBack())

    def export(self, state: State, scenario: Scenario) -> Scenario:
        return scenario.with_units(lambda plan: STAND_BACK.set(plan, bool(state.units[plan.id].tag(StandingBack))))

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        if not position.board.treelines:
            return None
        # A passenger looks from where its carrier stands.
        looking = position.units.get(viewer.carrier, viewer) if viewer.carrier else viewer
        for unit, here, there in ((looking, viewer.hex, hex), (target, hex, viewer.hex)):
            if not (unit and unit.tag(StandingBack)) or unit.off_map or here.distance(there) <= 1:
                continue
            if trees := _own_treeline(board_between(position, viewer, target), here, there):
                hidden = f"{viewer.id} cannot see {target.id if target else hex}"
                return Refused("G6", f"{hidden}: {unit.id} stands back from the treeline at {trees}.", (trees,))
        return None
