"""What a side may do from the page's menu: undo, standing orders, draws and conceding."""

from collections.abc import Iterator

from firefight.engine.units import Presence
from firefight.engine.words import Side, Watch
from firefight.rules.base.agreements import Concede, Draw
from firefight.rules.base.reaction import STANDING_ORDERS, SetWatch
from firefight.seat.proposals import Proposal
from firefight.seat.seat import Seat
from firefight.server.describing import actions
from firefight.server.describing.panel import Box, Button, Choice, giving

_STANDING = (
    "When an enemy moves in sight, a unit may ask you, hold its fire, or fire unasked if the shot is on a column at or "
    "above the one that you choose. Being asked shows the other player that you have a shot (B8)."
)
_TAKE_BACK = "Dice or secrets have been seen since, or the other side has acted, so the other player must agree."


def undo_button(seat: Seat) -> Button | None:
    history = seat.table.host.history
    point = history.latest(seat.side)
    if point is None or seat.table.proposal or not seat.table.is_battle:
        return None
    if not history.needs_leave(point):
        return Button("Undo", "backspace", act=actions.Undo())
    asking = Button("Ask", act=actions.Undo(), primary=True)
    return Button("Ask for a take-back", box=Box("Ask to take back your last order?", _TAKE_BACK, [asking]))


def menu_buttons(seat: Seat, choice: Choice) -> Iterator[Button]:
    autopilot, waiting = seat.autopilot, not seat.deciding or seat.table.proposal is not None
    if undo := undo_button(seat):
        yield undo
    if autopilot.waived or autopilot.skipping or autopilot.running:
        yield Button("Ask me everything again", act=actions.AskAgain())
    if autopilot.planned:
        yield Button("Drop plans", act=actions.DropPlans(tuple(plan.unit for plan in autopilot.planned)))
    own = [unit for unit in seat.view.units.values() if unit.side is seat.side]
    names = tuple(unit.id for unit in own if unit.in_play or unit.presence is Presence.WAITING)
    on_turn = [_standing(seat, "every unit", names, choice)]
    if choice.selected and choice.selected in names:
        on_turn.insert(0, _standing(seat, choice.selected, (choice.selected,), choice))
    if seat.table.is_battle:
        on_turn += _ways_to_end(seat)
    for button in on_turn:
        yield Button(f"{button.label} (on your turn)", disabled=True) if waiting else button


def _ways_to_end(seat: Seat) -> Iterator[Button]:
    offer = Button("Offer it", act=giving([Draw()]), primary=True)
    yield Button("Offer a draw", box=Box("Offer a draw?", "The game ends if the other side agrees.", [offer]))
    concede = Button("Concede the game", act=giving([Concede()]), primary=True)
    yield Button("Concede", box=Box("Concede?", f"The {seat.side.enemy.label} wins at once.", [concede]))


def _label(watch: Watch) -> str:
    return f"{watch}+" if isinstance(watch, int) else watch.capitalize()


def _standing(seat: Seat, who: str, units: tuple[str, ...], choice: Choice) -> Button:
    in_force = {seat.view.units[unit].watch for unit in units}
    choices = [
        Button(_label(watch), "", choice, giving([SetWatch(units, watch)]), chosen=in_force == {watch})
        for watch in STANDING_ORDERS
    ]
    return Button(f"Standing order for {who}", box=Box(f"Standing order for {who}", _STANDING, choices))


def request_box(proposal: Proposal, side: Side | None) -> Box:
    """A take-back or a draw, as it is put to that side, or with None to a spectator."""
    if side is proposal.to:
        no, yes = Button(proposal.no, act=actions.Answer(False)), Button(proposal.yes, act=actions.Answer(True))
        return Box(f"{proposal.title}.", proposal.text, [no, yes])
    withdraw = [Button("Withdraw", act=actions.Answer(False))] if side and proposal.kind == "take-back" else []
    return Box(f"{proposal.title}.", f"The {proposal.to.label} must answer.", withdraw)
