"""Drawing the timeline, with its turns and marks."""

from __future__ import annotations

from collections.abc import Iterable

import pygame
from pygame import Vector2

from firefight.client.replay.timeline import Timeline
from firefight.client.ui.style import DIM, GOLD, INK, ORANGE, RULE_LINE, SIDE_TEXT, TEXT, Metrics
from firefight.client.ui.text import write


def stop_under(timeline: Timeline, area: pygame.Rect, x: int) -> int:
    return max(0, min(timeline.last, round((x - area.x) / area.width * timeline.last)))


def draw_track(
    surface: pygame.Surface, px: Metrics, area: pygame.Rect, timeline: Timeline, at: int, notes: Iterable[int]
) -> None:
    def x_of(stop: int) -> float:
        return area.x + area.width * stop / max(1, timeline.last)

    rail = pygame.Rect(area.x, area.centery - px(2), area.width, px(5))
    pygame.draw.rect(surface, RULE_LINE, rail, border_radius=px(2))
    pygame.draw.rect(surface, DIM, rail.move_to(width=x_of(at) - area.x), border_radius=px(2))
    clear_from = 0
    for stop in timeline.turn_starts():
        pygame.draw.line(surface, DIM, (x_of(stop), rail.top), (x_of(stop), area.bottom))
        if x_of(stop) >= clear_from:
            label = f"T{timeline.stops[stop].turn}"
            clear_from = write(
                surface, label, px.font(11), DIM, bottomleft=(x_of(stop) + px(3), area.bottom + px(2))
            ).right
    size = px(5)
    for stop, line in timeline.marks:
        centre = Vector2(x_of(stop), area.top + size + px(1))
        if line.milestone == "loss":
            for arm in (Vector2(size, size) * 0.8, Vector2(size, -size) * 0.8):
                pygame.draw.line(
                    surface, SIDE_TEXT[line.side] if line.side else TEXT, centre - arm, centre + arm, px(3)
                )
        elif line.milestone == "mine":
            pygame.draw.polygon(surface, ORANGE, [centre + Vector2(size, 0).rotate(90 * corner) for corner in range(4)])
        else:
            pygame.draw.rect(surface, TEXT, pygame.Rect(0, 0, size * 3, size).move_to(center=centre))
    for stop in notes:
        pygame.draw.aacircle(surface, GOLD, (x_of(stop), rail.centery), px(4))
    pygame.draw.aacircle(surface, INK, (x_of(at), rail.centery), px(9))
    pygame.draw.aacircle(surface, TEXT, (x_of(at), rail.centery), px(7))
