"""Cutting a long list of rows into pages."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from firefight.client.ui.commands import Command

Item = TypeVar("Item")


def paged(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    return [items[page * most : (page + 1) * most] for page in range(ceil(len(items) / most))]


def page_buttons(page: int, pages: int, turn_to: Callable[[int], None]) -> list[Command]:
    """A button that leads on through the pages and round to the first. A single page needs none."""
    if pages < 2:
        return []
    return [Command(f"Page {page + 1} of {pages}", lambda: turn_to((page + 1) % pages), "page down")]
