"""Stepping round a list."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def after(item: Item | None, items: Sequence[Item], step: int = 1) -> Item:
    """The item that many steps on, going round at the ends."""
    outside = -1 if step > 0 else 0
    start = items.index(item) if item in items else outside
    return items[(start + step) % len(items)]
