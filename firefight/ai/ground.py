"""The map as arrays, so that many hexes can be weighed at once. A hex's place in them is its ``index``."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firefight.board import DIRECTIONS, Board, Hex, Hexside, Sight

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]

OFF_MAP = -1
OPPOSITE = [way.opposite.number for way in DIRECTIONS]


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.hexes = list(board)
        self.index = {hex: index for index, hex in enumerate(self.hexes)}
        self.x: Ints = np.array([hex.column for hex in self.hexes])
        self.y: Ints = np.array([hex.y for hex in self.hexes])
        self.neighbours: Ints = np.array(
            [[self.index.get(other, OFF_MAP) for other in hex.neighbours] for hex in self.hexes]
        )
        self.bearings = lru_cache(maxsize=512)(self._bearings)

    @staticmethod
    @lru_cache(maxsize=4)
    def of(board: Board) -> Ground:
        return Ground(board)

    def indices(self, hexes: Iterable[Hex]) -> Ints:
        return np.array([self.index[hex] for hex in hexes], dtype=np.intp)

    @cached_property
    def surroundings(self) -> tuple[Ints, list[tuple[Hex, Hex]]]:
        """A number for each hex and side, shared by those with the same terrain, so that the engine is asked once.

        With it comes an example of each number: a hex, and its neighbour on that side.
        """
        board, numbers = self.board, dict[object, int]()
        inside = [(board.terrain(hex), hex in board.improved, board.fields.get(hex)) for hex in self.hexes]
        kinds = np.array([[numbers.setdefault(kind, len(numbers))] * 6 for kind in inside])
        kinds = self.split(kinds, board.defilade, board.treelines) * 6 + np.arange(6)
        _, firsts, kinds = np.unique(kinds, return_index=True, return_inverse=True)
        examples = [(self.hexes[first // 6], self.hexes[first // 6].neighbours[first % 6]) for first in firsts]
        return kinds.reshape(-1, 6), examples

    def split(self, kinds: Ints, *features: Iterable[Hexside]) -> Ints:
        """The numbers of each hex and side, made to differ where the hexsides differ in any of these features."""
        for hexsides in features:
            kinds = kinds * 2
            for hexside in hexsides:
                for hex in hexside.hexes:
                    if hex in self.index:
                        kinds[self.index[hex], hex.neighbours.index(hexside.across_from(hex))] += 1
        return kinds

    def _bearings(self, hex: Hex) -> tuple[Ints, Ints]:
        """Each hex's distance from this one, and the number of the side that looks at it: at a corner, either."""
        across, down = np.abs(self.x - hex.column), np.abs(self.y - hex.y)
        angle = np.arctan2((hex.column - self.x) * 3**0.5, self.y - hex.y)
        sides = np.floor(angle * 3 / np.pi + 0.5 + 1e-6) % 6
        return np.maximum(across, (across + down) // 2).astype(np.int16), sides.astype(np.int8)


@lru_cache(maxsize=1024)
def field_of_view(sight: Sight, viewer: Hex) -> Flags:
    return sight.field(viewer).ravel()


def nearest(hex: Hex, others: Iterable[Hex]) -> Hex | None:
    return min(others, key=hex.distance, default=None)


def gap(hex: Hex, others: Iterable[Hex]) -> int:
    """The distance to the nearest of them, or more than any map's width."""
    return min(map(hex.distance, others), default=999)
