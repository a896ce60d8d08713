"""A page of settings: each row has a name, a line on what it does, and its choices."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from firefight.client.scenes.page import Page
from firefight.client.ui.commands import Command, Placed, right_aligned
from firefight.client.ui.style import CARD, DIM, RULE_ID, WARNING
from firefight.client.ui.text import write, write_fitted

_TALLEST_ROW = 64
_TWO_LINES = 42


@dataclass(frozen=True)
class Choice:
    title: str
    summary: str
    labels: Mapping[Any, str]
    value: object
    change: Callable[[Any], None]
    rule: str = ""
    warning: str = ""
    """Shown in place of the summary."""


class ChoicePage(Page):
    def choices(self) -> list[Choice]:
        raise NotImplementedError

    @property
    def table(self) -> pygame.Rect:
        return self.body

    def _rows(self) -> list[tuple[Choice, pygame.Rect]]:
        choices, area = self.choices(), self.table
        step = min(self.px(_TALLEST_ROW), area.height // len(choices))
        return [
            (choice, area.move_to(y=area.y + n * step, height=step - self.px(4))) for n, choice in enumerate(choices)
        ]

    def _buttons(self, choice: Choice, row: pygame.Rect) -> list[Placed]:
        commands = [
            Command(
                label, partial(choice.change, value), chosen=(value, type(value)) == (choice.value, type(choice.value))
            )
            for value, label in choice.labels.items()
        ]
        return right_aligned(self.px, commands, row.right - self.px(10), row.centery - self.px(16))

    def layout(self) -> list[Placed]:
        return [button for choice, row in self._rows() for button in self._buttons(choice, row)]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, rows = self.px, self._rows()
        indent = px(50 if any(choice.rule for choice, _ in rows) else 16)
        titles = max(px.font(15, bold=True).size(choice.title)[0] for choice, _ in rows) + px(12)
        for choice, row in rows:
            pygame.draw.rect(surface, CARD, row, border_radius=px(6))
            left, right = row.x + indent, self._buttons(choice, row)[0][1].left - px(10)
            cited = write(surface, choice.rule, px.font(14, bold=True), RULE_ID, midleft=(row.x + px(12), row.centery))
            self.links.add(cited, choice.rule)
            beside = row.height < px(_TWO_LINES)
            if beside:
                write(surface, choice.title, px.font(15, bold=True), midleft=(left, row.centery))
                room = pygame.Rect(left + titles, row.y - px(1), right - left - titles, row.height + px(3))
            else:
                write(surface, choice.title, px.font(16, bold=True), topleft=(left, row.centery - px(21)))
                room = pygame.Rect(left, row.centery, right - left, row.bottom + px(2) - row.centery)
            colour = WARNING if choice.warning else DIM
            write_fitted(surface, px, choice.warning or choice.summary, 13, colour, room, middle=beside)
