"""Moves that are ordered ahead: where each unit of a group goes, and how far along its way it gets in a turn."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple

from msgspec import structs

from firefight.board import Hex
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.going import Waypoint, allowance, bare_route, legs_paid
from firefight.rules.base.movement import Move
from firefight.rules.base.routes import Way, hazards, ways
from firefight.rules.base.stacking import enemies_at
from firefight.seat.threats import Exposure, forecast, harm

Shape = Literal["column", "formation"]

# Searches grow in these steps, counted in turns, so that a near goal on a large map is found quickly.
_HORIZONS = (2, 5, 12, 60)
_PLATOON_GAP = 5


class Plan(NamedTuple):
    """One unit's order, which may be a move too long for one turn. Where the unit stands says how much is left."""

    order: AnyOrder
    start: Hex
    aim: Hex
    """The hex that the player pointed at."""

    abreast: bool = False
    """Whether it keeps pace with the others that have the same aim."""

    public: Plan | None = None
    """With open counters, the plan as it would be with no secret mines. A shared screen may show that."""

    @property
    def unit(self) -> str:
        return self.order.actor or ""

    def rest(self, view: View) -> tuple[Waypoint, ...] | None:
        """The path that is left, or None if the unit is gone or has left it."""
        unit, path = view.units.get(self.unit), self.order.path if isinstance(self.order, Move) else ()
        hexes = [self.start, *(waypoint.hex for waypoint in path)]
        if unit is None or not unit.on_map or unit.mobility_kill or unit.hex not in hexes:
            return None
        return path[hexes.index(unit.hex) :]

    def is_unfinished(self, view: View) -> bool:
        path = self.rest(view)
        if isinstance(self.order, Move) and self.order.path:
            return bool(path)
        return path is not None and not view.units[self.unit].action


class Router:
    """Finds ways of any length on one view, and remembers its searches."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._searches: dict[tuple[str, int], dict[Hex, Way]] = {}

    def _search(self, unit: Unit, turns: int) -> dict[Hex, Way]:
        if (unit.id, turns) not in self._searches:
            self._searches[unit.id, turns] = ways(self.view, unit, limit=turns * allowance(self.view, unit))
        return self._searches[unit.id, turns]

    def path(self, unit: Unit, goal: Hex) -> tuple[Waypoint, ...] | None:
        if goal == unit.hex:
            return ()
        way = next(filter(None, (self._search(unit, turns).get(goal) for turns in _HORIZONS)), None)
        return way.path if way else None

    def plans(self, names: Sequence[str], aim: Hex, shape: Shape) -> list[Plan]:
        """The unit with the shortest way to ``aim`` leads, and goes there. One with no way to its place gets no plan.

        The order of ``names`` does not matter, so a preview and the order that follows it agree.
        """
        view = self.view
        units = [unit for unit in view.units.values() if unit.id in names and not why_it_stays(unit)]
        paths = {unit.id: path for unit in units if (path := self.path(unit, aim)) is not None}
        if not paths:
            return []
        units.sort(key=lambda unit: (len(paths[unit.id]) if unit.id in paths else inf, unit.hex.distance(aim)))
        leader, path = units[0], paths[units[0].id]
        if shape == "column":
            behind = [*(waypoint.hex for waypoint in reversed(path)), *(unit.hex for unit in units)]
            wanted = [hex for hex in behind if not enemies_at(view, leader.side, hex)]
        else:
            wanted = [_shifted(unit.hex, leader.hex, aim) for unit in units]
        held = Counter(unit.hex for unit in view.counters(leader.side) if unit not in units)
        plans = []
        for unit, place in zip(units, wanted, strict=False):
            if route := self._path_near(unit, place, held):
                plans.append(Plan(Move(unit.id, route), unit.hex, aim, shape == "formation"))
            held[route[-1].hex if route else unit.hex] += 1
        return plans

    def _path_near(self, unit: Unit, place: Hex, held: Counter[Hex]) -> tuple[Waypoint, ...] | None:
        view, mined = self.view, hazards(self.view)
        for hex in sorted(
            view.board.around(place, 2), key=lambda hex: (place.distance(hex), unit.hex.distance(hex), hex)
        ):
            free = held[hex] < view.tables.stacking and hex not in mined and not enemies_at(view, unit.side, hex)
            if free and (path := self.path(unit, hex)) is not None:
                return path
        return None


def why_it_stays(unit: Unit) -> str:
    """Why a group goes without it, wherever the group is sent. Empty if it can go."""
    if unit.mobility_kill:
        return "cannot move"
    return "has work in hand" if _is_at_work(unit) else ""


def _is_at_work(unit: Unit) -> bool:
    """Moving would throw something away, which only an order to that unit alone may do."""
    return any(tag.lost_by_moving(unit) for tag in unit.tags)


def _shifted(hex: Hex, origin: Hex, goal: Hex) -> Hex:
    """The hex that lies from ``goal`` as this one does from ``origin``."""
    return Hex.at_doubled(hex.column + goal.column - origin.column, hex.y + goal.y - origin.y)


def platoon_of(view: View, unit: Unit) -> list[str]:
    """The counters that are near one another and whose ids begin with the same letters, or with none share a type."""

    def mark(other: Unit) -> str:
        return re.sub(r"\d.*", "", other.id).casefold() or other.type_id

    platoon, alike = [unit], [other for other in view.counters(unit.side) if mark(other) == mark(unit)]
    for member in platoon:
        platoon += [other for other in alike if other not in platoon and other.hex.distance(member.hex) <= _PLATOON_GAP]
    return [other.id for other in alike if other in platoon]


def _steps_in_a_turn(view: View, unit: Unit, path: tuple[Waypoint, ...]) -> list[int]:
    """Each number of hexes along the path after which the unit could stop in this turn."""
    counts, points = [], allowance(view, unit)
    for count, (_, spent) in enumerate(legs_paid(view, unit, bare_route(unit, path)), 1):
        if unit.action or spent > points:
            break
        try:
            Move(unit.id, path[:count]).route_for(view, unit)
        except Refused:
            continue
        counts.append(count)
    return counts


def next_move(view: View, plan: Plan, plans: Sequence[Plan]) -> AnyOrder | None:
    """This turn's part of the plan, if the unit can make it now."""
    path, order = plan.rest(view), plan.order
    if path is None or (unit := view.units[plan.unit]).action or _is_at_work(unit):
        return None
    if not (isinstance(order, Move) and order.path):
        return order if order.allowed(view) else None
    whole = structs.replace(order, path=path)
    wait = _hexes_to_leave(view, plan, plans) if plan.abreast else 0
    if path and not wait and whole.allowed(view):
        return whole
    counts = [count for count in _steps_in_a_turn(view, unit, path) if count <= len(path) - max(wait, 1)]
    # A column keeps one to a hex where it can, since a stack draws fire.
    alone = [count for count in counts if plan.abreast or not view.counters_at(path[count - 1].hex)]
    return Move(unit.id, path[: max(alone or counts)]) if counts else None


