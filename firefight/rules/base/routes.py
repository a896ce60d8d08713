"""B7: finding the cheapest way to a hex. It reads a view, so a route never bends round anything unknown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from firefight.board import Hex
from firefight.engine.moves import Leg, total
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint, allowance, going_for
from firefight.rules.base.mines import Minefield


class Way(NamedTuple):
    """A path, its cost, and how many known minefields it meets."""

    mines: int
    cost: float
    path: tuple[Waypoint, ...]


def ways(
    view: View, unit: Unit, after: Sequence[Waypoint] = (), reverse: bool = False, limit: float | None = None
) -> dict[Hex, Way]:
    """The best way to each hex within the unit's movement points: the fewest known mines, then the cheapest.

    Each begins with ``after``. A way may end in a hex that the enemy holds, but never passes through one.
    ``reverse`` backs all the way.
    """
    limit = allowance(view, unit) if limit is None else limit
    held = {enemy.hex for enemy in view.counters(unit.side.enemy)}
    held |= {blank.hex for blank in view.blanks if blank.side is not unit.side}
    start = Way(0, 0, ())
    for waypoint in after:
        start = _extended(view, unit, start, waypoint) or Way(0, inf, ())
    best: dict[Hex, Way] = {}
    cheapest: dict[Hex, float] = {}
    frontier = [(start.mines, start.cost, 0, start)]
    while frontier:
        *_, way = heappop(frontier)
        here = way.path[-1].hex if way.path else unit.hex
        # A way through more mines is still worth following if it is cheaper: it may reach further.
        if way.cost >= cheapest.get(here, inf):
            continue
        cheapest[here] = way.cost
        best.setdefault(here, way)
        if here in held and way is not start:
            continue
        for waypoint in _next_steps(view, unit, here, not way.path, reverse):
            if cheapest.get(waypoint.hex, inf) > way.cost:
                further = _extended(view, unit, way, waypoint)
                if further and further.cost <= limit:
                    heappush(frontier, (further.mines, further.cost, _awkwardness(unit, further.path), further))
    best.pop(after[-1].hex if after else unit.hex, None)
    return best


def _next_steps(view: View, unit: Unit, here: Hex, first: bool, reverse: bool) -> Iterator[Waypoint]:
    for hex in here.neighbours:
        if hex in view.board:
            yield Waypoint(hex, reverse and unit.facing is not None)
    if first and not reverse and unit.facing and (behind := here.neighbour(unit.facing.opposite)) in view.board:
        yield Waypoint(behind, back=True)


def _extended(view: View, unit: Unit, way: Way, waypoint: Waypoint) -> Way | None:
    leg = Leg(way.path[-1].hex if way.path else unit.hex, waypoint.hex, waypoint.back, first=not way.path)
    going = going_for(view, unit, leg)
    if going.barred:
        return None
    mines = view.all(Minefield)
    met = (leg.hex in mines) + (leg.hexside in mines)
    return Way(way.mines + met, way.cost + total(going.terms), (*way.path, waypoint))


def _awkwardness(unit: Unit, path: tuple[Waypoint, ...]) -> int:
    """Breaks ties in favour of the way that a player would draw: short, forwards, and close to a straight line."""
    start, end = unit.hex, path[-1].hex
    dx, dy = end.column - start.column, end.y - start.y
    stray = sum(abs(dx * (hex.y - start.y) - dy * (hex.column - start.column)) for hex, _ in path)
    return 10_000 * (len(path) + path[0].back) + stray
