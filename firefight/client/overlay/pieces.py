"""Where each counter lies on the screen."""

from __future__ import annotations

from math import ceil

import pygame

from firefight.art import layout
from firefight.client.map.camera import Camera
from firefight.client.ui.style import Metrics
from firefight.seat.pieces import Piece

SMALLEST_COUNTER = 28


def counter_size(scale: float, px: Metrics, stacked: bool = False) -> int:
    """Larger text makes a counter larger only while it still fits between its neighbours."""
    least = min(px(SMALLEST_COUNTER), max(SMALLEST_COUNTER, 1.5 * scale))
    return round(max(0.9 * least, 0.86 * scale) if stacked else max(least, 1.16 * scale))


def area_of(piece: Piece, camera: Camera, px: Metrics) -> pygame.Rect:
    return area_on_sheet(piece, camera.scale, px).move(camera.origin)


def overlaps(piece: Piece, scale: float, px: Metrics) -> bool:
    """Where a pair side by side would stand in the next hexes, the second lies on the first, clear of its id."""
    return piece.stack == 2 and counter_size(scale, px, stacked=True) > scale


def area_on_sheet(piece: Piece, scale: float, px: Metrics) -> pygame.Rect:
    """In pixels from the world's origin. A stack fans out in two columns, so that each can be read and clicked."""
    size = counter_size(scale, px, stacked=piece.stack > 1)
    rows, (row, column) = ceil(piece.stack / 2), divmod(piece.place, 2)
    alone = piece.place == piece.stack - 1 and column == 0
    offset = (0 if alone else (column - 0.5) * size * 1.02, (row - (rows - 1) / 2) * size * 1.06)
    if overlaps(piece, scale, px):
        offset = ((column - 0.5) * size * 0.36, (0.5 - column) * size * 0.52)
    return pygame.Rect(0, 0, size, size).move_to(center=pygame.Vector2(layout.centre(piece.hex)) * scale + offset)
