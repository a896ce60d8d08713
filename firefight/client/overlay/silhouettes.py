"""Draws a counter's silhouette."""

from functools import lru_cache
from itertools import pairwise

import pygame

from firefight.client.ui.style import WHITE
from firefight.engine.silhouettes import LINES, SOLIDS

_OVERSAMPLE = 4


@lru_cache(maxsize=128)
def silhouette(name: str, width: int) -> pygame.Surface:
    unit = width * _OVERSAMPLE / 100
    large = pygame.Surface((width * _OVERSAMPLE, width * _OVERSAMPLE // 2), pygame.SRCALPHA)
    large.fill((*WHITE, 0))
    for shape in SOLIDS.get(name, ()):
        pygame.draw.polygon(large, WHITE, [(x * unit, y * unit) for x, y in shape])
    for shape in LINES.get(name, ()):
        for one, other in pairwise(pygame.Vector2(point) * unit for point in shape):
            pygame.draw.line(large, WHITE, one, other, max(_OVERSAMPLE + 1, round(5.5 * unit)))
    return pygame.transform.smoothscale(large, (width, width // 2))
