"""B3's geometry, in integers: which hexes a thread between two centres passes through.

In the frame used here a centre is at ``(3x, y)`` and its corners are ``CORNERS`` away from it.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
ALONG_HEXSIDES = ((2, 0), (1, 3), (-1, 3), (-2, 0), (-1, -3), (1, -3))
"""The nearest hex in each of the six directions in which a thread runs along hexsides."""


class Thread(NamedTuple):
    """What lies between two hexes, in order.

    Each crossing has a left and a right grid offset: one hex twice, or the hexes on either side of a hexside. The
    thread is nearest their centres ``position / length`` of the way along. Arrays take a tenth of the room of tuples.
    """

    lefts: Sequence[int]
    rights: Sequence[int]
    positions: Sequence[int]
    length: int


@lru_cache(maxsize=8192)
def thread(dx: int, dy: int, stride: int) -> Thread:
    """The thread to the hex ``(dx, dy)`` away, on a grid whose columns are ``stride`` apart."""
    length = 3 * dx * dx + dy * dy
    half_width = max(2 * abs(dy), 3 * abs(dx) + abs(dy))
    runs_along_hexsides = dy == 0 or abs(dy) == 3 * abs(dx)
    reach = half_width if runs_along_hexsides else half_width - 1
    passed = sorted(
        [
            (position, x * stride + y)
            for x in range(min(0, dx), max(0, dx) + 1)
            for y in _rows_crossed(x, dx, dy, reach)
            if 0 < (position := 3 * x * dx + y * dy) < length
        ]
    )
    # Two hexes are equally far along only if the thread runs between them.
    lefts, rights = dict(reversed(passed)), dict(passed)
    return Thread(array("i", reversed(lefts.values())), array("i", rights.values()), array("i", rights), length)


def _rows_crossed(x: int, dx: int, dy: int, reach: int) -> range:
    """The ``y`` of every hex of column ``x`` for which ``3 * abs(dx * y - dy * x)`` is at most ``reach``."""
    if dx == 0:
        return range(min(0, dy), max(0, dy), 2)
    middle, scale = (3 * dy * x, 3 * dx) if dx > 0 else (-3 * dy * x, -3 * dx)
    top = -((reach - middle) // scale)
    return range(top + (top + x) % 2, (middle + reach) // scale + 1, 2)
