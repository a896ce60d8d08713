"""Where the sides start and what they fight for. The country is lopsided, so it is the drive that is made equal."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import fmean

from firefight.board import Board, Hex, Hexside, Sight
from firefight.design.paths import costs_from
from firefight.engine.scenario import Objective
from firefight.engine.tables import Tables
from firefight.engine.words import Side

MAIN_POINTS, WING_POINTS = 5, 3

_APPROACH = 12
"""Columns from the middle to each start line, on a map that has so many."""
_DEPTH = 5
_APART = 4
_VANGUARD = 2
_DOORSTEP = 8
"""Movement points. An objective any nearer to a side would be a gift."""
_SHORTLIST = 50


class Battlefield:
    def __init__(self, board: Board, tables: Tables, vehicles: dict[Side, int], dice: Random) -> None:
        self._board, self._costs, self._dice = board, tables.vehicle.movement, dice
        self._sees = Sight(board).clear
        most = max(vehicles.values())
        self._middle = self._meeting_place()
        self._approach, self._frontage = _APPROACH + most // 3, 5 + most // 2
        self._field = {hex for hex in board if self._is_within(hex, self._approach + 2, self._frontage + 3)}
        self.starts = self._starts(vehicles)
        self._drives = {side: self._drive_from(hexes) for side, hexes in self.starts.items()}
        self.objectives = self._objectives()

    def drive(self, side: Side, hex: Hex) -> float:
        """The movement points that a side's nearest vehicles need to get there, on average."""
        return self._drives[side][hex]

    def _meeting_place(self) -> Hex:
        """The river's most central bridge, or else the most central village."""
        board = self._board
        centre = Hex.at((board.columns + 1) // 2, (board.rows + 1) // 2)
        bridges = [side.low for side in board.bridges & board.rivers]
        near = [hex for hex in bridges or board.town if abs(hex.column - centre.column) <= board.columns // 4]
        found = min(sorted(near), key=centre.distance, default=centre)
        return Hex.at(found.column, min(max(found.row, min(7, centre.row)), max(board.rows - 6, centre.row)))

    def _is_within(self, hex: Hex, columns: int, rows: int) -> bool:
        return abs(hex.column - self._middle.column) <= columns and abs(hex.row - self._middle.row) <= rows

    def _steps(self, hex: Hex) -> Iterator[tuple[Hex, float]]:
        """B7's prices, without facing."""
        board, costs = self._board, self._costs
        for other in hex.neighbours:
            if other in self._field:
                side = Hexside.between(hex, other)
                if side in board.road_sides:
                    yield other, costs.road
                elif side in board.trail_sides:
                    yield other, costs.trail
                else:
                    climb = max(0, board.level(other) - board.level(hex)) * costs.uphill
                    water = costs.stream if side in board.streams else 0
                    if side in board.rivers:
                        water = 50
                    yield other, getattr(costs, board.terrain(other)) + climb + water

    def _starts(self, vehicles: dict[Side, int]) -> dict[Side, list[Hex]]:
        """Equally far from the middle, and out of each other's sight, or the first die would settle the fight."""
        away = costs_from(self._middle, self._steps)
        columns = sorted({hex.column for hex in self._field})
        depth = min(_DEPTH, max(2, len(columns) // 5))
        bands = {
            side: [hex for hex in away if hex.column in band]
            for side, band in ((Side.US, columns[:depth]), (Side.USSR, columns[-depth:]))
        }
        # The side whose nearest ground is further off sets the distance for both.
        distance = max(sorted(away[hex] for hex in bands[side])[vehicles[side]] for side in Side)
        choices = {
            side: sorted(
                band,
                key=lambda hex: (
                    abs(away[hex] - distance) + (2 if hex in self._board.woods else 0) + 2 * self._dice.random()
                ),
            )
            for side, band in bands.items()
        }
        starts: dict[Side, list[Hex]] = {side: [] for side in Side}
        for number in range(max(vehicles.values())):
            for side in (side for side in Side if number < vehicles[side]):
                watchers = [*starts[side.enemy], self._middle]
                shortlist = choices[side][:_SHORTLIST]
                hex = min(shortlist, key=lambda hex: sum(self._sees(hex, other) for other in watchers))
                choices[side].remove(hex)
                starts[side].append(hex)
        return starts

    def _drive_from(self, starts: list[Hex]) -> dict[Hex, float]:
        costs = [costs_from(start, self._steps) for start in starts]
        return {hex: fmean(sorted(cost[hex] for cost in costs)[:_VANGUARD]) for hex in self._field}

    def _lead(self, hex: Hex) -> float:
        return self.drive(Side.USSR, hex) - self.drive(Side.US, hex)

    def _objectives(self) -> tuple[Objective, ...]:
        """One that both reach together, and a pair of which each side has the same start on one."""
        homes = [hex for hexes in self.starts.values() for hex in hexes]
        west, east = (fmean(hex.column for hex in self.starts[side]) for side in Side)
        between = [hex for hex in sorted(self._field) if abs(hex.column - (west + east) / 2) <= (east - west) / 3]
        landmarks = {hex: self._landmark(hex) for hex in between if hex not in homes}

        def drawback(hex: Hex) -> float:
            drives = [self.drive(side, hex) for side in Side]
            # An objective's label would hide the name of the hex above.
            hides = any(other in self._board.names and other.y < hex.y for other in hex.neighbours)
            return landmarks[hex][0] + hides + 0.15 * max(drives) + max(0, _DOORSTEP - min(drives))

        main = min(landmarks, key=lambda hex: abs(self._lead(hex)) + landmarks[hex][0] + drawback(hex))
        others = sorted(landmarks, key=lambda hex: (hex.distance(main) < _APART, drawback(hex)))[: 3 * _SHORTLIST]

        def unfairness(pair: tuple[Hex, Hex]) -> float:
            one, other = pair
            uneven = sum(abs(self.drive(side, one) - self.drive(side.enemy, other)) for side in Side)
            crowding = sum(max(0, _APART - a.distance(b)) for a, b in combinations((main, one, other), 2))
            alike = landmarks[one][1] == landmarks[other][1] or landmarks[main][1] in (landmarks[h][1] for h in pair)
            return uneven + 10 * crowding + 3 * alike + drawback(one) + drawback(other)

        wings = min((pair for pair in combinations(others, 2) if main not in pair), key=unfairness)
        points = {main: MAIN_POINTS} | dict.fromkeys(wings, WING_POINTS)
        return tuple(Objective(hex, worth, landmarks[hex][1]) for hex, worth in points.items())

    def _landmark(self, hex: Hex) -> tuple[float, str]:
        """How dull a prize the hex makes, in movement points, and what to call it."""
        board = self._board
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
