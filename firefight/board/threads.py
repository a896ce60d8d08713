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
    passed: dict[int, list[int]] = {}
    for x in range(min(0, dx), max(0, dx) + 1):
        for y in _rows_near(x, dx, dy):
            position = 3 * x * dx + y * dy
            off_line = 3 * abs(dx * y - dy * x)
            if 0 < position < length and (off_line < half_width or (off_line == half_width and runs_along_hexsides)):
                passed.setdefault(position, []).append(x * stride + y)
    positions = array("i", sorted(passed))
    lefts, rights = (array("i", [passed[position][end] for position in positions]) for end in (0, -1))
    return Thread(lefts, rights, positions, length)


def _rows_near(x: int, dx: int, dy: int) -> range:
    """The ``y`` of every hex of column ``x`` that the thread could touch."""
    ends = (0, dy) if dx == 0 else ((x - 1) * dy // dx, (x + 1) * dy // dx)
    top = min(ends) - 2
    return range(top + (top + x) % 2, max(ends) + 3, 2)
