"""The line of the main valley, from one edge of the map to another."""

import math
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from firefight.board import Board, Hex, Hexside
from firefight.design.country.geometry import Corner, Point, Swell, centre, ends
from firefight.design.country.settings import Course
from firefight.design.paths import cheapest_path

_CURVES = {
    Course.EAST_WEST: ((0, 0.5), (0.5, 0.5), (1, 0.5)),
    Course.DIAGONAL: ((0.14, 0), (0.5, 0.5), (1, 0.86)),
    Course.BENDING: ((0.33, 0), (0.18, 0.9), (1, 0.66)),
}
"""A Bézier curve's three points, as shares of the map's width and height, before it is jogged and mirrored."""
_JOG = 0.08


def main_course(board: Board, course: Course, dice: Random) -> list[Corner]:
    """In the order of its flow."""
    corners = _north_south(board, dice) if course is Course.NORTH_SOUTH else _curved(board, course, dice)
    return corners if dice.random() < 0.5 else corners[::-1]


def _north_south(board: Board, dice: Random) -> list[Corner]:
    width, height = centre(Hex.at(board.columns, board.rows))
    middle, lean = width * dice.uniform(0.4, 0.6), min(width / height, 1.5) * dice.uniform(-0.35, 0.35)
    bends, sweep = Swell(dice, 10), Swell(dice, 34)

    def astray(point: Point) -> float:
        x, y = point
        wander = min(1.5, width / 16) * bends((0, y)) + min(4, width / 16) * sweep((0, y))
        return abs(x - min(max(middle + lean * (y - height / 2) + wander, 3), width - 2))

    top = (Hexside.between(Hex.at(column, 1), Hex.at(column + 1, 1)) for column in range(2, board.columns - 1))
    gates = [corner for side in top for corner in ends(side) if not corner.is_inside(board)]
    start = min(gates, key=lambda gate: astray(gate.point))
    return _follow(board, start, astray, lambda corner: any(hex.row > board.rows for hex in corner.hexes))


def _curved(board: Board, course: Course, dice: Random) -> list[Corner]:
    shares = np.array([[at if at in (0, 1) else at + dice.uniform(-_JOG, _JOG) for at in p] for p in _CURVES[course]])
    shares = np.where([dice.random() < 0.5, dice.random() < 0.5], 1 - shares, shares)
    low, high = np.array(centre(Hex.at(1, 1))), np.array(centre(Hex.at(board.columns, board.rows)))
    first, pull, last = low + shares * (high - low)
    part = np.linspace(0, 1, 3 * (board.columns + board.rows))[:, None]
    line = (1 - part) ** 2 * first + 2 * part * (1 - part) * pull + part**2 * last
    heading = np.gradient(line, axis=0)
    pace = np.hypot(*heading.T)
    bends, sweep, room = Swell(dice, 10), Swell(dice, 34), min(high - low) / 16
    wander = [min(1.5, room) * bends((0, far)) + min(4, 0.6 * room) * sweep((0, far)) for far in pace.cumsum()]
    line += heading[:, ::-1] * (1, -1) * (wander / pace)[:, None] * np.minimum(1, 6 * part * (1 - part))

    def gate(share: Point, point: Point) -> Corner:
        if share[0] in (0, 1):
            column = board.columns if share[0] else 1
            rim = [(Hex.at(column, row), Hex.at(column, row + 1)) for row in range(2, board.rows - 1)]
        else:
            row = board.rows if share[1] else 1
            rim = [(Hex.at(column, row), Hex.at(column + 1, row)) for column in range(2, board.columns - 1)]
        gates = (corner for pair in rim for corner in ends(Hexside.between(*pair)) if not corner.is_inside(board))
        return min(gates, key=lambda corner: math.dist(corner.point, point))

    mouth = gate(shares[-1], last)
    return _follow(board, gate(shares[0], first), lambda at: float(np.hypot(*(line - at).T).min()), mouth.__eq__)


def _follow(
    board: Board, start: Corner, astray: Callable[[Point], float], arrived: Callable[[Corner], bool]
) -> list[Corner]:
    def steps(corner: Corner) -> Iterator[tuple[Corner, float]]:
        for other in corner.onward(board):
            if other.is_inside(board) or arrived(other):
                yield other, 1 + astray(other.point) ** 2

    return cheapest_path(start, steps, arrived)
