"""The rulebook's screen: a search field, the list of rules, and one page."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame_gui.elements import UIImage, UIScrollingContainer

from firefight.client.rulebook.typeset import TypesetPage, heading_of
from firefight.client.scenes.help import Help
from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.style import DIM
from firefight.client.ui.text import write
from firefight.engine.scenario import Scenario
from firefight.training.rulebook import Book, Hit

if TYPE_CHECKING:
    from firefight.client.app import App

_SCROLL_BAR = 24


class Rulebook(ListPage):
    title = "Rulebook"

    def __init__(self, app: App, scenario: Scenario | None = None, rule: str | None = None) -> None:
        """With a scenario, the pages show its numbers."""
        super().__init__(app)
        self._book = Book(scenario)
        self._query = ""
        self._searching = False
        self.hits: list[Hit] = []
        self._sheet: TypesetPage | None = None
        self._turn_to(rule or "")

    def labels(self) -> list[str]:
        return [heading_of(hit.page) for hit in self.hits]

    @property
    def list_area(self) -> pygame.Rect:
        """Its width is fixed, so that the search field keeps still as the list changes."""
        px, body = self.px, self.body
        return pygame.Rect(body.x, body.y + px(42), min(px(280), body.width * 32 // 100), body.height - px(42))

    def _search(self, query: str) -> None:
        self._query, self.chosen = query, 0
        self.hits = self._book.search(query) if query.strip() else [Hit(page, 0, "") for page in self._book.pages]
        self.app.rebuild()

    def _turn_to(self, rule: str) -> None:
        self._search("")
        if page := self._book.page(rule):
            self.chosen = self._book.pages.index(page)

    def build(self) -> None:
        super().build()
        px, manager, area = self.px, self.app.manager, self.detail
        field = self.add_field(self.list_area.move_to(y=self.body.y, height=px(34)), self._query, 60, "Search (/)")
        if self._searching:
            self.type_into(field)
        self._sheet = None
        if self.hits:
            hit = self.hits[self.chosen]
            self._sheet = TypesetPage(px, hit.page, min(area.width - _SCROLL_BAR - px(8), px(860)), self._query)
            picture = self._sheet.picture
            self._scroller = UIScrollingContainer(area, manager, allow_scroll_x=False)
            self._scroller.set_scrollable_area_dimensions((area.width - _SCROLL_BAR, max(picture.height, area.height)))
            self._image = UIImage(picture.get_rect(), picture, manager, container=self._scroller)
            self.bars = [bar] if (bar := self._scroller.vert_scroll_bar) and picture.height > area.height else []
            if self.bars and hit.block:
                self.bars[0].set_scroll_from_start_percentage(self._sheet.tops[hit.block] / picture.height)

    def layout(self) -> list[Placed]:
        return self.rows() + self.footer([], [Command("Keys and help", lambda: self.app.push(Help(self.app)), "f2")])

    def update(self, seconds: float) -> bool:
        if self._searching and not self.typing and self.focus == 0:
            self.type_into(self.fields[0])
        self._searching = self.typing
        if (typed := self.fields[0].get_text()) != self._query:
            self._search(typed)
        return super().update(seconds)

    def press(self, key: str) -> None:
        if key == "/" and not self.typing:
            # The field takes the keys from the next frame, or the slash would be typed into it.
            self._searching, self.focus = True, 0
        elif key == "f1":
            self.app.pop()
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == 1
            and self._sheet
            and self.detail.collidepoint(event.pos)
        ):
            corner = self._image.rect.topleft
            if rule := self._sheet.links.at((event.pos[0] - int(corner[0]), event.pos[1] - int(corner[1]))):
                self._turn_to(rule)
        super().handle(event)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if not self.hits:
            write(surface, "No page holds all of those words.", self.px.font(), DIM, topleft=self.detail.topleft)
