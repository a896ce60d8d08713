"""B3 for every hex at once.

Sorted by bearing from the viewer, the hexes whose threads cross an obstacle form one run: those strictly between the
obstacle's outermost corners. So only obstacles are visited, and the tables grow no faster than the map.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from firefight.board.hexes import Hex
from firefight.board.threads import CORNERS

Integers = NDArray[np.int64]

# Distinct bearings on the largest map differ by far more than one part in this, so rounding down keeps their order.
_QUARTER_TURN = 2**32
_PAIRS_AT_ONCE = 500_000


def shadowed(viewer: Hex, tops: Integers, eyes: Integers) -> NDArray[np.bool_]:
    """Whether the thread to each hex crosses the inside of one that is too high. Arrays are ``[column, row]``."""
    columns, rows = tops.shape
    window = np.s_[:, columns - viewer.column : 2 * columns - viewer.column, rows - viewer.row : 2 * rows - viewer.row]
    dx, dy, bearing, first, last = _offsets(columns, rows, viewer.column % 2)[window].reshape(5, -1)
    eye = eyes[viewer.column - 1, viewer.row - 1]
    top, rise, length = (tops - eye).ravel(), (eyes - eye).ravel(), 3 * dx * dx + dy * dy
    hidden = np.zeros(columns * rows, dtype=np.bool_)

    # No thread falls faster than the steepest one does, so whatever stays under that one blocks nothing.
    steepest = (rise / np.sqrt(np.maximum(length, 1))).min()
    obstacles = np.flatnonzero((top > steepest * np.sqrt(length) - (steepest < 0)) & (length > 0))
    by_bearing = np.argsort(bearing)
    twice_round = np.concatenate((bearing[by_bearing], bearing[by_bearing] + 4 * _QUARTER_TURN))
    starts = np.searchsorted(twice_round, first[obstacles], side="right")
    counts = np.searchsorted(twice_round, last[obstacles], side="left") - starts
    by_bearing = np.tile(by_bearing, 2)

    for batch in np.array_split(np.arange(len(obstacles)), 1 + int(counts.sum()) // _PAIRS_AT_ONCE):
        count = counts[batch]
        obstacle = np.repeat(obstacles[batch], count)
        target = by_bearing[np.repeat(starts[batch] - np.cumsum(count) + count, count) + np.arange(len(obstacle))]
        position, span = 3 * dx[obstacle] * dx[target] + dy[obstacle] * dy[target], length[target]
        hidden[target[(position < span) & (top[obstacle] * span > rise[target] * position)]] = True
    return hidden.reshape(columns, rows)


@lru_cache(maxsize=4)
def _offsets(columns: int, rows: int, viewer_parity: int) -> Integers:
    """For every offset on such a map: dx, dy, the centre's bearing, and the first and last bearing of its corners."""
    dx, down = np.meshgrid(np.arange(1 - columns, columns), np.arange(1 - rows, rows), indexing="ij")
    dy = 2 * down + (dx % 2) * (1 if viewer_parity else -1)
    full_turn = 4 * _QUARTER_TURN
    centre = _bearing(3 * dx, dy)
    corners = np.stack([_bearing(3 * dx + x, dy + y) for x, y in CORNERS])
    beside = (corners - centre + full_turn // 2) % full_turn - full_turn // 2
    first = (centre + beside.min(axis=0)) % full_turn
    return np.array((dx, dy, centre, first, first + np.ptp(beside, axis=0)), dtype=np.int64)


def _bearing(x: Integers, y: Integers) -> Integers:
    """An integer that rises with the angle of (x, y), and is equal for equal angles."""
    swept = x * _QUARTER_TURN // np.maximum(np.abs(x) + np.abs(y), 1)
    bearing: Integers = np.where(y >= 0, _QUARTER_TURN - swept, 3 * _QUARTER_TURN + swept)
    return bearing
