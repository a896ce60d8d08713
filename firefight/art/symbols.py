"""The map's conventional signs, as shapes in world units."""

from __future__ import annotations

import math
from itertools import pairwise

from firefight.art.layout import Point
from firefight.art.networks import Arm
from firefight.art.palette import Palette, blend
from firefight.art.shapes import Frame, Layer, Shape

BRIDGE_REACH = 0.62
"""No part of a bridge is further than this from the middle of its hexside."""


def way(arm: Arm, palette: Palette) -> list[Shape]:
    if arm.major:
        return [
            Shape(Layer.ROAD_EDGE, palette.road_edge, arm.points, 0.22, 2.6),
            Shape(Layer.ROAD, palette.road, arm.points, 0.155, 1.3),
        ]
    return [
        Shape(Layer.VERGE, palette.verge, arm.points, 0.14),
        Shape(Layer.TRAIL, palette.trail, arm.points[1:4], 0.055, 1.1),
        Shape(Layer.TRAIL, palette.trail, arm.points[5:8], 0.055, 1.1),
    ]


def water(arm: Arm, palette: Palette) -> list[Shape]:
    if arm.major:
        return [
            Shape(Layer.WATER_EDGE, palette.water_edge, arm.points, 0.44, 3.2),
            Shape(Layer.WATER, palette.water, arm.points, 0.37, 1.8),
            Shape(Layer.WATER_LIGHT, palette.water_light, arm.points, 0.19),
        ]
    return [
        Shape(Layer.WATER_EDGE, palette.water_edge, arm.points, 0.125, 1.3),
        Shape(Layer.WATER, palette.water, arm.points, 0.06),
    ]


def bank(ends: tuple[Point, Point], palette: Palette) -> list[Shape]:
    """Defilade. It shelters both hexes, so hachures fall from the crest on both sides."""
    frame = Frame.along(*ends)
    shapes = [Shape(Layer.SPOIL, palette.spoil, frame.points((-0.42, 0), (0.42, 0)), 0.3)]
    for side in (-1, 1):
        crest = 0.04 * side
        shapes.append(Shape(Layer.EARTHWORK, palette.earth, frame.points((-0.47, crest), (0.47, crest)), 0.022, 0.7))
        for step in range(-2, 3):
            along, foot = 0.17 * step, side * (0.17 if abs(step) == 2 else 0.22)
            hachure = frame.points((along - 0.045, crest), (along + 0.045, crest), (along, foot))
            shapes.append(Shape(Layer.EARTHWORK, palette.earth, hachure))
    return shapes


def entrenchment(middle: Point, palette: Palette) -> list[Shape]:
    """A traversed trench, wide enough to show round a counter and open at the top for the hex's number."""

    def at(degrees: float, radius: float) -> Point:
        angle = math.radians(degrees)
        return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)

    trench = []
    for bay in range(25):
        radius = 0.7 if bay % 2 else 0.81
        trench += [at(30 + 12 * bay, radius), at(42 + 12 * bay, radius)]
    return [
        Shape(Layer.SPOIL, palette.spoil, [at(degrees, 0.755) for degrees in range(33, 328, 7)], 0.23),
        *(Shape(Layer.EARTHWORK, palette.earth, leg, 0.052, 1.1) for leg in pairwise(trench)),
    ]


def bridge(ends: tuple[Point, Point], palette: Palette) -> list[Shape]:
    """A stone deck between splayed parapets, across the hexside with these ends."""
    frame = Frame.along(*ends)
    shapes = [
        Shape(Layer.STRUCTURE, blend(palette.water, palette.shadow, 0.5), frame.shifted(0.05).oblong(0.19, 0.17)),
        Shape(Layer.STRUCTURE, palette.stone, frame.oblong(0.17, 0.38)),
    ]
    for side in (-1, 1):
        parapet = frame.points((0.28 * side, -0.48), (0.17 * side, -0.35), (0.17 * side, 0.35), (0.28 * side, 0.48))
        shapes += [Shape(Layer.STRUCTURE, palette.parapet, leg, 0.06, 1.1) for leg in pairwise(parapet)]
    return shapes


def laid_bridge(ends: tuple[Point, Point], palette: Palette) -> list[Shape]:
    """Two ribbed treadways with cross-bracing between them."""
    frame = Frame.along(*ends)
    rib = blend(palette.girder, palette.wall, 0.55)
    bracing = frame.points(*((0.08 if step % 2 else -0.08, 0.13 * step) for step in range(-3, 4)))
    shapes = [Shape(Layer.STRUCTURE, rib, leg, 0.04, 1) for leg in pairwise(bracing)]
    for along in (-0.15, 0.15):
        tread = Frame(frame.points((along, 0))[0], frame.angle)
        shapes += [
            Shape(Layer.SHADOW, palette.shadow, tread.shifted(0.04).oblong(0.09, 0.5), opacity=110),
            Shape(Layer.STRUCTURE, palette.wall, tread.oblong(0.095, 0.5)),
            Shape(Layer.STRUCTURE, palette.girder, tread.oblong(0.07, 0.475)),
        ]
        ribs = (tread.points((-0.06, 0.12 * step), (0.06, 0.12 * step)) for step in range(-3, 4))
        shapes += [Shape(Layer.STRUCTURE, rib, line, 0.02) for line in ribs]
    return shapes
