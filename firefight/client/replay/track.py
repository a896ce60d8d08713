"""Drawing the timeline, with its turns, its marks and the lead in points."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from math import ceil

import pygame
from pygame import Vector2

from firefight.client.ui.style import DIM, GOLD, INK, ORANGE, RULE_LINE, SIDE_COLOURS, SIDE_TEXT, TEXT, Metrics
from firefight.client.ui.text import write
from firefight.coach.fortunes import Fortune
from firefight.engine.cards import signed
from firefight.engine.words import Side
from firefight.seat.timeline import Timeline


def stop_under(timeline: Timeline, area: pygame.Rect, x: int) -> int:
    return max(0, min(timeline.last, round((x - area.x) / area.width * timeline.last)))


def _draw_lead(
    surface: pygame.Surface, timeline: Timeline, rail: pygame.Rect, reach: int, x_of: Callable[[int], float]
) -> None:
    """The US's above the rail, and the USSR's below."""
    most, start = max(abs(stop.lead) for stop in timeline.stops), 0
    for lead, run in groupby(stop.lead for stop in timeline.stops):
        end = start + len(list(run))
        if lead:
            left, right = round(x_of(start)), round(x_of(min(end, timeline.last)))
            bar = pygame.Rect(left, rail.bottom, max(2, right - left), ceil(reach * abs(lead) / most))
            side, bar = (Side.US, bar.move_to(bottom=rail.top)) if lead > 0 else (Side.USSR, bar)
            surface.fill(SIDE_COLOURS[side], bar)
        start = end


def draw_chances(surface: pygame.Surface, px: Metrics, area: pygame.Rect, line: Sequence[Fortune], at: int) -> None:
    """The US's chance from the foot and the USSR's from the head, and dashes for the US's had the dice been even."""

    def points(value: Callable[[Fortune], float]) -> list[tuple[float, float]]:
        across = area.width / max(1, len(line) - 1)
        shares = [min(1, max(0, value(fortune))) for fortune in line]
        return [(area.x + across * stop, area.bottom - 1 - (area.height - 1) * up) for stop, up in enumerate(shares)]

    if len(line) < 2:
        return
    surface.fill(pygame.Color(SIDE_COLOURS[Side.USSR]).lerp(INK, 0.6), area)
    chance = points(lambda fortune: fortune.chance)
    pygame.draw.polygon(
        surface, SIDE_COLOURS[Side.US], [*chance, (area.right, area.bottom - 1), (area.x, area.bottom - 1)]
    )
    pygame.draw.line(surface, DIM, area.midleft, area.midright)
    without_luck, clip = points(lambda fortune: fortune.chance - fortune.luck), surface.get_clip()
    for x in range(area.x, area.right, px(9)):
        surface.set_clip(clip.clip(area.move_to(x=x, width=px(5))))
        pygame.draw.lines(surface, GOLD, False, without_luck, px(1.5))
    surface.set_clip(clip)
    write(surface, "USSR", px.font(10), topleft=(area.x + px(5), area.top))
    write(surface, "US", px.font(10), bottomleft=(area.x + px(5), area.bottom))
    pygame.draw.aalines(surface, TEXT, False, chance)
    pygame.draw.line(surface, TEXT, (chance[at][0], area.top), (chance[at][0], area.bottom - 1), px(2))


def chances_in_words(line: Sequence[Fortune], at: int) -> str:
    now = line[at]
    luck, play = (signed(round(100 * part)) for part in (now.luck, now.chance - line[0].chance - now.luck))
    return f"To win: US {now.chance:.0%}, USSR {1 - now.chance:.0%}. US so far: dice {luck}, play {play} (dashes)"


def draw_track(
    surface: pygame.Surface, px: Metrics, area: pygame.Rect, timeline: Timeline, at: int, notes: Iterable[int]
) -> None:
    def x_of(stop: int) -> float:
        return area.x + area.width * stop / max(1, timeline.last)

    rail = pygame.Rect(area.x, area.centery - px(1), area.width, px(3))
    _draw_lead(surface, timeline, rail, px(11), x_of)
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
            slant = 0 if line.side is Side.USSR else 45
            for arm in (Vector2(size * 1.1, 0).rotate(slant + turn) for turn in (0, 90)):
                pygame.draw.line(
                    surface, SIDE_TEXT[line.side] if line.side else TEXT, centre - arm, centre + arm, px(3)
                )
        elif line.milestone == "mine":
            pygame.draw.polygon(surface, ORANGE, [centre + Vector2(size, 0).rotate(90 * corner) for corner in range(4)])
        else:
            pygame.draw.rect(surface, TEXT, pygame.Rect(0, 0, size * 3, size).move_to(center=centre))
    if turning := timeline.turning_point:
        star = [Vector2(0, -px(4 if ray % 2 else 9)).rotate(36 * ray) for ray in range(10)]
        for colour, grown in ((INK, 1.3), (GOLD, 1)):
            pygame.draw.polygon(surface, colour, [ray * grown + (x_of(turning.stop), rail.centery) for ray in star])
    for stop in notes:
        pygame.draw.aacircle(surface, GOLD, (x_of(stop), rail.centery), px(4))
    pygame.draw.aacircle(surface, INK, (x_of(at), rail.centery), px(9))
    pygame.draw.aacircle(surface, TEXT, (x_of(at), rail.centery), px(7))
