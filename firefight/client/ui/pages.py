"""Cutting a long list of rows into pages."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from firefight.client.ui.commands import Command

Item = TypeVar("Item")


def paged(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    return [items[page * most : (page + 1) * most] for page in range(ceil(len(items) / most))]


def named_pages(groups: Mapping[str, Sequence[Item]], most: int) -> dict[str, Sequence[Item]]:
    """Each group starts a page, and its further pages are numbered."""
    return {
        f"{name} {number}" if number > 1 else name: page
        for name, items in groups.items()
        for number, page in enumerate(paged(items, most), 1)
    }


def name_buttons(names: Sequence[str], page: int, turn_to: Callable[[int], None]) -> list[Command]:
    """A button for each page."""
    return [Command(name, partial(turn_to, number), chosen=number == page) for number, name in enumerate(names)]


def page_buttons(page: int, pages: int, turn_to: Callable[[int], None]) -> list[Command]:
    """A button that leads on through the pages and round to the first. A single page needs none."""
    if pages < 2:
        return []
    return [Command(f"Page {page + 1} of {pages}", lambda: turn_to((page + 1) % pages), "page down")]
