"""The players' names as tiles, as large as their number allows."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame.font import Font

from firefight.client.ui.style import BAR, CARD, DIM, GOLD, INK, TEXT, WHITE, Colour, Metrics
from firefight.client.ui.text import printable, shortened, write

_NARROWEST = 150
_LOWEST = 26
_HIGHEST = 48
_SMALLEST = 15
_LETTERS_AT_THE_END = 4


class Look(NamedTuple):
    """The grounds differ in lightness, so that they read without colour."""

    ground: Colour
    ink: Colour


WAITING = Look(CARD, TEXT)
BUSY = Look((168, 152, 72), INK)
DONE = Look((176, 228, 190), INK)
MISSED = Look((146, 52, 40), WHITE)
ABSENT = Look(BAR, DIM)


class Tile(NamedTuple):
    name: str
    look: Look
    note: str = ""


class NameGrid:
    """More names than fit are shown a page at a time, and the last tile turns the page."""

    def __init__(self) -> None:
        self._page = 0
        self._followed: str | None = None
        self._drawn: list[tuple[pygame.Rect, str | None]] = []

    def turn_page(self) -> None:
        self._page += 1

    def clicked(self, event: pygame.Event) -> str | None:
        """The name that this event picks, if any."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for area, name in self._drawn:
                if area.collidepoint(event.pos):
                    if name is None:
                        self.turn_page()
                    return name
        return None

    def area_of(self, name: str) -> pygame.Rect | None:
        return next((area for area, drawn in self._drawn if drawn == name), None)

    def draw(
        self, surface: pygame.Surface, px: Metrics, area: pygame.Rect, tiles: Sequence[Tile], current: str | None = None
    ) -> None:
        most_columns, most_rows = max(2, area.width // px(_NARROWEST)), max(1, area.height // px(_LOWEST))
        columns = min(most_columns, max(2, math.ceil(len(tiles) * px(_HIGHEST) / max(1, area.height))))
        shown: list[tuple[Tile, str | None]] = [(tile, tile.name) for tile in tiles]
        if len(tiles) > columns * most_rows:
            each, names = columns * most_rows - 1, [tile.name for tile in tiles]
            pages = math.ceil(len(tiles) / each)
            if current != self._followed and current in names:
                self._page = names.index(current) // each
            self._page %= pages
            more = Tile("More (PgDn)", ABSENT, f"{self._page + 1}/{pages}")
            shown = [*shown[self._page * each :][:each], (more, None)]
        rows = max(1, math.ceil(len(shown) / columns))
        width, height = area.width // columns, min(px(_HIGHEST), area.height // rows)
        self._drawn, self._followed = [], current
        for number, (tile, name) in enumerate(shown):
            column, row = divmod(number, rows)
            cell = pygame.Rect(area.x + column * width, area.y + row * height, width - px(4), height - px(3))
            _draw_tile(surface, px, cell, tile, name is not None and name == current)
            self._drawn.append((cell, name))


def _draw_tile(surface: pygame.Surface, px: Metrics, cell: pygame.Rect, tile: Tile, current: bool) -> None:
    size = max(_SMALLEST, min(22, round(0.56 * cell.height / px.scale)))
    pygame.draw.rect(surface, tile.look.ground, cell, border_radius=px(5))
    if current:
        pygame.draw.rect(surface, GOLD, cell, px(3), border_radius=px(5))
    note = write(surface, tile.note, px.font(size - 4), tile.look.ink, midright=(cell.right - px(7), cell.centery))
    left = cell.x + px(8)
    width = note.left - left - px(4)
    while size > _SMALLEST and px.font(size, bold=True).size(printable(tile.name))[0] > width:
        size -= 1
    face = px.font(size, bold=True)
    write(surface, abridged(tile.name, face, width), face, tile.look.ink, midleft=(left, cell.centery))


def abridged(name: str, face: Font, width: int) -> str:
    """Cut in the middle, since it is the end that tells two players with one first name apart."""
    if face.size(name := printable(name))[0] <= width:
        return name
    ending = name[-_LETTERS_AT_THE_END:]
    return shortened(name[:-_LETTERS_AT_THE_END], face, width - face.size(f"…{ending}")[0]).rstrip("… ") + f"…{ending}"
