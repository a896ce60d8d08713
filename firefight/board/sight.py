"""B3: line of sight over a board, for one pair of hexes or for a whole field of view."""

from __future__ import annotations

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from firefight.board.hexes import Hex
from firefight.board.shadows import shadowed
from firefight.board.terrain import Board
from firefight.board.threads import ALONG_HEXSIDES, thread

_BOTTOMLESS = -(10**6)
_SKY_HIGH = 10**6
_REMEMBERED_PAIRS = 200_000
_NOTHING: frozenset[Hex] = frozenset()


class Sight:
    """Who sees whom on a board with this smoke. ``opaque`` hexes block like smoke of any height."""

    def __init__(self, board: Board, smoke: frozenset[Hex] = _NOTHING, opaque: frozenset[Hex] = _NOTHING) -> None:
        self._board = board
        self._veiled = smoke | opaque
        self._seen: dict[tuple[Hex, Hex], bool] = {}
        # A flat grid in doubled coordinates, with a rim of off-map hexes that never block.
        self._stride = 2 * board.rows + 4
        heights = board.heights
        ground = np.zeros((board.columns + 2) * self._stride, dtype=np.int64)
        for hex, level in board.levels.items():
            ground[self._index(hex)] = level * heights.level
        tops = np.full((board.columns + 2, self._stride), _BOTTOMLESS, dtype=np.int64)
        tops[1:-1, 2:-2] = ground.reshape(tops.shape)[1:-1, 2:-2]
        self._top_grid = tops.ravel()
        rises = ((board.woods, heights.woods), (board.town, heights.town), (smoke, heights.smoke), (opaque, _SKY_HIGH))
        for hexes, rise in rises:
            at = [self._index(hex) for hex in hexes if hex in board]
            self._top_grid[at] = np.maximum(self._top_grid[at], ground[at] + rise)
        self._eye_grid = ground + heights.eye
        self._tops: list[int] = self._top_grid.tolist()
        self._eyes: list[int] = self._eye_grid.tolist()

    @staticmethod
    @lru_cache(maxsize=32)
    def over(board: Board, smoke: frozenset[Hex] = _NOTHING, opaque: frozenset[Hex] = _NOTHING) -> Sight:
        """A shared instance, which remembers its answers."""
        return Sight(board, smoke, opaque)

    def clear(self, one: Hex, other: Hex) -> bool:
        """Whether the two hexes see each other."""
        seen = self._seen.get((one, other))
        if seen is None:
            if len(self._seen) > _REMEMBERED_PAIRS:
                self._seen.clear()
            seen = self._seen[one, other] = self._seen[other, one] = not self.blockers(one, other)
        return seen

    def blockers(self, viewer: Hex, target: Hex) -> tuple[Hex, ...]:
        """What blocks the line nearest the viewer: a hex, the two along a hexside, or nothing."""
        if viewer.distance(target) <= 1:
            return ()
        if viewer in self._veiled:
            return (viewer,)
        crossings, length = thread(target.column - viewer.column, target.y - viewer.y, self._stride)
        tops, start = self._tops, self._index(viewer)
        eye = self._eyes[start]
        rise = self._eyes[self._index(target)] - eye
        for left, right, position in crossings:
            height = rise * position
            if (tops[start + left] - eye) * length > height and (tops[start + right] - eye) * length > height:
                sides = (left,) if left == right else (left, right)
                return tuple(Hex.at_doubled(*divmod(start + side, self._stride)) for side in sides)
        return (target,) if target in self._veiled else ()

    def field(self, viewer: Hex) -> NDArray[np.bool_]:
        """Whether the viewer sees each hex, indexed ``[column - 1, row - 1]``."""
        board = self._board
        if viewer in self._veiled:
            seen = np.zeros((board.columns, board.rows), dtype=np.bool_)
        else:
            seen = ~shadowed(viewer, *self._tops_and_eyes)
            for dx, dy in ALONG_HEXSIDES:
                hex = viewer
                while (hex := Hex.at_doubled(hex.column + dx, hex.y + dy)) in board:
                    seen[hex.column - 1, hex.row - 1] = self.clear(viewer, hex)
            for hex in self._veiled:
                if hex in board:
                    seen[hex.column - 1, hex.row - 1] = False
        for hex in board.around(viewer, 1):
            seen[hex.column - 1, hex.row - 1] = True
        return seen

    def visible(self, viewer: Hex) -> list[Hex]:
        """Every hex that the viewer sees, itself included, by column and then row."""
        return [Hex.at(column + 1, row + 1) for column, row in np.argwhere(self.field(viewer)).tolist()]

    @cached_property
    def _tops_and_eyes(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        columns, rows = np.indices((self._board.columns, self._board.rows)) + 1
        at = columns * self._stride + 2 * rows + 1 - columns % 2
        return self._top_grid[at], self._eye_grid[at]

    def _index(self, hex: Hex) -> int:
        return hex.column * self._stride + hex.y
