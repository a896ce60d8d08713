"""One side's place at a table: what it may see and do, and the only way for its orders to reach the game."""

from collections.abc import Iterable, Sequence
from typing import Any

from firefight.ai import LEVELS, player
from firefight.board import Hex
from firefight.engine.orders import AnyOrder, BadOrder
from firefight.engine.scenario import Hidden
from firefight.engine.units import Action
from firefight.engine.view import View
from firefight.engine.words import Audience, Phase, Refused, Side
from firefight.game.game import read_order
from firefight.rules.base.agreements import Concede, Draw, NoteTakeBack
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import Pass, Until
from firefight.seat.absence import Stop, usual_stop
from firefight.seat.cautions import Caution, before_leaving, before_moving, before_passing
from firefight.seat.fireplan import PlannedCall
from firefight.seat.holding import Holding
from firefight.seat.marches import Plan, Router, Shape, rerouted
from firefight.seat.pieces import Piece, pieces_of
from firefight.seat.proposals import Proposal
from firefight.seat.table import Table
from firefight.seat.threats import with_shot

PEEK_HINT = "Hold P to peek"
SECRET_REFUSAL = f"That order cannot be given. {PEEK_HINT} and see why."
PRIVATE_REFUSAL = "That order cannot be given. Press P to look in private, and see why."


