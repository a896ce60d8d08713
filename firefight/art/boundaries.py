"""The signs for what stands along a hexside: G6's treelines and G5's obstacles."""

from __future__ import annotations

import math
from random import Random

from firefight.art.layout import Point
from firefight.art.palette import Palette, blend
from firefight.art.shapes import Frame, Layer, Shape
from firefight.board import Obstacle

_LOBES = 7


def treeline(ends: tuple[Point, Point], palette: Palette) -> list[Shape]:
    """Crowns in single file, darker than a wood's, on a line that still shows when they are specks."""
    frame, dice = Frame.along(*ends), Random(f"{ends[0][0]:.1f} {ends[0][1]:.1f} {ends[1][1]:.1f}")
    shapes = [Shape(Layer.HEDGE_EDGE, palette.hedge_edge, ends, 0.1, 2)]
    for along in (-0.375, -0.125, 0.125, 0.375):
        crown = Frame(frame.points((along, dice.uniform(-0.03, 0.03)))[0], dice.uniform(0, math.tau))
        radius, leaf = dice.uniform(0.155, 0.2), blend(palette.hedge, dice.choice(palette.crowns), 0.3)
        shapes += [
            Shape(Layer.SHADOW, palette.shadow, _lobed(crown.shifted(0.06), radius), opacity=80),
            Shape(Layer.HEDGE_EDGE, palette.hedge_edge, _lobed(crown, radius)),
            Shape(Layer.HEDGE, leaf, _lobed(crown.shifted(-0.012), 0.8 * radius)),
            Shape(Layer.HEDGE, blend(leaf, palette.crown_light, 0.5), _lobed(crown.shifted(-0.04), 0.42 * radius)),
        ]
    return shapes


def obstacle(kind: Obstacle, ends: tuple[Point, Point], palette: Palette) -> list[Shape]:
    """The harder a wall is to force, the heavier its sign."""
    draw = {
        Obstacle.LOW_WALL: _low_wall,
        Obstacle.WALL: _wall,
        Obstacle.COMPOUND_WALL: _compound_wall,
        Obstacle.MOUND: _mound,
    }
    return draw[kind](Frame.along(*ends), palette)


def _lobed(frame: Frame, radius: float) -> list[Point]:
    angles = (math.tau * step / (4 * _LOBES) for step in range(4 * _LOBES))
    reaches = ((angle, radius * (0.86 + 0.14 * abs(math.sin(angle * _LOBES / 2)))) for angle in angles)
    return frame.points(*((reach * math.cos(angle), reach * math.sin(angle)) for angle, reach in reaches))


def _span(frame: Frame, half: float = 0.5) -> list[Point]:
    return frame.points((-half, 0), (half, 0))


def _low_wall(frame: Frame, palette: Palette) -> list[Shape]:
    """A string of loose stones."""
    stones = [frame.points((along - 0.035, 0), (along + 0.035, 0)) for along in (-0.4, -0.2, 0, 0.2, 0.4)]
    return [
        *(Shape(Layer.MASONRY_EDGE, palette.wall, stone, 0.115, 1.5) for stone in stones),
        *(Shape(Layer.MASONRY, palette.masonry, stone, 0.065) for stone in stones),
    ]


def _wall(frame: Frame, palette: Palette) -> list[Shape]:
    """Pale coping, with its joints."""
    joints = (frame.points((along, -0.05), (along, 0.05)) for along in (-0.3, -0.1, 0.1, 0.3))
    return [
        Shape(Layer.SHADOW, palette.shadow, _span(frame.shifted(0.05)), 0.15, opacity=80),
        Shape(Layer.MASONRY_EDGE, palette.wall, _span(frame), 0.16, 2.8),
        Shape(Layer.MASONRY, palette.masonry, _span(frame), 0.1, 1.1),
        *(Shape(Layer.STRUCTURE, palette.wall, joint, 0.018) for joint in joints),
    ]


def _compound_wall(frame: Frame, palette: Palette) -> list[Shape]:
    """Dark and thick, with square piers."""
    shapes = [
        Shape(Layer.SHADOW, palette.shadow, _span(frame.shifted(0.08)), 0.2, opacity=80),
        Shape(Layer.MASONRY_EDGE, palette.parapet, _span(frame), 0.19, 3),
        Shape(Layer.MASONRY, blend(palette.parapet, palette.stone, 0.3), _span(frame), 0.09),
    ]
    for origin in frame.points((-0.25, 0), (0.25, 0)):
        pier = Frame(origin, frame.angle)
        shapes += [
            Shape(Layer.STRUCTURE, palette.parapet, pier.oblong(0.1, 0.155)),
            Shape(Layer.STRUCTURE, palette.stone, pier.oblong(0.045, 0.06)),
        ]
    return shapes


def _mound(frame: Frame, palette: Palette) -> list[Shape]:
    """A smooth heap lit from the north-west, where defilade is hachured."""
    return [
        Shape(Layer.SHADOW, palette.shadow, _span(frame.shifted(0.05), 0.32), 0.36, opacity=80),
        Shape(Layer.EARTHWORK, palette.wall, _span(frame, 0.32), 0.37, 3.4),
        Shape(Layer.MASONRY_EDGE, blend(palette.mound, palette.wall, 0.4), _span(frame, 0.32), 0.32, 1.8),
        Shape(Layer.MASONRY, palette.mound, _span(frame.shifted(-0.02), 0.32), 0.22),
        Shape(Layer.MASONRY, blend(palette.mound, palette.masonry, 0.5), _span(frame.shifted(-0.035), 0.3), 0.08),
    ]
