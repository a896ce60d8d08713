"""Lining a picture up with the map: click the centre of a hex in it, and say which hex that is."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.art.layout import Point
from firefight.art.underlay import MOST_ANCHORS, Matrix, Scan, fitted, inverse, mapped, scaling
from firefight.board import Board, Hex
from firefight.client.editor.model.typed import sentence
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.scene import ARROWS
from firefight.client.ui.style import GOLD, INK, TEXT, WARNING, WHITE
from firefight.client.ui.text import rendered, write_fitted
from firefight.engine.scenario import MOST_HEXES_ACROSS
from firefight.files.pictures import BadPicture

if TYPE_CHECKING:
    from firefight.client.app import App

Anchors = dict[Hex, Point]

_GRID = (230, 0, 160)
_ZOOM_STEP = 1.4
_CLOSEST = 8.0
_CLOSE_UP = (300, 170)
_GRIP = 14
_SLIP = 5
_MOST_HEXES_DRAWN = 5000
_STEPS = (
    "Click the centre of a hex near one corner of the map, such as the top left. The wheel zooms, and a drag pans.",
    "Now click the centre of a hex near the opposite corner.",
    "The pink grid should lie on the picture's. Drag a pin, or click to rename it. If it drifts, pin a third corner.",
    "If the grid still drifts, as on a photograph taken at a slant, pin a hex near the last corner.",
    "Drag a pin to improve the fit, or nudge the gold one with the arrows. A right click takes a pin out.",
)


class _HexPrompt(Prompt):
    """It shows the spot close up, where its printed number can be read, and a click there corrects the spot."""

    def __init__(
        self, app: App, scan: Scan, pixel: Point, zoom: float, accept: Callable[[str], str | None], guess: str
    ) -> None:
        text = (
            "Its column and then its row, counted from 0101 at the top left, with even columns half a hex lower. "
            "If the dot is not on its centre, click that in the close-up."
        )
        super().__init__(app, "Which hex is that?", text, accept, guess, selected=True)
        self.pixel, self._zoom = pixel, zoom
        size = self.px(_CLOSE_UP[0]), self.px(_CLOSE_UP[1])
        self._corner = pixel - Vector2(size) / 2 / zoom
        self._close_up = scan.drawn(size, scaling(1 / zoom, *self._corner))

    def centre_box(self, width: int, content_height: int) -> pygame.Rect:
        """The box and the close-up above it are centred together."""
        room, down = super().centre_box(width, content_height), (self._close_up.height + self.px(8)) // 2
        down = min(down, self.app.area.bottom - self.box.bottom)
        self.box.y += down
        return room.move(0, down)

    @property
    def _area(self) -> pygame.Rect:
        return self._close_up.get_rect(midbottom=(self.box.centerx, self.box.top - self.px(8)))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONUP and event.button == 1 and self._area.collidepoint(event.pos):
            self.pixel = _in_quarters(self._corner + (Vector2(event.pos) - self._area.topleft) / self._zoom)
            self.type_into(self.fields[0])
            self.fields[0].select_range = [0, len(self.fields[0].get_text())]
        super().handle(event)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        area = self._area
        surface.blit(self._close_up, area)
        pygame.draw.rect(surface, GOLD, area, self.px(2))
        spot = (self.pixel - self._corner) * self._zoom + area.topleft
        for colour, radius in ((INK, 7), (WHITE, 6), (_GRID, 4)):
            pygame.draw.aacircle(surface, colour, spot, self.px(radius))


def _in_quarters(pixel: Vector2) -> Point:
    """As a file keeps it."""
    return round(4 * pixel.x) / 4, round(4 * pixel.y) / 4


class LiningUp(Page):
    title = "Line up the picture"

    def __init__(
        self,
        app: App,
        scan: Scan,
        anchors: Anchors,
        size_for: Callable[[Anchors], tuple[int, int]],
        done: Callable[[Anchors], None],
    ) -> None:
        """``size_for`` gives the size that the map will have with those anchors."""
        super().__init__(app)
        self._scan, self._size_for, self._done = scan, size_for, done
        self._first_anchors = anchors
        self._fit: Matrix | None = None
        self._problem = ""
        self._set(dict(anchors))
        self._last: Hex | None = next(reversed(anchors), None)
        self._middle, self._zoom = Vector2(scan.size) / 2, 0.0
        self._press: tuple[Vector2, Hex | None] | None = None
        self._dragged = self._by_keys = False
        self._drawn: tuple[object, pygame.Surface] | None = None

    @property
    def _room(self) -> pygame.Rect:
        px, area = self.px, self.app.area
        return pygame.Rect(0, px(54 + 34), area.width, area.height - px(54 + 34 + 56))

    @property
    def _whole_zoom(self) -> float:
        return min(self._room.width / self._scan.size[0], self._room.height / self._scan.size[1])

    def build(self) -> None:
        super().build()
        self._zoom = max(self._zoom, self._whole_zoom)

    def on_screen(self, pixel: Point) -> Vector2:
        return (pixel - self._middle) * self._zoom + self._room.center

    def _in_picture(self, position: Point | Vector2) -> Point:
        x, y = (Vector2(position) - self._room.center) / self._zoom + self._middle
        width, height = self._scan.size
        return _in_quarters(Vector2(min(max(x, 0), width), min(max(y, 0), height)))

    # The pins

    def _set(self, anchors: Anchors) -> None:
        self.anchors, self._fit, self._problem = anchors, None, ""
        if len(anchors) > 1:
            try:
                self._fit = fitted(anchors)
            except BadPicture as problem:
                self._problem = str(problem)

    def _pin_at(self, position: Point) -> Hex | None:
        near = (
            hex for hex, pixel in self.anchors.items() if self.on_screen(pixel).distance_to(position) < self.px(_GRIP)
        )
        return next(near, None)

    def _ask(self, pixel: Point, old: Hex | None = None) -> None:
        """Which hex a new pin is in, or the pin that is now called ``old``."""
        others = {hex: point for hex, point in self.anchors.items() if hex != old}
        if len(others) >= MOST_ANCHORS:
            self._problem = f"{MOST_ANCHORS} pins are all that it takes. Drag one, or take one out with a right click."
            return

        def accept(text: str) -> str | None:
            try:
                hex = Hex.parse(text)
                if hex not in Board(MOST_HEXES_ACROSS, MOST_HEXES_ACROSS):
                    return f"Columns and rows run from 01 to {MOST_HEXES_ACROSS}."
                if hex in others:
                    return f"Another pin is in {hex}."
                if others:
                    fitted(others | {hex: prompt.pixel})
            except (ValueError, BadPicture) as problem:
                return sentence(str(problem))
            self._last = hex
            self._set(others | {hex: prompt.pixel})
            return None

        guess = old or ("" if self.anchors else "0101")
        if not old and self._fit is not None:
            [(x, y)] = mapped(inverse(self._fit), np.array([pixel]))
            guess = layout.hex_at((x, y))
        prompt = _HexPrompt(self.app, self._scan, pixel, max(self._zoom, 3 * self._whole_zoom), accept, guess)
        self.app.push(prompt)

    def _unpin(self, hex: Hex | None) -> None:
        self._set({other: pixel for other, pixel in self.anchors.items() if other != hex})
        self._last = next(reversed(self.anchors), None)

    # Input

    def _zoom_by(self, steps: float, about: Point) -> None:
        offset, old = Vector2(about) - self._room.center, self._zoom
        self._zoom = max(self._whole_zoom, min(old * _ZOOM_STEP**steps, _CLOSEST))
        self._pan(offset - offset * self._zoom / old)
        if steps < 0 and self._zoom == self._whole_zoom:
            self._middle = Vector2(self._scan.size) / 2

    def _pan(self, by: Vector2) -> None:
        self._middle = Vector2(self._in_picture(self._room.center - by))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._zoom_by(event.zoom, event.pos)
            self._pan(Vector2(event.pan))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3 and self._room.collidepoint(event.pos):
            self._press, self._dragged, self._by_keys = (Vector2(event.pos), self._pin_at(event.pos)), False, False
        elif event.type == pygame.MOUSEMOTION and self._press:
            start, pin = self._press
            self._dragged |= start.distance_to(event.pos) > self.px(_SLIP)
            if self._dragged and pin:
                self._last = pin
                self._set(self.anchors | {pin: self._in_picture(event.pos)})
            elif self._dragged:
                self._pan(event.pos - start)
                self._press = Vector2(event.pos), None
        elif event.type == pygame.MOUSEBUTTONUP and self._press:
            (start, pin), self._press = self._press, None
            if not self._dragged:
                self._click(start, pin, event.button)

    def _click(self, position: Vector2, pin: Hex | None, button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self._unpin(pin)
        elif button == pygame.BUTTON_LEFT and pin:
            self._ask(self.anchors[pin], pin)
        elif button == pygame.BUTTON_LEFT and self.on_screen(self._in_picture(position)).distance_to(position) < _SLIP:
            self._ask(self._in_picture(position))

    def press(self, key: str) -> None:
        arrow = ARROWS.get(key.removeprefix("shift+"))
        if arrow and key.startswith("shift+"):
            self._by_keys = True
            self._pan(Vector2(arrow) * -self.px(20))
        elif arrow and self._last:
            self._set(self.anchors | {self._last: self._in_picture(self.on_screen(self.anchors[self._last]) + arrow)})
        elif key == "space" and self._by_keys:
            self._ask(self._in_picture(self._room.center))
        else:
            super().press(key)

    def _finish(self) -> None:
        self.app.remove(self)
        self._done(self.anchors)

    def _back(self) -> None:
        if self.anchors == self._first_anchors or self._fit is None:
            self.app.remove(self)
            return
        choices = [
            Command("Keep them", self._finish, "return", primary=True),
            Command("Discard them", partial(self.app.remove, self), "d"),
        ]
        self.app.push(Dialog(self.app, "Keep these pins?", "", choices))

    def layout(self) -> list[Placed]:
        middle = self._room.center
        left = [
            Command("Zoom in", partial(self._zoom_by, 1, middle), "+"),
            Command("Zoom out", partial(self._zoom_by, -1, middle), "-"),
            Command("Take a pin out", partial(self._unpin, self._last), "backspace", enabled=bool(self._last)),
        ]
        label = "Done" if self._fit is None else "Done: a map of {} by {}".format(*self._size_for(self.anchors))
        (_, area), *rest = self.footer(
            left, [Command(label, self._finish, "return", primary=True, enabled=self._fit is not None)]
        )
        return [(Command("Back", self._back, "escape"), area), *rest]

    # Drawing

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, room = self.px, self._room
        line = self.sheet.move_to(y=px(56), height=px(30))
        write_fitted(
            surface,
            px,
            self._problem or _STEPS[min(len(self.anchors), MOST_ANCHORS)],
            15,
            WARNING if self._problem else TEXT,
            line,
            True,
        )
        key = tuple(self._middle), self._zoom, room.size
        if self._drawn is None or self._drawn[0] != key:
            corner = self._middle - Vector2(room.size) / 2 / self._zoom
            self._drawn = key, self._scan.drawn(room.size, scaling(1 / self._zoom, *corner))
        surface.blit(self._drawn[1], room)
        surface.set_clip(room)
        if self._fit is not None:
            self._draw_grid(surface, scaling(self._zoom, *self.on_screen((0, 0))) @ self._fit)
        for hex, pixel in self.anchors.items():
            self._draw_pin(surface, self.on_screen(pixel), hex, hex == self._last)
        if self._by_keys:
            self._draw_pin(surface, Vector2(room.center), "Space pins here", chosen=False)
        surface.set_clip(None)

    def _draw_grid(self, surface: pygame.Surface, to_screen: Matrix) -> None:
        room = self._room
        seen = mapped(inverse(to_screen), np.array([room.topleft, room.topright, room.bottomleft, room.bottomright]))
        (left, top), (right, bottom) = np.clip([seen.min(axis=0), seen.max(axis=0)], -1000, 1000)
        hexes = layout.hexes_in(Board(*self._size_for(self.anchors)), (left, top, right - left, bottom - top))
        # Of a very large map, a sample is enough to judge the fit by.
        hexes = hexes[:: 1 + len(hexes) // _MOST_HEXES_DRAWN]
        if hexes:
            corners = mapped(to_screen, np.array([corner for hex in hexes for corner in layout.corners(hex)]))
            for outline in np.clip(corners, -9999, 9999).reshape(-1, 6, 2).tolist():
                pygame.draw.aalines(surface, _GRID, True, outline)

    def _draw_pin(self, surface: pygame.Surface, at: Vector2, text: str, chosen: bool) -> None:
        px, colour = self.px, GOLD if chosen else WHITE
        for ink, width in ((INK, px(4)), (colour, px(2))):
            for way in map(Vector2, ARROWS.values()):
                pygame.draw.line(surface, ink, at + way * px(3), at + way * px(_GRIP), width)
        label = rendered(text, px.font(13, bold=True), INK)
        area = label.get_rect(topleft=at + Vector2(px(12), px(10))).inflate(px(8), 0).clamp(self._room)
        pygame.draw.rect(surface, colour, area, border_radius=px(4))
        surface.blit(label, label.get_rect(center=area.center))
