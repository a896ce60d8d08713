"""Handfuls of dice. A success is a white die with a tick, and a failure a dark one with a cross."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import pygame
from pygame import Vector2

from firefight.art.fonts import font
from firefight.client.ui.dice import PIPS
from firefight.client.ui.style import DANGER, DIM, GO, INK, TEXT, WHITE, Metrics
from firefight.client.ui.text import printable, write
from firefight.engine.events import Handful

_DIE = 30
_PITCH = 33
_LEAST_LABEL = 78
_MOST_LABEL = 140
_ROW_GAP = 5
_MOST_IN_A_ROW = 10
_TUMBLING = 0.4
"""The share of its own time for which a handful rolls."""
_OVERSAMPLE = 3
# Seen from above, on a square from -1 to 1: each die's outline, and the face that is up.
_HEXAGON = [Vector2(0, -1).rotate(60 * corner) for corner in range(6)]
_DECAGON = [Vector2(0, -1).rotate(36 * corner) for corner in range(10)]
_SHAPES = {
    8: (_HEXAGON, _HEXAGON[::2]),
    10: (
        [Vector2(point) for point in ((0, -1), (0.97, -0.12), (0.97, 0.3), (0, 1), (-0.97, 0.3), (-0.97, -0.12))],
        [Vector2(point) for point in ((0, -1), (0.7, 0.32), (0, 0.68), (-0.7, 0.32))],
    ),
    12: (_DECAGON, [corner * 0.76 for corner in _DECAGON[::2]]),
}


@lru_cache(maxsize=256)
def die_face(sides: int, value: int, size: int, succeeded: bool | None) -> pygame.Surface:
    large = pygame.Surface((size * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    body, ink = ((70, 76, 88), TEXT) if succeeded is False else (WHITE, INK)
    large.fill((*body, 0))
    middle, half = Vector2(large.get_rect().center), large.width / 2 - 1
    if sides in _SHAPES:
        outline, top = ([middle + point * half for point in shape] for shape in _SHAPES[sides])
        pygame.draw.polygon(large, pygame.Color(body).lerp((128, 135, 147), 0.5), outline)
        pygame.draw.polygon(large, body, top)
    else:
        # Up and to the left, so that the stamp covers no pip.
        cube = large.get_rect().scale_by(0.86).move_to(topleft=(0, 0))
        pygame.draw.rect(large, body, cube, border_radius=large.width // 6)
        for x, y in PIPS.get(value, ()):
            pygame.draw.circle(large, ink, cube.center + Vector2(x, y) * half * 0.42, half * 0.16)
    if succeeded is not None:
        _stamp(large, middle + Vector2(half * 0.7), half * 0.31, succeeded)
    face = pygame.transform.smoothscale(large, (size, size))
    if sides in _SHAPES:
        digits = font(round(size * (0.46 if value < 10 else 0.4)), bold=True)
        write(face, str(value), digits, ink, center=(size / 2, size / 2))
    return face


def _stamp(surface: pygame.Surface, centre: Vector2, radius: float, succeeded: bool) -> None:
    tick, cross = [[(-0.6, 0), (-0.15, 0.5), (0.6, -0.45)]], [[(-0.5, -0.5), (0.5, 0.5)], [(-0.5, 0.5), (0.5, -0.5)]]
    pygame.draw.circle(surface, GO if succeeded else DANGER, centre, radius)
    for stroke in tick if succeeded else cross:
        points = [centre + Vector2(point) * radius for point in stroke]
        pygame.draw.lines(surface, WHITE, False, points, max(2, round(radius / 2.6)))


def _label_width(px: Metrics, handfuls: Sequence[Handful]) -> int:
    widest = max((px.font(13, bold=True).size(printable(handful.label))[0] for handful in handfuls), default=0)
    return min(max(px(_LEAST_LABEL), widest + px(6)), px(_MOST_LABEL))


def handfuls_width(px: Metrics, handfuls: Sequence[Handful]) -> int:
    """The width at which they wrap least."""
    most = max(len(handful.rolled) for handful in handfuls)
    return _label_width(px, handfuls) + px(_PITCH) * min(_MOST_IN_A_ROW, most)


def _in_a_row(px: Metrics, width: int) -> int:
    return max(1, width // px(_PITCH))


def _height(px: Metrics, handful: Handful, width: int) -> int:
    return max(1, ceil(len(handful.rolled) / _in_a_row(px, width))) * px(_PITCH) + px(_ROW_GAP)


def handfuls_height(px: Metrics, handfuls: Sequence[Handful], width: int) -> int:
    room = width - _label_width(px, handfuls)
    return sum(_height(px, handful, room) for handful in handfuls)


def draw_handfuls(
    surface: pygame.Surface, px: Metrics, handfuls: Sequence[Handful], area: pygame.Rect, progress: float = 1
) -> None:
    """They are thrown one after another as ``progress`` goes from 0 to 1."""
    top, label = area.y, _label_width(px, handfuls)
    for number, handful in enumerate(handfuls):
        own, height = progress * len(handfuls) - number, _height(px, handful, area.width - label)
        if own < 0 or top + height - px(_ROW_GAP) > area.bottom:
            return
        _draw_handful(surface, px, handful, area.move_to(y=top), label, own)
        top += height


def _draw_handful(
    surface: pygame.Surface, px: Metrics, handful: Handful, area: pygame.Rect, label: int, progress: float
) -> None:
    sides, needs = handful.sides, handful.needs
    write(surface, handful.label, px.font(13, bold=True), width=label - px(4), topleft=(area.x, area.y - px(1)))
    write(surface, f"d{sides}, {needs}+" if needs else f"d{sides}", px.font(12), DIM, topleft=(area.x, area.y + px(15)))
    for number, value in enumerate(handful.rolled):
        row, column = divmod(number, _in_a_row(px, area.width - label))
        place = pygame.Rect(area.x + label + column * px(_PITCH), area.y + row * px(_PITCH), px(_DIE), px(_DIE))
        if progress >= _TUMBLING:
            face = die_face(sides, value, place.width, None if needs is None else value >= needs)
        else:
            passing = die_face(sides, (int(progress * 25) + number * 3) * 7 % sides + 1, place.width, None)
            face = pygame.transform.rotozoom(passing, (_TUMBLING - progress) * (700 if number % 2 else -500), 1)
        surface.blit(face, face.get_rect(center=place.center))