def threats_to(view: View, plans: Sequence[Plan]) -> tuple[Exposure, ...]:
    """The known fire on as much of each plan as could be driven in this turn, with each hex's worst case."""
    worst: dict[Hex, Exposure] = {}
    for plan in plans:
        if (path := plan.rest(view)) and (counts := _steps_in_a_turn(view, unit := view.units[plan.unit], path)):
            for threat in forecast(view, Move(unit.id, path[: max(counts)]).route_for(view, unit)).threats:
                worst[threat.hex] = max(worst.get(threat.hex, threat), threat, key=lambda one: harm(one.shots[0]))
    return tuple(worst.values())


def _hexes_to_leave(view: View, plan: Plan, plans: Sequence[Plan]) -> int:
    """How far from its place the slowest of a formation will be after this turn. One that cannot move is left."""
    left = [0]
    for other in plans:
        if other.abreast and other.aim == plan.aim and (path := other.rest(view)):
            unit = view.units[other.unit]
            if unit.entered_hex:
                left.append(len(path))
            elif counts := _steps_in_a_turn(view, unit, path):
                left.append(len(path) - max(counts))
    return max(left)


def rerouted(view: View, plan: Plan) -> Plan:
    """The plan, taken round mines and enemies that now lie on its way if there is a way round."""
    path = plan.rest(view)
    if not path or type(plan.order) is not Move:
        return plan
    unit, mined = view.units[plan.unit], hazards(view)
    hexes = [unit.hex, *(waypoint.hex for waypoint in path)]
    blocked = any(
        hex in mined or hex.side(hex.direction_to(before)) in mined or enemies_at(view, unit.side, hex)
        for before, hex in pairwise(hexes)
    )
    if blocked and (around := Router(view).path(unit, hexes[-1])):
        return plan._replace(order=structs.replace(plan.order, path=around), start=unit.hex)
    return plan
