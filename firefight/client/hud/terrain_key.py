"""The terrain key, with a scrap of this map for each kind of ground."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from firefight.art import layout
from firefight.art.painter import Painter
from firefight.art.patch import Patch
from firefight.board import Place
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, right_aligned
from firefight.client.ui.dialog import Box
from firefight.client.ui.style import DIM, RULE_ID, TEXT
from firefight.client.ui.text import write, write_fitted
from firefight.engine.view import View
from firefight.seat.terrain_key import terrain_key

if TYPE_CHECKING:
    from firefight.client.app import App

KEY = "f8"
_ROW = 44
_HEADING = 22
_MOVEMENT, _COVER, _NOTE = 180, 250, 320


class TerrainKey(Box):
    def __init__(self, app: App, view: View, night: bool) -> None:
        super().__init__(app, "Terrain key")
        self.rows = terrain_key(view)
        self._painter = Painter(view.board, night)

    def build(self) -> None:
        super().build()
        px = self.px
        self._step = min(px(_ROW), (self.app.area.height - px(96 + _HEADING)) // len(self.rows))
        self._room = self.centre_box(self.content_width(820), px(_HEADING) + self._step * len(self.rows))
        self._swatches = [self._swatch(row.example, self._step - 2) for row in self.rows]

    def _swatch(self, place: Place, size: int) -> pygame.Surface:
        scale = size / 1.6
        middle = sum((pygame.Vector2(layout.centre(hex)) for hex in place.hexes), pygame.Vector2()) / len(place.hexes)
        patch = Patch.blank(pygame.Rect(0, 0, size, size).move_to(center=middle * scale), scale)
        self._painter.paint(patch, numbered=False)
        return patch.surface

    def layout(self) -> list[Placed]:
        close = self.closing(Command("Close", lambda: None, "escape", primary=True))
        return right_aligned(self.px, [close], self._room.right, self._room.y - self.px(BUTTON_HEIGHT + 10))

    def press(self, key: str) -> None:
        super().press("escape" if key in (KEY, "return") else key)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, room = self.px, self._room
        for text, x in (("MP", _MOVEMENT), ("Cover", _COVER), ("Figures are for foot / vehicles", _NOTE)):
            write(surface, text, px.font(12), DIM, topleft=(room.x + px(x), room.y))
        for number, (row, swatch) in enumerate(zip(self.rows, self._swatches, strict=True)):
            area = pygame.Rect(room.x, room.y + px(_HEADING) + number * self._step, room.width, self._step)
            surface.blit(swatch, area)
            for text, x, end in (
                (row.name, 50, _MOVEMENT),
                (row.movement, _MOVEMENT, _COVER),
                (row.cover, _COVER, _NOTE),
            ):
                write(surface, text, px.font(14, bold=True), width=px(end - x), midleft=(area.x + px(x), area.centery))
            note = area.move_to(x=area.x + px(_NOTE), width=area.width - px(_NOTE + 28))
            write_fitted(surface, px, row.note, 13, TEXT, note, middle=True)
            write(surface, row.rule, px.font(12), RULE_ID, midright=area.midright)
