"""The roster, in a column beside the map."""

from __future__ import annotations

import pygame

from firefight.client.ui.style import CARD, DIM, FAINT, GOLD, PANEL, SIDE_TEXT, SMALL, TEXT, Metrics
from firefight.client.ui.text import write
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.seat.roster import RosterRow, roster

ROSTER_WIDTH = 230
_ROW = 19


class RosterPanel:
    def __init__(self) -> None:
        self.shown: list[tuple[pygame.Rect, RosterRow]] = []
        self._scrolled = 0
        self._known: tuple[View | None, Side | None, list[str | RosterRow]] = None, None, []

    def scroll(self, rows: int) -> None:
        self._scrolled += rows

    def row_at(self, position: tuple[int, int]) -> RosterRow | None:
        return next((row for area, row in self.shown if area.collidepoint(position)), None)

    def _lines(self, view: View, side: Side) -> list[str | RosterRow]:
        """Each group's heading, then its rows."""
        if self._known[0] is not view or self._known[1] is not side:
            lines: list[str | RosterRow] = []
            for group, rows in roster(view, side).items():
                lines += [f"{group} ({len(rows)})", *rows]
            self._known = view, side, lines
        return self._known[2]

    def draw(
        self, surface: pygame.Surface, px: Metrics, view: View, side: Side, area: pygame.Rect, selected: str | None
    ) -> None:
        pygame.draw.rect(surface, PANEL, area)
        inner, lines, step = area.inflate(-px(16), -px(10)), self._lines(view, side), px(_ROW)
        top = write(surface, f"{side.label} roster", px.font(bold=True), SIDE_TEXT[side], topleft=inner.topleft).bottom
        fitting = (inner.bottom - top) // step
        self._scrolled = max(0, min(self._scrolled, len(lines) - fitting))
        if len(lines) > fitting:
            write(surface, "scroll for more", px.font(11), FAINT, bottomright=(inner.right, top - px(2)))
        self.shown, bold = [], px.font(SMALL, bold=True)
        for number, line in enumerate(lines[self._scrolled : self._scrolled + fitting]):
            row = pygame.Rect(inner.x, top + number * step, inner.width, step)
            if isinstance(line, str):
                write(surface, line, bold, GOLD, midleft=row.midleft)
                continue
            if selected and line.unit == selected:
                pygame.draw.rect(surface, CARD, row.inflate(px(8), 0), border_radius=px(4))
            colour = TEXT if line.group == "Can act" else DIM
            name = write(surface, line.unit or "?", bold, colour, width=px(70), midleft=row.midleft)
            left = max(name.right + px(5), row.x + px(30))
            text = " · ".join(filter(None, (line.kind, line.status)))
            write(surface, text, px.font(12), colour, width=row.right - left, midleft=(left, row.centery))
            self.shown.append((row, line))
