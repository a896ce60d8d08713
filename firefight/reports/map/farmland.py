"""The guest rules' ground: G6's fields and treelines and G5's obstacles. Each reads in black and white."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from math import pi
from typing import NamedTuple

from firefight.board import Field, Hex, Obstacle
from firefight.reports.drawing.marks import INK, Box, Group, Mark, Pen, Run, Shape, oval
from firefight.reports.map.lattice import Lattice
from firefight.reports.map.tracing import flowing_outlines

_STONE = "#f4efe4"
_EARTH = "#6e4a22"


class _Look(NamedTuple):
    ground: Pen
    pattern: Sequence[Mark]
    """For one hex, clear of its number and level."""


def _drills(degrees: int, halves: Sequence[int], pitch: float) -> list[Run]:
    turn, first = rect(1, degrees * pi / 180), (1 - len(halves)) / 2
    return [
        [7j - 3 + turn * complex(way * half, (first + number) * pitch) for way in (-1, 1)]
        for number, half in enumerate(halves)
    ]


_SPOTS = (-34 + 2j, -12 - 14j, 20 - 14j, 4 + 10j, -18 + 28j, 18 + 32j)
_LOOKS = {
    Field.SCRUB: _Look(
        Pen("#8a9160", 1.5, "#cdd0a488"),
        [
            Shape([(at, at + 0.5) for at in _SPOTS], Pen("#5c6e3f", 8)),
            Shape([(at + by, at + by + 0.5) for at in _SPOTS for by in (7 + 3j, -6 + 4j)], Pen("#5c6e3f", 4.5)),
        ],
    ),
    Field.CROPS: _Look(
        Pen(fill="#f7dd74aa"),
        [Shape(_drills(90, (18, 27, 27, 27, 18), 14), Pen("#9a7420", 3.5, dashes=(0.5, 8.4)))],
    ),
    Field.PLOUGHED: _Look(
        Pen(fill="#c4a07c99"), [Shape(_drills(0, (28, 36, 30, 30, 35, 30, 24), 10), Pen("#85603f", 1.8))]
    ),
    Field.FALLOW: _Look(
        Pen("#8fa877", 1.5, "#e0efcbaa"),
        [Shape([(at + 4j, at + 4j + tip) for at in _SPOTS for tip in (-6 - 7j, -10j, 6 - 7j)], Pen("#62804d", 1.5))],
    ),
}


def fields(lattice: Lattice, uses: Mapping[Hex, Field], patterned: Sequence[Hex]) -> Iterator[Mark]:
    for use, look in _LOOKS.items():
        if hexes := {hex for hex in uses if uses[hex] is use}:
            yield Shape(flowing_outlines(lattice, hexes, 0.1, 0), look.ground, closed=True, smooth=True)
            yield from (Group(look.pattern, lattice.centre(hex), reused=True) for hex in patterned if hex in hexes)


_SIDE: list[Run] = [(-29j, 29j)]

TREELINE: Sequence[Mark] = tuple(oval(Pen("#2f5230", 2, "#6c9f5c"), down * 1j, 8) for down in (-21.6, -7.2, 7.2, 21.6))
OBSTACLES: dict[Obstacle, Sequence[Mark]] = {
    Obstacle.LOW_WALL: (
        Shape([Box.centred(down * 1j, 6, 9).corners for down in (-21, -7, 7, 21)], Pen(INK, 1.5, _STONE), closed=True),
    ),
    Obstacle.WALL: (
        Shape(_SIDE, Pen(INK, 10)),
        Shape(_SIDE, Pen(_STONE, 5.5)),
        Shape([(complex(-4, down), complex(4, down)) for down in (-18, -6, 6, 18)], Pen(INK, 1.5)),
    ),
    Obstacle.COMPOUND_WALL: (
        Shape(_SIDE, Pen(INK, 10)),
        Shape([Box.centred(down * 1j, 14, 10).corners for down in (-14, 14)], Pen(INK, 4, _STONE), closed=True),
    ),
    Obstacle.MOUND: (oval(Pen(_EARTH, 2.5, "#cdb48a"), 0, 11, 29), oval(Pen(_EARTH, 1.5, "#efe2c2"), 0, 4, 18)),
}
