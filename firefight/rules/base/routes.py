"""B7: finding the cheapest way to a hex. It reads a view, so a route never bends round anything unknown."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from firefight.board import Hex, Hexside, Place
from firefight.engine.moves import Leg, total
from firefight.engine.rule import Rule
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint, allowance, going_for


class Way(NamedTuple):
    """A path, its cost, and how many known minefields and other hazards it meets."""

    mines: int
    cost: float
    path: tuple[Waypoint, ...]


class _Step(NamedTuple):
    """A leg that is not barred, and its price."""

    hex: Hex
    hexside: Hexside
    cost: float
    waypoint: Waypoint
    early_share: float


def ways(
    view: View,
    unit: Unit,
    after: Sequence[Waypoint] = (),
    reverse: bool = False,
    limit: float | None = None,
    shun: frozenset[Place] = frozenset(),
) -> dict[Hex, Way]:
    """The best way to each hex within the unit's movement points: the fewest known mines, then the cheapest.

    Each begins with ``after``. A way may end in a hex that the enemy holds, but never passes through one.
    ``reverse`` backs all the way. The places to ``shun`` count as mines.
    """
    # A longer search spans turns, and so can always come to an obstacle early in one.
    limit, points = (allowance(view, unit),) * 2 if limit is None else (limit, inf)
    held = {enemy.hex for enemy in view.counters(unit.side.enemy)}
    held |= {blank.hex for blank in view.blanks if blank.side is not unit.side}
    minefields, back = hazards(view) | shun, reverse and unit.facing is not None
    onward = _price_list(view, unit, back)
    start = _way_through(view, unit, after)
    best: dict[Hex, Way] = {}
    cheapest: dict[Hex, float] = {}
    # No way to a hex is worth trying if it costs more than one that meets no mines.
    bound: dict[Hex, float] = {}
    frontier = [(start.mines, start.cost, 0, start.path, after[-1].hex if after else unit.hex)]
    while frontier:
        mines, cost, _, path, here = heappop(frontier)
        # A way through more mines is still worth following if it is cheaper: it may reach further.
        if cost >= cheapest.get(here, inf):
            continue
        cheapest[here] = cost
        if here not in best:
            best[here] = Way(mines, cost, path)
        if cost >= limit or (here in held and path is not start.path):
            continue
        if path and here not in onward:
            onward[here] = _steps(view, unit, here, [Waypoint(hex, back) for hex in here.neighbours])
        for hex, hexside, price, waypoint, share in onward[here] if path else _first_steps(view, unit, back):
            if (spent := cost + price) <= bound.get(hex, limit) and cost < share * points:
                met, further = mines + (hex in minefields) + (hexside in minefields), (*path, waypoint)
                if not met:
                    bound[hex] = spent
                heappush(frontier, (met, spent, _awkwardness(unit.hex, further), further, hex))
    best.pop(after[-1].hex if after else unit.hex, None)
    return best


def hazards(view: View) -> set[Place]:
    return {place for markers in view.markers.values() for marker in markers.values() if (place := marker.hazard)}


def price_basis(view: View, unit: Unit) -> Hashable:
    """A value that stays the same for as long as the rules' prices for the unit's legs do."""
    markers = [marker for kind, markers in view.markers.items() if kind.sways_prices for marker in markers.values()]
    return unit.on_foot, unit.type.amphibious, *[tag for tag in unit.tags if tag.sways_prices], *markers


def _price_list(view: View, unit: Unit, back: bool) -> dict[Hex, list[_Step]]:
    """The steps out of each hex, as far as they are known, shared by all units that pay the same."""
    costs = view.tables.profile(unit.on_foot).movement
    return _shared_price_list((view.board, costs, back, view.rules.using(Rule.price_leg), price_basis(view, unit)))


@lru_cache(maxsize=32)
def _shared_price_list(terms: Hashable) -> dict[Hex, list[_Step]]:
    return {}


def _first_steps(view: View, unit: Unit, back: bool) -> list[_Step]:
    waypoints = [Waypoint(hex, back) for hex in unit.hex.neighbours]
    if unit.facing and not back:
        waypoints.append(Waypoint(unit.hex.neighbour(unit.facing.opposite), back=True))
    return _steps(view, unit, unit.hex, waypoints, first=True)


def _steps(view: View, unit: Unit, here: Hex, waypoints: list[Waypoint], first: bool = False) -> list[_Step]:
    steps = []
    for waypoint in waypoints:
        if waypoint.hex in view.board:
            leg = Leg(here, waypoint.hex, waypoint.back, first)
            going = going_for(view, unit, leg)
            if not going.barred:
                steps.append(_Step(leg.hex, leg.hexside, total(going.terms), waypoint, going.early_share))
    return steps


def _way_through(view: View, unit: Unit, path: Sequence[Waypoint]) -> Way:
    """Its cost is infinite if a leg is barred."""
    minefields, here, mines, cost = hazards(view), unit.hex, 0, 0.0
    for number, waypoint in enumerate(path):
        steps = _steps(view, unit, here, [waypoint], first=not number)
        if not steps:
            return Way(0, inf, ())
        here, hexside, price, *_ = steps[0]
        mines, cost = mines + (here in minefields) + (hexside in minefields), cost + price
    return Way(mines, cost, tuple(path))


def _awkwardness(start: Hex, path: tuple[Waypoint, ...]) -> int:
    """Breaks ties in favour of the way that a player would draw: short, forwards, and close to a straight line."""
    x, y, end = start.column, start.y, path[-1].hex
    dx, dy, stray = end.column - x, end.y - y, 0
    for hex, _ in path:
        stray += abs(dx * (hex.y - y) - dy * (hex.column - x))
    return 10_000 * (len(path) + path[0].back) + stray
