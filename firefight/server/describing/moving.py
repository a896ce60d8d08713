"""The tool that moves one unit: its reach, its route and facing, and the fire that it would meet."""

from collections.abc import Iterator
from itertools import groupby

from firefight.board import DIRECTIONS, Hex
from firefight.engine.cards import Note, half_points, percent, refusal_card
from firefight.engine.moves import Ending, Route
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.words import Refused, listed
from firefight.game.game import read_order
from firefight.rules.base.edges import open_exits
from firefight.rules.base.movement import Move, Overrun
from firefight.seat.marches import platoon_of
from firefight.seat.routing import (
    NOBODY_TO_MOVE,
    Draft,
    cannot_move,
    chances_by_place,
    final_facing,
    is_ready_to_move,
    move_card,
)
from firefight.seat.seat import Seat
from firefight.seat.threats import forecast, forecast_card, with_shot
from firefight.server.describing import actions, marks
from firefight.server.describing.marching import preview_march
from firefight.server.describing.panel import Button, Choice, Panel, Point, cautioned, confirming, facing_button
from firefight.server.describing.position import face
from firefight.server.describing.tool import Tool


class Moving(Tool):
    def __init__(self, seat: Seat, choice: Choice) -> None:
        super().__init__(seat, choice)
        self.draft = Draft(ending=choice.ending)
        for hex, reverse in choice.waypoints:
            self.draft.reverse = reverse
            if self.unit and (way := self.draft.reach(self.view, self.unit).get(hex)):
                self.draft.waypoints.append(way.path)
        self.draft.reverse = choice.reverse

    def tapped(self, point: Point) -> Choice:
        choice, unit = self.choice, self.unit
        if unit and choice.mode == "waypoint" and point.hex in self.draft.reach(self.view, unit):
            return choice.via(point.hex)
        in_place = unit and point.hex == unit.hex and (choice.ending or choice.face)
        if unit and (in_place or choice.waypoints or (choice.at and choice.at.hex == point.hex)):
            return choice.but(at=point)
        return super().tapped(point)

    def fill(self, panel: Panel) -> None:
        unit, choice, pieces = self.unit, self.choice, self.seat.own_pieces()
        ready = [piece.unit for piece in pieces if piece.unit and is_ready_to_move(self.seat, piece)]
        self.point_out(panel, ready)
        if unit is None:
            panel.hint = "Click one of your outlined units to move it." if ready else NOBODY_TO_MOVE
            if choice.planning:
                panel.hint = "Give each unit its move, then press Go. They play as your activations come up."
            panel.buttons.append(
                Button("Plan several", "q", choice.but(planning=not choice.planning), chosen=choice.planning)
            )
            return
        panel.cards += self.unit_cards(brief=choice.at is not None)
        if (other := self.newcomer()) and not cannot_move(self.view, other):
            panel.buttons.append(
                Button(f"Move {other.id} here", "j", choice.anew(selected=other.id, at=Point(unit.hex)))
            )
        if refusal := cannot_move(self.view, unit):
            panel.hint = str(refusal)
            return
        panel.hint = self._hint(unit)
        panel.buttons += self._buttons(unit)
        if unit.facing:
            for way in DIRECTIONS:
                panel.dial.append(facing_button(way, choice.face, choice.but(face=None if way is choice.face else way)))
        self._mark_reach(panel, unit)
        self._preview(panel, unit)

    def _hint(self, unit: Unit) -> str:
        if self.choice.mode == "waypoint":
            return "Click a shaded hex that the route must pass through."
        if self.choice.ending in ("unload", "exit"):
            return f"Click a hex to move there and {self.choice.ending}, or confirm to do so here."
        return "Click a shaded hex to move." + (" An arrow sets the final facing." if unit.facing else "")

    def _buttons(self, unit: Unit) -> Iterator[Button]:
        choice = self.choice
        if choice.at and choice.at.hex != self.draft.end(unit) and choice.at.hex in self.draft.reach(self.view, unit):
            yield Button("Via", "w", choice.via(choice.at.hex))
        else:
            yield Button("Via", "w", choice.in_mode("waypoint"), chosen=choice.mode == "waypoint")
        yield Button("Group", "g", choice.anew(mode="group", chosen=tuple(platoon_of(self.view, unit))))
        if unit.facing:
            yield Button("Reverse", "r", choice.but(reverse=not choice.reverse), chosen=choice.reverse)
        for ending, label, key in self._endings(unit):
            chosen = choice.ending == ending
            yield Button(label, key, choice.but(ending=None if chosen else ending), chosen=chosen)

    def _endings(self, unit: Unit) -> Iterator[tuple[Ending, str, str]]:
        if unit.fires_after_moving and unit.type.weapons:
            yield "halt", "Then fire", "h"
        if unit.passengers:
            yield "unload", "Unload", "u"
        if open_exits(self.view, unit.side):
            yield "exit", "Exit", "x"

    def _mark_reach(self, panel: Panel, unit: Unit) -> None:
        orders = {hex: self.draft.order(self.view, unit, hex, None) for hex in self.draft.reach(self.view, unit)}
        routes = {hex: self.seat.preview(order) for hex, order in orders.items() if order}
        costs = {hex: half_points(route.cost) for hex, route in routes.items() if isinstance(route, Route)}
        panel.marks += [marks.area(costs, "reach", 0.27, "none"), marks.area(costs, "print"), marks.figures(costs)]
        panel.marks += [marks.ring(hex, "light") for hex, _ in self.choice.waypoints]

    def _order(self, unit: Unit, hex: Hex) -> AnyOrder | None:
        choice = self.choice
        if hex != unit.hex or self.draft.path or choice.ending in ("unload", "exit"):
            return self.draft.order(self.view, unit, hex, choice.face)
        turning = [
            kind for rule in self.view.rules for kind in rule.orders if kind.offer and kind.offer.pick == "direction"
        ]
        if not (turning and choice.face):
            return None
        order = turning[0].picked(self.view, unit.id, choice.face)
        return read_order(f"{order} halt", self.view) if choice.ending else order

    def _preview(self, panel: Panel, unit: Unit) -> None:
        choice = self.choice
        hex = choice.at.hex if choice.at else self.draft.end(unit)
        order = self._order(unit, hex)
        route = self.seat.preview(order) if order else None
        if order and isinstance(route, Route):
            self._show_route(panel, unit, order, route)
            return
        plain = not (choice.waypoints or choice.ending or choice.reverse)
        far = unit.hex.distance(hex) > 1 and hex not in self.draft.reach(self.view, unit)
        if plain and far and preview_march(self.seat, panel, [unit.id], hex):
            return
        if isinstance(order, Move):
            panel.marks.append(marks.line([unit.hex, *(step.hex for step in order.path)], "danger", dashed=True))
        if isinstance(route, Refused):
            panel.cards.append(refusal_card(f"{unit.id} to {hex}", route))
        elif hex != unit.hex:
            panel.cards.append(refusal_card(f"{unit.id} to {hex}", Refused("B7", "No way leads to that hex.")))

    def _show_route(self, panel: Panel, unit: Unit, order: AnyOrder, route: Route) -> None:
        view, end = self.view, unit.hex
        for back, run in groupby(order.path if isinstance(order, Move) else (), lambda step: step.back):
            hexes = [end, *(step.hex for step in run)]
            panel.marks.append(marks.line(hexes, "light", dashed=back, arrow=False))
            end = hexes[-1]
        card, ahead = move_card(view, unit, route), forecast(view, route)
        if firers := list(dict.fromkeys(shot.odds.by for threat in ahead.threats for shot in threat.shots)):
            worst = max(threat.shots[0].effect for threat in ahead.threats)
            card.notes.append(Note(f"{listed(firers)} could fire on the way: up to {percent(worst)} any effect.", True))
        panel.cards += [forecast_card(ahead), card]
        panel.marks += [marks.ring(threat.hex, "danger" if threat.spotted else "warning") for threat in ahead.threats]
        panel.marks.append(marks.ghost(face(view, unit, end, final_facing(unit, route))))
        for place, chance in chances_by_place(view, unit, route).items():
            panel.marks.append(marks.chip(place, percent(chance), "warning", 0))
        order, label = with_shot(view, order), f"Move to {end}" if route.legs else "Confirm"
        if isinstance(order, Overrun):
            label = f"Overrun to {end}"
        if self.choice.planning:
            confirm = Button("Plan it", choice=self.choice.anew(), act=actions.Queue(str(order)), primary=True)
        else:
            confirm = confirming(label, order, self.choice.anew())
        panel.confirm = cautioned(confirm, self.seat.caution(order))
