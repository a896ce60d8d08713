"""Where each counter lies on the screen. A stack shares its hex, and never spills into the next."""

from __future__ import annotations

from math import ceil

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.client.map.camera import Camera
from firefight.client.ui.style import Metrics
from firefight.seat.pieces import Piece

_SMALLEST = 7
_READABLE = 28
# In hex radii, by the height of the stack: the largest squares that fit.
_SIZES = {1: 1.24, 2: 0.78, 3: 0.7, 4: 0.65}
_THREE = ((-0.5, -0.27), (0.5, -0.27), (0, 0.73))


def counter_size(scale: float, stack: int = 1) -> int:
    if stack == 1:
        # Close up it leaves room round it for its marks.
        return max(1, round(min(scale * _SIZES[1], max(_READABLE, scale * 1.12))))
    return max(1, round(scale * _SIZES.get(stack, 1.3 / ceil(stack**0.5))))


def area_in_hex(place: int, stack: int, scale: float) -> pygame.Rect:
    """In pixels from the middle of the hex."""
    size, columns = counter_size(scale, stack), ceil(stack**0.5)
    row, column = divmod(place, columns)
    offset = _THREE[place] if stack == 3 else (column - (columns - 1) / 2, row - (ceil(stack / columns) - 1) / 2)
    return pygame.Rect(round((offset[0] - 0.5) * size), round((offset[1] - 0.5) * size), size, size)


def area_on_sheet(piece: Piece, scale: float, px: Metrics) -> pygame.Rect:
    """In pixels from the world's origin. On a very small map a counter is a dot that can still be seen."""
    area = area_in_hex(piece.place, piece.stack, scale).move(round(Vector2(layout.centre(piece.hex)) * scale))
    growth = max(0, px(_SMALLEST) - area.width)
    return area.inflate(growth, growth)


def area_of(piece: Piece, camera: Camera, px: Metrics) -> pygame.Rect:
    return area_on_sheet(piece, camera.scale, px).move(camera.origin)
