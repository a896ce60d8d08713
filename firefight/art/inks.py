"""Anti-aliased fills and lines, as arrays of opacity, and laying them on a patch."""

import numpy as np
import pygame

from firefight.art.fields import Floats
from firefight.art.palette import Colour
from firefight.art.patch import Patch


def pixels_inside(values: Floats) -> Floats:
    """How far each pixel is inside the line where the values are zero. The last row and column only give slope."""
    here = values[:-1, :-1]
    depth: Floats = here / np.sqrt((values[:-1, 1:] - here) ** 2 + (values[1:, :-1] - here) ** 2 + 1e-12)
    return depth


def filled(depth: Floats) -> Floats:
    return (depth + 0.5).clip(0, 1)


def outlined(depth: Floats, width: float) -> Floats:
    cover: Floats = ((width + 1) / 2 - np.abs(depth)).clip(0, min(width, 1))
    return cover


def wash(patch: Patch, colour: Colour, opacity: Floats) -> None:
    red, green, blue = colour
    pixels = (opacity * 255).astype(np.uint8).astype("<u4") << 24 | np.uint32(red << 16 | green << 8 | blue)
    patch.surface.blit(pygame.image.frombuffer(np.ascontiguousarray(pixels).data, patch.area.size, "BGRA"))
