"""The part of a map that is fought over, measured along the line on which the armies approach."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from firefight.board import Board, Hex, Hexside, Sight
from firefight.design.country.geometry import Point, banks, centre, ends
from firefight.design.paths import costs_from
from firefight.engine.scenario import Objective
from firefight.engine.tables import Tables
from firefight.engine.words import Side

APART = 4
"""Hexes between objectives."""
SHORTLIST = 50
UNBRIDGED = 50
"""The price put on crossing a river with no bridge, so that every hex has a distance."""

_APPROACH = 12
"""Hexes from the middle to each start line, on a map that has so many."""
_ELBOW_ROOM = 7
_VANGUARD = 2


@dataclass(frozen=True)
class Layout:
    """Where a battle's pieces go. It does not depend on what the sides buy, so it gives nothing away."""

    objectives: tuple[Objective, ...]
    """The chief one first."""

    starts: dict[Side, list[Hex]]
    """The best first."""

    zones: dict[Side, list[Hex]]
    drive: float
    """The movement points to the objective that takes longest to contest."""

    is_over_a_river: bool = False
    posts: list[Hex] = field(default_factory=list)
    """For the defender's teams."""

    mine_zone: list[Hex] = field(default_factory=list)
    sites: list[tuple[Hex, Hexside, float]] = field(default_factory=list)
    """Each layer's bank, its hexside, and the attacker's least drive to the bank."""


class Ground:
    """``vehicles`` is how many the larger side usually has."""

    def __init__(self, board: Board, tables: Tables, vehicles: int, dice: Random) -> None:
        self.board, self.vehicles, self.dice = board, vehicles, dice
        self._costs = tables.vehicle.movement
        self._known_steps: dict[Hex, list[tuple[Hex, float]]] = {}
        self.sees = Sight(board).clear
        self._ahead = _line_of_approach(board)
        self.middle = self._origin = Hex.at((board.columns + 1) // 2, (board.rows + 1) // 2)
        self.bridge = min(
            sorted(board.bridges & board.rivers), key=lambda side: side.low.distance(self.middle), default=None
        )
        """The river's most central bridge."""
        self.middle = self._origin = self._meeting_place()
        reach, frontage = 0.87 * (_APPROACH + vehicles // 3 + 2) + 0.1, 8 + vehicles // 2
        self.hexes = {hex for hex in board if abs(self.along(hex)) <= reach and abs(self.aside(hex)) <= frontage}
        self.hexes = set(costs_from(self.middle, self.steps))
        parts = sorted(banks(board, board.rivers), key=lambda part: fmean(map(self.along, part)))
        self.is_parted = len(parts) == 2 and all(part & self.hexes for part in parts)
        if not self.is_parted:
            near = {hex for hex in self.hexes if self.along(hex) < 0}
            parts = [near, self.hexes - near]
        self.halves = {side: sorted(part & self.hexes) for side, part in zip(Side, parts, strict=True)}
        """Each side's bank of the river, or else its half of the ground."""

    def along(self, hex: Hex) -> float:
        """How far it lies from the middle towards the Soviets."""
        (x, y), (x0, y0) = centre(hex), centre(self._origin)
        return (x - x0) * self._ahead[0] + (y - y0) * self._ahead[1]

    def aside(self, hex: Hex) -> float:
        (x, y), (x0, y0) = centre(hex), centre(self._origin)
        return (y - y0) * self._ahead[0] - (x - x0) * self._ahead[1]

    def _meeting_place(self) -> Hex:
        """The central bridge or else the most central village, drawn in from the map's side."""
        board = self.board
        depth, breadth = (max(abs(measure(hex)) for hex in board) for measure in (self.along, self.aside))
        near = [hex for hex in board.town if abs(self.along(hex)) <= depth / 2]
        found = self.bridge.low if self.bridge else min(sorted(near), key=self.middle.distance, default=self.middle)
        room = max(0, breadth - _ELBOW_ROOM)
        wanted = self.along(found), min(max(self.aside(found), -room), room)
        return min(
            board.around(found, _ELBOW_ROOM), key=lambda hex: math.dist((self.along(hex), self.aside(hex)), wanted)
        )

    def steps(self, hex: Hex) -> list[tuple[Hex, float]]:
        if hex not in self._known_steps:
            self._known_steps[hex] = list(self._steps(hex))
        return self._known_steps[hex]

    def _steps(self, hex: Hex) -> Iterator[tuple[Hex, float]]:
        """B7's prices, without facing."""
        board, costs = self.board, self._costs
        for other in hex.neighbours:
            if other in self.hexes:
                side = Hexside.between(hex, other)
                if side in board.road_sides:
                    yield other, costs.road
                elif side in board.trail_sides:
                    yield other, costs.trail
                else:
                    climb = max(0, board.level(other) - board.level(hex)) * costs.uphill
                    water = costs.stream if side in board.streams else 0
                    if side in board.rivers:
                        water = UNBRIDGED
                    yield other, getattr(costs, board.terrain(other)) + climb + water

    def drive_from(self, starts: Sequence[Hex]) -> dict[Hex, float]:
        """The movement points that the nearest vehicles need to get to each hex, on average."""
        costs = [costs_from(start, self.steps) for start in starts]
        return {hex: fmean(sorted(cost[hex] for cost in costs)[:_VANGUARD]) for hex in self.hexes}

    def hides_a_name(self, hex: Hex) -> bool:
        """An objective's label would hide the name of the hex above."""
        return any(other in self.board.names and other.y < hex.y for other in hex.neighbours)

    def landmark(self, hex: Hex) -> tuple[float, str]:
        """How dull a prize the hex makes, in movement points, and what to call it."""
        board = self.board
        sides = {Hexside.between(hex, other) for other in hex.neighbours}
        if hex in board.town:
            return 0, board.names.get(min(board.town & board.names.keys() or {hex}, key=hex.distance), "the village")
        if sides & board.bridges & board.rivers:
            return 0.5, "the bridge"
        if hex in board.names:
            return 0, f"the {board.names[hex]}"
        if len(sides & (board.road_sides | board.trail_sides)) > 2:
            return 1, "the junction"
        if sides & board.bridges:
            return 2, "the stream bridge"
        if sides & board.defilade:
            return 2, "the ridge" if board.level(hex) else "the fold"
        if hex in board.woods:
            return 3, "the wood"
        if sides & board.road_sides:
            return 3.5, "the road"
        return 4.5, "the slope" if board.level(hex) else "the meadow"


def _line_of_approach(board: Board) -> Point:
    """From the Americans towards the Soviets: across the main valley, or from the west if that is dry."""
    mouths = {
        edge: corner.point
        for side in sorted(board.rivers or board.streams)
        for corner in ends(side)
        if (edge := corner.edge(board))
    }
    if len(mouths) != 2 or mouths.keys() == {"north", "south"}:
        return 1, 0
    if mouths.keys() == {"west", "east"}:
        return 0, -1
    (x0, y0), (x1, y1) = sorted(mouths.values(), key=lambda point: point[1])
    length = math.dist((x0, y0), (x1, y1))
    return (y1 - y0) / length, (x0 - x1) / length
