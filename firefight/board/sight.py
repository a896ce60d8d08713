"""B3: line of sight over a board, for one pair of hexes or for a whole field of view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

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


class Crossing(NamedTuple):
    """One hex twice, or the two along a hexside, and the thread's height there in metres."""

    left: Hex
    right: Hex
    height: Fraction


class _Lines(dict[Hex, bool]):
    """Whether one viewer sees each hex. A line is traced when it is first looked up."""

    def __init__(self, sight: Sight, viewer: Hex) -> None:
        self._sight, self._viewer = sight, viewer

    def __missing__(self, hex: Hex) -> bool:
        sight, viewer = self._sight, self._viewer
        sight._remembered += 1
        if (back := sight._seen.get(hex)) and viewer in back:
            seen = back[viewer]
        elif viewer in sight._veiled or hex in sight._veiled:
            seen = viewer.distance(hex) <= 1
        # Sight is mutual, so tracing only eastwards halves the threads that are kept.
        elif viewer.column <= hex.column:
            seen = not sight._first_too_high(viewer, hex)
        else:
            seen = not sight._first_too_high(hex, viewer)
        self[hex] = seen
        return seen


class Sight:
    """Who sees whom on a board with this smoke. ``opaque`` hexes block like smoke of any height."""

    def __init__(self, board: Board, smoke: frozenset[Hex] = _NOTHING, opaque: frozenset[Hex] = _NOTHING) -> None:
        self._board = board
        self._veiled = smoke | opaque
        self._seen: dict[Hex, _Lines] = {}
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
        return self._lines_from(one)[other]

    def survey(self, viewer: Hex, hexes: Sequence[Hex]) -> Mapping[Hex, bool]:
        """``clear`` from the viewer to each of these hexes, to be looked up by hex."""
        lines = self._lines_from(viewer)
        if len(hexes) >= _CROWD and len(unknown := [hex for hex in hexes if hex not in lines]) >= _CROWD:
            x, y = np.array([hex.column for hex in unknown]), np.array([hex.y for hex in unknown])
            lines.update(zip(unknown, self._sweep(viewer, x, y).tolist(), strict=True))
            self._remembered += len(unknown)
        return lines

    def blockers(self, viewer: Hex, target: Hex) -> tuple[Hex, ...]:
        """What blocks the line nearest the viewer: a hex, the two along a hexside, or nothing."""
        if viewer.distance(target) <= 1:
            return ()
        if viewer in self._veiled:
            return (viewer,)
        if cells := self._first_too_high(viewer, target):
            return tuple(self._hex(cell) for cell in dict.fromkeys(cells))
        return (target,) if target in self._veiled else ()

    def crossings(self, one: Hex, other: Hex) -> list[Crossing]:
        """What the thread passes over between two hexes, in order."""
        lefts, rights, positions, length = thread(other.column - one.column, other.y - one.y, self._stride)
        start = self._index(one)
        eye = self._eyes[start]
        rise = self._eyes[self._index(other)] - eye
        return [
            Crossing(self._hex(start + left), self._hex(start + right), eye + Fraction(rise * position, length))
            for left, right, position in zip(lefts, rights, positions, strict=True)
        ]

    def field(self, viewer: Hex) -> NDArray[np.bool_]:
        """Whether the viewer sees each hex, indexed ``[column - 1, row - 1]``."""
        return self._sweep(viewer, *self._everywhere).reshape(self._board.columns, self._board.rows)

    def visible(self, viewer: Hex) -> list[Hex]:
        """Every hex that the viewer sees, itself included, by column and then row."""
        return [Hex.at(column + 1, row + 1) for column, row in np.argwhere(self.field(viewer)).tolist()]

    def _lines_from(self, viewer: Hex) -> _Lines:
        if self._remembered > _REMEMBERED_PAIRS:
            self._seen, self._remembered = {}, 0
        lines = self._seen.get(viewer)
        if lines is None:
            lines = self._seen[viewer] = _Lines(self, viewer)
        return lines

    def _first_too_high(self, viewer: Hex, target: Hex) -> tuple[int, int] | None:
        """The grid's cell for the first hex that blocks, twice, or the cells of the two along a hexside."""
        stride, tops, x, y = self._stride, self._tops, viewer.column, viewer.y
        lefts, rights, positions, length = thread(target.column - x, target.y - y, stride)
        start = x * stride + y
        eye, far_eye = self._eyes[start], self._eyes[target.column * stride + target.y]
        lowest = eye if eye < far_eye else far_eye
        for number, left in enumerate(lefts):
            if tops[start + left] > lowest:
                one, other = start + left, start + rights[number]
                thread_height = eye * length + (far_eye - eye) * positions[number]
                if tops[one] * length > thread_height and tops[other] * length > thread_height:
                    return one, other
        return None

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

    def _hex(self, cell: int) -> Hex:
        return Hex.at_doubled(*divmod(cell, self._stride))

    def _index(self, hex: Hex) -> int:
        return hex.column * self._stride + hex.y
