"""The log, newest line first. An attack can be clicked for its working, and any other roll for its dice."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from firefight.client.ui.links import Links
from firefight.client.ui.style import CARD, DIM, FAINT, GOLD, RULE_ID, SIDE_COLOURS, SMALL, TEXT, Metrics
from firefight.client.ui.text import paragraph_height, write, write_paragraph
from firefight.engine.events import Line
from firefight.engine.view import View
from firefight.seat.log import brief, has_working, newest_first


class LogPanel:
    def __init__(self) -> None:
        self.area = pygame.Rect()
        self.picked: Line | None = None
        self._scrolled = 0
        self._shown: list[tuple[pygame.Rect, Line]] = []

    def reset(self) -> None:
        self.picked, self._scrolled = None, 0

    def scroll(self, lines: int) -> None:
        """Positive goes back in time."""
        self._scrolled = max(0, self._scrolled + lines)

    def click(self, position: tuple[int, int]) -> None:
        line = next((line for area, line in self._shown if area.collidepoint(position)), None)
        self.picked = line if line and has_working(line) and line is not self.picked else None

    def pick_earlier_attack(self, lines: Sequence[Line]) -> None:
        """For the keyboard: each press goes one attack further back, and past the first lets go."""
        backwards = list(reversed(lines))
        start = next((number + 1 for number, line in enumerate(backwards) if line is self.picked), 0)
        earlier = ((number, line) for number, line in enumerate(backwards) if number >= start and has_working(line))
        self._scrolled, self.picked = next(earlier, (0, None))

    def draw(
        self, surface: pygame.Surface, px: Metrics, view: View, lines: Sequence[Line], area: pygame.Rect, links: Links
    ) -> None:
        self.area, self._shown = area, []
        self._scrolled = min(self._scrolled, max(0, len(lines) - 1))
        if area.height < px(40) or not lines:
            return
        heading = f"LOG ({self._scrolled} newer above)" if self._scrolled else "LOG"
        y = write(surface, heading, px.font(11, bold=True), FAINT, topleft=area.topleft).bottom + px(2)
        for line in newest_first(lines[: len(lines) - self._scrolled], folded=not self._scrolled):
            face, words = px.font(SMALL, bold=line.heading), brief(view, line)
            text = pygame.Rect(area.x + px(9), y, area.width - px(36), area.bottom - y)
            row = pygame.Rect(area.x, y, area.width, min(paragraph_height(words, face, text.width), text.height))
            if text.height < face.get_linesize():
                break
            if line is self.picked:
                pygame.draw.rect(surface, CARD, row.inflate(px(8), px(2)), border_radius=px(4))
            if line.side and not line.heading:
                pygame.draw.rect(surface, SIDE_COLOURS[line.side], (area.x, y + px(3), px(3), row.height - px(5)))
            colour = GOLD if line.heading else TEXT if has_working(line) or line.milestone else DIM
            write_paragraph(surface, words, face, colour, text)
            cited = write(surface, line.rule or "", px.font(11), RULE_ID, topright=(area.right, y + px(1)))
            links.add(cited, line.rule)
            self._shown.append((row, line))
            y = row.bottom + px(3)
