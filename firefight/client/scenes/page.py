"""A full-window screen with a title, and a row of buttons along the bottom."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pygame

from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, flow, right_aligned
from firefight.client.ui.scene import Form
from firefight.client.ui.style import BAR, DIM, PANEL
from firefight.client.ui.text import write

ROW_HEIGHT = 38


class Page(Form):
    title = ""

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

    def footer(self, left: Sequence[Command], right: Sequence[Command]) -> list[Placed]:
        px, sheet = self.px, self.sheet
        top = sheet.bottom - px(BUTTON_HEIGHT + 12)
        back = Command("Back", self.app.pop, "escape")
        return flow(px, [back, *left], sheet.move_to(y=top)) + (
            right_aligned(px, right, sheet.right, top) if right else []
        )

    def draw(self, surface: pygame.Surface) -> None:
        px, area = self.px, self.app.area
        surface.fill(PANEL)
        pygame.draw.rect(surface, BAR, area.move_to(height=px(54)))
        pygame.draw.rect(surface, BAR, area.move_to(y=area.bottom - px(56)))
        write(surface, self.title, px.font(22, bold=True), width=self.sheet.width, midleft=(self.sheet.x, px(27)))


class ListPage(Page):
    """A list on the left, which the arrow keys and the wheel move through, and the chosen item on the right."""

    chosen = 0

    def labels(self) -> Sequence[str]:
        raise NotImplementedError

    @property
    def list_area(self) -> pygame.Rect:
        return self.body.move_to(width=min(self.px(300), self.body.width * 22 // 100))

    @property
    def detail(self) -> pygame.Rect:
        left = self.list_area.right + self.px(20)
        return pygame.Rect(left, self.body.y, self.body.right - left, self.body.height)

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.labels()) and number != self.chosen:
            self.chosen, self.focus = number, None
            self.app.rebuild()

    def _shown(self) -> range:
        count, fitting = len(self.labels()), max(3, self.list_area.height // self.px(ROW_HEIGHT))
        first = max(0, min(self.chosen - fitting // 2, count - fitting))
        return range(first, min(count, first + fitting))

    def draw(self, surface: pygame.Surface) -> None:
        """With a thumb beside a list that is longer than its room."""
        super().draw(surface)
        area, shown, count = self.list_area, self._shown(), len(self.labels())
        if len(shown) < count:
            rail = pygame.Rect(area.right + self.px(4), area.y, self.px(4), len(shown) * self.px(ROW_HEIGHT))
            thumb = rail.move_to(
                y=rail.y + rail.height * shown.start // count, height=rail.height * len(shown) // count
            )
            pygame.draw.rect(surface, BAR, rail)
            pygame.draw.rect(surface, DIM, thumb)

    def rows(self) -> list[Placed]:
        px, area, labels, first = self.px, self.list_area, self.labels(), self._shown().start
        return [
            (
                Command(labels[number], self._chooser(number), chosen=number == self.chosen, row=True),
                pygame.Rect(area.x, area.y + (number - first) * px(ROW_HEIGHT), area.width, px(ROW_HEIGHT - 4)),
            )
            for number in self._shown()
        ]

    def _chooser(self, number: int) -> Callable[[], None]:
        return lambda: self.choose(number)

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self.choose(self.chosen + (1 if key == "down" else -1))
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self.list_area.collidepoint(pygame.mouse.get_pos()):
            self.choose(self.chosen - event.y)
        super().handle(event)
