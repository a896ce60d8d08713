"""What a rule adds to the printed set."""

from math import ceil
from typing import NamedTuple

from firefight.engine.glyphs import Tint

_BATCH = 6


class Chit(NamedTuple):
    """A marker to cut out. One that ``points`` has an arrow, to be aimed at a hexside."""

    title: str
    detail: str
    copies: int
    tint: Tint = "plain"
    points: bool = False


class Aid(NamedTuple):
    reminder: str
    chits: tuple[Chit, ...] = ()
    table: tuple[tuple[str | int, ...], ...] = ()
    """Rows to print under the reminder, of which the first is the heading."""

    shifts: tuple[tuple[str, int], ...] = ()
    """Rows for the aid's table of shifts."""

    clauses: tuple[tuple[str, str], ...] = ()
    """Sentences to go before the reminder, each with its id, and left out if another rule replaces that."""

    counts_shells: bool = False
    """Whether a battery's orders need boxes for single shells."""


def in_batches(secret_count: int) -> int:
    """Enough copies, and at least one batch, without telling how many are needed."""
    return _BATCH * max(1, ceil(secret_count / _BATCH))
