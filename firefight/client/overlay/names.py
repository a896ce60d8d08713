"""Place names that stand aside for counters."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import pygame
from pygame import Vector2

from firefight.art.lettering import Lettering

# The most that a halo adds to each side of a counter.
_HALO = 3
# In hex radii from where the map would print a name, nearest first.
_SHIFTS = sorted(
    (Vector2(across / 2, down / 4) for across in range(-7, 8) for down in range(-12, 11)), key=Vector2.length_squared
)

Name = tuple[pygame.Surface, pygame.Rect]


def printed_names(lettering: Lettering, scale: float) -> list[Name]:
    """In pixels from the world's origin."""
    return [(name, name.get_rect(center=Vector2(at) * scale)) for name, at in lettering.names_at(scale)]


def stood_aside(names: Sequence[Name], counters: Sequence[pygame.Rect], scale: float) -> Iterator[Name]:
    """Each in the nearest spot that is clear of counters and of other names, if there is one."""
    areas = [area for _, area in names]
    for number, (name, area) in enumerate(names):
        if area.inflate(2 * _HALO, 0).collidelist(counters) >= 0:
            taken = [*counters, *areas[:number], *areas[number + 1 :]]
            spots = (area.move(shift * scale) for shift in _SHIFTS)
            areas[number] = next((spot for spot in spots if spot.inflate(2 * _HALO, 0).collidelist(taken) < 0), area)
        yield name, areas[number]
