"""A side's units, grouped by what they can still do, as far as a view shows them."""

from typing import Literal, NamedTuple, get_args

from firefight.board import Hex
from firefight.engine.units import Presence, Unit
from firefight.engine.view import View
from firefight.engine.words import Phase, Side, listed
from firefight.rules.base.edges import Due
from firefight.rules.base.going import can_move
from firefight.seat.explain import states_of

Group = Literal["Can act", "Done", "Passengers", "Face down", "Reinforcements", "Left the map", "Lost"]


class RosterRow(NamedTuple):
    group: Group
    unit: str | None
    """None for a face-down counter."""

    kind: str
    status: str
    hex: Hex | None
    """Where to look for it, its wreck or its arrival."""


def roster(view: View, side: Side) -> dict[Group, list[RosterRow]]:
    """The groups that have any rows, in the order in which they are shown."""
    rows = [_row(view, unit) for unit in view.units.values() if unit.side is side]
    for blank in view.all_blanks:
        if blank.side is side:
            rows.append(RosterRow("Face down", None, "", "has moved" if blank.moved else blank.hex, blank.hex))
    groups = {group: [row for row in rows if row.group == group] for group in get_args(Group)}
    return {group: members for group, members in groups.items() if members}


def _row(view: View, unit: Unit) -> RosterRow:
    kind = unit.type.short or unit.type_name
    if unit.destroyed:
        return RosterRow("Lost", unit.id, kind, "", unit.hex if unit.can_be_found else None)
    if unit.presence is Presence.EXITED:
        return RosterRow("Left the map", unit.id, kind, "", None)
    if unit.presence is Presence.WAITING:
        carrier = view.units[unit.carrier or unit.id]
        due = carrier.tag(Due)
        status = [f"turn {max(due.turn, view.turn)}"] if due else []
        status.append(f"aboard {unit.carrier}" if unit.carrier else f"at {unit.hex}")
        return RosterRow("Reinforcements", unit.id, kind, ", ".join(status), carrier.hex)
    status = [*states_of(unit), *(remark.badge.lower() for remark in unit.remarks(view) if remark.badge)]
    if unit.carrier:
        return RosterRow("Passengers", unit.id, kind, ", ".join([f"aboard {unit.carrier}", *status]), unit.hex)
    if unit.passengers:
        status.append(f"carries {listed(unit.passengers)}")
    return RosterRow("Can act" if _can_act(view, unit) else "Done", unit.id, kind, ", ".join(status), unit.hex)


def _can_act(view: View, unit: Unit) -> bool:
    if unit.suppressed and view.phase is Phase.MOVEMENT:
        return False
    if unit.action:
        return unit.has_spare_shot
    return can_move(view, unit) or (bool(unit.type.weapons) and not unit.firepower_kill)
