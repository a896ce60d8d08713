"""Missions on listed targets that are ordered ahead, and called as their turns come.

They change nothing in when a side is asked, so the other player cannot tell that there are any.
"""

from collections.abc import Sequence
from typing import NamedTuple

from firefight.board import Hex
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.rules.base.batteries import Battery, CallMissions
from firefight.rules.base.calls import Call
from firefight.rules.base.shellfire import footprint
from firefight.seat.artillery import kinds_for

HARMFUL = (MissionKind.HE, MissionKind.MINES)


class PlannedCall(NamedTuple):
    turn: int
    battery: str
    hex: str
    kind: MissionKind
    entries: int = 0
    """How many the game had when it was planned. An undo to before then drops it."""

    @property
    def call(self) -> Call:
        return Call(self.battery, Hex.parse(self.hex), self.kind)


def still_to_call(view: View, plan: Sequence[PlannedCall], battery: Battery) -> list[PlannedCall]:
    """One whose turn it is has been called already, or never will be."""
    return [planned for planned in plan if planned.battery == battery.key and planned.turn > view.turn]


def unplanned(view: View, plan: Sequence[PlannedCall], battery: Battery) -> dict[MissionKind, int]:
    """The whole missions of each kind that the plan leaves to the battery."""
    taken = [planned.kind for planned in still_to_call(view, plan, battery)]
    return {kind: battery.left[kind] - taken.count(kind) for kind in kinds_for(view, battery)}


def following(
    view: View, plan: Sequence[PlannedCall], battery: Battery, hex: Hex, kind: MissionKind
) -> PlannedCall | str:
    """The next call of a battery that has a mission, or why there can be none."""
    assert battery.mission
    delay = view.tables.artillery.listed_delay
    turn = max([battery.mission.due, *(planned.turn + delay for planned in still_to_call(view, plan, battery))])
    if hex not in battery.plan.targets:
        return f"{battery.key} has its mission, and only its listed targets can be planned ahead."
    if unplanned(view, plan, battery).get(kind, 0) < 1:
        return f"{battery.key} has no more missions to plan."
    if turn + delay > view.rules.last_turn:
        return "The game ends before that could land."
    return PlannedCall(turn, battery.key, str(hex), kind)


def due_call(view: View, plan: Sequence[PlannedCall]) -> Call | None:
    """A planned call that can be made now. None is made on top of the side's own units."""
    if not isinstance(view.question, CallMissions):
        return None
    friends = {unit.hex for unit in view.counters(view.question.side)}
    for call in (planned.call for planned in plan if planned.turn == view.turn):
        if call.allowed(view):
            under = friends.intersection(footprint(view, call.kind, call.place.hexes[0]))
            if not (under and call.kind in HARMFUL):
                return call
    return None
