"""The washes under everything else: height tints, fields, water, woods, towns, hill shading, contours and the grid."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from firefight.art.barriers import Barriers
from firefight.art.farmland import Farmland
from firefight.art.fields import Field, Floats, Region, lattice, noise, scatter
from firefight.art.inks import filled, outlined, pixels_inside, wash
from firefight.art.layout import COLUMN_STEP, HALF_HEIGHT
from firefight.art.palette import Colour, Palette
from firefight.art.patch import Patch
from firefight.art.trees import Trees
from firefight.board.terrain import Board

_SMALLEST_GRID = 6
_SMALLEST_WOBBLE = 10
_INDEX_CONTOUR = 5
"""As on a survey sheet, every fifth contour is heavier."""
_GRAIN = (scatter(np.arange(256), np.arange(256), salt=1) - 0.5) * 0.03


class Ground:
    def __init__(self, board: Board, palette: Palette, trees: Trees) -> None:
        self._board, self._palette, self._trees = board, palette, trees
        levels = lattice(board, board.levels)
        self._lowest, self._highest = int(levels.min()), int(levels.max())
        self._relief = Field(levels - self._lowest, spread=1.05)
        # Letting a cliff count for more than a step spreads its contours out instead of piling them on the hexside.
        self._terraces = {
            level: Region((levels - level + 0.5).clip(-1, 1), spread=0.9, clearance=0.3)
            for level in range(self._lowest + 1, self._highest + 1)
        }
        self._farmland = Farmland(board, palette)
        self._barriers = Barriers(board, palette)
        self._woods = Region(lattice(board, dict.fromkeys(board.woods, 1)) - 0.5, spread=0.62, clearance=0.45)
        self._town = Region(lattice(board, dict.fromkeys(board.town, 1)) - 0.48, spread=0.55, clearance=0.45)

    def paint(self, patch: Patch) -> Iterator[None]:
        """Paint a patch, pausing after each short step."""
        xs, ys = patch.axes(extra=1)
        is_close = patch.scale >= _SMALLEST_WOBBLE
        wobble = noise(xs, ys, 0.6, salt=2) if is_close else np.zeros((len(ys), len(xs)), np.float32)
        contours = np.zeros((len(ys) - 1, len(xs) - 1), np.float32)
        patch.surface.fill(self._tint(self._lowest))
        for level, terrace in self._terraces.items():
            if terrace.covers(xs, ys):
                patch.surface.fill(self._tint(level))
            elif not terrace.misses(xs, ys):
                depth = pixels_inside(terrace.sample(xs, ys) + 0.035 * wobble)
                wash(patch, self._tint(level), filled(depth))
                weight = 1.6 if level % _INDEX_CONTOUR == 0 else 1
                np.maximum(contours, outlined(depth, weight * (0.5 + 0.016 * patch.scale)), out=contours)
                yield
        canopy = yield from self._farmland.paint(patch, wobble)
        yield from self._barriers.paint(patch, wobble)
        if not self._town.misses(xs, ys):
            _area(patch, self._town.sample(xs, ys) + 0.07 * wobble, self._palette.town, self._palette.town_edge)
            yield
        if not self._woods.misses(xs, ys):
            woods = self._woods.sample(xs, ys) + 0.11 * wobble
            wooded = _area(patch, woods, self._palette.woods, self._palette.woods_edge)
            canopy = wooded if canopy is None else np.maximum(canopy, wooded)
            yield
            yield from self._trees.paint(patch, self._woods)
        self._shade(patch, wobble[:-1, :-1])
        yield
        if contours.any():
            self._rule(patch, self._palette.contour, 0.85 * contours, canopy)
        if patch.scale >= _SMALLEST_GRID:
            self._rule_grid(patch, canopy)

    def _rule(self, patch: Patch, colour: Colour, lines: Floats, canopy: Floats | None) -> None:
        wash(patch, colour, lines)
        if canopy is not None:
            wash(patch, self._palette.canopy_line, (1.8 * lines).clip(0, 0.85) * canopy)

    def _tint(self, level: int) -> Colour:
        return self._palette.height_tint(level - self._lowest, self._highest - self._lowest)

    def _shade(self, patch: Patch, mottle: Floats) -> None:
        """Light the slopes from the north-west. The paper's grain also hides any banding."""
        heights = self._relief.sample(*patch.axes(extra=1))
        facing = (heights[1:, 1:] - heights[:-1, :-1]) * (0.5 * patch.scale)
        facing /= 1 + np.abs(facing)
        area = patch.area
        grain = _GRAIN.take(np.arange(area.top, area.bottom), 0, mode="wrap")
        grain = grain.take(np.arange(area.left, area.right), 1, mode="wrap")
        wash(patch, self._palette.light, (0.8 * facing).clip(0, 1))
        wash(patch, self._palette.shadow, (grain + 0.018 + 0.012 * mottle - 0.5 * facing.clip(-1, 0)).clip(0, 1))

    def _rule_grid(self, patch: Patch, canopy: Floats | None) -> None:
        """Rule the hexsides, and fade the scraps of hexes round the edge that are not in play."""
        xs, ys = patch.axes()
        # The grid is one rectangle mirrored, from an odd column's centre to the even column's centre beside it.
        across = np.abs(xs % (2 * COLUMN_STEP) - COLUMN_STEP).astype(np.float32)[None, :]
        down = np.abs((ys + HALF_HEIGHT) % (2 * HALF_HEIGHT) - HALF_HEIGHT).astype(np.float32)[:, None]
        past_slant = (across - 1) * HALF_HEIGHT + down / 2
        in_odd_column = past_slant < 0
        distance = np.minimum(np.abs(past_slant), np.where(in_odd_column, HALF_HEIGHT - down, down)) * patch.scale
        strength = min(0.3, 0.08 + 0.008 * patch.scale)
        self._rule(patch, self._palette.grid, strength * outlined(distance, max(1, patch.scale / 80)), canopy)
        odd, even = self._in_play(xs, ys, parity=1), self._in_play(xs, ys, parity=0)
        if not (odd.all() and even.all()):
            wash(patch, self._palette.paper, (0.6 - 0.6 * np.where(in_odd_column, odd, even)) * filled(distance - 1))

    def _in_play(self, xs: Floats, ys: Floats, parity: int) -> Floats:
        """1 where the nearest hex among the odd columns, or among the even, is on the map."""
        columns = 2 * np.rint((xs / COLUMN_STEP - parity) / 2) + parity
        rows = np.rint((ys / HALF_HEIGHT - 1 + parity) / 2)
        inside = np.outer((rows >= 1) & (rows <= self._board.rows), (columns >= 1) & (columns <= self._board.columns))
        return inside.astype(np.float32)


def _area(patch: Patch, values: Floats, colour: Colour, edge: Colour) -> Floats:
    """Fill and outline where the values are positive, and return how much of each pixel was filled."""
    depth = pixels_inside(values)
    cover = filled(depth)
    wash(patch, colour, cover)
    wash(patch, edge, outlined(depth, 0.45 + 0.014 * patch.scale))
    return cover
