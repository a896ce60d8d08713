"""Dividing the map among the fewest sheets."""

from math import ceil
from typing import NamedTuple

from firefight.reports.drawing.marks import Box
from firefight.reports.drawing.pdf import MM
from firefight.reports.map.lattice import ACROSS
from firefight.reports.printed.paper import Paper

HEX_MM = 18
"""Across the flats. A half-inch counter is 17.96 mm from corner to corner, so it fits whichever way it faces."""

OVERLAP_MM = 8
SCALE = HEX_MM * MM / ACROSS
"""Points to a map unit."""

_OVERLAP = OVERLAP_MM * MM / SCALE


class Tile(NamedTuple):
    """``view`` is all that the sheet shows. ``own`` is the part that stays in sight once the sheets are joined."""

    number: int
    column: int
    row: int
    view: Box
    own: Box


class Tiling(NamedTuple):
    paper: Paper
    across: int
    down: int
    tiles: list[Tile]

    def beside(self, tile: Tile, right: int, down: int) -> Tile | None:
        column, row = tile.column + right, tile.row + down
        return self.tiles[row * self.across + column] if 0 <= column < self.across and 0 <= row < self.down else None


def tiling_for(frame: Box, paper: Paper) -> Tiling:
    """Upright, unless turning the paper saves a sheet."""
    return min((_tiling(frame, way) for way in (paper, paper.turned)), key=lambda tiling: len(tiling.tiles))


def _tiling(frame: Box, paper: Paper) -> Tiling:
    columns = _spans(frame.width, paper.printable.width / SCALE)
    rows = _spans(frame.height, paper.printable.height / SCALE)
    tiles: list[Tile] = []
    for row, (top, height, own_height) in enumerate(rows):
        for column, (left, width, own_width) in enumerate(columns):
            view, own = Box(left, top, width, height), Box(left, top, own_width, own_height)
            tiles.append(Tile(len(tiles) + 1, column, row, view, own))
    return Tiling(paper, len(columns), len(rows), tiles)


def _spans(length: float, room: float) -> list[tuple[float, float, float]]:
    """Each sheet's start, extent, and extent less the overlap. They share the length, so that none gets a sliver."""
    count = max(1, ceil((length - _OVERLAP) / (room - _OVERLAP)))
    step = (length - _OVERLAP) / count
    return [(step * sheet, step + _OVERLAP, step + _OVERLAP * (sheet == count - 1)) for sheet in range(count)]
