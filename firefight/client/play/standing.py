"""B8's standing orders: a row that sets a whole side's in one click, and a box with every choice."""

from __future__ import annotations

from functools import partial

from firefight.client.play.tool import Tool
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.units import Presence
from firefight.engine.words import Watch
from firefight.rules.base.reaction import STANDING_ORDERS, SetWatch, describe_watch
from firefight.rules.guest.firefights.exchange import Firefights

_QUICK: tuple[Watch, ...] = ("ask", "hold", 3, 5, 7)
_EXPLANATION = (
    "When an enemy moves in sight, a unit may ask you, hold its fire, or fire unasked if the shot is on a column at or "
    "above the one that you choose. Being asked shows the other player that you have a shot (B8)."
)
_IN_FIREFIGHTS = " It answers for returning fire too, with a team's dice counted as columns (G4)."


def _label(watch: Watch) -> str:
    return f"{watch}+" if isinstance(watch, int) else watch.capitalize()


def _set(tool: Tool, watch: Watch, unit: str | None = None) -> None:
    units = tool.own_view.units.values()
    everyone = tuple(u.id for u in units if u.side is tool.side and (u.in_play or u.presence is Presence.WAITING))
    if (unit or everyone) and tool.give(SetWatch((unit,) if unit else everyone, watch)):
        who = "That unit" if unit else f"Every {tool.side.label} unit"
        tool.scene.notify(f"{who} will {describe_watch(watch)}.", warning=False)


def whole_side_commands(tool: Tool) -> list[Command]:
    """Which one is in force is a secret, so it is lit only on a private screen."""
    in_force = {unit.watch for unit in tool.view.in_play(tool.side)} if tool.table.privy else set()
    return [Command(_label(watch), partial(_set, tool, watch), chosen=in_force == {watch}) for watch in _QUICK]


def standing_order_box(tool: Tool) -> Dialog:
    """For the selected unit, or with none selected for the whole side."""
    who = f"every {tool.side.label} unit" if tool.selected is None else tool.unit.id if tool.unit else "this counter"
    keys: dict[Watch, str] = {"ask": "a", "hold": "h", 10: "0"}
    choices = [
        Command(_label(watch), partial(_set, tool, watch, tool.selected), keys.get(watch, str(watch)))
        for watch in STANDING_ORDERS
    ]
    text = _EXPLANATION + _IN_FIREFIGHTS * (Firefights in tool.view.rules)
    return Dialog(tool.scene.app, f"Standing order for {who}", text, choices)
