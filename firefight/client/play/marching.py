"""The parts that move a group with one click, and that show, queue, pause and resume planned moves."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import pygame

from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GOLD, WHITE
from firefight.engine.cards import Card, Note
from firefight.engine.words import count_of, listed
from firefight.rules.base.turn import MoveTurn
from firefight.seat.marches import Plan, Router, Shape, platoon_of, threats_to, why_it_stays
from firefight.seat.threats import Exposure, threat_card

# A plan may last many turns, and only this turn's part of it is forecast.
_THIS_TURN = "in this turn"


class Marching(Part):
    """Has the map while a group is selected."""

    mode = "march"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.group: list[str] = []
        self.shape: Shape = "column"
        self._router = Router(self.view)
        self._preview: tuple[object, list[Plan], tuple[Exposure, ...]] = None, [], ()

    def take(self, units: list[str]) -> None:
        self.context.select(None)
        self.group, self.context.mode = units, self.mode if units else ""

    def take_platoon(self) -> None:
        """Only among the counters that the screen shows, since an id is a secret."""
        if self.unit:
            self.take(platoon_of(self.view, self.unit))

    def cancel(self) -> bool:
        self.take([])
        return True

    def tab(self, step: int) -> bool:
        self.cancel()
        return False

    def takes_drag(self, start: Cursor) -> bool:
        return True

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        boxed = [self.seat.unit_of(piece) for piece in self.pointer.boxed(start, end) if piece.side is self.side]
        kept = self.group if self.in_mode and self.pointer.shift_held else []
        self.take(list(dict.fromkeys([*kept, *boxed])))

    def click(self, cursor: Cursor) -> None:
        piece = self.pointer.piece_at(cursor)
        if cursor.again:
            return
        if piece is None or piece.side is not self.side:
            if reason := self.seat.march(self.group, cursor.hex, self.shape):
                self.context.notify(reason)
        elif self.pointer.shift_held:
            self.take(sorted(set(self.group) ^ {self.seat.unit_of(piece)}))
        else:
            self.cancel()
            self.context.select_piece(piece)

    def commands(self) -> list[Command]:
        if not self.in_mode:
            return [Command("Platoon", self.take_platoon, "a")] if self.unit else []
        shapes: dict[Shape, tuple[str, str]] = {"column": ("In column", "c"), "formation": ("Keep formation", "f")}
        return [
            Command(label, partial(setattr, self, "shape", shape), key, chosen=self.shape == shape)
            for shape, (label, key) in shapes.items()
        ]

    def hint(self) -> str:
        return f"Click any hex, however far, to send {count_of(len(self.group), 'unit')} there. Shift+click adds one."

    def _points_at_friend(self) -> bool:
        """A click would then select it, and send nobody."""
        piece = self.pointer.piece_at(self.cursor) if self.cursor else None
        return piece is not None and piece.side is self.side

    def _ahead(self) -> tuple[list[Plan], tuple[Exposure, ...]]:
        """The plans that a click would give the face-up units, and the fire on them in this turn."""
        view, cursor = self.view, self.cursor
        if cursor is None or self.pointer.drag or self._points_at_friend():
            return [], ()
        if self._router.view is not view:
            self._router = Router(view)
        if self._preview[0] != (key := (self._router, cursor.hex, self.shape, self.group)):
            found = self._router.plans([unit for unit in self.group if unit in view.units], cursor.hex, self.shape)
            self._preview = key, found, threats_to(view, found)
        return self._preview[1:]

    def _staying(self, names: list[str], aim: Hex) -> list[Note]:
        units, notes, cut_off = [self.view.units[name] for name in names], [], []
        for unit in units:
            if why := why_it_stays(unit):
                notes.append(Note(f"{unit.id} would stay: it {why}.", warning=True))
            elif self._router.path(unit, aim) is None:
                cut_off.append(unit.id)
            else:
                notes.append(Note(f"{unit.id} would stay where it is."))
        return [*notes, Note(f"{listed(cut_off)} would stay: no way leads there.", warning=True)] if cut_off else notes

    def cards(self) -> list[Card]:
        found, threats = self._ahead()
        shown = [unit for unit in self.group if unit in self.view.units]
        card = Card(count_of(len(self.group), "unit"), listed(shown) if shown else "")
        left = [unit for unit in shown if all(plan.unit != unit for plan in found)]
        if left and self.cursor and not self._points_at_friend():
            card.notes += self._staying(left, self.cursor.hex)
        card.notes.append(Note("They go on each turn, and pause at a new contact or before coming under known fire."))
        return [card, threat_card(threats, _THIS_TURN)] if found else [card]

    def mark(self, notes: Annotations) -> None:
        drag, cursor = self.pointer.drag, self.cursor
        idle = self.in_mode or not (self.selected or self.context.mode)
        if idle and drag and drag.moved and drag.button == pygame.BUTTON_LEFT and drag.cursor:
            box = self.pointer.box(drag.cursor, cursor)
            notes.over.append(lambda canvas: _draw_box(canvas, box))

    def annotate(self, notes: Annotations) -> None:
        pieces = [piece for piece in self.context.own_pieces() if self.seat.unit_of(piece) in self.group]
        notes.halos |= dict.fromkeys(pieces, (GOLD, 4))
        notes.under.append(self._draw_paths)
        notes.over.append(self._draw_places)

    def _draw_paths(self, canvas: Canvas) -> None:
        for plan in self._ahead()[0]:
            plans.draw_path(canvas, plan.start, plan.rest(self.view) or (), GOLD)

    def _draw_places(self, canvas: Canvas) -> None:
        found, threats = self._ahead()
        for plan in found:
            if path := plan.rest(self.view):
                plans.draw_ghost(canvas, self.view, self.view.units[plan.unit], path[-1].hex, None)
        plans.draw_threats(canvas, self.view, threats)


def _draw_box(canvas: Canvas, box: pygame.Rect) -> None:
    corners = [box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft]
    canvas.stroke([pygame.Vector2(corner) for corner in corners], GOLD, canvas.px(2), (0, 0, 0))


class Planning(Part):
    """Shows the planned moves. While the side is to move, it can also queue more, and set them going."""

    on = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.autopilot = self.seat.autopilot
        self._moving = isinstance(self.seat.own_view.question, MoveTurn)
        self._shown: tuple[object, list[Plan], tuple[Exposure, ...]] = None, [], ()

    def _waiting(self) -> list[Plan]:
        """The plans that Go would take up."""
        if self.autopilot.running or not self._moving:
            return []
        view = self.seat.own_view
        return [plan for plan in self.autopilot.unfinished(view) if not view.units[plan.unit].action]

    def commands(self) -> list[Command]:
        commands = []
        if self._moving and (self.on or not (self.selected or self.context.mode)):
            commands.append(Command("Plan several", self._toggle, "q", chosen=self.on))
        units = [plan.unit for plan in self.autopilot.unfinished(self.seat.own_view)]
        if self.selected in units:
            commands.append(Command("Drop its plan", partial(self.seat.cancel_plans, [self.selected]), "delete"))
        elif units and not self.selected:
            commands.append(Command("Drop plans", partial(self.seat.cancel_plans, units), "delete"))
        return commands

    def _toggle(self) -> None:
        self.on = not self.on

    def endings(self, so_far: list[Command]) -> list[Command]:
        if not (waiting := self._waiting()):
            return so_far
        others = [replace(one, primary=False, key=one.key.replace("space", "shift+space")) for one in so_far]
        return [*others, Command(f"Go: {count_of(len(waiting), 'move')}", self.seat.go, "space", primary=True)]

    def amend_hint(self, so_far: str) -> str:
        if self._waiting() and not (self.on or self.selected or self.context.mode):
            return "Planned moves are waiting. Go takes them up, or click a unit to give it another order."
        return so_far

    def _on_screen(self) -> tuple[list[Plan], tuple[Exposure, ...]]:
        key = self.view, list(self.autopilot.planned), self.autopilot.running
        if self._shown[0] != key:
            shown, waiting = self.seat.shown_plans(), [plan.unit for plan in self._waiting()]
            self._shown = key, shown, threats_to(self.view, [plan for plan in shown if plan.unit in waiting])
        return self._shown[1:]

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        threats = self._on_screen()[1]
        return [threat_card(threats, _THIS_TURN)] if threats and not so_far else so_far

    def mark(self, notes: Annotations) -> None:
        shown, threats = self._on_screen()
        notes.under.append(partial(self._draw_plans, shown))
        if not (self.selected or self.context.mode):
            notes.over.append(lambda canvas: plans.draw_threats(canvas, self.view, threats))

    def _draw_plans(self, shown: list[Plan], canvas: Canvas) -> None:
        for plan in shown:
            if path := plan.rest(self.view):
                plans.draw_path(canvas, self.view.units[plan.unit].hex, path, WHITE)
            else:
                canvas.dashes(canvas.at(plan.start), canvas.at(plan.aim), WHITE, canvas.weight(0.08), (0, 0, 0))
