"""The drainage: one main valley across the map, and the side valleys that feed it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np

from firefight.board import Board, Hex, Hexside
from firefight.design.country.courses import main_course
from firefight.design.country.geometry import Corner, Point, Swell, centre, from_edge
from firefight.design.country.settings import Course
from firefight.design.paths import cheapest_path

_WIDEST_UPLAND = 8
"""A spring rises wherever the ground would otherwise be further than this from a valley."""
_MAIN_FALL, _SIDE_FALL = 0.004, 0.028
"""For each hexside, as a share of the hills' height."""


class Valleys:
    def __init__(self, board: Board, course: Course, dice: Random) -> None:
        self._board, self._dice = board, dice
        self._hexes = list(board)
        self._centres = np.array([centre(hex) for hex in self._hexes])
        self._distances = np.full(len(self._hexes), np.inf)
        self._weights, self._weighted_beds = np.zeros((2, len(self._hexes)))
        self._beds: dict[Corner, float] = {}
        self.courses: list[list[Hexside]] = []
        """Each in the order of its flow. The first is the main valley's."""
        self.downstream: dict[Hexside, Hexside] = {}
        self._outflows: dict[Corner, Hexside] = {}
        self._cut(main_course(board, course, dice), _MAIN_FALL)
        for spring in self._springs():
            self._cut(self._side_course(spring), _SIDE_FALL)
        self.distance: dict[Hex, float] = dict(zip(self._hexes, self._distances.tolist(), strict=True))
        self.floor: dict[Hex, float] = dict(
            zip(self._hexes, (self._weighted_beds / self._weights).tolist(), strict=True)
        )
        """The height of the valley floors round each hex."""

    def _springs(self) -> Iterator[Hex]:
        luck = np.array([self._dice.uniform(0.6, 1) for _ in self._hexes])
        luck[[from_edge(self._board, hex) <= 2 for hex in self._hexes]] = 0
        reach = min(_WIDEST_UPLAND, 0.22 * self._board.columns)
        while (dryness := self._distances * luck).max() > reach:
            driest = int(dryness.argmax())
            luck[driest] = 0
            yield self._hexes[driest]

    def _side_course(self, spring: Hex) -> list[Corner]:
        board = self._board
        # Aiming below the nearest water makes a side valley come in at a slant, as real ones do.
        mouth = min(self._beds, key=lambda corner: math.dist(corner.point, centre(spring)) + 45 * self._beds[corner])
        (x, y), (mouth_x, mouth_y) = centre(spring), mouth.point
        length, bends = math.dist((x, y), mouth.point), Swell(self._dice, 13)
        across, down = (mouth_x - x) / length, (mouth_y - y) / length

        def astray(point: Point) -> float:
            along = (point[0] - x) * across + (point[1] - y) * down
            aside = (point[1] - y) * across - (point[0] - x) * down
            return abs(aside - 1.3 * bends((0, along)) * max(0, min(along / 3, (length - along) / 3, 1)))

        def steps(corner: Corner) -> Iterator[tuple[Corner, float]]:
            for other in corner.onward(board):
                if other.is_inside(board):
                    yield other, 1 + astray(other.point) ** 2

        start = Corner.of(spring, *spring.neighbours[:2])
        return cheapest_path(start, steps, self._beds.__contains__, lambda at: math.dist(at.point, (mouth_x, mouth_y)))

    def _cut(self, course: list[Corner], fall: float) -> None:
        if len(course) < 2:
            return
        mouth = self._beds.get(course[-1], 0)
        for steps, corner in enumerate(reversed(course)):
            bed = self._beds[corner] = mouth + (0.7 - mouth) * math.tanh(fall * steps / 0.7)
            distances = np.hypot(*(self._centres - corner.point).T)
            np.minimum(self._distances, distances, out=self._distances)
            weights = (distances + 1) ** -4
            self._weights += weights
            self._weighted_beds += weights * bed
        sides = [one.side_to(other) for one, other in pairwise(course)]
        self._outflows |= zip(course, sides, strict=False)
        for side, end in zip(sides, course[1:], strict=True):
            if end in self._outflows:
                self.downstream[side] = self._outflows[end]
        self.courses.append(sides)
