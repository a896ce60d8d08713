"""G7's fires: flames, with a domino on them."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Vector2

from firefight.board import Hex
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.markers import occupied_hexes
from firefight.client.ui.dice import PIPS
from firefight.client.ui.style import INK
from firefight.engine.view import View
from firefight.rules.guest.wildfire.dominoes import Blaze, Domino

_EMBERS = (226, 84, 20)
_IVORY = (252, 248, 234)
_OVERSAMPLE = 4
# A tongue of flame, from its foot at the origin to its tip one unit above.
_TONGUE = (
    *((0, 0), (-0.2, -0.04), (-0.33, -0.18), (-0.35, -0.36), (-0.24, -0.62), (-0.14, -0.48), (-0.1, -0.76)),
    *((0.08, -1), (0.1, -0.74), (0.27, -0.54), (0.35, -0.34), (0.32, -0.16), (0.2, -0.04)),
)
_FLAME = (((176, 40, 16), 1.0), ((250, 146, 28), 0.8), ((255, 226, 110), 0.48))


@lru_cache(maxsize=128)
def domino_face(domino: Domino, half: int) -> pygame.Surface:
    side = half * _OVERSAMPLE
    large = pygame.Surface((2 * side, side), pygame.SRCALPHA)
    rim = max(_OVERSAMPLE, side // 18)
    pygame.draw.rect(large, INK, large.get_rect(), border_radius=side // 6)
    pygame.draw.rect(large, _IVORY, large.get_rect().inflate(-2 * rim, -2 * rim), border_radius=side // 8)
    pygame.draw.line(large, INK, (side, side * 0.14), (side, side * 0.86), rim)
    for number, pips in enumerate(domino):
        for x, y in PIPS.get(pips, ()):
            pygame.draw.circle(large, INK, (side * (number + 0.5 + 0.24 * y), side * (0.5 + 0.24 * x)), side * 0.098)
    return pygame.transform.smoothscale(large, (2 * half, half))


def draw_flames(canvas: Canvas, view: View) -> None:
    hexes = frozenset(blaze.hex for blaze in view.all(Blaze).values())
    canvas.tint(hexes, (*_EMBERS, 150))
    canvas.outline(hexes, _FLAME[0][0], canvas.weight(0.06))
    for hex in sorted(hexes):
        for across, height in ((-0.42, 0.68), (0.42, 0.74), (0, 0.98)):
            foot = canvas.at(hex) + Vector2(across, 0.2) * canvas.radius
            for colour, share in _FLAME:
                canvas.polygon([foot + Vector2(point) * canvas.radius * height * share for point in _TONGUE], colour)


def draw_domino(canvas: Canvas, hex: Hex, domino: Domino, aside: bool = False) -> None:
    """With ``aside`` it lies on the hex's upper edge, clear of a counter."""
    face = domino_face(domino, round(max(canvas.px(13), canvas.radius * (0.46 if aside else 0.6))))
    centre = canvas.above(hex, 6) if aside else canvas.at(hex) + Vector2(0, canvas.radius * 0.36)
    canvas.surface.blit(face, face.get_rect(center=centre))


def draw_dominoes(canvas: Canvas, view: View) -> None:
    for _, blaze in sorted(view.all(Blaze).items()):
        draw_domino(canvas, blaze.hex, blaze.domino, aside=blaze.hex in occupied_hexes(view))
