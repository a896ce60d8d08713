"""Finds the roads, rivers, houses and earthworks near a patch, working out their shapes only when first needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

import numpy as np

from firefight.art import boundaries, buildings, layout, networks, shapes, symbols
from firefight.art.layout import Box, Point
from firefight.art.palette import Palette
from firefight.art.patch import Patch
from firefight.art.shapes import Frame, Layer, Shape
from firefight.board.hexes import Hex
from firefight.board.terrain import Board

_SMALLEST_HOUSES = 9
_REACH = 1.4
"""No feature strays further than this from its anchor."""
_REMEMBERED = 4096
_CLEARED_LAYERS = (Layer.ROAD, Layer.VERGE, Layer.SPOIL)


class Features:
    def __init__(self, board: Board, palette: Palette) -> None:
        self._palette = palette
        self._ways, self._waters = networks.ways(board), networks.waters(board)
        banks, bridges = (sorted(map(layout.hexside_ends, sides)) for sides in (board.defilade, board.bridges))
        positions, town = sorted(map(layout.centre, board.improved)), sorted(board.town)
        treelines = sorted(map(layout.hexside_ends, board.treelines))
        obstacles = sorted((layout.hexside_ends(side), kind) for side, kind in board.obstacles.items())
        self._lines = _Index(
            [(node, partial(self._water, node)) for node in self._waters.nodes]
            + [(node, partial(self._way, node)) for node in self._ways.nodes]
            + [(middle, partial(symbols.entrenchment, middle, palette)) for middle in positions]
            + [(shapes.between(*ends), partial(symbols.bank, ends, palette)) for ends in banks]
            + [(shapes.between(*ends), partial(symbols.bridge, ends, palette)) for ends in bridges]
            + [(shapes.between(*ends), partial(boundaries.treeline, ends, palette)) for ends in treelines]
            + [(shapes.between(*ends), partial(boundaries.obstacle, kind, ends, palette)) for ends, kind in obstacles]
        )
        self._houses = _Index([(layout.centre(hex), partial(self._town, hex)) for hex in town])
        self._blocks = _Index([(layout.centre(hex), partial(self._block, hex)) for hex in town])

    def paint(self, patch: Patch) -> Iterator[None]:
        found: list[Shape] = []
        for index in (self._houses if patch.scale >= _SMALLEST_HOUSES else self._blocks, self._lines):
            for feature in index.near(patch.box):
                found += feature
                yield
        yield from shapes.draw(patch, found)

    def kept_clear(self, box: Box) -> list[Point]:
        """Points along the ways and earthworks, on which no tree stands."""
        found = (shape for feature in self._lines.near(box) for shape in feature if shape.layer in _CLEARED_LAYERS)
        return [point for shape in found for point in shape.points]

    def _way(self, node: Point) -> list[Shape]:
        return [shape for arm in self._ways.arms(node) for shape in symbols.way(arm, self._palette)]

    def _water(self, node: Point) -> list[Shape]:
        return [shape for arm in self._waters.arms(node) for shape in symbols.water(arm, self._palette)]

    def _town(self, hex: Hex) -> list[Shape]:
        shores = [arm for corner in layout.corners(hex) for arm in self._waters.arms(corner)]
        return buildings.houses(hex, self._ways.arms(layout.centre(hex)), shores, self._palette)

    def _block(self, hex: Hex) -> list[Shape]:
        """One roof stands for the hex when houses would be specks."""
        return [Shape(Layer.SPOIL, self._palette.roofs[1], Frame(layout.centre(hex), 0).oblong(0.5, 0.5))]


class _Index:
    """Features by the point at which each is anchored."""

    def __init__(self, features: Sequence[tuple[Point, Callable[[], list[Shape]]]]) -> None:
        self._xs, self._ys = np.array([anchor for anchor, _ in features]).reshape(-1, 2).T
        self._shapes = lru_cache(maxsize=_REMEMBERED)(lambda number: features[number][1]())

    def near(self, box: Box) -> Iterator[list[Shape]]:
        left, top, width, height = layout.grown(box, _REACH)
        inside = (self._xs > left) & (self._xs < left + width) & (self._ys > top) & (self._ys < top + height)
        return map(self._shapes, np.flatnonzero(inside).tolist())
