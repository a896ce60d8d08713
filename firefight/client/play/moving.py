"""The part that moves one unit."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from firefight.board import Direction, Hex, Hexside
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.marching import Marching, Planning
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import DANGER, GOLD, INK, ORANGE, WARNING
from firefight.engine.cards import Card, Note, half_points, percent, refusal_card
from firefight.engine.moves import Ending, Route
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.carrying import Mount
from firefight.rules.base.edges import open_exits
from firefight.rules.base.movement import Move
from firefight.seat import explain
from firefight.seat.marches import Plan
from firefight.seat.pieces import Piece
from firefight.seat.routing import (
    NOBODY_TO_MOVE,
    Draft,
    cannot_move,
    chances_by_place,
    final_facing,
    is_ready_to_move,
    move_card,
    pivot,
    spans_hexside,
    toward_enemy,
)
from firefight.seat.seat import PEEK_HINT, SECRET_REFUSAL
from firefight.seat.sight import lit_hexes
from firefight.seat.threats import Forecast, forecast, forecast_card

_NO_WAY = Refused("B7", "That hex is far out of reach, or cut off by a river or the enemy.")


class Moving(Part):
    def __init__(self, context: Context, planning: Planning, marching: Marching) -> None:
        super().__init__(context)
        self.planning, self.marching = planning, marching
        self._forecast: tuple[Route, Forecast] | None = None
        self._reset()
        context.on_select.append(self._reset)

    def _reset(self) -> None:
        self.draft, self.adding_waypoints = Draft(), False
        if self.pivoting:
            self.context.mode = ""

    @property
    def pivoting(self) -> bool:
        return self.context.mode == "pivot"

    def cancel(self) -> bool:
        if self.pivoting:
            self.context.mode = ""
        elif self.draft.waypoints:
            self.draft.waypoints.pop()
        elif self.selected is None and self.planning.on and self.seat.autopilot.planned:
            self.seat.cancel_plans([self.seat.autopilot.planned[-1].unit])
        else:
            return self.context.deselect()
        return True

    def is_ready(self, piece: Piece) -> bool:
        queued = [plan.unit for plan in self.seat.autopilot.planned] if self.planning.on else []
        return is_ready_to_move(self.seat, piece) and self.seat.unit_of(piece) not in queued

    # From the cursor to an order

    def _goal(self) -> tuple[Hex, Direction | None] | None:
        """The hex to end in, and the way to face there. Dragging from that hex sets the facing."""
        cursor, drag = self.cursor, self.pointer.drag
        if (
            drag
            and drag.moved
            and drag.cursor
            and self.selected
            and self.takes_drag(drag.cursor)
            and not self._on_selected(drag.cursor)
        ):
            return drag.cursor.hex, self.pointer.bearing_from(drag.cursor.hex)
        return (cursor.hex, cursor.keyed_side) if cursor else None

    def _on_selected(self, cursor: Cursor) -> bool:
        piece = self.context.selected_piece()
        if piece is None or self.draft.waypoints:
            return False
        # A counter in a stack may reach into the next hex.
        return piece.hex == cursor.hex or piece == self.pointer.piece_at(cursor)

    def _order(self, view: View, hex: Hex, face: Direction | None) -> AnyOrder | None:
        unit = view.units[self.selected or ""]
        if self.pivoting:
            face = face or self.pointer.bearing_from(unit.hex)
        elif lay := self.draft.bridging(view, unit, hex):
            return lay
        elif hex != unit.hex or self.draft.path or self.draft.ending in ("unload", "exit") or not unit.facing:
            return self._faced(unit, self.draft.order(view, unit, hex, face))
        return pivot(view, unit, face, self.draft.ending == "halt") if face else None

    def _faced(self, unit: Unit, move: Move | None) -> Move | None:
        """The enemy is taken from the screen's view, so the facing is the one that the ghost showed."""
        if move and move.path and unit.facing and self.seat.autopilot.faces_enemy and not (move.face or move.overruns):
            return structs.replace(move, face=toward_enemy(self.view, self.side, move.path[-1].hex))
        return move

    def click(self, cursor: Cursor) -> None:
        waypoint = self.adding_waypoints or self.pointer.shift_held
        own = self.context.own_piece_at(cursor)
        if cursor.again and not self.draft.waypoints:
            if own and own == self.context.selected_piece():
                self.marching.take_platoon()
        elif boarding := self._boarding(cursor):
            self._give(boarding)
        elif own and self._picks(own, cursor, waypoint):
            self.context.select_piece(own)
        elif self.selected and waypoint and cursor.hex != self.draft.end(self.seat.own_view.units[self.selected]):
            self._add_waypoint(cursor.hex)
        elif self.selected:
            self._commit(cursor.hex, cursor.keyed_side)

    def _boarding(self, cursor: Cursor) -> Mount | None:
        """The order for a click on a carrier in the next hex, with a team selected."""
        unit = self.unit
        if unit is None or self.adding_waypoints or self.pointer.shift_held or self.draft.path:
            return None
        pointed = [self.pointer.piece_at(cursor)] if cursor.position else self.context.own_pieces()
        friends = [piece.unit for piece in pointed if piece and piece.unit and piece.hex != unit.hex]
        orders = [Mount(unit.id, friend.id) for friend in friends if cursor.position or friend.hex == cursor.hex]
        return next(iter(self.seat.allowed(orders)), None)

    def _picks(self, piece: Piece, cursor: Cursor, waypoint: bool) -> bool:
        """Whether a click on a friend selects it, rather than moving into its hex."""
        if self.selected is None:
            return True
        if waypoint or self.pivoting or self.draft.path:
            return False
        if piece == self.context.selected_piece() or cursor.position is None:
            return self._on_selected(cursor) and not (cursor.keyed_side or self.draft.ending)
        return self.pointer.piece_at(cursor) is not None

    def takes_drag(self, start: Cursor) -> bool:
        if self.pivoting:
            return False
        if self.selected is None or self._on_selected(start):
            return True
        # For a face-down counter the reach is secret, so any drag nearby is taken as an order.
        unit = self.unit
        if unit is None:
            return start.hex.distance(self.seat.own_view.units[self.selected].hex) <= 10
        return start.hex == self.draft.end(unit) or start.hex in self.draft.reach(self.view, unit)

    def drag_began(self, start: Cursor) -> None:
        piece = self.context.own_piece_at(start) if self.selected is None or self._on_selected(start) else None
        if piece and piece != self.context.selected_piece():
            self.context.select_piece(piece)

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if self.selected is None:
            self.marching.drop(start, end)
        elif not self._on_selected(start):
            self._commit(start.hex, self.pointer.bearing_from(start.hex))
        elif end and not self._on_selected(end):
            self._commit(end.hex, None)

    def _add_waypoint(self, hex: Hex) -> None:
        way = self.draft.reach(self.seat.own_view, self.seat.own_view.units[self.selected or ""]).get(hex)
        if way:
            self.draft.waypoints.append(way.path)
        else:
            self.context.notify("A waypoint must be within reach (B7).")

    def _commit(self, hex: Hex, face: Direction | None) -> None:
        # Routed on the side's own view, so that on a shared screen it still goes round its own secret mines.
        order = self._order(self.seat.own_view, hex, face)
        if order is None:
            if hex != self.seat.own_view.units[self.selected or ""].hex:
                self.context.notify(str(_NO_WAY) if self.unit else SECRET_REFUSAL)
        elif spans_hexside(order):
            self._give(order)
        elif self.planning.on and order.allowed(self.seat.own_view) and not self.seat.caution(order):
            self.seat.autopilot.plan([Plan(order, self.seat.own_view.units[self.selected or ""].hex, hex)])
            self.context.select(None)
        else:
            self._give(self.seat.with_shot(order) if self.draft.offers_shot else order)

    def _give(self, order: AnyOrder) -> None:
        if self.context.give(order):
            self.seat.cancel_plans([order.actor or ""])

    # Buttons

    def commands(self) -> list[Command]:
        unit, draft, commands = self.unit, self.draft, []
        if self.selected:
            commands.append(Command("Waypoints", self._toggle_waypoints, "w", chosen=self.adding_waypoints))
        if unit and unit.facing:
            commands.append(Command("Pivot", partial(self.context.toggle, "pivot"), "t", chosen=self.pivoting))
            commands.append(Command("Reverse", self._toggle_reverse, "r", chosen=draft.reverse))
            commands.append(Command("Face enemy", self._toggle_facing, "e", chosen=self.seat.autopilot.faces_enemy))
        if unit and unit.fires_after_moving and unit.type.weapons:
            when = "ask" if draft.ending == "halt" else "if able" if draft.offers_shot else "no"
            commands.append(Command(f"Then fire: {when}", self._cycle_shot, "h"))
        if unit and unit.passengers and not (draft.path or self.planning.on):
            commands.append(Command("Unload here", partial(self._give, Move(unit.id, ending="unload")), "shift+u"))
        for ending, label, key in self._endings_for(unit) if unit else ():
            commands.append(Command(label, partial(self._toggle_ending, ending), key, chosen=draft.ending == ending))
        return commands

    def endings(self, so_far: list[Command]) -> list[Command]:
        busy = self.selected or self.context.mode or self.seat.autopilot.unfinished(self.seat.own_view)
        if busy or not self.seat.table.may_hold(self.side):
            return so_far
        return [*so_far, Command("Hold ground", self.context.hold_ground, "shift+s")]

    def _endings_for(self, unit: Unit) -> Iterator[tuple[Ending, str, str]]:
        if unit.passengers or (unit.type.carries and not self.seat.sees_counters):
            yield "unload", "Then unload", "u"
        if open_exits(self.view, self.side):
            yield "exit", "Then exit", "x"

    def _cycle_shot(self) -> None:
        draft = self.draft
        if draft.ending == "halt":
            draft.ending, draft.offers_shot = None, True
        elif draft.offers_shot:
            draft.offers_shot = False
        else:
            draft.ending = "halt"

    def _toggle_waypoints(self) -> None:
        self.adding_waypoints = not self.adding_waypoints

    def _toggle_reverse(self) -> None:
        self.draft.reverse = not self.draft.reverse

    def _toggle_facing(self) -> None:
        self.seat.autopilot.faces_enemy = not self.seat.autopilot.faces_enemy
        self.seat.table.host.keep_plans()

    def _toggle_ending(self, ending: Ending) -> None:
        self.draft.ending = None if self.draft.ending == ending else ending

    # Showing

    def hint(self) -> str:
        unit = self.unit
        if self.selected is None:
            if self.planning.on:
                return (
                    "Give each unit its move, then press Go. They play as your activations come up. Esc drops the last."
                )
            if not any(map(self.is_ready, self.context.own_pieces())):
                return NOBODY_TO_MOVE
            return "Click an outlined unit, or drag it to a hex. Drag a box round several. Tab picks the next."
        if unit is None:
            return f"{PEEK_HINT} at where this counter can go, or click a hex to move it there."
        if refusal := cannot_move(self.view, unit):
            return str(refusal)
        if self.pivoting:
            return "Click the way to face, or press 1 to 6 (1 is north) and Enter."
        if self.adding_waypoints:
            return "Each click adds a waypoint. Click the last one again to go. Esc takes one back."
        if self.draft.ending in ("unload", "exit"):
            return f"Click a hex to move there and {self.draft.ending}, or click {unit.id} itself to do so where it is."
        across = (self.draft.bridging(self.view, unit, hex) for hex in unit.hex.neighbours)
        if (order := next(filter(None, across), None)) and order.offer:
            return f"Click {order.offer.across}, or a shaded hex to move."
        facing = " Drag from it, or press 1 to 6, to set the final facing." if unit.facing else ""
        return f"Click a shaded hex to move.{facing} Shift+click adds a waypoint."

    def _shown_order(self) -> AnyOrder | Refused | None:
        goal, unit = self._goal(), self.unit
        if not (goal and unit and self.cursor):
            return None
        if not self.pointer.drag and (boarding := self._boarding(self.cursor)):
            return boarding
        own = self.context.own_piece_at(self.cursor)
        if (
            own
            and not self.pointer.drag
            and self._picks(own, self.cursor, self.adding_waypoints or self.pointer.shift_held)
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
            return self.context.selection_cards(brief=False)
        preview = order if isinstance(order, Refused) else self.seat.preview(order)
        if isinstance(preview, Refused):
            cards = [refusal_card(f"{unit.id} to {self.cursor.hex if self.cursor else ''}", preview)]
            if self._is_too_far(unit, order):
                cards[0].notes.append(Note("To send it over several turns, press Esc and drag a box round it."))
        elif not isinstance(order, Refused) and spans_hexside(order):
            cards = list(filter(None, [order.sketch(self.view, preview).card]))
        else:
            cards = [move_card(self.view, unit, preview)]
            if isinstance(order, Mount):
                cards[0].title = f"{unit.id} mounts {order.carrier}"
            if (ahead := forecast_card(self._ahead(preview))).rows:
                cards.append(ahead)
        return [*self.context.selection_cards(brief=True), *cards]

    def _is_too_far(self, unit: Unit, order: AnyOrder | Refused) -> bool:
        if not (self.seat.table.is_battle and isinstance(order, Move) and order.path) or order.overruns:
            return False
        return not cannot_move(self.view, unit) and order.destination not in self.draft.reach(self.view, unit)

    def _ahead(self, route: Route) -> Forecast:
        """A preview is the same object for as long as the view lasts."""
        if self._forecast is None or self._forecast[0] is not route:
            self._forecast = route, forecast(self.view, route)
        return self._forecast[1]

    def annotate(self, notes: Annotations) -> None:
        if self.unit:
            notes.under.append(partial(self._draw_choices, self.unit))
            notes.over.append(partial(self._draw_order, self.unit))

    def _draw_choices(self, unit: Unit, canvas: Canvas) -> None:
        if not (self.pivoting or cannot_move(self.view, unit)):
            reach = self.draft.reach(self.view, unit)
            orders = {hex: self.draft.order(self.view, unit, hex, None) for hex in reach}
            routes = {hex: self.seat.preview(order) for hex, order in orders.items() if order}
            costs = {hex: route.cost for hex, route in routes.items() if isinstance(route, Route)}
            plans.draw_reach(canvas, costs, lit_hexes(self.view))

    def _draw_order(self, unit: Unit, canvas: Canvas) -> None:
        order = self._shown_order()
        if order is None or isinstance(order, Refused):
            plans.draw_path(canvas, unit.hex, self.draft.path, GOLD)
        elif spans_hexside(order) and order.offer and (goal := self._goal()):
            canvas.ring(Hexside.between(unit.hex, goal[0]), ORANGE, canvas.weight(0.14, 4))
            canvas.chip(order.offer.label, canvas.above(unit.hex, 18))
        else:
            route = self.seat.preview(order)
            if isinstance(order, Move):
                plans.draw_path(canvas, unit.hex, order.path, GOLD if isinstance(route, Route) else DANGER)
            if isinstance(route, Route):
                end = route.legs[-1].hex if route.legs else unit.hex
                plans.draw_ghost(canvas, self.view, unit, end, final_facing(unit, route))
                canvas.chip(f"{half_points(route.cost)} MP", canvas.above(end, 18))
                for place, chance in chances_by_place(self.view, unit, route).items():
                    canvas.chip(f"{percent(chance)} safe", canvas.at(place), 11, INK, WARNING)
                self._draw_forecast(self._ahead(route), canvas)
        for path in self.draft.waypoints:
            canvas.disc(canvas.at(path[-1].hex), canvas.weight(0.16, 5), GOLD, (0, 0, 0))

    def _draw_forecast(self, ahead: Forecast, canvas: Canvas) -> None:
        plans.draw_threats(canvas, self.view, ahead.threats)
        # The best shot at each hex comes last, and stays.
        for hex, shot in {shot.odds.at.hexes[0]: shot for shot in reversed(ahead.shots or ahead.next_turn)}.items():
            when = "" if ahead.shots else " next turn"
            canvas.caption(explain.brief_chance(self.view, shot.odds) + when, hex, 11, INK, GOLD)
