"""The tool for the movement phase."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from firefight.board import Direction, Hex
from firefight.client.hud import explain
from firefight.client.hud.cards import Card, Note, refusal_card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.play.guest.risks import add_risks, draw_risks
from firefight.client.play.routing import Draft
from firefight.client.play.tool import PEEK_HINT, Tool
from firefight.client.play.works import Work, works_for
from firefight.client.ui.commands import Command
from firefight.client.ui.style import DANGER, GO, GOLD, WHITE
from firefight.engine.moves import Ending, Route
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Side, count_of
from firefight.rules.base.going import require_can_move
from firefight.rules.base.halt import halt_shift
from firefight.rules.base.mines import Minefield
from firefight.rules.base.movement import Move
from firefight.rules.base.overrun import overrun_odds
from firefight.rules.base.stacking import enemies_at
from firefight.rules.base.turn import require_unspent
from firefight.rules.facing import Pivot
from firefight.rules.night import lit_hexes

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene

_NO_WAY = Refused("B7", "That hex is far out of reach, or cut off by a river or the enemy.")


class MoveTool(Tool):
    status = "to move"
    shows_glare = False  # Its hatching would hide the costs.

    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        self.autopilot = self.table.autopilots[side]
        self.draft = Draft()
        self.work: Work | None = None
        self.pivoting = False
        self.adding_waypoints = False
        self.planning = False

    def select(self, unit: str | None) -> None:
        super().select(unit)
        self.draft, self.work, self.pivoting, self.adding_waypoints = Draft(), None, False, False

    def cancel(self) -> bool:
        if self.work or self.pivoting:
            self.work, self.pivoting = None, False
        elif self.draft.waypoints:
            self.draft.waypoints.pop()
        elif self.selected is None and self.autopilot.planned:
            self.autopilot.planned.pop()
        else:
            return super().cancel()
        return True

    def is_ready(self, piece: Piece) -> bool:
        if piece.spent or (piece.unit and _cannot_move(self.view, piece.unit)):
            return False
        return all(move.unit != self.unit_of(piece) for move in self.autopilot.planned)

    def targets(self) -> list[Hex]:
        return self.work.hexes() if self.work else []

    # From the cursor to an order

    def _goal(self) -> tuple[Hex, Direction | None] | None:
        """The hex to end in, and the way to face there. Dragging from that hex sets the facing."""
        cursor, drag = self.cursor, self.scene.drag
        if drag and drag.moved and drag.cursor and self.takes_drag(drag.cursor) and not self._on_selected(drag.cursor):
            return drag.cursor.hex, self.scene.bearing_from(drag.cursor.hex)
        return (cursor.hex, cursor.keyed_side) if cursor else None

    def _on_selected(self, cursor: Cursor) -> bool:
        piece = self.selected_piece()
        return piece is not None and piece.hex == cursor.hex and not self.draft.waypoints

    def _order(self, view: View, hex: Hex, face: Direction | None) -> Move | Pivot | None:
        unit = view.units[self.selected or ""]
        if self.pivoting:
            face = face or self.scene.bearing_from(unit.hex)
        elif hex != unit.hex or self.draft.path or self.draft.ending in ("unload", "exit") or not unit.facing:
            return self.draft.order(view, unit, hex, face)
        return Pivot(unit.id, face, self.draft.ending == "halt") if face else None

    def click(self, cursor: Cursor) -> None:
        waypoint = self.adding_waypoints or self.scene.app.shift_held
        own = self.own_piece_at(cursor)
        if self.work:
            self.give(self.work.nearest(self.scene.spot(cursor)))
        elif own and self._picks(own, cursor, waypoint):
            self.select(self.unit_of(own))
        elif self.selected and waypoint and cursor.hex != self.draft.end(self.own_view.units[self.selected]):
            self._add_waypoint(cursor.hex)
        elif self.selected:
            self._commit(cursor.hex, cursor.keyed_side)

    def _picks(self, piece: Piece, cursor: Cursor, waypoint: bool) -> bool:
        """Whether a click on a friend selects it, rather than moving into its hex."""
        if self.selected is None:
            return True
        if waypoint or self.pivoting or self.draft.path:
            return False
        if piece == self.selected_piece() or cursor.position is None:
            return self._on_selected(cursor) and not (cursor.keyed_side or self.draft.ending)
        return self.scene.map.piece_at(self.view, cursor.position, self.scene.px) is not None

    def takes_drag(self, start: Cursor) -> bool:
        if self.work or self.pivoting:
            return False
        if self.selected is None or self._on_selected(start):
            return self.own_piece_at(start) is not None
        # For a face-down counter the reach is secret, so any drag nearby is taken as an order.
        unit = self.unit
        if unit is None:
            return start.hex.distance(self.own_view.units[self.selected].hex) <= 10
        return start.hex == self.draft.end(unit) or start.hex in self.draft.reach(self.view, unit)

    def drag_began(self, start: Cursor) -> None:
        piece = self.own_piece_at(start) if self.selected is None or self._on_selected(start) else None
        if piece and piece != self.selected_piece():
            self.select(self.unit_of(piece))

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if not self._on_selected(start):
            self._commit(start.hex, self.scene.bearing_from(start.hex))
        elif end and end.hex != start.hex:
            self._commit(end.hex, None)

    def _add_waypoint(self, hex: Hex) -> None:
        way = self.draft.reach(self.own_view, self.own_view.units[self.selected or ""]).get(hex)
        if way:
            self.draft.waypoints.append(way.path)
        else:
            self.scene.notify("A waypoint must be within reach (B7).")

    def _commit(self, hex: Hex, face: Direction | None) -> None:
        # Routed on the side's own view, so that on a shared screen it still goes round its own secret mines.
        order = self._order(self.own_view, hex, face)
        if order is None:
            if hex != self.own_view.units[self.selected or ""].hex:
                self.scene.notify(
                    str(_NO_WAY) if self.unit else f"That order cannot be given. {PEEK_HINT} and see why."
                )
        elif self.planning and order.allowed(self.own_view):
            self.autopilot.plan(self.own_view, order)
            self.select(None)
        else:
            self.give(order)

    # Buttons

    def commands(self) -> list[Command]:
        unit, draft, commands = self.unit, self.draft, []
        if self.selected:
            commands.append(Command("Waypoints", self._toggle_waypoints, "w", chosen=self.adding_waypoints))
        if unit and unit.facing:
            commands.append(Command("Pivot", self._toggle_pivot, "t", chosen=self.pivoting))
            commands.append(Command("Reverse", self._toggle_reverse, "r", chosen=draft.reverse))
        for ending, label, key in self._endings_for(unit) if unit else ():
            commands.append(Command(label, partial(self._toggle_ending, ending), key, chosen=draft.ending == ending))
        for work in works_for(self.view, unit) if unit else ():
            chosen = self.work is not None and self.work.key == work.key
            commands.append(
                Command(work.label, partial(self._start_work, work), work.key, chosen, enabled=bool(work.orders))
            )
        if self.selected is None or self.planning:
            commands.append(Command("Plan several", self._toggle_planning, "q", chosen=self.planning))
        return commands

    def endings(self) -> list[Command]:
        if not self.autopilot.planned:
            return super().endings()
        return [
            Command("Go, then skip the rest", self.skip_rest, "s"),
            Command(f"Go: {count_of(len(self.autopilot.planned), 'move')}", self._go, "space", primary=True),
        ]

    def _endings_for(self, unit: Unit) -> Iterator[tuple[Ending, str, str]]:
        if unit.is_vehicle and unit.type.weapons:
            yield "halt", "Then fire", "h"
        if unit.passengers or (unit.type.carries and not self.table.privy):
            yield "unload", "Then unload", "u"
        if any(way.side is self.side for way in self.view.rules.victory.exits):
            yield "exit", "Then exit", "x"

    def _toggle_waypoints(self) -> None:
        self.adding_waypoints = not self.adding_waypoints

    def _toggle_pivot(self) -> None:
        self.pivoting, self.work = not self.pivoting, None

    def _toggle_reverse(self) -> None:
        self.draft.reverse = not self.draft.reverse

    def _toggle_ending(self, ending: Ending) -> None:
        self.draft.ending = None if self.draft.ending == ending else ending

    def _toggle_planning(self) -> None:
        self.planning = not self.planning

    def _go(self) -> None:
        self.autopilot.go(self.own_view)
        self.table.resume()

    def _start_work(self, work: Work) -> None:
        legal = self.allowed(work.orders)
        if self.work and self.work.key == work.key:
            self.work = None
        elif not legal:
            self.scene.notify(str(self.preview(work.orders[0])))
        elif work.key == "m":
            self.scene.choose("Mount which carrier?", {order.carrier: partial(self.give, order) for order in legal})
        else:
            self.work, self.pivoting = work.among(legal), False
            self.scene.point_at(self.work.hexes()[0])

    # Showing

    def hint(self) -> str:
        unit = self.unit
        if self.selected is None:
            if self.planning:
                return (
                    "Give each unit its move, then press Go. They play as your activations come up. Esc drops the last."
                )
            return "Click one of your outlined units to move it. Tab picks the next. Plan several (Q) queues a platoon."
        if unit is None:
            return f"{PEEK_HINT} at where this counter can go, or click a hex to move it there."
        if refusal := _cannot_move(self.view, unit):
            return str(refusal)
        if self.work:
            return f"{self.work.label}: click one of the marked places. N finds the next, and Enter takes it."
        if self.pivoting:
            return "Click the way to face, or press 1 to 6 (1 is north) and Enter."
        if any(not work.orders for work in works_for(self.view, unit)):
            return f"Click a shaded hex to move. {unit.id} can lay its bridge once it stands beside the river (H2)."
        if self.adding_waypoints:
            return "Each click adds a waypoint. Click the last one again to go. Esc takes one back."
        if self.draft.ending in ("unload", "exit"):
            return f"Click a hex to move there and {self.draft.ending}, or click {unit.id} itself to do so where it is."
        facing = " Drag from it, or press 1 to 6, to set the final facing." if unit.facing else ""
        return f"Click a shaded hex to move.{facing} Shift+click adds a waypoint."

    def _shown_order(self) -> AnyOrder | Refused | None:
        goal, unit = self._goal(), self.unit
        if not (goal and unit and self.cursor):
            return None
        if self.work:
            return self.work.nearest(self.scene.spot(self.cursor))
        own = self.own_piece_at(self.cursor)
        if (
            own
            and not self.scene.drag
            and self._picks(own, self.cursor, self.adding_waypoints or self.scene.app.shift_held)
        ):
            return None
        order = self._order(self.view, *goal)
        return order or (None if self.pivoting or goal[0] == unit.hex else _NO_WAY)

    def considered(self) -> AnyOrder | None:
        order = self._shown_order()
        return None if isinstance(order, Refused) else order

    def cards(self) -> list[Card]:
        order, unit = self._shown_order(), self.unit
        if order is None or unit is None:
            return self.selection_cards(brief=False)
        preview = order if isinstance(order, Refused) else self.preview(order)
        if isinstance(preview, Refused):
            card = refusal_card(f"{unit.id} to {self.cursor.hex if self.cursor else ''}", preview)
        elif isinstance(preview, Route):
            card = self._route_card(unit, preview)
        else:
            assert self.work and not isinstance(order, Refused)
            card = self.work.card(self.view, order, preview)
        return [*self.selection_cards(brief=True), card]

    def _route_card(self, unit: Unit, route: Route) -> Card:
        view, facing = self.view, _final_facing(unit, route)
        where = f"to {route.legs[-1].hex}" if route.legs else f"stays in {unit.hex}"
        card = explain.route_card(route, f"{unit.id} {where}{f', facing {facing}' if facing else ''}")
        mines = [place for leg in route.legs for place in (leg.hexside, leg.hex) if place in view.all(Minefield)]
        card.notes += [Note(f"Mines at {place} attack on column {view.tables.mines.column}.", True) for place in mines]
        for leg in route.legs:
            for team in enemies_at(view, unit.side, leg.hex):
                odds = overrun_odds(view, unit, leg, team)
                card.chances = odds.chances(view.tables)
                card.notes.append(
                    Note(
                        f"Overruns {team.id} on column {odds.column}. {unit.id} falls back unless it is destroyed (B9)."
                    )
                )
            if any(blank.hex == leg.hex and blank.side is not unit.side for blank in view.blanks):
                card.notes.append(Note(f"Stops short of {leg.hex} unless that counter is a dummy (B7).", True))
        add_risks(card, view, unit, route)
        if route.ending == "halt":
            shift = halt_shift(view, route.cost)
            card.notes.append(Note(f"{shift.label}: {shift.value:+} ({shift.rule})."))
        return card

    def annotate(self, notes: Annotations) -> None:
        notes.under.append(self._draw_planned)
        if self.unit:
            notes.under.append(partial(self._draw_choices, self.unit))
            notes.over.append(partial(self._draw_order, self.unit))

    def _draw_planned(self, canvas: Canvas) -> None:
        for number, move in enumerate(self.autopilot.planned, 1):
            unit = self.own_view.units[move.unit]
            end = move.path[-1].hex if isinstance(move, Move) and move.path else unit.hex
            if move.unit in self.view.units and isinstance(move, Move):
                plans.draw_path(canvas, unit.hex, move.path, WHITE)
            else:
                canvas.dashes(canvas.at(unit.hex), canvas.at(end), WHITE, canvas.weight(0.08), (0, 0, 0))
            canvas.chip(str(number), canvas.above(end, -2))

    def _draw_choices(self, unit: Unit, canvas: Canvas) -> None:
        if self.work:
            for place in self.work.places():
                canvas.ring(place, WHITE, canvas.weight(0.1, 3))
        elif not (self.pivoting or _cannot_move(self.view, unit)):
            reach = self.draft.reach(self.view, unit)
            orders = {hex: self.draft.order(self.view, unit, hex, None) for hex in reach}
            routes = {hex: self.preview(order) for hex, order in orders.items() if order}
            costs = {hex: route.cost for hex, route in routes.items() if isinstance(route, Route)}
            plans.draw_reach(canvas, costs, lit_hexes(self.view))

    def _draw_order(self, unit: Unit, canvas: Canvas) -> None:
        order = self._shown_order()
        if order is None or isinstance(order, Refused):
            plans.draw_path(canvas, unit.hex, self.draft.path, GOLD)
        elif self.work:
            canvas.ring(self.work.place_of(order), GO, canvas.weight(0.14, 4))
        else:
            route = self.preview(order)
            if isinstance(order, Move):
                plans.draw_path(canvas, unit.hex, order.path, GOLD if isinstance(route, Route) else DANGER)
            if isinstance(route, Route):
                end = route.legs[-1].hex if route.legs else unit.hex
                plans.draw_ghost(canvas, self.view, unit, end, _final_facing(unit, route))
                canvas.chip(f"{plans.half_points(route.cost)} MP", canvas.above(end, 18))
                draw_risks(canvas, self.view, unit, route)
        for path in self.draft.waypoints:
            canvas.disc(canvas.at(path[-1].hex), canvas.weight(0.16, 5), GOLD, (0, 0, 0))


def _cannot_move(view: View, unit: Unit) -> Refused | None:
    try:
        require_unspent(unit)
        require_can_move(view, unit, turning_or_travelling=not unit.passengers)
    except Refused as refusal:
        return refusal
    return None


def _final_facing(unit: Unit, route: Route) -> Direction | None:
    return unit.facing and (route.face or (route.legs[-1].heading if route.legs else unit.facing))
