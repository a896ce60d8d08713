"""The houses of a town hex: lining its streets first, then filling what room is left."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from firefight.art import layout
from firefight.art.layout import HALF_HEIGHT, Point
from firefight.art.networks import Arm
from firefight.art.palette import Colour, Palette, blend
from firefight.art.shapes import Frame, Layer, Shape
from firefight.board.hexes import DIRECTIONS, Hex

_STREET_ROOM = 0.135
_WATER_ROOM = 0.24
_GAP = 0.035
_WALL = 0.014
_HEADINGS = [layout.heading(direction) for direction in DIRECTIONS]


@dataclass(frozen=True, slots=True)
class _Plot:
    frame: Frame
    half_length: float
    half_width: float

    def distance(self, point: Point) -> float:
        x, y = point[0] - self.frame.origin[0], point[1] - self.frame.origin[1]
        cos, sin = math.cos(self.frame.angle), math.sin(self.frame.angle)
        along, across = abs(x * cos + y * sin) - self.half_length, abs(y * cos - x * sin) - self.half_width
        return math.hypot(max(along, 0), max(across, 0))

    def crowds(self, other: _Plot) -> bool:
        if math.dist(self.frame.origin, other.frame.origin) > 1.3 * (self.half_length + other.half_length) + _GAP:
            return False
        return self._is_touched_by(other) or other._is_touched_by(self)

    def _is_touched_by(self, other: _Plot) -> bool:
        length, width = other.half_length, other.half_width
        outline = other.frame.oblong(length, width) + other.frame.points((0, width), (0, -width), (0, 0))
        return any(self.distance(point) < _GAP for point in outline)


def houses(hex: Hex, streets: list[Arm], shores: list[Arm], palette: Palette) -> list[Shape]:
    # Only random() is used: it alone is promised to give the same numbers in every version of Python.
    dice = Random(hex.column * 1009 + hex.row)
    middle = layout.centre(hex)
    obstacles = [
        (point, _STREET_ROOM if arms is streets or not arm.major else _WATER_ROOM)
        for arms in (streets, shores)
        for arm in arms
        for point in arm.points[::2]
    ]
    built: list[_Plot] = []
    for plot in _plots(middle, streets, dice):
        if (
            _is_in_hex(plot, middle)
            and not any(plot.crowds(other) for other in built)
            and all(plot.distance(point) > room for point, room in obstacles)
        ):
            built.append(plot)
    roofs = palette.roofs
    return [shape for plot in built for shape in _house(plot, roofs[int(dice.random() * len(roofs))], dice, palette)]


def _plots(middle: Point, streets: list[Arm], dice: Random) -> Iterator[_Plot]:
    """Places to try, best first."""
    angle = math.pi * dice.random()
    for street in streets:
        for step in (2, 6, 4):
            frontage = Frame.along(street.points[step - 1], street.points[step + 1])
            angle = frontage.angle
            for side in (-1, 1):
                half_length, half_width = 0.14 + 0.05 * dice.random(), 0.095 + 0.025 * dice.random()
                (place,) = frontage.points((0, side * (_STREET_ROOM + 0.035 + half_width)))
                yield _Plot(Frame(place, angle), half_length, half_width)
    block = Frame(middle, angle)
    for size in (1.0, 0.72):
        for count in range(26):
            # A sunflower spiral tries the whole hex evenly.
            radius, turn = 0.145 * math.sqrt(count + dice.random()), 2.4 * count
            (place,) = block.points((radius * math.cos(turn), radius * math.sin(turn)))
            facing = angle + (dice.random() < 0.4) * math.pi / 2 + 0.1 * (dice.random() - 0.5)
            yield _Plot(
                Frame(place, facing), size * (0.16 + 0.07 * dice.random()), size * (0.105 + 0.03 * dice.random())
            )


def _is_in_hex(plot: _Plot, middle: Point) -> bool:
    return all(
        abs((x - middle[0]) * across + (y - middle[1]) * down) < HALF_HEIGHT - 0.04
        for x, y in plot.frame.oblong(plot.half_length, plot.half_width)
        for across, down in _HEADINGS[:3]
    )


def _house(plot: _Plot, roof: Colour, dice: Random, palette: Palette) -> list[Shape]:
    """A gabled or hipped roof, each slope shaded by how it faces the light."""
    frame, length, width = plot.frame, plot.half_length - _WALL, plot.half_width - _WALL
    ridge = length - width * 0.8 if dice.random() < 0.4 else length
    shapes = [
        Shape(Layer.SHADOW, palette.shadow, frame.shifted(0.04).oblong(plot.half_length, plot.half_width), opacity=90),
        Shape(Layer.STRUCTURE, palette.wall, frame.oblong(plot.half_length, plot.half_width)),
    ]
    slopes = [
        (side * math.pi / 2, [(-length, side * width), (length, side * width), (ridge, 0), (-ridge, 0)])
        for side in (-1, 1)
    ]
    if ridge < length:
        slopes += [
            (facing, [(end * length, -width), (end * length, width), (end * ridge, 0)])
            for facing, end in ((0, 1), (math.pi, -1))
        ]
    for facing, outline in slopes:
        lit = -math.cos(frame.angle + facing - math.pi / 4)
        tone = blend(roof, palette.light if lit > 0 else palette.wall, 0.08 + 0.24 * abs(lit))
        shapes.append(Shape(Layer.STRUCTURE, tone, frame.points(*outline)))
    return shapes
