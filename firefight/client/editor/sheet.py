"""A box of labelled fields, on tabs and pages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.editor.fields import ROW, Entry, FieldForm
from firefight.client.editor.model.workbench import Workbench
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Box
from firefight.client.ui.pages import name_buttons, named_pages, page_buttons, paged
from firefight.client.ui.style import DIM, WARNING
from firefight.client.ui.text import write_fitted

if TYPE_CHECKING:
    from firefight.client.app import App

__all__ = ["Entry", "Sheet", "Tab"]

_MOST_ENTRIES = 9

Tab = Sequence[Entry] | Mapping[str, Sequence[Entry]]
"""Entries, or named groups of them, each of which gets a page and a button."""


class Sheet(Box, FieldForm):
    def __init__(self, app: App, bench: Workbench, title: str, tabs: Mapping[str, Tab], typing: bool = False) -> None:
        """With ``typing`` the first field is ready for a new value."""
        super().__init__(app, title)
        self.bench = bench
        self._groups = {name: named_pages(tab, _MOST_ENTRIES) for name, tab in tabs.items() if isinstance(tab, Mapping)}
        self._tabs = {
            name: list(self._groups[name].values()) if isinstance(tab, Mapping) else paged(tab, _MOST_ENTRIES)
            for name, tab in tabs.items()
            if tab
        }
        self._tab, self._page = next(iter(self._tabs)), 0
        self._fresh = typing
        self._room = pygame.Rect()

    def build(self) -> None:
        super().build()
        px = self.px
        rows = max(sum(entry.rows for entry in page) for pages in self._tabs.values() for page in pages)
        if len(self._tabs) > 1:
            rows += 1
        height = min(px(ROW) * rows + px(ROW + 8), self.app.area.height - px(92))
        room = self._room = self.centre_box(self.content_width(820 if len(self._tabs) > 1 else 620), height)
        top = room.y + px(ROW + 4) if len(self._tabs) > 1 else room.y
        if self._tab in self._groups:
            top = self._group_buttons()[-1][1].bottom + px(12)
        self.place(self._tabs[self._tab][self._page], room.move_to(y=top, height=room.bottom - px(ROW + 4) - top))

    def update(self, seconds: float) -> bool:
        # Not before now, or the key that opened the box would be typed into it.
        if self._fresh and self.fields:
            self._focus_on(0)
        self._fresh = False
        return super().update(seconds)

    def close(self) -> None:
        self.leave_fields()

    def layout(self) -> list[Placed]:
        tabs = [Command(name, partial(self._turn_to, name), chosen=name == self._tab) for name in self._tabs]
        above = [*(flow(self.px, tabs, self._room) if len(tabs) > 1 else []), *self._group_buttons()]
        return [*self.entry_buttons(), *self._footer(), *above]

    def _group_buttons(self) -> list[Placed]:
        names = name_buttons(list(self._groups.get(self._tab, ())), self._page, partial(self._turn_to, self._tab))
        return flow(self.px, names, self._room.move(0, self.px(ROW)))

    def _footer(self) -> list[Placed]:
        more = page_buttons(self._page, len(self._tabs[self._tab]), partial(self._turn_to, self._tab))
        done = Command("Done", self.app.pop, "escape", primary=True)
        return right_aligned(self.px, [*more, done], self._room.right, self._room.bottom - self.px(BUTTON_HEIGHT))

    def _turn_to(self, tab: str, page: int = 0) -> None:
        self._tab, self._page, self.focus = tab, page, None
        self.app.rebuild()

    def press(self, key: str) -> None:
        pages = [(tab, page) for tab, pages in self._tabs.items() for page in range(len(pages))]
        if key in ("page up", "page down"):
            step = 1 if key == "page down" else -1
            self._turn_to(*pages[(pages.index((self._tab, self._page)) + step) % len(pages)])
        elif key in ("tab", "shift+tab"):
            # The row of tabs comes last.
            self.step_focus(1 if key == "tab" else -1, lambda stop: stop.y < self.placed[0][1].top)
        elif key == "return" and (self.typing or not self._focused_button()):
            self.read_fields()
            if not (self.in_prose or self.problems):
                self.app.pop()
        else:
            super().press(key)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, room = self.px, self._room
        self.draw_entries(surface)
        foot = pygame.Rect(room.x, room.bottom - px(ROW - 2), self._footer()[0][1].x - room.x - px(10), px(ROW + 6))
        if self.complaint:
            write_fitted(surface, px, self.complaint, 13, WARNING, foot, middle=True)
        elif len(self._tabs) > 1:
            write_fitted(surface, px, "Tab moves between fields, and PgUp and PgDn between pages.", 13, DIM, foot, True)
