"""B7: finding the cheapest way to a hex. It reads a view, so a route never bends round anything unknown."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import inf
from sys import float_info

from msgspec import Struct

from firefight.board import Board, Hex, Hexside, Place
from firefight.board.hexes import STEPS
from firefight.engine.moves import Leg, total
from firefight.engine.rule import Rule
from firefight.engine.tables import Tables
from firefight.engine.units import Marker, Unit
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint, allowance, going_for
from firefight.rules.base.legs import BACKWARDS, FORWARDS, Exit, Exits

_NUMBERS = {letter: number % 6 for number, letter in enumerate(FORWARDS + BACKWARDS)}
_ACROSS = {letter: x for letter, (x, _) in zip(FORWARDS + BACKWARDS, 2 * STEPS, strict=True)}
_DOWN = {letter: y for letter, (_, y) in zip(FORWARDS + BACKWARDS, 2 * STEPS, strict=True)}


class Way(Struct, frozen=True, gc=False):
    """A path, its cost, and how many known minefields and other hazards it meets."""

    mines: int
    cost: float
    path: tuple[Waypoint, ...]


class _Prices(Struct):
    """What each sort of leg costs, which is infinite if it is barred, and its ``Going.early_share`` if it has one."""

    costs: dict[Hashable, float] = {}
    early_shares: dict[Hashable, float] = {}
    tables: Tables | None = None

    def learn(self, view: View, unit: Unit, sort: Hashable, leg: Leg) -> float:
        going = going_for(view, unit, leg)
        if going.early_share < inf:
            self.early_shares[sort] = going.early_share
        cost = self.costs[sort] = inf if going.barred else total(going.terms)
        return cost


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
    limit, points = (allowance(view, unit),) * 2 if limit is None else (min(limit, float_info.max), inf)
    enemy = unit.side.enemy
    held = {other.hex for other in view.counters(enemy)} | {blank.hex for blank in view.blanks if blank.side is enemy}
    minefields, back = hazards(view) | shun, reverse and unit.facing is not None
    onward, prices = _price_list(view, unit, back)
    costs, early_shares = prices.costs, prices.early_shares
    start, origin = _way_through(view, unit, after), after[-1].hex if after else unit.hex
    if start.cost == inf:
        return {}
    best: dict[Hex, Way] = {}
    cheapest: dict[Hex, float] = {}
    # No way to a hex is worth trying if it costs more than one that meets no mines.
    bound: dict[Hex, float] = {}
    # The ways still to follow, by mines and cost. Every leg costs something, so a list is whole by its turn.
    frontier = defaultdict(list, {(start.mines, start.cost): [(0, start.path, _shape(unit.hex, after), origin)]})
    while frontier:
        mines, cost = rank = min(frontier)
        for _, path, shape, here in sorted(frontier.pop(rank)):
            if here not in best:
                best[here] = Way(mines, cost, path)
            # A way through more mines is still worth following if it is cheaper: it may reach further.
            elif cost >= cheapest[here]:
                continue
            cheapest[here] = cost
            if cost >= limit or (here in held and path is not start.path):
                continue
            for hex, sort, leg, letter in onward[here] if path else _first_legs(unit, onward[here], back):
                try:
                    spent = cost + costs[sort]
                except KeyError:
                    spent = cost + prices.learn(view, unit, sort, Leg(here, hex, leg[0].back, first=not path))
                if spent > bound.get(hex, limit):
                    continue
                if early_shares and sort in early_shares and not cost < early_shares[sort] * points:
                    continue
                met = mines + (hex in minefields) + (Hexside.between(here, hex) in minefields) if minefields else 0
                if not met:
                    bound[hex] = spent
                further = shape + letter
                frontier[met, spent].append((_awkwardness(further), path + leg, further, hex))
    del best[origin]
    return best


def most_legs(view: View, unit: Unit) -> float:
    """No move of the unit enters more hexes than this."""
    costs = view.tables.profile(unit.on_foot).movement
    return allowance(view, unit) / min(costs.clear, costs.woods, costs.town, costs.road, costs.trail, costs.water)


def hazards(view: View) -> set[Place]:
    return {place for markers in view.markers.values() for marker in markers.values() if (place := marker.hazard)}


def price_basis(view: View, unit: Unit) -> Hashable:
    """A value that stays the same for as long as the rules' prices for the unit's legs do."""
    return unit.on_foot, unit.type.amphibious, *[tag for tag in unit.tags if tag.sways_prices], *_swaying(view)


def _swaying(view: View) -> list[Marker]:
    return [marker for kind, markers in view.markers.items() if kind.sways_prices for marker in markers.values()]


def _price_list(view: View, unit: Unit, back: bool) -> tuple[Exits, _Prices]:
    """The legs and their prices, as far as they are known, shared by all units that pay the same."""
    # Tables cannot be hashed. The list holds on to them, so that their id is not used again.
    terms = id(view.tables), view.rules.using(Rule.price_leg), price_basis(view, unit)
    # A marker may change the price of any one leg.
    exits, prices = _shared_price_list(view.board, back, not _swaying(view), terms)
    prices.tables = view.tables
    return exits, prices


@lru_cache(maxsize=32)
def _shared_price_list(board: Board, back: bool, alike: bool, terms: Hashable) -> tuple[Exits, _Prices]:
    return Exits.of(board, back, alike), _Prices()


def _first_legs(unit: Unit, exits: list[Exit], back: bool) -> list[Exit]:
    """They are also sorted by the turn that they need. A vehicle may back into the hex behind it."""
    facing, firsts = unit.facing.number if unit.facing else None, list[Exit]()
    for hex, sort, leg, letter in exits:
        turn = None if facing is None else (_NUMBERS[letter] - facing) % 6
        firsts.append((hex, (sort, turn, back), leg, letter))
        if turn == 3 and not back:
            firsts.append((hex, (sort, turn, True), (Waypoint(hex, back=True),), letter.upper()))
    return firsts


def _way_through(view: View, unit: Unit, path: Sequence[Waypoint]) -> Way:
    """Its cost is infinite if a leg is barred."""
    here, mines, cost = unit.hex, 0, 0.0
    for number, (hex, back) in enumerate(path):
        leg = Leg(here, hex, back, first=not number)
        if hex not in view.board or (going := going_for(view, unit, leg)).barred:
            return Way(0, inf, ())
        here, mines, cost = hex, mines + len(hazards(view) & {hex, leg.hexside}), cost + total(going.terms)
    return Way(mines, cost, tuple(path))


def _shape(start: Hex, path: Sequence[Waypoint]) -> str:
    shape, here = "", start
    for hex, back in path:
        shape, here = shape + (BACKWARDS if back else FORWARDS)[here.neighbours.index(hex)], hex
    return shape


@lru_cache(maxsize=2**14)
def _awkwardness(shape: str) -> int:
    """Breaks ties in favour of the way that a player would draw: short, forwards, and close to a straight line."""
    xs, ys = list(accumulate(map(_ACROSS.__getitem__, shape))), list(accumulate(map(_DOWN.__getitem__, shape)))
    dx, dy = xs[-1], ys[-1]
    stray = sum([abs(dx * y - dy * x) for x, y in zip(xs, ys, strict=True)])
    return 10_000 * (len(shape) + (shape[0] in BACKWARDS)) + stray
