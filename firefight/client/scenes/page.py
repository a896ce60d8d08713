"""A full-window screen with a title, and a row of buttons along the bottom."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, flow, right_aligned, spread
from firefight.client.ui.links import Links
from firefight.client.ui.scene import Form
from firefight.client.ui.style import BAR, BODY, DIM, PANEL
from firefight.client.ui.text import printable, write

if TYPE_CHECKING:
    from firefight.client.app import App

ROW_HEIGHT = 38
_ROWS_A_NOTCH = 2


class Page(Form):
    """F1, or a click on one of the ``links`` that ``draw`` adds, opens the rulebook."""

    title = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.links = Links()

    def open_rulebook(self, rule: str | None = None) -> None:
        from firefight.client.rulebook.scene import Rulebook  # It is a page itself.

        self.app.push(Rulebook(self.app, rule=rule))

    def press(self, key: str) -> None:
        if key == "f1" and not self.app.buttons.has_key(key):
            self.open_rulebook()
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and (rule := self.links.at(event.pos)):
            self.open_rulebook(rule)
        super().handle(event)

    @property
    def sheet(self) -> pygame.Rect:
        """The window, but no wider than reads well."""
        area = self.app.area
        return pygame.Rect(0, 0, min(area.width, self.px(1400)) - self.px(48), area.height).move_to(
            centerx=area.centerx
        )

    @property
    def body(self) -> pygame.Rect:
        return pygame.Rect(self.sheet.x, self.px(66), self.sheet.width, self.sheet.height - self.px(66 + 68))

    def go_back(self) -> None:
        self.app.pop()

    def footer(self, left: Sequence[Command], right: Sequence[Command]) -> list[Placed]:
        px, sheet = self.px, self.sheet
        top = sheet.bottom - px(BUTTON_HEIGHT + 12)
        back = Command("Back", self.go_back, "escape")
        first = flow(px, [back, *left], sheet.move_to(y=top))
        last = right_aligned(px, right, sheet.right, top) if right else []
        if last and first[-1][1].right > last[0][1].left:
            return spread(px, [back, *left, *right], sheet.move_to(y=top, height=px(BUTTON_HEIGHT)))
        return first + last

    def draw(self, surface: pygame.Surface) -> None:
        px, area = self.px, self.app.area
        self.links = Links()
        surface.fill(PANEL)
        pygame.draw.rect(surface, BAR, area.move_to(height=px(54)))
        pygame.draw.rect(surface, BAR, area.move_to(y=area.bottom - px(56)))
        write(surface, self.title, px.font(22, bold=True), width=self.sheet.width, midleft=(self.sheet.x, px(27)))


@lru_cache(maxsize=4)
def _widest(labels: tuple[str, ...], face: pygame.font.Font) -> int:
    return max((face.size(printable(label[:80]))[0] for label in labels), default=0)


class ListPage(Page):
    """A list on the left, which scrolls, and the chosen item on the right."""

    row_height = ROW_HEIGHT
    chosen = 0
    _first = 0
    _followed: object = None
    _dragging = False

    def labels(self) -> Sequence[str]:
        raise NotImplementedError

    @property
    def list_area(self) -> pygame.Rect:
        """The list's area, as wide as its labels within limits."""
        px = self.px
        widest = _widest(tuple(self.labels()), px.font(BODY - 1, bold=True))
        return self.body.move_to(width=min(max(px(150), widest + px(28)), self.body.width * 3 // 10))

    @property
    def detail(self) -> pygame.Rect:
        left = self.list_area.right + self.px(20)
        return pygame.Rect(left, self.body.y, self.body.right - left, self.body.height)

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.labels()) and number != self.chosen:
            self.chosen, self.focus = number, None
            self.app.rebuild()

    def shown(self) -> range:
        """The list moves only to bring a new choice into view, so a row stays under the mouse that clicked it."""
        count, fitting = len(self.labels()), max(3, self.list_area.height // self.px(self.row_height))
        if self._followed != (self.chosen, count, fitting):
            self._followed = self.chosen, count, fitting
            nearest = min(max(self._first, self.chosen - fitting + 1), self.chosen)
            self._first = nearest if abs(nearest - self._first) <= 1 else self.chosen - fitting // 2
        self._first = max(0, min(self._first, count - fitting))
        return range(self._first, min(count, self._first + fitting))

    @property
    def _rail(self) -> pygame.Rect:
        px, area = self.px, self.list_area
        return pygame.Rect(area.right + px(4), area.y, px(6), len(self.shown()) * px(self.row_height) - px(4))

    def draw(self, surface: pygame.Surface) -> None:
        """Draw the page, with a thumb beside a list that is longer than its room."""
        super().draw(surface)
        rail, shown, count = self._rail, self.shown(), len(self.labels())
        if len(shown) < count:
            thumb = rail.move_to(
                y=rail.y + rail.height * shown.start // count, height=max(rail.width, rail.height * len(shown) // count)
            )
            pygame.draw.rect(surface, BAR, rail, border_radius=rail.width)
            pygame.draw.rect(surface, DIM, thumb, border_radius=rail.width)

    def rows(self) -> list[Placed]:
        px, area, labels, first = self.px, self.list_area, self.labels(), self.shown().start
        return [
            (
                Command(labels[number], self._chooser(number), chosen=number == self.chosen, row=True),
                pygame.Rect(
                    area.x, area.y + (number - first) * px(self.row_height), area.width, px(self.row_height - 4)
                ),
            )
            for number in self.shown()
        ]

    def _chooser(self, number: int) -> Callable[[], None]:
        return lambda: self.choose(number)

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self.choose(self.chosen + (1 if key == "down" else -1))
        elif key in ("home", "end") and not self.typing:
            self.choose(0 if key == "home" else len(self.labels()) - 1)
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self.list_area.collidepoint(event.pos):
            self._first -= event.y * _ROWS_A_NOTCH
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self._dragging = self._rail.inflate(self.px(10), 0).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        if self._dragging and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            along = (event.pos[1] - self._rail.y) / max(1, self._rail.height)
            self._first = round(along * len(self.labels()) - len(self.shown()) / 2)
        super().handle(event)