class Seat:
    """Whatever is shown must come from ``view``, the screen's. ``own_view`` is only for making orders."""

    def __init__(self, table: Table, side: Side) -> None:
        self.table, self.side = table, side
        self.autopilot = table.host.autopilots[side]
        self._previews: tuple[View | None, dict[AnyOrder, Any]] = None, {}
        self._pieces: tuple[View | None, list[Piece]] = None, []

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def own_view(self) -> View:
        return self.table.game.view(self.side)

    @property
    def deciding(self) -> bool:
        return self.table.deciding is self.side

    @property
    def sees_secrets(self) -> bool:
        """Whether the screen shows this side's secrets."""
        return self.table.audience.trusted_by(self.side)

    @property
    def sees_counters(self) -> bool:
        """Whether the screen shows all this side's units, if not its mines and missions."""
        return self.view.sees_counters_of(self.side)

    @property
    def view_for_advice(self) -> View | None:
        """A view from which a hint can give no secret away. Open counters need only the screen's, but for artillery."""
        if self.sees_secrets:
            return self.own_view
        return self.view if self.sees_counters and self.view.phase is not Phase.ARTILLERY else None

    def own_pieces(self) -> list[Piece]:
        if self._pieces[0] is not (view := self.view):
            self._pieces = view, [piece for piece in pieces_of(view) if piece.side is self.side]
        return self._pieces[1]

    def unit_of(self, piece: Piece) -> str:
        """The owner knows which of its units each face-down counter is."""
        if piece.unit:
            return piece.unit.id
        blanks = [other for other in self.own_pieces() if other.hex == piece.hex and not other.unit]
        blanks = [other for other in blanks if other.off_map == piece.off_map]
        units = [u for u in self.own_view.units.values() if (u.outside if piece.off_map else u.can_be_found)]
        hidden = [u for u in units if u.hex == piece.hex and u.side is self.side and not u.spotted]
        hidden.sort(key=lambda unit: unit.action in (Action.MOVED, Action.WORKED))
        return hidden[blanks.index(piece)].id

    def preview(self, order: AnyOrder) -> Any:
        """The order's preview or its refusal, as far as the screen knows."""
        if self._previews[0] is not (view := self.view):
            self._previews = view, {}
        known = self._previews[1]
        if order not in known:
            try:
                self.table.require_decision(self.side)
                known[order] = order.check(view)
            except Refused as refusal:
                known[order] = refusal
        return known[order]

    def allowed(self, orders: Iterable[AnyOrder]) -> list[Any]:
        return [order for order in orders if not isinstance(self.preview(order), Refused)]

    def give(self, order: AnyOrder | str) -> str | None:
        """Play an order or its text. If it is refused, return why, in words that the screen may show."""
        try:
            order = read_order(order, self.own_view)
        except BadOrder as error:
            return f"{str(error)[0].upper()}{str(error)[1:]}"
        if isinstance(order, Until):
            return "'until' passes for both sides, so it is for scripts. Use Skip rest of phase."
        if isinstance(order, NoteTakeBack):
            return "'takeback' only records what was agreed. Use Undo to ask for one."
        try:
            self.table.give(self.side, order)
        except Refused as refusal:
            return str(refusal) if self._may_show(order, refusal) else self._secret_refusal
        return None

    @property
    def _secret_refusal(self) -> str:
        return PRIVATE_REFUSAL if self.table.can_ask_for_privacy else SECRET_REFUSAL

    def _may_show(self, order: AnyOrder, refusal: Refused) -> bool:
        """On a shared screen, a reason is given only if it gives nothing away."""
        if self.sees_secrets or not self.deciding:
            return True
        if order.actor and order.actor not in self.view.units:
            return False
        shown = self.preview(order)
        return isinstance(shown, Refused) and shown.args == refusal.args

    def undo(self) -> str | None:
        """Undo the last order, or else ask the opponent for a take-back. If neither can be done, return why."""
        try:
            self.table.undo(self.side)
        except Refused as refusal:
            return refusal.reason
        return None

    @property
    def proposal(self) -> Proposal | None:
        """The take-back or the draw that this side is asked to agree to."""
        proposal = self.table.proposal
        return proposal if proposal and proposal.to is self.side else None

    def answer(self, agreed: bool) -> str | None:
        """Answer the proposal, or withdraw the side's own request for a take-back. If there is none, say so."""
        try:
            self.table.answer(self.side, agreed)
        except Refused as refusal:
            return refusal.reason
        return None

    def concede(self) -> str | None:
        return self.give(Concede())

    def offer_draw(self) -> str | None:
        return self.give(Draw())

    def caution(self, order: AnyOrder) -> Caution | None:
        """What to ask the player before that order is given."""
        if isinstance(order, Pass):
            # A computer, or a player who is skipping the phase, may well pass too and so end it.
            host, enemy = self.table.host, self.side.enemy
            seen_to_skip = self.table.shared and not self.table.takes_turns and host.autopilots[enemy].skipping
            for_good = bool(seen_to_skip) or self.table.holder is enemy or enemy in host.thinkers
            return self._wanted(before_passing(self.view, self.side, for_good))
        return self._wanted(before_moving(self.view, self.preview(order)))

    def skip_caution(self) -> Caution | None:
        """What to ask the player before ``skip_rest``."""
        planned = [plan.unit for plan in self.autopilot.planned if self.autopilot.running]
        return self._wanted(before_passing(self.view, self.side, for_good=True, planned=planned))

    def usual_stop(self) -> Stop | None:
        return usual_stop(self.table.game, self.side, self.autopilot.waived)

    def absence_caution(self, until: Stop) -> Caution | None:
        """What to ask the player before they hand over until then. One who skipped movement has been asked."""
        if (
            self.autopilot.away
            and self.view.phase is Phase.MOVEMENT
            and not self.autopilot.away.until.reached(self.view)
        ):
            return None
        planned = [plan.unit for plan in self.autopilot.planned if self.autopilot.running]
        return self._wanted(before_leaving(self.view, self.side, until, planned))

    def stop_cautions(self) -> None:
        self.autopilot.uncautioned = True

    def _wanted(self, caution: Caution | None) -> Caution | None:
        waived = caution and caution.routine and self.autopilot.uncautioned
        return caution if self.table.is_battle and not waived else None

    def go(self) -> None:
        """Play the planned moves as the side's activations come up."""
        view = self.own_view
        self.autopilot.go(view)
        if self.autopilot.due(view):
            self.table.mark(self.side)
        self.table.host.keep_plans()
        self.table.resume()

    def march(self, units: Sequence[str], aim: Hex, shape: Shape = "column") -> str | None:
        """Send units toward a hex, over as many turns as it takes. If none can go, return why."""
        view = self.own_view
        try:
            self.table.require_decision(self.side)
        except Refused as refusal:
            return refusal.reason
        own = [unit.id for unit in view.counters(self.side) if unit.id in units]
        if not (aim in view.board and (plans := Router(view).plans(own, aim, shape))):
            return f"None of them can be sent to {aim}: no way leads there, or it has work in hand (B7)."
        if self.table.shared and self.table.hidden is Hidden.OPEN:
            public = {plan.unit: plan for plan in Router(self.table.game.view(Audience.BOTH)).plans(own, aim, shape)}
            plans = [plan._replace(public=public.get(plan.unit)) for plan in plans]
        self.autopilot.plan(plans)
        self.go()
        return None

    def shown_plans(self) -> list[Plan]:
        """The unfinished plans as the screen may draw them. A true path could bend round secret mines."""
        plans, router = self.autopilot.unfinished(self.own_view), Router(self.view)
        if self.sees_secrets:
            return plans
        shown = []
        for plan in plans:
            unit, public = self.view.units.get(plan.unit), plan.public
            path = rerouted(self.view, public).rest(self.view) if public else None
            if unit and not path:
                goal = public.order.destination if public and isinstance(public.order, Move) else None
                path = router.path(unit, goal or plan.aim)
            shown.append(Plan(Move(plan.unit, path or ()), self.own_view.units[plan.unit].hex, plan.aim))
        return shown

    def cancel_plans(self, units: Iterable[str]) -> None:
        self.autopilot.cancel(units)
        self.table.host.keep_plans()

    def plan_mission(self, planned: PlannedCall) -> None:
        self.autopilot.missions.append(planned._replace(entries=len(self.table.game.entries)))
        self.table.host.keep_plans()

    def drop_mission(self, planned: PlannedCall) -> None:
        self.autopilot.missions.remove(planned)
        self.table.host.keep_plans()

    def with_shot(self, move: AnyOrder) -> AnyOrder:
        """The move, ending with the offer of a shot where that costs no idle question and tells no secret."""
        table, view = self.table, self.own_view
        passed_unasked = table.is_battle and table.preferences.auto_pass and not table.can_peek
        return with_shot(view, move, passed_unasked) if move.allowed(view) else move

    def delegate(self) -> None:
        """Answer the present question, and those like it that follow at once, as the Hint key would."""
        adviser, asked = player(LEVELS[-1]), type(self.own_view.question)
        while self.deciding and type((view := self.own_view).question) is asked:
            played = len(self.table.game.entries)
            self.give(adviser.decide(view).order)
            if len(self.table.game.entries) == played:
                break

    def skip_rest(self) -> None:
        self.table.mark(self.side)
        if self.table.takes_turns and not self.autopilot.running:
            # To be called back for a new sighting would tell the other player that they had been seen.
            self.table.sit_out_phase(self.side)
        else:
            self.autopilot.skip_rest(self.own_view)
        self.table.resume()

    def hold_ground(self) -> None:
        self.table.mark(self.side)
        self.autopilot.holding = Holding.now(self.table.game, self.side)
        self.table.resume()

    def stop_asking(self) -> None:
        """Pass the present question, now and whenever it comes again."""
        self.autopilot.waived.add(type(self.own_view.question))
        self.table.resume()
