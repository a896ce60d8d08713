"""Where hexes lie in the world: flat-topped, one unit from centre to corner, with y running down the map."""

from __future__ import annotations

import math

from firefight.board.hexes import DIRECTIONS, Direction, Hex, Hexside
from firefight.board.terrain import Board

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

COLUMN_STEP = 1.5
HALF_HEIGHT = math.sqrt(3) / 2
BLEED = 0.1
"""How far terrain is drawn past the outermost hexes."""
MARGIN = 0.6
"""The blank paper round the terrain."""

# Clockwise, so that a direction's side runs from the corner with its number to the next.
_CORNERS = ((-0.5, -1), (0.5, -1), (1.0, 0), (0.5, 1), (-0.5, 1), (-1.0, 0))


def centre(hex: Hex) -> Point:
    return hex.column * COLUMN_STEP, hex.y * HALF_HEIGHT


def corners(hex: Hex) -> list[Point]:
    """Clockwise from the left end of the north side. Hexes that share a corner give exactly equal points."""
    return [(hex.column * COLUMN_STEP + across, (hex.y + down) * HALF_HEIGHT) for across, down in _CORNERS]


def side_ends(hex: Hex, direction: Direction) -> tuple[Point, Point]:
    """The two corners of one side, clockwise round the hex."""
    points = corners(hex)
    return points[direction.number], points[(direction.number + 1) % 6]


def hexside_ends(hexside: Hexside) -> tuple[Point, Point]:
    return side_ends(hexside.low, hexside.low.direction_to(hexside.high))


def heading(direction: Direction) -> Point:
    angle = direction.number * math.pi / 3
    return math.sin(angle), -math.cos(angle)


def hex_at(point: Point) -> Hex:
    """The hex under a point, whether on the map or not."""
    left = math.floor(point[0] / COLUMN_STEP)
    candidates = (Hex.at(column, round((point[1] / HALF_HEIGHT - 1 + column % 2) / 2)) for column in (left, left + 1))
    return min(candidates, key=lambda hex: math.dist(centre(hex), point))


def nearest_side(point: Point) -> Direction:
    """The nearest side of the hex under a point."""
    x, y = centre(hex_at(point))
    return DIRECTIONS[round(math.atan2(point[0] - x, y - point[1]) / (math.pi / 3)) % 6]


def extent(board: Board) -> Box:
    """The smallest box that holds every hex."""
    half_hexes = 2 * board.rows + (board.columns > 1)
    return COLUMN_STEP - 1, HALF_HEIGHT, (board.columns - 1) * COLUMN_STEP + 2, half_hexes * HALF_HEIGHT


def sheet(board: Board) -> Box:
    """The whole piece of paper, margin and all."""
    return grown(extent(board), BLEED + MARGIN)


def grown(box: Box, by: float) -> Box:
    left, top, width, height = box
    return left - by, top - by, width + 2 * by, height + 2 * by


def hexes_in(board: Board, box: Box) -> list[Hex]:
    """The hexes of the map whose bounding boxes meet this box, by column and then row."""
    left, top, width, height = box
    first_column = max(1, math.ceil((left - 1) / COLUMN_STEP))
    last_column = min(board.columns, math.floor((left + width + 1) / COLUMN_STEP))
    highest, lowest = top / HALF_HEIGHT - 2, (top + height) / HALF_HEIGHT
    return [
        Hex.at(column, row)
        for column in range(first_column, last_column + 1)
        for row in range(
            max(1, math.ceil((highest + column % 2) / 2)), min(board.rows, math.floor((lowest + column % 2) / 2)) + 1
        )
    ]
