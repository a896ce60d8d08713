"""Turning sets of hexes and hexsides into lines.

Each point depends only on the hexes near it, so sheets that are traced one at a time agree where they meet.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import TypeVar
from zlib import crc32

from firefight.board import Hex, Hexside
from firefight.reports.drawing.marks import Run, towards
from firefight.reports.map.lattice import ACROSS, Lattice

Corner = tuple[Hex, ...]
"""The three hexes that meet there, sorted."""

Node = TypeVar("Node", Hex, Corner)


def wobble(*key: object) -> complex:
    """A point in the square from -1-1j to 1+1j that looks random, but is always the same for one key."""
    bits = crc32(repr(key).encode()) * 2654435761 >> 12
    return complex(bits % 1021 / 510 - 1, bits // 1021 % 1021 / 510 - 1)


def _corner(hex: Hex, number: int) -> Corner:
    return tuple(sorted((hex, hex.neighbours[number - 1], hex.neighbours[number % 6])))


def _point(lattice: Lattice, corner: Corner) -> complex:
    return sum(map(lattice.centre, corner)) / 3


def _borders(hexes: Set[Hex]) -> Iterator[list[Corner]]:
    """Clockwise around the hexes and anticlockwise around holes, so that holes stay unfilled."""
    following = {
        _corner(hex, side): _corner(hex, side + 1)
        for hex in sorted(hexes)
        for side, neighbour in enumerate(hex.neighbours)
        if neighbour not in hexes
    }
    while following:
        start, corner = following.popitem()
        border = [start]
        while corner != start:
            border.append(corner)
            corner = following.pop(corner)
        yield border


def outlines(lattice: Lattice, hexes: Set[Hex], inset: float = 0) -> list[Run]:
    """Along the hexsides, or just inside them so as to hide nothing that lies on one."""

    def point(corner: Corner) -> complex:
        at, inside = _point(lattice, corner), [lattice.centre(hex) for hex in corner if hex in hexes]
        return at + inset * towards(at, sum(inside) / len(inside))

    return [[point(corner) for corner in border] for border in _borders(hexes)]


def flowing_outlines(lattice: Lattice, hexes: Set[Hex], ease: float, roughness: float) -> list[Run]:
    """``ease`` draws each corner towards its neighbours: at 0.5 a zigzag of hexsides becomes straight."""
    runs: list[Run] = []
    for border in _borders(hexes):
        points = [_point(lattice, corner) + roughness * wobble(corner, ease) for corner in border]
        triples = zip([points[-1], *points[:-1]], points, [*points[1:], points[0]], strict=True)
        runs.append([point + ease * ((before + after) / 2 - point) for before, point, after in triples])
    return runs


def _chains(links: Iterable[tuple[Node, Node]]) -> Iterator[tuple[list[Node], list[bool]]]:
    """The longest runs that pass no junction, each with whether its first and last nodes are dead ends."""
    unused: dict[Node, list[Node]] = defaultdict(list)
    for one, other in links:
        unused[one].append(other)
        unused[other].append(one)
    ways = {node: len(others) for node, others in unused.items()}
    for start in sorted(ways, key=lambda node: ways[node] == 2):
        while unused[start]:
            chain = [start]
            while unused[chain[-1]] and (len(chain) == 1 or ways[chain[-1]] == 2):
                chain.append(unused[chain[-1]].pop())
                unused[chain[-1]].remove(chain[-2])
            yield chain, [ways[start] == 1, ways[chain[-1]] == 1]


def ways_across(lattice: Lattice, hexsides: Iterable[Hexside]) -> list[Run]:
    """Roads and trails, from centre to centre. One that heads for the map's edge and ends there runs off it."""
    runs: list[Run] = []
    for chain, dead_ends in _chains((side.low, side.high) for side in sorted(hexsides)):
        for dead_end in dead_ends:
            chain.reverse()
            onward = chain[-1].neighbour(chain[-2].direction_to(chain[-1]))
            if dead_end and onward not in lattice.board:
                chain += [onward, onward.neighbour(chain[-1].direction_to(onward))]
        runs.append([lattice.centre(hex) for hex in chain])
    return runs


def ways_along(lattice: Lattice, hexsides: Iterable[Hexside]) -> list[Run]:
    """Rivers and streams, from corner to corner. One that ends at the map's edge runs off it."""
    sides = [(side.low, side.low.direction_to(side.high).number) for side in sorted(hexsides)]
    runs: list[Run] = []
    for chain, dead_ends in _chains((_corner(hex, side), _corner(hex, side + 1)) for hex, side in sides):
        points = [_point(lattice, corner) for corner in chain]
        for corner, dead_end in zip((chain[0], chain[-1]), dead_ends, strict=True):
            points.reverse()
            outside = [hex for hex in corner if hex not in lattice.board]
            if dead_end and outside:
                points.append(points[-1] + 1.5 * ACROSS * towards(points[-1], lattice.centre(outside[0])))
        runs.append(points)
    return runs
