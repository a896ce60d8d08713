"""Outlines and strokes in world units, and their anti-aliased drawing."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

import pygame

from firefight.art.layout import Point
from firefight.art.palette import Colour
from firefight.art.patch import Patch

_SUPERSAMPLE = 3
_SHAPES_A_STEP = 60


class Layer(IntEnum):
    """The order of drawing. Every edge goes down before any filling, which is what makes junctions join."""

    SHADOW = auto()
    VERGE = auto()
    SPOIL = auto()
    WATER_EDGE = auto()
    WATER = auto()
    WATER_LIGHT = auto()
    EARTHWORK = auto()
    HEDGE_EDGE = auto()
    HEDGE = auto()
    TRAIL = auto()
    ROAD_EDGE = auto()
    ROAD = auto()
    MASONRY_EDGE = auto()
    MASONRY = auto()
    STRUCTURE = auto()


@dataclass(frozen=True, slots=True)
class Shape:
    """A filled polygon or, given a width, a line with round ends that is never thinner than ``least_pixels``."""

    layer: Layer
    colour: Colour
    points: Sequence[Point]
    width: float = 0
    least_pixels: float = 0
    opacity: int = 255


@dataclass(frozen=True, slots=True)
class Frame:
    """Local axes, so that a symbol can be described once and set down at any place and angle."""

    origin: Point
    angle: float

    @classmethod
    def along(cls, start: Point, end: Point) -> Frame:
        return cls(between(start, end), math.atan2(end[1] - start[1], end[0] - start[0]))

    def points(self, *local: Point) -> list[Point]:
        (x, y), cos, sin = self.origin, math.cos(self.angle), math.sin(self.angle)
        return [(x + along * cos - across * sin, y + along * sin + across * cos) for along, across in local]

    def oblong(self, half_length: float, half_width: float) -> list[Point]:
        return self.points(
            (-half_length, -half_width),
            (half_length, -half_width),
            (half_length, half_width),
            (-half_length, half_width),
        )

    def shifted(self, by: float) -> Frame:
        """Moved to the south-east, where shadows fall."""
        return Frame((self.origin[0] + by, self.origin[1] + by), self.angle)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def curve(start: Point, control: Point, end: Point, steps: int) -> list[Point]:
    """Points along a quadratic Bézier curve."""
    shares = (step / steps for step in range(steps + 1))
    return [between(between(start, control, share), between(control, end, share), share) for share in shares]


def draw(patch: Patch, shapes: Sequence[Shape]) -> Iterator[None]:
    """Draw shapes large and shrink them onto the patch, pausing after each short step."""
    if not shapes:
        return
    canvas = pygame.Surface((patch.area.width * _SUPERSAMPLE, patch.area.height * _SUPERSAMPLE), pygame.SRCALPHA)
    touched = []
    for count, shape in enumerate(sorted(shapes, key=lambda shape: shape.layer), start=1):
        touched += _trace(canvas, patch, shape)
        if count % _SHAPES_A_STEP == 0:
            yield
    touched = [rect for rect in touched if rect]
    if not touched:
        return
    yield
    used = touched[0].unionall(touched)
    left, top = used.left // _SUPERSAMPLE, used.top // _SUPERSAMPLE
    size = math.ceil(used.right / _SUPERSAMPLE) - left, math.ceil(used.bottom / _SUPERSAMPLE) - top
    drawn = canvas.subsurface([_SUPERSAMPLE * length for length in (left, top, *size)])
    patch.surface.blit(pygame.transform.smoothscale(drawn, size), (left, top), special_flags=pygame.BLEND_PREMULTIPLIED)


def _trace(canvas: pygame.Surface, patch: Patch, shape: Shape) -> list[pygame.Rect]:
    """Draw one shape, and return the parts of the canvas that it changed."""
    zoom = patch.scale * _SUPERSAMPLE
    left, top = patch.area.left * _SUPERSAMPLE, patch.area.top * _SUPERSAMPLE
    colour = pygame.Color(*shape.colour, shape.opacity).premul_alpha()
    points = [(x * zoom, y * zoom) for x, y in shape.points]
    touched = []
    if shape.width:
        # pygame fills a polygon's boundary too, which widens it by one pixel of the canvas.
        radius = (max(shape.width * zoom, shape.least_pixels * _SUPERSAMPLE) - 1) / 2
        for x, y in (points[0], points[-1]):
            touched.append(pygame.draw.circle(canvas, colour, (round(x) - left, round(y) - top), radius))
        points = _ribbon(points, max(radius, 0))
    touched.append(
        pygame.draw.polygon(canvas, colour, [(round(x - 0.5) - left, round(y - 0.5) - top) for x, y in points])
    )
    return touched


def _ribbon(line: list[Point], radius: float) -> list[Point]:
    """The outline of a thick line that bends only gently."""
    one_side, other_side = [], []
    for before, (x, y), after in zip([line[0], *line[:-1]], line, [*line[1:], line[-1]], strict=True):
        reach = radius / (math.dist(before, after) or 1)
        across, down = (before[1] - after[1]) * reach, (after[0] - before[0]) * reach
        one_side.append((x + across, y + down))
        other_side.append((x - across, y - down))
    return one_side + other_side[::-1]
