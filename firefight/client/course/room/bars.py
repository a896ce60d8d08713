"""After Reveal: a bar for each answer, with its reason."""

from collections.abc import Callable, Sequence

import pygame

from firefight.client.course import strip
from firefight.client.ui.style import CARD, TEXT, WARNING, WHITE, Metrics
from firefight.client.ui.text import paragraph_height, printable, write, write_paragraph
from firefight.training.room import Bar

_SIZES = (19, 18, 17, 16, 15)
_BAR = 30
_GAP = 8


def _height(px: Metrics, bar: Bar, size: int, width: int) -> int:
    return px(_BAR + _GAP) + (paragraph_height(bar.reason, px.font(size), width) if bar.reason else 0)


def paged(px: Metrics, bars: Sequence[Bar], area: pygame.Rect) -> tuple[int, list[list[Bar]]]:
    """The largest size of text that needs the fewest pages, and the bars on each page."""
    layouts = []
    for size in _SIZES:
        pages: list[list[Bar]] = []
        used = area.height
        for bar in bars:
            height = _height(px, bar, size, area.width)
            if used + height - px(_GAP) > area.height:
                pages.append([])
                used = 0
            pages[-1].append(bar)
            used += height
        layouts.append((size, pages))
    return min(layouts, key=lambda layout: len(layout[1]))


def draw_bars(
    surface: pygame.Surface, px: Metrics, bars: Sequence[Bar], size: int, area: pygame.Rect, count: Callable[[Bar], str]
) -> None:
    top = area.y
    for bar in bars:
        rail = pygame.Rect(area.x, top, area.width, px(_BAR))
        pygame.draw.rect(surface, CARD, rail, border_radius=px(5))
        if bar.given:
            filled = rail.move_to(width=rail.width * bar.given // bar.among)
            pygame.draw.rect(surface, strip.RIGHT if bar.correct else strip.WRONG, filled, border_radius=px(5))
        right = write(
            surface, count(bar), px.font(18, bold=True), WHITE, midright=(rail.right - px(8), rail.centery)
        ).left
        room = right - rail.x - px(18)
        faces = [px.font(each, bold=True) for each in (18, 16, 14, 12)]
        face = next((face for face in faces if face.size(printable(bar.text))[0] <= room), faces[-1])
        write(surface, bar.text, face, WHITE, width=room, midleft=(rail.x + px(8), rail.centery))
        below = area.move_to(y=rail.bottom + px(1), height=area.bottom - rail.bottom)
        write_paragraph(surface, bar.reason, px.font(size), TEXT if bar.correct else WARNING, below)
        top += _height(px, bar, size, area.width)
