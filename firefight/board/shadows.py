"""B3 for many hexes at once.

Sorted by bearing from the viewer, the hexes whose threads cross an obstacle form one run: those strictly between the
obstacle's outermost corners. Obstacles are taken nearest first, in growing batches, and after each batch the hexes
that are settled drop out. So most of the map meets few obstacles, and the tables grow no faster than the map.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from firefight.board.hexes import Hex
from firefight.board.threads import ALONG_HEXSIDES, CORNERS

Integers = NDArray[np.int64]

# Distinct bearings on the largest map differ by far more than one part in this, so rounding down keeps their order.
_QUARTER_TURN = 2**32
_FULL_TURN = 4 * _QUARTER_TURN
_FIRST_BATCH, _GROWTH, _LARGEST_BATCH = 24, 4, 2000


class Relief:
    """The height of each hex's top and of an eye in it, indexed ``[column, y]``, with a rim that never blocks."""

    def __init__(self, tops: Integers, eyes: Integers) -> None:
        self._tops, self._eyes = tops, eyes
        self._bearings = _bearings_for(*tops.shape)
        is_hex = np.indices(tops.shape).sum(axis=0) % 2 == 1
        # No thread runs below the lowest eye, so level ground is no obstacle.
        self._x, self._y = np.nonzero(is_hex & (tops > eyes[1:-1, 2:-2][is_hex[1:-1, 2:-2]].min()))
        self._top = tops[self._x, self._y]

    def shadowed(self, viewer: Hex, x: Integers, y: Integers) -> NDArray[np.bool_]:
        """Whether the thread to each of these hexes meets something too high."""
        eye = self._eyes[viewer.column, viewer.y]
        dx, dy, rise = x - viewer.column, y - viewer.y, self._eyes[x, y] - eye
        span, bearing = 3 * dx * dx + dy * dy, self._bearings.centre[self._bearings.index(dx, dy)]
        hidden = np.zeros(len(x), dtype=np.bool_)
        unsettled = np.argsort(bearing)

        obstacles, size = self._obstacles(viewer, eye), _FIRST_BATCH
        while obstacles.size:
            (length, across, down, top, first, last), obstacles = obstacles[:, :size], obstacles[:, size:]
            size = min(size * _GROWTH, _LARGEST_BATCH)
            unsettled = unsettled[~hidden[unsettled] & (span[unsettled] > length[0])]
            if not unsettled.size:
                break
            run, counts = _runs(bearing[unsettled], first, last)
            target = unsettled.take(run, mode="wrap")
            position = (3 * across).repeat(counts) * dx[target] + down.repeat(counts) * dy[target]
            whole = span[target]
            hidden[target[(position < whole) & (top.repeat(counts) * whole > rise[target] * position)]] = True
        return hidden

    def _obstacles(self, viewer: Hex, eye: int) -> Integers:
        """A column for each, nearest first: squared distance, dx, dy, top above the eye, first and last bearing."""
        bearings = self._bearings
        dx, dy = self._x - viewer.column, self._y - viewer.y
        at = bearings.index(dx, dy)
        hexes = np.array((3 * dx * dx + dy * dy, dx, dy, self._top - eye, bearings.first[at], bearings.last[at]))
        # Two hexes with a thread between them are one more obstacle, as high as the lower and no wider than the thread.
        beside = np.flatnonzero(bearings.partner[at])
        pairs = hexes[:, beside]
        partner_x, partner_y = _PARTNERS[bearings.partner[at[beside]]].T
        pairs[3] = np.minimum(pairs[3], self._tops[self._x[beside] + partner_x, self._y[beside] + partner_y] - eye)
        pairs[4:] = pairs[4] - 1, pairs[4] + 1
        both = np.concatenate((hexes, pairs), axis=1)
        nearest_first = np.argsort(both[0])
        obstacles: Integers = both.take(nearest_first[both[0, nearest_first] > 0], axis=1)
        return obstacles


def _runs(bearings: Integers, first: Integers, last: Integers) -> tuple[Integers, Integers]:
    """The places in ``bearings`` strictly within each arc, end to end, and how many each has. They may wrap round."""
    starts = bearings.searchsorted(first, side="right")
    counts = bearings.searchsorted(last % _FULL_TURN) + np.where(last >= _FULL_TURN, len(bearings), 0) - starts
    ends = counts.cumsum()
    return (starts + counts - ends).repeat(counts) + np.arange(ends[-1]), counts


_PARTNERS = np.array(((0, 0), (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)))
"""Nothing, and then the step across a thread that runs in each direction of ``ALONG_HEXSIDES``."""


class _Bearings:
    """For every offset on a grid: the bearing of the centre, and the first and last bearing of the corners.

    Where the first lies along a hexside, ``partner`` says which of ``_PARTNERS`` leads across it.
    """

    def __init__(self, width: int, height: int) -> None:
        self._stride, self._middle = 2 * height, width * 2 * height + height
        dx, dy = (axis.ravel() for axis in np.mgrid[-width:width, -height:height])
        self.centre = _bearing(3 * dx, dy)
        least = most = np.zeros_like(dx)
        for x, y in CORNERS:
            aside = (_bearing(3 * dx + x, dy + y) - self.centre + _FULL_TURN // 2) % _FULL_TURN - _FULL_TURN // 2
            least, most = np.minimum(least, aside), np.maximum(most, aside)
        self.first = (self.centre + least) % _FULL_TURN
        self.last = self.first + most - least
        self.partner = np.zeros(len(dx), dtype=np.int8)
        for number, (x, y) in enumerate(ALONG_HEXSIDES, 1):
            self.partner[self.first == _bearing(np.array(3 * x), np.array(y))] = number

    def index(self, dx: Integers, dy: Integers) -> Integers:
        return dx * self._stride + dy + self._middle


_bearings_for = lru_cache(maxsize=4)(_Bearings)


def _bearing(x: Integers, y: Integers) -> Integers:
    """An integer that rises with the angle of (x, y), and is equal for equal angles."""
    swept = x * _QUARTER_TURN // np.maximum(np.abs(x) + np.abs(y), 1)
    bearing: Integers = np.where(y >= 0, _QUARTER_TURN - swept, 3 * _QUARTER_TURN + swept)
    return bearing
