"""A comparison as a chart: each figure with the change and without, and the difference with its interval."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from firefight.client.ui.style import CARD, DIM, SIDE_TEXT, TEXT, Colour, Metrics
from firefight.client.ui.text import write
from firefight.engine.words import Side
from firefight.simulation.intervals import Estimate
from firefight.simulation.summary import Report


class _Line(NamedTuple):
    """Lines of one ``unit`` share a scale."""

    label: str
    colour: Colour
    unit: str
    on: Estimate
    off: Estimate
    change: Estimate

    @property
    def form(self) -> str:
        return ".0%" if self.unit == "games" else ".1f"


def _lines(report: Report) -> Iterator[_Line]:
    on, off, change = report.summary, report.without, report.difference
    assert off and change
    for side in Side:
        yield _Line(f"{side.label} wins", SIDE_TEXT[side], "games", *(of.shares[side] for of in (on, off, change)))
    for side in Side:
        yield _Line(f"{side.label} losses", SIDE_TEXT[side], "units", *(of.losses[side] for of in (on, off, change)))
    yield _Line("Turns", TEXT, "turns", on.turns, off.turns, change.turns)


def draw_plot(surface: pygame.Surface, px: Metrics, report: Report, area: pygame.Rect) -> None:
    lines = list(_lines(report))
    step, face = min(px(52), area.height // (len(lines) + 1)), px.font(15)
    with_x, without_x, change_x = (area.x + area.width * share // 100 for share in (15, 22, 31))
    left = area.x + area.width * 52 // 100
    middle, half = (left + area.right) // 2, (area.right - left) // 2 - px(16)
    y = area.y + step // 2
    for x, text in ((with_x, "With"), (without_x, "Without"), (change_x, "Change (95% interval)")):
        write(surface, text, px.font(14), DIM, midleft=(x, y))
    write(surface, "A bar that crosses this line could be chance", px.font(14), DIM, center=(middle, y))
    for line in lines:
        y += step
        row = pygame.Rect(area.x, y - step // 2 + px(2), area.width, step - px(4))
        pygame.draw.rect(surface, CARD, row, border_radius=px(6))
        write(surface, line.label, px.font(15, bold=True), line.colour, midleft=(area.x + px(12), y))
        write(surface, f"{line.on.value:{line.form}}", face, midleft=(with_x, y))
        write(surface, f"{line.off.value:{line.form}}", face, midleft=(without_x, y))
        write(surface, line.change.text(f"+{line.form}").replace("-", "−"), face, midleft=(change_x, y))
        pygame.draw.line(surface, DIM, (middle, row.top - px(2)), (middle, row.bottom + px(2)))
        widest = max(abs(end or 0) for other in lines if other.unit == line.unit for end in other.change) or 1
        value, low, high = (middle + half * (end or 0) / widest for end in line.change)
        if line.change.low is not None:
            pygame.draw.line(surface, line.colour, (low, y), (high, y), px(4))
        pygame.draw.aacircle(surface, line.colour, (value, y), px(7))
