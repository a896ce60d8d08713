"""B1: the map as printed. What play adds to it (smoke, mines, laid bridges) belongs to the game's state."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import pairwise, product, starmap
from typing import Annotated

from msgspec import Meta, Struct

from firefight.board.hexes import Hex, Hexside, Place

Metres = Annotated[int, Meta(ge=0, le=999)]


class Terrain(StrEnum):
    CLEAR = "clear"
    WOODS = "woods"
    TOWN = "town"
    WATER = "water"
    IMPASSABLE = "impassable"


class Field(StrEnum):
    """G6: what grows in a clear hex."""

    SCRUB = "scrub"
    CROPS = "crops"
    PLOUGHED = "ploughed"
    FALLOW = "fallow"


class Obstacle(StrEnum):
    """G5: what a vehicle must force its way over."""

    LOW_WALL = "low_wall"
    WALL = "wall"
    COMPOUND_WALL = "compound_wall"
    MOUND = "mound"


class Heights(Struct, frozen=True, forbid_unknown_fields=True):
    """B3's heights in metres."""

    level: Metres = 10
    eye: Metres = 2
    woods: Metres = 15
    town: Metres = 10
    smoke: Metres = 20


@dataclass(frozen=True, eq=False)
class Board:
    """One map. It never changes, so boards compare and hash by identity."""

    columns: int
    rows: int
    woods: frozenset[Hex] = frozenset()
    town: frozenset[Hex] = frozenset()
    water: frozenset[Hex] = frozenset()
    impassable: frozenset[Hex] = frozenset()
    improved: frozenset[Hex] = frozenset()
    levels: Mapping[Hex, int] = field(default_factory=dict)
    roads: tuple[tuple[Hex, ...], ...] = ()
    trails: tuple[tuple[Hex, ...], ...] = ()
    rivers: frozenset[Hexside] = frozenset()
    streams: frozenset[Hexside] = frozenset()
    bridges: frozenset[Hexside] = frozenset()
    defilade: frozenset[Hexside] = frozenset()
    names: Mapping[Hex, str] = field(default_factory=dict)
    features: Mapping[str, frozenset[Place]] = field(default_factory=dict)
    """The places of each kind that a rule has declared, by its key."""

    heights: Heights = field(default_factory=Heights)

    def __contains__(self, place: Place) -> bool:
        if isinstance(place, Hex):
            return 1 <= place.column <= self.columns and 1 <= place.row <= self.rows
        return all(hex in self for hex in place.hexes)

    def __iter__(self) -> Iterator[Hex]:
        return starmap(Hex.at, product(range(1, self.columns + 1), range(1, self.rows + 1)))

    def terrain(self, hex: Hex) -> Terrain:
        if hex in self.woods:
            return Terrain.WOODS
        if hex in self.town:
            return Terrain.TOWN
        if hex in self.water:
            return Terrain.WATER
        return Terrain.IMPASSABLE if hex in self.impassable else Terrain.CLEAR

    def level(self, hex: Hex) -> int:
        return self.levels.get(hex, 0)

    def around(self, centre: Hex, radius: int) -> list[Hex]:
        """The hexes of the map within this distance."""
        return [hex for hex in centre.within(radius) if hex in self]

    @cached_property
    def fields(self) -> Mapping[Hex, Field]:
        return {hex: kind for kind in Field for hex in sorted(self.features.get(kind, ())) if isinstance(hex, Hex)}

    @cached_property
    def treelines(self) -> frozenset[Hexside]:
        return self._hexsides("treelines")

    @cached_property
    def obstacles(self) -> Mapping[Hexside, Obstacle]:
        return {hexside: kind for kind in Obstacle for hexside in sorted(self._hexsides(f"{kind}s"))}

    def _hexsides(self, key: str) -> frozenset[Hexside]:
        return frozenset(place for place in self.features.get(key, ()) if isinstance(place, Hexside))

    @cached_property
    def road_sides(self) -> frozenset[Hexside]:
        """The hexsides that a road crosses."""
        return _sides_crossed(self.roads)

    @cached_property
    def trail_sides(self) -> frozenset[Hexside]:
        return _sides_crossed(self.trails)

    @cached_property
    def way_hexes(self) -> frozenset[Hex]:
        """The hexes that a road or trail runs through."""
        return frozenset(hex for side in self.road_sides | self.trail_sides for hex in side.hexes)


def _sides_crossed(runs: tuple[tuple[Hex, ...], ...]) -> frozenset[Hexside]:
    return frozenset(Hexside.between(one, other) for run in runs for one, other in pairwise(run))
