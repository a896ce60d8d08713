"""A rectangle of the map at one scale."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pygame

from firefight.art.fields import Floats
from firefight.art.layout import Box, Point


def pixels_of(box: Box, scale: float) -> pygame.Rect:
    left, top, width, height = box
    x, y = round(left * scale), round(top * scale)
    return pygame.Rect(x, y, round((left + width) * scale) - x, round((top + height) * scale) - y)


@dataclass(frozen=True)
class Patch:
    """A surface and the pixels of the map that it holds, counted from the world's origin.

    Everything is rounded in those map-wide pixels before it is moved onto the surface, so patches meet without seams.
    """

    surface: pygame.Surface
    area: pygame.Rect
    scale: float

    @classmethod
    def blank(cls, area: pygame.Rect, scale: float) -> Patch:
        return cls(pygame.Surface(area.size, 0, 32), area, scale)

    @property
    def box(self) -> Box:
        left, top, width, height = self.area
        return left / self.scale, top / self.scale, width / self.scale, height / self.scale

    def part(self, area: pygame.Rect) -> Patch:
        """A patch that shares these pixels, which must lie within this one."""
        return Patch(self.surface.subsurface(self.local(area)), area, self.scale)

    def local(self, area: pygame.Rect) -> pygame.Rect:
        return area.move(-self.area.left, -self.area.top)

    def fill(self, colour: pygame.typing.ColorLike, area: pygame.Rect) -> None:
        self.surface.fill(colour, self.local(area.clip(self.area)))

    def stamp(self, picture: pygame.Surface, middle: Point) -> None:
        x, y = round(middle[0] * self.scale), round(middle[1] * self.scale)
        self.surface.blit(picture, self.local(picture.get_rect(center=(x, y))))

    def axes(self, extra: int = 0) -> tuple[Floats, Floats]:
        """The world x of each column of pixels and the world y of each row, and of some beyond the far edges."""
        xs = (np.arange(self.area.left, self.area.right + extra) + 0.5) / self.scale
        ys = (np.arange(self.area.top, self.area.bottom + extra) + 0.5) / self.scale
        return xs, ys
