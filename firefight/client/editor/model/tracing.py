"""Turning the points that a drag passed through into unbroken lines of hexes and hexsides."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import TypeVar

from firefight.art import layout
from firefight.art.layout import Point
from firefight.board import Hex, Hexside

Corner = frozenset[Hex]
"""The three hexes that meet there."""

Node = TypeVar("Node")

_ON_A_HEXSIDE = 0.28


def _walk(
    start: Node, end: Node, where: Callable[[Node], Point], around: Callable[[Node], Iterable[Node]]
) -> list[Node]:
    """The steps after ``start``, each of them nearer to the end and as near to the straight line as may be."""
    (x, y), goal, steps, here = where(start), where(end), [], start

    def off_line(node: Node) -> tuple[float, Point]:
        across, down = where(node)
        return round(abs((across - x) * (goal[1] - y) - (down - y) * (goal[0] - x)), 6), (across, down)

    while here != end:
        left = math.dist(where(here), goal) - 1e-6
        here = min((node for node in around(here) if math.dist(where(node), goal) < left), key=off_line)
        steps.append(here)
    return steps


def hexes_between(start: Hex, end: Hex) -> list[Hex]:
    """After ``start``, up to and with ``end``."""

    def nearer(hex: Hex) -> list[Hex]:
        return [near for near in hex.neighbours if near.distance(end) < hex.distance(end)]

    return _walk(start, end, layout.centre, nearer)


def swept(hexes: Sequence[Hex]) -> list[Hex]:
    """The hexes of a stroke, with the gaps that a quick drag leaves filled in."""
    return [hexes[0], *(hex for one, other in pairwise(hexes) for hex in hexes_between(one, other))]


def route(hexes: Sequence[Hex]) -> list[Hex]:
    """A road's hexes. Going back takes it up again, and a hex that was only clipped in passing is left out."""
    line: list[Hex] = []
    for hex in swept(hexes):
        while len(line) > 1 and line[-2].distance(hex) <= 1:
            line.pop()
        if hex not in line[-1:]:
            line.append(hex)
    return line


def box(one: Hex, other: Hex) -> list[Hex]:
    (left, right), (top, bottom) = sorted((one.column, other.column)), sorted((one.row, other.row))
    return [Hex.at(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]


def in_blocks(hexes: Iterable[Hex]) -> tuple[Hex, ...]:
    """Ordered block by block, so that the file can name each block by two corners."""
    left, ordered = set(hexes), []
    for corner in sorted(left, key=lambda hex: (hex.column, hex.row)):
        if corner not in left:
            continue
        column, row = corner.column, corner.row
        while Hex.at(column, row + 1) in left:
            row += 1
        while left.issuperset(box(Hex.at(column + 1, corner.row), Hex.at(column + 1, row))):
            column += 1
        ordered += (block := box(corner, Hex.at(column, row)))
        left.difference_update(block)
    return tuple(ordered)


@lru_cache(maxsize=4096)
def _where(corner: Corner) -> Point:
    xs, ys = zip(*map(layout.centre, sorted(corner)), strict=True)
    return sum(xs) / 3, sum(ys) / 3


@lru_cache(maxsize=4096)
def _corner_near(point: Point) -> Corner:
    hex = layout.hex_at(point)
    corners = (frozenset((hex, *pair)) for pair in pairwise((*hex.neighbours, hex.neighbours[0])))
    return min(corners, key=lambda corner: math.dist(_where(corner), point))


def _next_corners(corner: Corner) -> list[Corner]:
    return [
        frozenset((one, other, third))
        for one, other in combinations(corner, 2)
        for third in set(one.neighbours) & set(other.neighbours) - corner
    ]


def hexsides_along(points: Sequence[Point]) -> list[Hexside]:
    """The hexsides that a stroke follows from corner to corner. Going back takes the line up again."""
    line = [_corner_near(points[0])]
    for point in points[1:]:
        for corner in _walk(line[-1], _corner_near(point), _where, _next_corners):
            if line[-2:-1] == [corner]:
                line.pop()
            else:
                line.append(corner)
    hexsides = [Hexside.between(*(one & other)) for one, other in pairwise(line)]
    first, last = (
        [side for side in _hexside_under(point) if side not in hexsides] for point in (points[0], points[-1])
    )
    return [*first, *hexsides, *(side for side in last if side not in first)]


def _hexside_under(point: Point) -> list[Hexside]:
    """A drag that begins or ends on the middle of a hexside means that one too, whichever corner is nearer."""
    hexside = layout.hex_at(point).side(layout.nearest_side(point))
    (x, y), (other_x, other_y) = layout.hexside_ends(hexside)
    return [hexside] if math.dist(point, ((x + other_x) / 2, (y + other_y) / 2)) < _ON_A_HEXSIDE else []
