"""B8's standing orders: a row that sets a whole side's in one click, and a box with every choice."""

from __future__ import annotations

from functools import partial

from firefight.client.app import App
from firefight.client.play.context import Context
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.rule import Rule
from firefight.engine.units import Presence
from firefight.engine.words import Watch
from firefight.rules.base.reaction import STANDING_ORDERS, SetWatch, describe_watch

_QUICK: tuple[Watch, ...] = ("ask", "hold", 3, 5, 7)
_EXPLANATION = (
    "When an enemy moves in sight, a unit may ask you, hold its fire, or fire unasked if the shot is on a column at or "
    "above the one that you choose. Being asked shows the other player that you have a shot (B8)."
)
_WITH_DICE = " It answers for returning fire too, with a team's dice counted as columns ({})."


def _label(watch: Watch) -> str:
    return f"{watch}+" if isinstance(watch, int) else watch.capitalize()


def _set(context: Context, watch: Watch, unit: str | None = None) -> None:
    side, units = context.seat.side, context.seat.own_view.units.values()
    everyone = tuple(u.id for u in units if u.side is side and (u.in_play or u.presence is Presence.WAITING))
    if (unit or everyone) and context.give(SetWatch((unit,) if unit else everyone, watch)):
        who = "That unit" if unit else f"Every {side.label} unit"
        context.notify(f"{who} will {describe_watch(watch)}.", warning=False)


def whole_side_commands(context: Context) -> list[Command]:
    """Which one is in force is a secret, so it is lit only on a private screen."""
    seat = context.seat
    in_force = {unit.watch for unit in seat.view.in_play(seat.side)} if seat.sees_counters else set()
    return [Command(_label(watch), partial(_set, context, watch), chosen=in_force == {watch}) for watch in _QUICK]


def standing_order_box(app: App, context: Context) -> Dialog:
    """For the selected unit, or with none selected for the whole side."""
    selected = context.unit.id if context.unit else "this counter"
    who = selected if context.selected else f"every {context.seat.side.label} unit"
    keys: dict[Watch, str] = {"ask": "a", "hold": "h", 10: "0"}
    choices = [
        Command(_label(watch), partial(_set, context, watch, context.selected), keys.get(watch, str(watch)))
        for watch in STANDING_ORDERS
    ]
    text = _EXPLANATION + "".join(_WITH_DICE.format(rule.id) for rule in context.seat.view.rules.using(Rule.own_odds))
    return Dialog(app, f"Standing order for {who}", text, choices)
