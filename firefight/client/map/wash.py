"""A translucent colour over a set of hexes, kept as tiles so that panning costs only blits."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from firefight.art import layout
from firefight.board import Hex
from firefight.client.map.camera import Camera
from firefight.client.map.tiles import TILE
from firefight.client.ui.style import Colour


class Wash:
    """Each hex is stamped on a clear tile, which is then blended once, so that neighbours leave no seam."""

    def __init__(self, hexes: frozenset[Hex], colour: Colour, hatched: bool, scale: float) -> None:
        self._stamp = _hexagon(colour, scale).premul_alpha()
        self._corners = np.rint(_centres(hexes) * scale).astype(np.int64) - self._stamp.get_rect().center
        self._pitch = max(6, round(scale / 3)) if hatched else None
        self._tiles: dict[tuple[int, int], pygame.Surface | None] = {}

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        view, (x, y) = camera.view, camera.origin
        places = [
            (left, top)
            for left in range(view.left // TILE * TILE, view.right, TILE)
            for top in range(view.top // TILE * TILE, view.bottom, TILE)
        ]
        self._tiles = {at: self._tiles[at] if at in self._tiles else self._tile(*at) for at in places}
        clip = surface.get_clip()
        surface.set_clip(camera.viewport.clip(clip))
        tiles = [(tile, (x + left, y + top)) for (left, top), tile in self._tiles.items() if tile]
        surface.fblits(tiles, pygame.BLEND_PREMULTIPLIED)
        surface.set_clip(clip)

    def _tile(self, left: int, top: int) -> pygame.Surface | None:
        corners = self._corners - (left, top)
        x, y = corners.T
        corners = corners[(x > -self._stamp.width) & (x < TILE) & (y > -self._stamp.height) & (y < TILE)]
        if not corners.size:
            return None
        tile = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
        tile.fblits([(self._stamp, corner) for corner in corners.tolist()], pygame.BLEND_RGBA_MAX)
        if pitch := self._pitch:
            for start in range(-TILE - (left - top - TILE) % pitch - pitch, TILE + pitch, pitch):
                ends = (start - pitch, -pitch), (start + TILE + pitch, TILE + pitch)
                pygame.draw.line(tile, (0, 0, 0, 0), *ends, pitch * 2 // 3)
        return tile


wash = lru_cache(maxsize=8)(Wash)


@lru_cache(maxsize=8)
def _centres(hexes: frozenset[Hex]) -> NDArray[np.float64]:
    return np.array([layout.centre(hex) for hex in hexes])


def _hexagon(colour: Colour, scale: float) -> pygame.Surface:
    """Half a pixel too large, since its place is rounded to a whole one."""
    radius, (x, y) = scale + 0.5, layout.centre(Hex.at(1, 1))
    across, down = math.ceil(radius), math.ceil(radius * layout.HALF_HEIGHT)
    stamp = pygame.Surface((2 * across + 1, 2 * down + 1), pygame.SRCALPHA)
    outline = [
        (across + round((corner_x - x) * radius), down + round((corner_y - y) * radius))
        for corner_x, corner_y in layout.corners(Hex.at(1, 1))
    ]
    pygame.draw.polygon(stamp, colour, outline)
    return stamp
