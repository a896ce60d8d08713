"""The counters that a view shows, face up or face down, and where each lies on the screen."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import ceil

import pygame

from firefight.board import Hex
from firefight.client.map import layout
from firefight.client.map.camera import Camera
from firefight.client.ui.style import Metrics
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side

SMALLEST_COUNTER = 28


def counter_size(scale: float, px: Metrics, stacked: bool = False) -> int:
    """Larger text makes a counter larger only while it still fits between its neighbours."""
    least = min(px(SMALLEST_COUNTER), max(SMALLEST_COUNTER, 1.5 * scale))
    return round(max(0.9 * least, 0.86 * scale) if stacked else max(least, 1.16 * scale))


@dataclass(frozen=True)
class Piece:
    """``unit`` is None for a face-down counter. ``place`` is its position in a stack of ``stack``."""

    hex: Hex
    side: Side
    unit: Unit | None = field(hash=False)
    spent: bool
    place: int
    stack: int

    def area(self, camera: Camera, px: Metrics) -> pygame.Rect:
        return self.area_on_sheet(camera.scale, px).move(camera.origin)

    def overlaps(self, scale: float, px: Metrics) -> bool:
        """Where a pair side by side would stand in the next hexes, the second lies on the first, clear of its id."""
        return self.stack == 2 and counter_size(scale, px, stacked=True) > scale

    def area_on_sheet(self, scale: float, px: Metrics) -> pygame.Rect:
        """In pixels from the world's origin. A stack fans out in two columns, so that each can be read and clicked."""
        size = counter_size(scale, px, stacked=self.stack > 1)
        rows, (row, column) = ceil(self.stack / 2), divmod(self.place, 2)
        alone = self.place == self.stack - 1 and column == 0
        offset = (0 if alone else (column - 0.5) * size * 1.02, (row - (rows - 1) / 2) * size * 1.06)
        if self.overlaps(scale, px):
            offset = ((column - 0.5) * size * 0.36, (0.5 - column) * size * 0.52)
        return pygame.Rect(0, 0, size, size).move_to(center=pygame.Vector2(layout.centre(self.hex)) * scale + offset)


def pieces_of(view: View) -> list[Piece]:
    """From the top of the map down, in an order that depends on nothing hidden."""
    shown: list[tuple[Hex, Side, Unit | None, bool]] = [
        (unit.hex, unit.side, unit, unit.action is not None) for unit in view.counters()
    ]
    shown += [(blank.hex, blank.side, None, blank.moved) for blank in view.blanks]
    shown.sort(key=lambda entry: (entry[0].y, entry[0].column))
    stacks, placed = Counter(hex for hex, *_ in shown), Counter[Hex]()
    pieces = []
    for hex, side, unit, spent in shown:
        pieces.append(Piece(hex, side, unit, spent, placed[hex], stacks[hex]))
        placed[hex] += 1
    return pieces
