"""Points, corners and random surfaces. One unit is the distance between neighbouring centres."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from firefight.board import Board, Hex, Hexside
from firefight.engine.scenario import Edge

Point = tuple[float, float]

_COLUMN_STEP = math.sqrt(3) / 2
_WAVES = 7


def centre(hex: Hex) -> Point:
    return hex.column * _COLUMN_STEP, hex.y / 2


def middle_of(hexes: Iterable[Hex]) -> Point:
    xs, ys = zip(*map(centre, hexes), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def from_edge(board: Board, hex: Hex) -> int:
    return min(hex.column - 1, hex.row - 1, board.columns - hex.column, board.rows - hex.row)


def beside(board: Board, hex: Hex) -> list[Hex]:
    return [other for other in hex.neighbours if other in board]


def banks(board: Board, river: Collection[Hexside]) -> list[set[Hex]]:
    """The parts into which a river cuts the map."""
    parts: list[set[Hex]] = []
    for first in board:
        if not any(first in part for part in parts):
            parts.append(part := {first})
            waiting = [first]
            for hex in waiting:
                for other in beside(board, hex):
                    if other not in part and Hexside.between(hex, other) not in river:
                        part.add(other)
                        waiting.append(other)
    return parts


class Corner(NamedTuple):
    """Where three hexes meet. Water runs from corner to corner."""

    hexes: tuple[Hex, ...]

    @classmethod
    def of(cls, *hexes: Hex) -> Corner:
        return cls(tuple(sorted(hexes)))

    @property
    def point(self) -> Point:
        return middle_of(self.hexes)

    def is_inside(self, board: Board) -> bool:
        return all(hex in board for hex in self.hexes)

    def edge(self, board: Board) -> Edge | None:
        """The edge of the map that it lies on, if any."""
        for hex in self.hexes:
            if not 1 <= hex.row <= board.rows:
                return "north" if hex.row < 1 else "south"
            if not 1 <= hex.column <= board.columns:
                return "west" if hex.column < 1 else "east"
        return None

    def onward(self, board: Board) -> Iterator[Corner]:
        """The far ends of the map's hexsides that meet here."""
        for one, other in combinations(self.hexes, 2):
            if one in board and other in board:
                yield from (end for end in ends(Hexside.between(one, other)) if end != self)

    def side_to(self, other: Corner) -> Hexside:
        return Hexside.between(*(hex for hex in self.hexes if hex in other.hexes))


def ends(side: Hexside) -> list[Corner]:
    around = side.low.neighbours
    facing = around.index(side.high)
    return [Corner.of(side.low, side.high, around[(facing + turn) % 6]) for turn in (-1, 1)]


class Swell:
    """A smooth random surface with no grain to see, whose standard deviation is 1."""

    def __init__(self, dice: Random, wavelength: float) -> None:
        self._waves = []
        for wave in range(_WAVES):
            angle, pace = math.pi * (wave + dice.random()) / _WAVES, math.tau / wavelength * dice.uniform(0.6, 1.4)
            self._waves.append((pace * math.cos(angle), pace * math.sin(angle), dice.uniform(0, math.tau)))

    def __call__(self, point: Point) -> float:
        x, y = point
        return sum(math.sin(across * x + down * y + phase) for across, down, phase in self._waves) / math.sqrt(
            _WAVES / 2
        )
