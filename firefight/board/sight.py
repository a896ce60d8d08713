"""B3: line of sight over a board, for one pair of hexes or for a whole field of view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from firefight.board.hexes import Hex
from firefight.board.shadows import Integers, Relief
from firefight.board.terrain import Board
from firefight.board.threads import thread

_BOTTOMLESS = -(10**6)
_SKY_HIGH = 10**6
_REMEMBERED_PAIRS = 200_000
_CROWD = 60
"""From this many lines on, one sweep costs less than tracing each."""

_NOTHING: frozenset[Hex] = frozenset()


class Sight:
    """Who sees whom on a board with this smoke. ``opaque`` hexes block like smoke of any height."""

    def __init__(self, board: Board, smoke: frozenset[Hex] = _NOTHING, opaque: frozenset[Hex] = _NOTHING) -> None:
        self._board = board
        self._veiled = smoke | opaque
        self._seen: dict[Hex, dict[Hex, bool]] = {}
        self._remembered = 0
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
        try:
            return self._seen[one][other]
        except KeyError:
            seen = not self.blockers(one, other)
        self._memory(one, 1)[other] = self._memory(other, 1)[one] = seen
        return seen

    def survey(self, viewer: Hex, hexes: Sequence[Hex]) -> None:
        """Get ready to be asked ``clear`` from the viewer to each of these hexes. It only saves time."""
        known = self._seen.get(viewer, {})
        if len(hexes) >= _CROWD and len(unknown := [hex for hex in hexes if hex not in known]) >= _CROWD:
            x, y = np.array([hex.column for hex in unknown]), np.array([hex.y for hex in unknown])
            self._memory(viewer, len(unknown)).update(zip(unknown, self._sweep(viewer, x, y).tolist(), strict=True))

    def _memory(self, viewer: Hex, adding: int) -> dict[Hex, bool]:
        self._remembered += adding
        if self._remembered > _REMEMBERED_PAIRS:
            self._seen, self._remembered = {}, adding
        return self._seen.setdefault(viewer, {})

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
        return self._sweep(viewer, *self._everywhere).reshape(self._board.columns, self._board.rows)

    def visible(self, viewer: Hex) -> list[Hex]:
        """Every hex that the viewer sees, itself included, by column and then row."""
        return [Hex.at(column + 1, row + 1) for column, row in np.argwhere(self.field(viewer)).tolist()]

    def _sweep(self, viewer: Hex, x: Integers, y: Integers) -> NDArray[np.bool_]:
        seen = (abs(x - viewer.column) <= 1) & (abs(y - viewer.y) <= 2)
        if viewer not in self._veiled:
            seen |= ~(self._relief.shadowed(viewer, x, y) | self._veil[x * self._stride + y])
        return seen

    @cached_property
    def _relief(self) -> Relief:
        return Relief(self._top_grid.reshape(-1, self._stride), self._eye_grid.reshape(-1, self._stride))

    @cached_property
    def _veil(self) -> NDArray[np.bool_]:
        veil = np.zeros(len(self._top_grid), dtype=np.bool_)
        veil[[self._index(hex) for hex in self._veiled if hex in self._board]] = True
        return veil

    @cached_property
    def _everywhere(self) -> tuple[Integers, Integers]:
        columns, rows = np.indices((self._board.columns, self._board.rows)).reshape(2, -1) + 1
        return columns, 2 * rows + 1 - columns % 2

    def _index(self, hex: Hex) -> int:
        return hex.column * self._stride + hex.y
