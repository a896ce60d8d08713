"""How far it is to somewhere, in movement points, over more turns than one move can cover."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace
from math import prod
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.ground import OFF_MAP, Floats, Ground
from firefight.board import Hex, Hexside, Place, Terrain
from firefight.engine.moves import Leg, total
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.footing import is_closed
from firefight.rules.base.going import Waypoint, bare_route, going_for, risks_of
from firefight.rules.base.mines import Minefield
from firefight.rules.base.routes import price_basis
from firefight.rules.schema import UnitType

SWIM = 500.0
"""What an unbridged river adds: more than any way round, but finite, so that the bank still draws a unit."""

WALL = 10 * SWIM
"""What water or impassable ground adds, which no bridge layer can mend."""

TERRAINS = list(Terrain)
MINE_DETOUR = 4.0
LEAST_CHANCE = 0.01
MOST_REMEMBERED = 256


class Gait(NamedTuple):
    """Units with the same gait pay the same for every step."""

    on_foot: bool = False
    amphibious: bool = False

    @staticmethod
    def of(unit: Unit) -> Gait:
        return Gait(unit.on_foot, unit.type.amphibious)


class Marches:
    """Prices every step with the engine, and remembers the distances that follow."""

    def __init__(self, view: View, unit: Unit, mine_cost: float = MINE_DETOUR) -> None:
        self.ground, self.mine_cost = Ground.of(view.board), mine_cost
        self._bare = replace(view, markers={})
        self._walker = structs.replace(unit, facing=None, tags=(), type=UnitType(UnitClass.TANK))
        self._prices: dict[Gait, Floats] = {}
        self._steps: dict[Gait, Floats] = {}
        self._maps: dict[tuple[Gait, tuple[Hex, ...]], Floats] = {}
        self._bridges: frozenset[Hexside] = frozenset()
        self._laid: list[Hexside] = []
        self._laid_for: Hashable = None
        self._mines: tuple[Minefield, ...] = ()
        self._opened = self._bare

    def update(self, view: View, planned: Iterable[Hexside] = (), cleared: Collection[Place] = ()) -> None:
        """Take in the mines and bridges now known. ``planned`` bridges count as built, and ``cleared`` as gone."""
        if (basis := price_basis(view, self._walker)) != self._laid_for:
            rivers = [hexside for hexside in view.board.rivers if hexside in view.board]
            self._laid = [
                side for side in rivers if not going_for(view, self._walker, Leg(side.hexes[0], side.hexes[1])).barred
            ]
            self._laid_for = basis
            gaps = {kind: some for kind, some in view.markers.items() if any(one.opens for one in some.values())}
            if gaps != self._opened.markers:
                self._opened, self._steps, self._maps = replace(self._bare, markers=gaps), {}, {}
        bridges = frozenset([*planned, *self._laid])
        mines = tuple(field for field in view.all(Minefield).values() if field.place not in cleared)
        if (bridges, mines) != (self._bridges, self._mines) or len(self._maps) > MOST_REMEMBERED:
            self._bridges, self._mines, self._steps, self._maps = bridges, mines, {}, {}

    def to(self, goals: tuple[Hex, ...], gait: Gait) -> Floats:
        """The movement points from each hex to the nearest goal."""
        if (gait, goals) not in self._maps:
            self._maps[gait, goals] = self._spread(goals, self.steps(gait))
        return self._maps[gait, goals]

    def avoiding(self, goals: tuple[Hex, ...], gait: Gait, tolls: Floats) -> Floats:
        """The movement points to the nearest goal, with a toll for entering each hex."""
        return self._spread(goals, self.steps(gait) + tolls[self.ground.neighbours])

    def trail(self, start: Hex, goals: tuple[Hex, ...], gait: Gait, points: float = SWIM - 1) -> list[Hex]:
        """The hexes entered on the shortest way to a goal, as far as those movement points go."""
        ground, left, steps = self.ground, self.to(goals, gait), self.steps(gait)
        here, trail = ground.index[start], []
        while left[here] > 0:
            side = int((steps[here] + left[ground.neighbours[here]]).argmin())
            if (points := points - steps[here, side]) < 0:
                break
            here = ground.neighbours[here, side]
            trail.append(ground.hexes[here])
        return trail

    def steps(self, gait: Gait) -> Floats:
        """The cost of leaving each hex by each side."""
        if gait not in self._steps:
            if gait not in self._prices:
                self._prices[gait] = self._price_steps(gait)
            steps, ground = self._prices[gait].copy(), self.ground
            for gap in (one.opens for some in self._opened.markers.values() for one in some.values()):
                for hex in gap.hexes:
                    leg = Leg(hex, gap.across_from(hex))
                    steps[ground.index[hex], hex.neighbours.index(leg.hex)] = _price(self._opened, self._as(gait), leg)
            for bridge in self._bridges:
                for hex in bridge.hexes:
                    step = ground.index[hex], hex.neighbours.index(bridge.across_from(hex))
                    if steps[step] < WALL:
                        steps[step] %= SWIM
            for place in (field.place for field in self._mines):
                for hex in place.hexes:
                    origins = [place.across_from(hex)] if isinstance(place, Hexside) else hex.neighbours
                    for origin in (origin for origin in origins if origin in ground.index):
                        steps[ground.index[origin], origin.neighbours.index(hex)] += self.mine_cost
            self._steps[gait] = steps
        return self._steps[gait]

    def _as(self, gait: Gait) -> Unit:
        kind = UnitType(UnitClass.TANK, amphibious=gait.amphibious)
        return structs.replace(self._walker, on_foot=gait.on_foot, type=kind)

    def _price_steps(self, gait: Gait) -> Floats:
        """Steps between like hexes cost the same, so the engine is asked once for each sort."""
        ground, board = self.ground, self.ground.board
        walker = self._as(gait)
        levels = np.array([board.level(hex) for hex in ground.hexes])
        terrain = np.array([TERRAINS.index(board.terrain(hex)) for hex in ground.hexes])
        sorts = (levels[ground.neighbours] - levels[:, None]) * len(TERRAINS) + terrain[ground.neighbours]
        closed = np.array([is_closed(board, walker.type, hex) for hex in ground.hexes])
        sorts = ground.split(
            2 * sorts + closed[:, None],
            board.rivers,
            board.streams,
            board.bridges,
            board.road_sides,
            board.trail_sides,
            *([side for side in places if isinstance(side, Hexside)] for places in board.features.values() if places),
        )
        prices, on_map = np.full(sorts.shape, np.inf), ground.neighbours != OFF_MAP
        for sort in np.unique(sorts[on_map]):
            alike = (sorts == sort) & on_map
            index, side = divmod(int(alike.argmax()), 6)
            origin = ground.hexes[index]
            prices[alike] = _price(self._bare, walker, Leg(origin, origin.neighbours[side]))
        return prices

    def _spread(self, goals: tuple[Hex, ...], steps: Floats) -> Floats:
        left = np.full(len(self.ground.hexes), np.inf)
        left[self.ground.indices(goals)] = 0
        by_side, neighbours = steps.T.copy(), self.ground.neighbours.T.copy()
        while True:
            nearer = np.minimum(left, (by_side + left[neighbours]).min(axis=0))
            if (nearer == left).all():
                return left
            left = nearer


def _price(view: View, walker: Unit, leg: Leg) -> float:
    going = going_for(view, walker, leg)
    price = total(going.terms)
    if going.barred and any(is_closed(view.board, walker.type, hex) for hex in (leg.origin, leg.hex)):
        price += WALL
    elif going.barred:
        turns = going.turns_to_open
        price += SWIM if turns is None else turns * view.tables.profile(walker.on_foot).movement.points
    # Each failed try at an obstacle loses about a turn.
    risks = risks_of(view, walker, bare_route(structs.replace(walker, hex=leg.origin), [Waypoint(leg.hex)]))
    chance = max(LEAST_CHANCE, prod(risk.chance for risk in risks if risk.chance is not None))
    return price + (1 / chance - 1) * view.tables.vehicle.movement.points
