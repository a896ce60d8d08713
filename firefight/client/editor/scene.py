"""The editor's screen: it holds the document, and turns the mouse and the keys into strokes of the tool in hand."""

from __future__ import annotations

import pathlib
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from firefight.board import DIRECTIONS, Direction
from firefight.client.editor import marks
from firefight.client.editor.filing import Filing
from firefight.client.editor.model import forces, ground
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.paths import CannotEdit, Path
from firefight.client.editor.model.survey import picture_of
from firefight.client.editor.panel import Panel
from firefight.client.editor.repaint import repainted
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.editor.tools.trays import trays_of
from firefight.client.editor.tools.units import UnitTool
from firefight.client.hud.mapscene import Cursor, MapScene
from firefight.client.map import layout
from firefight.client.map.patch import pixels_of
from firefight.client.overlay.canvas import toward
from firefight.client.overlay.reel import Reel
from firefight.client.scenes.help import Help
from firefight.client.ui.commands import Placed
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Side

if TYPE_CHECKING:
    from firefight.client.app import App

_SCROLL_RIM = 12
_SCROLL_SPEED = 500
_MOST_HEXES_PAINTED_LIVE = 600
"""The painter works out a whole map's curves afresh, so on a larger map a stroke is sketched until it ends."""


class Editor(MapScene):
    is_home = True

    def __init__(self, app: App, document: Document) -> None:
        self.document = document
        self._shown, self._view = document.scenario, picture_of(document.scenario)
        super().__init__(app, self._view.board, self._shown.options.night is not Darkness.OFF)
        self.side = Side.US
        self.tray = "Ground"
        self.brush_sizes: dict[str, int | None] = {"ground": 0, "works": 0, "zone": None}
        self.eraser_out = False
        self.stroke: Stroke | None = None
        self.drying: tuple[Tool, Stroke] | None = None
        """A finished stroke, which is still sketched until the map has been painted."""

        self.picked: str | None = None
        """The id of the selected unit."""

        self.unit_at_press: str | None = None
        self.notice = ("", False)
        self.filing, self.panel = Filing(self), Panel(self)
        self.map.camera.resize(self.frame.map)
        self._minimap_shown = False
        self._reel = Reel()
        self._in_hand: dict[str, str] = {}
        self._trays: tuple[object, dict[str, list[Tool]]] = (None, {})
        self._previewed = 0
        self._pointer = (0, 0)
        self._last_spot: Spot | None = None

    @property
    def scenario(self) -> Scenario:
        """With the stroke that is being made."""
        return self._shown

    @property
    def view(self) -> View:
        return self._view

    @property
    def reel(self) -> Reel:
        return self._reel

    def build(self) -> None:
        super().build()
        self._drop_stroke()

    def close(self) -> None:
        self.filing.draft.release()

    # Tools

    @property
    def trays(self) -> dict[str, list[Tool]]:
        if self._trays[0] != (key := (self.document.scenario, self.side)):
            self._trays = key, trays_of(self)
        if self.tray not in self._trays[1]:
            self.tray = "Ground"
        return self._trays[1]

    @property
    def tools(self) -> list[Tool]:
        trays = self.trays
        return trays[self.tray]

    @property
    def tool(self) -> Tool:
        tools = self.tools
        return next((tool for tool in tools if tool.label == self._in_hand.get(self.tray)), tools[0])

    def take(self, tray: str, label: str | None = None) -> None:
        self._drop_stroke()
        self.tray, self.eraser_out, self.measuring, self.notice = tray, False, False, ("", False)
        self._in_hand |= {tray: label} if label else {}
        self._last_spot = None

    def _take_next(self, step: int) -> None:
        self.take(self.tray, self.tools[(self.tools.index(self.tool) + step) % len(self.tools)].label)

    @property
    def erasing(self) -> bool:
        return self.stroke.erasing if self.stroke else self.eraser_out

    @property
    def picked_path(self) -> Path | None:
        return forces.path_of(self.scenario, self.picked) if self.picked else None

    # Edits

    def notify(self, text: str, warning: bool = False) -> None:
        self.notice = text, warning

    def commit(self, label: str, scenario: Scenario, run: object = None) -> None:
        """Raises ``CannotEdit``."""
        before, picked = self.document.scenario, self.picked_path
        self.document.change(label, scenario, run)
        if self.document.scenario is not before:
            self.document_changed()
        # A unit that has been given a new id is still the selected one.
        if (
            picked
            and not self.picked_path
            and len(before.force(picked[0]).units) == len(scenario.force(picked[0]).units)
        ):
            self.picked = scenario.force(picked[0]).units[picked[2]].id

    def change(self, label: str, scenario: Scenario, run: object = None) -> None:
        self._drop_stroke()
        try:
            self.commit(label, scenario, run)
        except CannotEdit as refusal:
            self.notify(str(refusal), warning=True)

    def document_changed(self) -> None:
        self._show(self.document.scenario)
        self.notify(self.filing.draft.keep(self.document) or "", warning=True)

    def undo(self) -> None:
        self._travel(self.document.undo, "Undone")

    def redo(self) -> None:
        self._travel(self.document.redo, "Redone")

    def _travel(self, step: Callable[[], str], word: str) -> None:
        self._drop_stroke()
        label = step()
        self.document_changed()
        self.notify(f"{word}: {label}.")

    def _show(self, scenario: Scenario) -> None:
        if scenario is not self._shown:
            self._shown, self._view = scenario, picture_of(scenario)
            self.map = repainted(self.map, self._view.board, scenario.options.night is not Darkness.OFF)
            if self.cursor and self.cursor.hex not in self._view.board:
                self.cursor = None
            if self.ruler_start and self.ruler_start not in self._view.board:
                self.ruler_start = None
            if self._last_spot and self._last_spot.hex not in self._view.board:
                self._last_spot = None

    # Strokes

    def spot(self, cursor: Cursor) -> Spot:
        if cursor.position:
            point = self.map.camera.to_world(cursor.position)
            return Spot(cursor.hex, layout.nearest_side(point), cursor.side is not None, point)
        x, y = Vector2(layout.centre(cursor.hex)) + (toward(cursor.side) * 0.8 if cursor.side else Vector2())
        return Spot(cursor.hex, cursor.side or Direction.N, cursor.side is not None, (x, y))

    def _begin(self, cursor: Cursor, erasing: bool) -> None:
        shift, piece = self.app.shift_held, self.piece_under(cursor)
        start = [self._last_spot] if shift and self.tool.joins and self._last_spot else []
        self.unit_at_press = piece.unit.id if piece and piece.unit else None
        self.stroke, self._previewed, self.notice = Stroke([*start, self.spot(cursor)], erasing, shift), 0, ("", False)

    @property
    def sketching(self) -> bool:
        board = self._view.board
        return self.tool.changes_map and board.columns * board.rows > _MOST_HEXES_PAINTED_LIVE

    def _preview(self, stroke: Stroke) -> None:
        self._previewed = len(stroke.spots)
        try:
            scenario = self.tool.apply(self.document.scenario, stroke)
        except CannotEdit:
            scenario = self.document.scenario
        if scenario != self._shown:
            self._show(scenario)

    def _end(self) -> None:
        stroke, tool, before = self.stroke, self.tool, self.document.scenario
        if stroke is None:
            return
        try:
            scenario = tool.apply(before, stroke)
            label = f"Erase {tool.label.lower()}" if stroke.erasing else tool.label
            self.commit(label, self._shown if scenario == self._shown else scenario)
        except CannotEdit as refusal:
            self._drop_stroke()
            self.notify(str(refusal), warning=True)
        else:
            self._drop_stroke()
            self._last_spot = stroke.spots[-1]
            self.drying = (tool, stroke) if self.sketching else None
            tool.finished(before, stroke)

    def _drop_stroke(self) -> None:
        self.stroke = self.drying = None
        self._show(self.document.scenario)

    def click(self, cursor: Cursor) -> None:
        self._dab(cursor, self.eraser_out)

    def cancel(self) -> None:
        if self.measuring:
            self.measuring = False
        elif self.cursor:
            self._dab(self.cursor, erasing=True)

    def _dab(self, cursor: Cursor, erasing: bool) -> None:
        self._drop_stroke()
        self._begin(cursor, erasing)
        self._end()

    def handle(self, event: pygame.Event) -> None:
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.DROPFILE:
            self.filing.open(pathlib.Path(event.file))
        elif event.type == pygame.MOUSEWHEEL and self.frame.panel.collidepoint(pygame.mouse.get_pos()):
            self._take_next(-event.y)
        elif event.type == pygame.MOUSEBUTTONUP and left and self.stroke:
            self._end()
        elif event.type == pygame.MOUSEBUTTONDOWN and left and not self.measuring and self._cursor_at(event.pos):
            self._drop_stroke()
            self.cursor, self._pointer = self._cursor_at(event.pos), event.pos
            assert self.cursor
            self._begin(self.cursor, self.eraser_out)
        else:
            super().handle(event)
            if event.type == pygame.MOUSEMOTION and self.stroke:
                self._pointer = event.pos
                self._follow(self.stroke)

    def _follow(self, stroke: Stroke) -> None:
        """Beyond the map a stroke keeps to its edge, so that a river or a road can be run off it."""
        camera, board = self.map.camera, self._view.board
        left, top, width, height = layout.extent(board)
        x, y = camera.to_world(pygame.Rect(self._pointer, (1, 1)).clamp(camera.viewport).topleft)
        point = min(max(x, left), left + width), min(max(y, top), top + height)
        hex = ground.nearest_on(board, layout.hex_at(point))
        stroke.spots.append(Spot(hex, layout.nearest_side(point), False, point))

    def _scroll_after_pointer(self, stroke: Stroke, seconds: float) -> bool:
        """While a stroke presses against the edge of the view, and there is more map that way."""
        camera = self.map.camera
        inner, sheet = (
            camera.viewport.inflate(-_SCROLL_RIM, -_SCROLL_RIM),
            pixels_of(layout.extent(camera.board), camera.scale),
        )
        (x, y), view = self._pointer, camera.view
        across = (x < inner.left and sheet.left < view.left) - (x > inner.right and sheet.right > view.right)
        down = (y < inner.top and sheet.top < view.top) - (y > inner.bottom and sheet.bottom > view.bottom)
        if (across or down) and len(stroke.spots) > 1:
            camera.pan(across * self.px(_SCROLL_SPEED) * seconds, down * self.px(_SCROLL_SPEED) * seconds)
            self._follow(stroke)
            return True
        return False

    def press(self, key: str) -> None:
        tool = self.tool
        if self.stroke:
            if key == "escape":
                self._drop_stroke()
        elif key in ("tab", "shift+tab"):
            self._take_next(1 if key == "tab" else -1)
        elif key in ("delete", "shift+delete") and self.cursor:
            self._dab(self.cursor, erasing=True)
        elif key in ("1", "2", "3", "4", "5", "6") and isinstance(tool, UnitTool):
            tool.face(DIRECTIONS[int(key) - 1])
        elif key == "escape" and (self.put_tools_away() or self.eraser_out):
            self.eraser_out = False
        elif key == "f2":
            self.open_help()
        else:
            super().press("ctrl+y" if key == "ctrl+shift+z" else key)

    def open_help(self) -> None:
        page = Help(self.app)
        page.chosen = page.labels().index("Editor")
        self.app.push(page)

    # Time and drawing

    def update(self, seconds: float) -> bool:
        if self.stroke is None:
            self.filing.watch_disk()
            return super().update(seconds)
        scrolling = self._scroll_after_pointer(self.stroke, seconds)
        if self._previewed < len(self.stroke.spots) and not self.sketching:
            self._preview(self.stroke)
        return super().update(seconds) or scrolling

    def layout(self) -> list[Placed]:
        return self.panel.layout()

    def draw(self, surface: pygame.Surface) -> None:
        # The window may have changed while a box was over this screen.
        self.map.camera.resize(self.frame.map)
        self.draw_map(surface, marks.notes_of(self))
        self.drying = self.drying if self.map.sharpening else None
        self.panel.draw(surface)

    def draw_minimap(self, surface: pygame.Surface, below: int) -> bool:
        """Says whether it was wanted, and had room."""
        camera, room = self.map.camera, self.frame.minimap
        zoomed_in = not camera.view.contains(pixels_of(layout.extent(camera.board), camera.scale))
        self._minimap_shown = zoomed_in and below <= room.top
        if self._minimap_shown:
            self.map.draw_minimap(surface, self.px, self._view, room)
        return self._minimap_shown

    def draw_over_widgets(self, surface: pygame.Surface) -> None:
        self.panel.draw_icons(surface)
