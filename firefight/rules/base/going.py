"""B7: what a move costs, and whether it is allowed, judged by what its side knows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from msgspec import structs

from firefight.board import Direction, Hex, Hexside, Place
from firefight.engine.moves import Ending, Going, Leg, Risk, Route, total
from firefight.engine.orders import require_on_map
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Term, listed
from firefight.rules.base.footing import closed_to, is_closed
from firefight.rules.base.results import require_mobile, require_unsuppressed
from firefight.rules.base.stacking import enemies_at

_MOST_SUSPECTS = 64


class Waypoint(NamedTuple):
    hex: Hex
    back: bool = False


Path = tuple[Waypoint, ...]
_Priced = tuple[tuple[Leg, ...], tuple[Term, ...]]


def allowance(position: Position, unit: Unit) -> float:
    changes: list[Term] = []
    for rule in position.rules.using(Rule.allowance):
        changes += rule.allowance(position, unit)
    return max(0, position.tables.mp(unit.type, unit.on_foot) + total(changes))


def going_for(position: Position, unit: Unit, leg: Leg) -> Going:
    board, rules = position.board, position.rules.using(Rule.price_leg)
    going = _going_over_ground(position, unit, leg)
    on_way, river = going.road is not None, going.barred
    for rule in rules:
        rule.price_leg(position, unit, leg, going)
    # A river that is still barred has had no bridge laid over it.
    if river and going.barred is river and unit.type.amphibious:
        going = Going([_swimming(position, unit)], None)
        for rule in rules:
            rule.price_leg(position, unit, leg, going)
    if (board.water or board.impassable) and not on_way:
        for hex in (leg.origin, leg.hex):
            if is_closed(board, unit.type, hex):
                going.barred = closed_to(board, unit.id, hex)
    return going


def _going_over_ground(position: Position, unit: Unit, leg: Leg) -> Going:
    board, costs = position.board, position.rules.tables.profile(unit.on_foot).movement
    origin, hex = leg.origin, leg.hex
    hexside, road = Hexside.between(origin, hex), None
    if hexside in board.road_sides:
        road = Term("road", costs.road, "B7", "Road")
    elif hexside in board.trail_sides:
        road = Term("trail", costs.trail, "B7", "Trail")
    if hex in board.woods:
        ground = Term("woods", costs.woods, "B7", "Woods")
    elif hex in board.town:
        ground = Term("town", costs.town, "B7", "Town")
    elif hex in board.water and not road:
        ground = _swimming(position, unit)
    else:
        # A unit that may not use the road rate crosses a causeway or a pass as if it were clear.
        ground = Term("clear", costs.clear, "B7", "Clear")
    going = Going([ground], road)
    if (climb := board.levels.get(hex, 0) - board.levels.get(origin, 0)) > 0 and costs.uphill:
        going.ground.append(Term("uphill", climb * costs.uphill, "B7", "Uphill"))
    if hexside not in board.bridges:
        if hexside in board.rivers:
            going.barred = Refused("B7", f"There is a river at {hexside}, with no bridge.", (hexside,))
        elif hexside in board.streams and costs.stream:
            going.ground.append(Term("stream", costs.stream, "B7", "Stream"))
    return going


def _swimming(position: Position, unit: Unit) -> Term:
    return Term("water", position.tables.profile(unit.on_foot).movement.water, "B7", "Swimming")


def require_can_move(position: Position, unit: Unit, turning_or_travelling: bool = True) -> None:
    if unit.carrier:
        raise Refused("B9", f"{unit.id} is aboard {unit.carrier}, which must unload it first.")
    if turning_or_travelling:
        require_mobile(unit)
    if unit.held_down:
        require_unsuppressed(unit, "move")
    if turning_or_travelling:
        require_free_to_move(position, unit)


def require_free_to_move(position: Position, unit: Unit) -> None:
    for rule in position.rules.using(Rule.check_move):
        rule.check_move(position, unit)


def can_move(position: Position, unit: Unit) -> bool:
    """Whether it could leave its hex, if it has not acted."""
    try:
        require_can_move(position, unit)
    except Refused:
        return False
    return True


def plan_route(
    view: View,
    unit: Unit,
    path: Sequence[Waypoint],
    face: Direction | None = None,
    ending: Ending | None = None,
    overrun: bool = False,
    boarding: bool = False,
) -> Route:
    """The priced route through each hex of ``path``, or a refusal."""
    require_can_move(view, unit, bool(path or face or ending != "unload"))
    route = Pricing(view, unit, overrun).route(tuple(path), face, ending, boarding)
    if not route.terms:
        raise Refused("B7", f"That move would leave {unit.id} as it is: name a hex for it to enter.")
    if route.cost > route.allowance:
        reason = f"That costs {route.cost:g} MP and {unit.id} has {route.allowance:g}"
        for blamed in _suspects(view, unit):
            lenient = replace(view, rules=view.rules.without(*blamed))
            cheaper = Pricing(lenient, unit, overrun, checked=False).route(tuple(path), face, ending, boarding)
            if cheaper.cost <= cheaper.allowance:
                titles = listed([rule.mention for rule in blamed], "with")
                raise Refused(blamed[0].id, f"{reason}. It would be in reach but for {titles}.")
        raise Refused("B7", f"{reason}.")
    return route


def bare_route(unit: Unit, path: Sequence[Waypoint]) -> Route:
    """A path's legs, neither checked nor priced, which is enough for ``risks_of``."""
    origins = [unit.hex, *(waypoint.hex for waypoint in path)]
    legs = tuple(Leg(origins[number], hex, back, first=not number) for number, (hex, back) in enumerate(path))
    return Route(unit=unit.id, legs=legs, terms=(), allowance=0)


