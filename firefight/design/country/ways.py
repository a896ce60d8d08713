"""Roads and trails, which keep to easy slopes, share their way where they can and bridge the water."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import combinations, groupby, pairwise
from random import Random

from firefight.board import Hex, Hexside
from firefight.design.country.geometry import Swell, banks, centre, from_edge
from firefight.design.country.land import Land
from firefight.design.country.settings import Course
from firefight.design.paths import cheapest_path

Heading = tuple[Hex, int | None]
"""A hex, and the direction in which it was entered."""

_BEND = 0.22
_CLIMB = 7
_MARSH = 0.9
_ALONGSIDE = 1.2
"""Keeps a new way from running beside an old one."""
_NEW_BRIDGE, _CULVERT = 7, 2
_SHORT_RIVER, _RIVER_A_BRIDGE = 24, 36
"""Hexsides."""
_EDGE_A_ROAD = 26
_HEXES_A_TRAIL = 230


class Ways:
    def __init__(self, land: Land, villages: list[Hex], dice: Random) -> None:
        self._land, self._dice = land, dice
        self._river = frozenset(land.river)
        lie = Swell(dice, 7)
        self._going = {
            hex: 1.3
            + 0.6 * math.tanh(lie(centre(hex)))
            + (0.6 if land.valleys.distance[hex] < _MARSH else 0)
            + max(0, 2 - from_edge(land.board, hex))
            for hex in land.board
        }
        self._sides: set[Hexside] = set()
        self._verges: set[Hex] = set()
        self._hexes: dict[Hex, None] = {}
        self.roads: list[tuple[Hex, ...]] = []
        self.trails: list[tuple[Hex, ...]] = []
        self.bridges: list[Hexside] = []
        hubs = villages or [Hex.at(land.board.columns // 2, land.board.rows // 2)]
        self._join(hubs)
        self._lead_off_the_map(hubs)
        self._add_crossings()
        self.paved = frozenset(self._hexes)
        self._add_trails()

    def crosses(self, side: Hexside) -> bool:
        return side in self._sides

    def _join(self, villages: list[Hex]) -> None:
        """The shortest tree through them all."""
        group = {village: {village} for village in villages}
        for one, other in sorted(combinations(villages, 2), key=lambda pair: pair[0].distance(pair[1])):
            if other not in group[one]:
                joined = group[one] | group[other]
                group |= dict.fromkeys(joined, joined)
                self._build(self._route(one, other), self.roads)

    def _lead_off_the_map(self, villages: list[Hex]) -> None:
        board, dice = self._land.board, self._dice
        west, east = ([Hex.at(column, row) for row in range(3, board.rows - 1)] for column in (1, board.columns))
        north, south = ([Hex.at(column, row) for column in range(3, board.columns - 1)] for row in (1, board.rows))
        # Armies come from either side of the main valley, and need a road to come by.
        crosswise = int(self._land.course is not Course.NORTH_SOUTH)
        for edge, least in ((west, 1), (east, 1), (north, crosswise), (south, crosswise)):
            count = max(least, int(len(edge) / _EDGE_A_ROAD + dice.random() * 0.7))
            for part in range(count):
                stretch = edge[len(edge) * part // count : len(edge) * (part + 1) // count]
                gate = min(stretch, key=lambda hex: self._land.relief.height[hex] + 0.5 * dice.random())
                self._build(self._route(gate, min(villages, key=gate.distance)), self.roads)
        for bank in banks(board, self._river) if crosswise else ():
            gates = [hex for hex in (*west, *east, *north, *south) if hex in bank]
            if gates and self._hexes.keys().isdisjoint(gates):
                gate = max(gates, key=self._land.valleys.distance.__getitem__)
                self._build(self._route(gate, min(villages, key=gate.distance)), self.roads)

    def _add_crossings(self) -> None:
        """A river with one bridge would leave a battle only one plan."""
        river = self._land.river
        wanted = max(2 if len(river) > _SHORT_RIVER else 1, len(river) // _RIVER_A_BRIDGE)
        while river and len(spans := self._river.intersection(self.bridges)) < wanted:
            inland = [side for side in river[len(river) // 6 : -len(river) // 6] if side not in spans]
            site = max(inland, key=lambda side: min((side.low.distance(span.low) for span in spans), default=0))
            self._build([*reversed(self._approach(site.low)), *self._approach(site.high)], self.roads)

    def _approach(self, bank: Hex) -> list[Hex]:
        """The route from a new bridge to the nearest road on the same bank."""

        def steps(heading: Heading) -> Iterator[tuple[Heading, float]]:
            for onward, cost in self._steps(heading):
                if Hexside.between(heading[0], onward[0]) not in self._river:
                    yield onward, cost + (1 if self._land.valleys.distance[onward[0]] < _MARSH else 0)

        start: Heading = (bank, None)
        return [hex for hex, _ in cheapest_path(start, steps, lambda heading: heading[0] in self._hexes)] or [bank]

    def _add_trails(self) -> None:
        """Through whatever country is furthest from a way, and on to another or to the edge."""
        board = self._land.board
        remoteness = {hex: 99 for hex in board if from_edge(board, hex) > 1}
        rim = [hex for hex in board if from_edge(board, hex) == 0]
        known: set[Hex] = set()
        for _ in range(board.columns * board.rows // _HEXES_A_TRAIL + 1):
            for way in self._hexes.keys() - known:
                for hex in way.within(9):
                    if hex in remoteness:
                        remoteness[hex] = min(remoteness[hex], hex.distance(way))
            known = set(self._hexes)
            wild = max(remoteness, key=remoteness.__getitem__)
            if remoteness[wild] < 4:
                return
            home = min(self._hexes, key=wild.distance)
            beyond = [hex for hex in (*self._hexes, *rim) if hex.distance(home) > hex.distance(wild) + 2]
            onward = min(beyond, key=lambda hex: hex.distance(wild) + (0 if hex in known else 3), default=wild)
            first = self._route(home, wild, bridging=False)
            heading = first[-2].direction_to(wild).number if first else None
            self._build(first + self._route(wild, onward, bridging=False, heading=heading)[1:], self.trails)

    def _steps(self, heading: Heading, bridging: bool = True) -> Iterator[tuple[Heading, float]]:
        hex, entered = heading
        height = self._land.relief.height
        for direction in range(6) if entered is None else ((entered - 1) % 6, entered, (entered + 1) % 6):
            other = hex.neighbours[direction]
            if other not in self._going:
                continue
            side = Hexside.between(hex, other)
            if side in self._sides:
                yield (other, direction), 0.6
            elif bridging or side not in self._river:
                cost = self._going[other] + _CLIMB * abs(height[other] - height[hex]) + 0.5 * height[other]
                cost += (_BEND if direction != entered else 0) + (_ALONGSIDE if other in self._verges else 0)
                if side in self._river:
                    cost += _NEW_BRIDGE
                elif side in self._land.water:
                    cost += _CULVERT
                yield (other, direction), cost

    def _route(self, start: Hex, goal: Hex, bridging: bool = True, heading: int | None = None) -> list[Hex]:
        origin: Heading = (start, heading)
        path = cheapest_path(
            origin, lambda at: self._steps(at, bridging), lambda at: at[0] == goal, lambda at: at[0].distance(goal)
        )
        return [hex for hex, _ in path]

    def _build(self, route: list[Hex], runs: list[tuple[Hex, ...]]) -> None:
        """Add those stretches that are not there already."""
        legs = [(one, other, Hexside.between(one, other) in self._sides) for one, other in pairwise(route)]
        for is_old, group in groupby(legs, key=lambda leg: leg[2]):
            stretch = list(group)
            if not is_old:
                runs.append((stretch[0][0], *(other for _, other, _ in stretch)))
        for one, other, _ in legs:
            side = Hexside.between(one, other)
            self._sides.add(side)
            # A trail fords a stream.
            if side in self._land.water and runs is self.roads and side not in self.bridges:
                self.bridges.append(side)
        self._hexes |= dict.fromkeys(route)
        self._verges.update(other for hex in route for other in hex.neighbours)
