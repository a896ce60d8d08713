"""B7: the legs out of each hex, sorted so that the rules are asked the price of like legs only once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache

from firefight.board import Board, Hex, Hexside, Place
from firefight.rules.base.going import Waypoint

FORWARDS, BACKWARDS = "abcdef", "ABCDEF"
"""A letter for a leg in each direction, clockwise from north. A path's letters are its shape."""

Exit = tuple[Hex, Hashable, tuple[Waypoint], str]
"""Where a leg leads, its sort, the leg as a path, and its letter."""


class Exits(dict[Hex, list[Exit]]):
    """The legs out of each hex, found when first looked up.

    Legs are of one sort if the map shows the same in both their hexes and on their hexsides. Without ``alike``, each
    is a sort of its own.
    """

    def __init__(self, board: Board, back: bool, alike: bool) -> None:
        self._letters, self._back, self._alike = BACKWARDS if back else FORWARDS, back, alike
        self._kinds, self._sides = _kinds_of(board)
        self._sorts: dict[tuple[int, int, int], int] = {}

    @staticmethod
    @lru_cache(maxsize=6)
    def of(board: Board, back: bool, alike: bool) -> Exits:
        return Exits(board, back, alike)

    def __missing__(self, here: Hex) -> list[Exit]:
        kinds, sorts, sides = self._kinds, self._sorts, self._sides.get(here, _BARE)
        origin, exits = kinds.get(here, -1), list[Exit]()
        for hex, letter in zip(here.neighbours, self._letters, strict=True):
            if hex in kinds:
                sort = sorts.setdefault((origin, sides.get(hex, -1), kinds[hex]), len(sorts))
                exits.append((hex, sort if self._alike else (here, hex), _one_leg(hex, self._back), letter))
        self[here] = exits
        return exits


_BARE: dict[Hex, int] = {}


@lru_cache(maxsize=2**16)
def _one_leg(hex: Hex, back: bool) -> tuple[Waypoint]:
    return (Waypoint(hex, back),)


@lru_cache(maxsize=4)
def _kinds_of(board: Board) -> tuple[dict[Hex, int], dict[Hex, dict[Hex, int]]]:
    """A number for what is in each hex, and for what is on each hexside that has anything, by its two hexes."""
    layers: list[Iterable[Place]] = [board.woods, board.town, board.water, board.impassable, board.improved]
    layers += board.way_hexes, board.road_sides, board.trail_sides, board.rivers, board.streams, board.bridges
    layers += board.defilade, *board.features.values()
    hexes: dict[Hex, int] = dict.fromkeys(board, 0)
    sides: dict[Hex, dict[Hex, int]] = defaultdict(dict)
    for hex, level in board.levels.items():
        if hex in hexes:
            hexes[hex] = level << len(layers)
    for bit, layer in enumerate(layers):
        for place in layer:
            if isinstance(place, Hexside):
                kind = sides[place.low].get(place.high, 0) | 1 << bit
                sides[place.low][place.high] = sides[place.high][place.low] = kind
            elif isinstance(place, Hex) and place in hexes:
                hexes[place] |= 1 << bit
    return hexes, sides
