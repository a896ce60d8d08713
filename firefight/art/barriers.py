"""Lakes and impassable ground. Water has ripples and rock has cross-hatching, so neither is told by its hue alone."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from firefight.art.fields import Floats, Region, lattice
from firefight.art.inks import filled, outlined, pixels_inside, wash
from firefight.art.palette import Palette
from firefight.art.patch import Patch
from firefight.board import Board, Hex

_HATCH_PITCH = 0.3
_RIPPLE_PITCH = 0.43
_SMALLEST_PATTERNS = 8


def _region(board: Board, hexes: frozenset[Hex]) -> Region | None:
    return Region(lattice(board, dict.fromkeys(hexes, 1)) - 0.5, spread=0.58, clearance=0.45) if hexes else None


def _lines(across: Floats, pitch: float, scale: float) -> Floats:
    """Thin lines, wherever ``across`` is a multiple of the pitch."""
    return outlined(((across / pitch + 0.5) % 1 - 0.5) * pitch * scale, 0.5 + 0.012 * scale)


class Barriers:
    def __init__(self, board: Board, palette: Palette) -> None:
        self._palette = palette
        self._water, self._rock = _region(board, board.water), _region(board, board.impassable)

    def paint(self, patch: Patch, wobble: Floats) -> Iterator[None]:
        xs, ys = patch.axes(extra=1)
        palette, scale, x, y = self._palette, patch.scale, xs[None, :-1], ys[:-1, None]
        if self._rock and not self._rock.misses(xs, ys):
            depth = pixels_inside(self._rock.sample(xs, ys) + 0.13 * wobble)
            wash(patch, palette.rock, filled(depth))
            if scale >= _SMALLEST_PATTERNS:
                hatching = np.maximum(*(_lines((x + way * y) * 0.71, _HATCH_PITCH, scale) for way in (1, -1)))
                wash(patch, palette.rock_ink, 0.4 * hatching * filled(depth))
            wash(patch, palette.rock_ink, outlined(depth, 0.8 + 0.03 * scale))
            yield
        if self._water and not self._water.misses(xs, ys):
            depth = pixels_inside(self._water.sample(xs, ys) + 0.05 * wobble)
            wash(patch, palette.water, filled(depth))
            if scale >= _SMALLEST_PATTERNS:
                ripples = _lines(y + 0.035 * np.sin(14 * x), _RIPPLE_PITCH, scale)
                wash(patch, palette.water_light, ripples * (2 * wobble[:-1, :-1] + 0.6).clip(0, 1) * filled(depth))
            wash(patch, palette.water_edge, outlined(depth, 0.7 + 0.02 * scale))
            yield