def legs_paid(position: Position, unit: Unit, route: Route) -> Iterator[tuple[Leg, float]]:
    """Each leg, with the movement points that the unit will have spent once it has made it."""
    spent = unit.spent
    for leg in route.legs:
        spent += total(going_for(position, unit, leg).terms)
        yield leg, spent


def risks_of(position: Position, unit: Unit, route: Route) -> list[Risk]:
    """What the rules may do to the unit on that route, in the order in which it meets them."""
    places: list[Place] = [place for leg in route.legs for place in (leg.hexside, leg.hex)]
    risks = [risk for rule in position.rules.using(Rule.risks) for risk in rule.risks(position, unit, route)]
    return sorted(risks, key=lambda risk: len(places) if risk.chance is None else places.index(risk.place))


def _suspects(position: Position, unit: Unit) -> Iterator[tuple[Rule, ...]]:
    """The optional rules that may have put a move out of reach: each alone, and then together."""
    slowing = {rule for rule in position.rules.using(Rule.allowance) if total(list(rule.allowance(position, unit))) < 0}
    pricing = slowing | set(position.rules.using(Rule.price_leg))
    rules = [rule for rule in position.rules if rule.option and rule in pricing]
    # A club may have many rules, and every choice among them would take too long.
    every_choice = (blamed for size in range(1, len(rules)) for blamed in combinations(rules, size))
    yield from islice(every_choice, _MOST_SUSPECTS)
    if rules:
        yield tuple(rules)


class Pricing:
    """Prices one unit's paths. Those that begin alike share the work. Unless ``checked``, no ground bars a leg."""

    def __init__(self, view: View, unit: Unit, overrun: bool = False, checked: bool = True) -> None:
        self._view, self._unit, self._overrun, self._checked = view, unit, overrun, checked
        self._allowance = allowance(view, unit)
        self._rules = view.rules.using(Rule.check_route)[::-1]
        self._known: dict[Path, _Priced] = {(): ((), ())}

    def route(self, path: Path, face: Direction | None, ending: Ending | None, boarding: bool = False) -> Route:
        """Raises ``Refused``, but not for the want of movement points."""
        view, unit = self._view, self._unit
        legs, terms = self._known.get(path) or self._price(path)
        route = Route(
            unit=unit.id, legs=legs, face=face, ending=ending, boarding=boarding, terms=terms, allowance=self._allowance
        )
        for rule in self._rules:
            if more := rule.check_route(view, unit, route):
                route = structs.replace(route, terms=(*route.terms, *more))
        return route

    def take_as_priced(self, path: Path, cost: float) -> None:
        """Take a search's word for the last leg, if the rest has been priced. Its routes will have one term for all."""
        legs, terms = self._known.get(path[:-1], ((), ()))
        if legs and not self._view.counters_at((last := path[-1]).hex):
            leg = Leg(legs[-1].hex, last.hex, last.back, False, False, cost - total(terms))
            self._known[path] = (*legs, leg), (Term("way", cost, "B7", "The way"),)

    def allows(self, path: Path, ending: Ending | None) -> bool:
        try:
            terms = self.route(path, None, ending).terms
        except Refused:
            return False
        return bool(terms) and total(terms) <= self._allowance

    def _price(self, path: Path) -> _Priced:
        priced = self._known.get(path[:-1])
        legs, terms = priced or ((), ())
        for hex, back in path[len(legs) :]:
            legs, terms = self._go_on(legs, terms, hex, back)
        self._known[path] = legs, terms
        return legs, terms

    def _go_on(self, legs: tuple[Leg, ...], terms: tuple[Term, ...], hex: Hex, back: bool) -> _Priced:
        view, unit = self._view, self._unit
        origin = legs[-1].hex if legs else unit.hex
        require_on_map(view, hex)
        if hex not in origin.neighbours:
            raise Refused("B7", f"{hex} is not next to {origin}: list every hex that {unit.id} enters.", (origin, hex))
        enemies = enemies_at(view, unit.side, hex)
        leg = Leg(origin, hex, back and unit.is_vehicle, not legs, self._overrun and bool(enemies))
        going = going_for(view, unit, leg)
        if going.barred and self._checked:
            raise going.barred
        if going.early and self._checked and total([*terms, *going.setting_off]) >= going.early_share * self._allowance:
            raise going.early
        if enemies and not self._overrun:
            names = listed([enemy.id for enemy in enemies])
            ways = [way for rule in view.rules.using(Rule.ways_in) for way in rule.ways_in(view, unit, hex)]
            reason = " ".join([f"{hex} is held by {names}, and enemies never share a hex.", *ways])
            raise Refused("B1", reason, (hex,))
        if leg.back and unit.facing is None:
            raise Refused("H4", "Reversing is part of the facing rule, which is switched off in this game.")
        paid = going.way + going.extras
        return (*legs, structs.replace(leg, cost=total(paid))), (*terms, *going.setting_off, *paid)
