"""What a page may do to the game. Each action returns why it was refused, or None."""

from __future__ import annotations

from msgspec import Struct

from firefight.board import Hex
from firefight.engine.orders import BadOrder
from firefight.game.game import read_order
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.seat.marches import Plan, Shape
from firefight.seat.offers import Offers
from firefight.seat.seat import Seat


class _Action(Struct, tag_field="do", tag=str.lower):
    """Those that are not ``OUT_OF_TURN`` are run only while their side must decide."""


class Give(_Action):
    orders: tuple[str, ...]

    def run(self, seat: Seat) -> str | None:
        return next(filter(None, map(seat.give, self.orders)), None)


class Skip(_Action):
    def run(self, seat: Seat) -> str | None:
        seat.skip_rest()
        return None


class StopAsking(_Action):
    def run(self, seat: Seat) -> str | None:
        offers = Offers(seat)
        if offers.question.routine:
            seat.stop_asking()
            return None
        seat.autopilot.waived.update(kind for kind in offers.kinds if kind.offer and kind.offer.routine)
        return seat.give(Pass())


class AskAgain(_Action):
    def run(self, seat: Seat) -> str | None:
        seat.autopilot.waived.clear()
        seat.autopilot.stop()
        seat.table.host.keep_plans()
        return None


class Delegate(_Action):
    def run(self, seat: Seat) -> str | None:
        seat.delegate()
        return None


class Queue(_Action):
    """Plan a move, to be played after ``Go``."""

    order: str

    def run(self, seat: Seat) -> str | None:
        view = seat.own_view
        try:
            order = read_order(self.order, view)
        except BadOrder as error:
            return str(error)
        if refusal := order.refusal(view):
            return str(refusal)
        if not (order.actor and isinstance(view.question, MoveTurn)):
            return "Only a unit's move can be planned."
        start = view.units[order.actor].hex
        seat.autopilot.plan(
            [Plan(order, start, order.path[-1].hex if isinstance(order, Move) and order.path else start)]
        )
        seat.table.host.keep_plans()
        return None


class March(_Action):
    units: tuple[str, ...]
    aim: Hex
    shape: Shape

    def run(self, seat: Seat) -> str | None:
        return seat.march(self.units, self.aim, self.shape)


class Go(_Action):
    def run(self, seat: Seat) -> str | None:
        seat.go()
        return None


class DropPlans(_Action):
    units: tuple[str, ...]

    def run(self, seat: Seat) -> str | None:
        seat.cancel_plans(self.units)
        return None


class Undo(_Action):
    def run(self, seat: Seat) -> str | None:
        return seat.undo()


class Answer(_Action):
    agreed: bool

    def run(self, seat: Seat) -> str | None:
        return seat.answer(self.agreed)


class Unwarned(_Action):
    """Do something, and give no more routine cautions."""

    action: Action

    def run(self, seat: Seat) -> str | None:
        seat.stop_cautions()
        return self.action.run(seat)


Action = Give | Skip | StopAsking | AskAgain | Delegate | Queue | March | Go | DropPlans | Undo | Answer | Unwarned
OUT_OF_TURN = (AskAgain, DropPlans, Undo, Answer)
