"""A move while it is being put together: its waypoints and ending, and the order that a hex and a facing complete."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import prod

from firefight.board import Direction, Hex, Hexside, Place
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.moves import Ending, Leg, Route
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, Side
from firefight.game.game import read_order
from firefight.rules.base.edges import EdgeNumbers
from firefight.rules.base.going import Waypoint, allowance, require_can_move, risks_of
from firefight.rules.base.halt import halt_shift
from firefight.rules.base.movement import Move, Overrun
from firefight.rules.base.overrun import overrun_odds
from firefight.rules.base.routes import Way, ways
from firefight.rules.base.sight import sight_lines
from firefight.rules.base.stacking import enemies_at
from firefight.rules.base.turn import require_unspent
from firefight.seat import explain
from firefight.seat.pieces import Piece
from firefight.seat.seat import Seat

# Far enough past a unit's allowance to say what an unreachable hex would cost.
_LOOK_BEYOND = 10

NOBODY_TO_MOVE = "None of your units is left to move. Pass, or skip the phase."


@dataclass
class Draft:
    waypoints: list[tuple[Waypoint, ...]] = field(default_factory=list)
    """The whole path so far, once for each waypoint."""

    reverse: bool = False
    ending: Ending | None = None
    offers_shot: bool = True
    """Whether a move with no ending is given the offer of a shot, if it has one."""

    _searches: dict[object, tuple[View, dict[Hex, Way]]] = field(default_factory=dict)

    @property
    def path(self) -> tuple[Waypoint, ...]:
        return self.waypoints[-1] if self.waypoints else ()

    def end(self, unit: Unit) -> Hex:
        return self.path[-1].hex if self.path else unit.hex

    def reach(self, view: View, unit: Unit, beyond: float = 0, careful: bool = False) -> dict[Hex, Way]:
        """The ways that leave enough for the ending. With ``careful``, only those that need no check (G5)."""
        key = (view.audience, self.path, self.reverse, self.ending, beyond, careful)
        if key not in self._searches or self._searches[key][0] is not view:
            limit = allowance(view, unit) - _ending_cost(view, self.ending) + beyond
            if not careful:
                found = ways(view, unit, self.path, self.reverse, limit)
            elif shun := _checked_hexsides(view, unit):
                around = ways(view, unit, self.path, self.reverse, limit, shun)
                found = {hex: way for hex, way in around.items() if not way.mines}
            else:
                found = {}
            self._searches[key] = view, found
        return self._searches[key][1]

    def bridging(self, view: View, unit: Unit, hex: Hex) -> AnyOrder | None:
        """The order for a layer that is sent to the far bank, if it cannot drive there."""
        if self.path or unit.hex.distance(hex) != 1 or any(tag.lost_by_moving(unit) for tag in unit.tags):
            return None
        kinds = [kind for rule in view.rules for kind in rule.orders if spans_hexside(kind)]
        orders = [kind.picked(view, unit.id, Hexside.between(unit.hex, hex)) for kind in kinds]
        return next((order for order in orders if order.allowed(view) and hex not in self.reach(view, unit)), None)

    def order(self, view: View, unit: Unit, hex: Hex, face: Direction | None) -> Move | None:
        """Legal or not, so that a refusal can say why. None if no way leads there."""
        path = self.path
        if hex != self.end(unit):
            way = self.reach(view, unit, careful=True).get(hex) or self.reach(view, unit).get(hex)
            if way is None and self.end(unit).distance(hex) == 1:
                way = Way(0, 0, (*path, Waypoint(hex, self.reverse and unit.facing is not None)))
            way = way or self.reach(view, unit, _LOOK_BEYOND).get(hex)
            if way is None:
                return None
            path = way.path
        enemies = [enemy for waypoint in path for enemy in enemies_at(view, unit.side, waypoint.hex)]
        kind = Overrun if enemies and unit.is_vehicle and all(enemy.is_team for enemy in enemies) else Move
        return kind(unit.id, path, face if unit.facing else None, self.ending)


def spans_hexside(order: AnyOrder | type[AnyOrder]) -> bool:
    return bool(order.offer and order.offer.pick == "hexside")


def _ending_cost(view: View, ending: Ending | None) -> float:
    if ending == "unload":
        return view.tables.carrying.unload_points
    return EdgeNumbers.of(view).exit_cost if ending == "exit" else 0


def _checked_hexsides(view: View, unit: Unit) -> frozenset[Place]:
    """The hexsides at which a failed check might stop this unit."""
    checked: set[Place] = set()
    board = view.board
    for hexside in {*board.streams, *(place for places in board.features.values() for place in places)}:
        if len(hexside.hexes) == 2 and all(hex in board for hex in hexside.hexes):
            route = Route(unit=unit.id, legs=(Leg(hexside.hexes[0], hexside.hexes[-1]),), terms=(), allowance=0)
            if any(risk.place == hexside and not risk.odds for risk in risks_of(view, unit, route)):
                checked.add(hexside)
    return frozenset(checked)


def chances_by_place(view: View, unit: Unit, route: Route) -> dict[Place, float]:
    """The chance of getting past each place that holds a risk."""
    chances: dict[Place, float] = {}
    for risk in risks_of(view, unit, route):
        if risk.chance is not None:
            chances[risk.place] = chances.get(risk.place, 1) * risk.chance
    return chances


def _add_risks(card: Card, view: View, unit: Unit, route: Route) -> None:
    chances = []
    for risk in risks_of(view, unit, route):
        if risk.chance is None:
            card.notes.append(Note(risk.label, True, risk.rule))
            continue
        chances.append(risk.chance)
        card.rows.append(Row(risk.label, percent(risk.chance), risk.rule))
        if odds := risk.odds:
            deadly = percent(odds.chances(view.tables)[Result.K] / 36)
            harm = f"column {odds.column}, {deadly} to destroy" if odds.column else "no attack"
            card.notes.append(Note(f"{odds.base.label}: {harm}.", warning=True))
    if len(chances) > 1:
        card.rows.append(Row("Passes them all", percent(prod(chances)), total=True))


def cannot_move(view: View, unit: Unit) -> Refused | None:
    try:
        require_unspent(unit)
        require_can_move(view, unit, turning_or_travelling=not unit.passengers)
    except Refused as refusal:
        return refusal
    return None


def pivot(view: View, unit: Unit, face: Direction, halt: bool) -> AnyOrder | None:
    """The order that turns a unit where it stands, if the rules in force have one."""
    for kind in (kind for rule in view.rules for kind in rule.orders):
        if kind.offer and kind.offer.pick == "direction":
            order = kind.picked(view, unit.id, face)
            return read_order(f"{order} halt", view) if halt else order
    return None


def final_facing(unit: Unit, route: Route) -> Direction | None:
    return unit.facing and (route.face or (route.legs[-1].heading if route.legs else unit.facing))


def toward_enemy(view: View, side: Side, hex: Hex) -> Direction | None:
    """The way to the nearest known enemy that can fire, taking first those with a clear line to the hex."""
    enemies = [unit.hex for unit in view.counters(side.enemy) if not unit.firepower_kill]
    enemies += [blank.hex for blank in view.blanks if blank.side is not side]
    in_sight = [enemy for enemy in enemies if sight_lines(view).clear(hex, enemy)]
    nearest = min(in_sight or enemies, key=hex.distance, default=hex)
    return next(iter(hex.sides_toward(nearest)), None)


def is_ready_to_move(seat: Seat, piece: Piece) -> bool:
    if piece.spent or (piece.unit and cannot_move(seat.view, piece.unit)):
        return False
    marching = seat.autopilot.unfinished(seat.own_view) if seat.autopilot.running else []
    return all(plan.unit != seat.unit_of(piece) for plan in marching)


def move_card(view: View, unit: Unit, route: Route) -> Card:
    facing = final_facing(unit, route)
    where = f"to {route.legs[-1].hex}" if route.legs else f"stays in {unit.hex}"
    card = explain.route_card(route, f"{unit.id} {where}{f', facing {facing}' if facing else ''}")
    for leg in route.legs:
        for team in enemies_at(view, unit.side, leg.hex):
            odds = overrun_odds(view, unit, leg, team)
            card.chances = odds.chances(view.tables)
            card.notes.append(
                Note(f"Overruns {team.id} on column {odds.column}. {unit.id} falls back unless it is destroyed (B9).")
            )
        if any(blank.hex == leg.hex and blank.side is not unit.side for blank in view.blanks):
            card.notes.append(Note(f"Stops short of {leg.hex} unless that counter is a dummy (B7).", True))
    _add_risks(card, view, unit, route)
    if route.ending == "halt" and unit.is_vehicle:
        shift = halt_shift(view, route.cost)
        card.notes.append(Note(f"{shift.label}: {shift.value:+} ({shift.rule})."))
    return card
