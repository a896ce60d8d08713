"""The map as arrays, so that many hexes can be weighed at once. A hex's place in them is its ``index``."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firefight.board import Board, Hex, Sight

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]

OFF_MAP = -1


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
