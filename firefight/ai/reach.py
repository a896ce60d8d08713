"""The engine's routes for one move, as arrays. They are dear to find, so they are kept."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from firefight.ai.ground import OPPOSITE, Floats, Ground, Ints
from firefight.board import Hex
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint, allowance
from firefight.rules.base.routes import Way, hazards, price_basis, ways

MOST_REMEMBERED = 400


class Reach(NamedTuple):
    """One entry for each hex, the unit's own first. Rows of ``steps`` hold entries, and repeat the last to the end."""

    entries: dict[Hex, int]
    hexes: Ints
    paths: list[tuple[Waypoint, ...]]
    costs: Floats
    mines: Ints
    steps: Ints
    headings: Ints


class Reaches:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._known: dict[object, Reach] = {}

    def of(self, view: View, unit: Unit, held: frozenset[Hex]) -> Reach:
        """``held`` is the hexes with enemy counters, which no route passes through."""
        radius = 2 * allowance(view, unit)
        near = frozenset(hex for hex in held if hex.distance(unit.hex) <= radius)
        works = frozenset(hazards(view)), price_basis(view, unit), radius
        key = unit.hex, unit.facing, unit.on_foot, unit.mobility_kill, near, works
        if key not in self._known:
            if len(self._known) > MOST_REMEMBERED:
                self._known = {}
            self._known[key] = self._tabulate(unit, {} if unit.mobility_kill else ways(view, unit))
        return self._known[key]

    def _tabulate(self, unit: Unit, found: dict[Hex, Way]) -> Reach:
        found = {unit.hex: Way(0, 0, ()), **found}
        entry = {hex: number for number, hex in enumerate(found)}
        hexes, lengths = self._ground.indices(found), np.array([len(way.path) for way in found.values()])
        waypoints = [waypoint for way in found.values() for waypoint in way.path] or [Waypoint(unit.hex)]
        # Where each step of each path is among all the waypoints. The first path is empty, and its row is unused.
        leg = np.minimum(np.arange(max(1, lengths.max())), np.maximum(lengths - 1, 0)[:, None])
        at = (lengths.cumsum() - lengths)[:, None] + leg
        entered, back = np.array([entry[hex] for hex, _ in waypoints]), np.array([back for _, back in waypoints])
        steps, origins = entered[at], np.where(leg == 0, 0, entered[at - 1])
        steps[0] = 0
        sides = (self._ground.neighbours[hexes[origins]] == hexes[steps][..., None]).argmax(axis=2)
        return Reach(
            entry,
            hexes,
            [way.path for way in found.values()],
            np.array([float(way.cost) for way in found.values()]),
            np.array([way.mines for way in found.values()]),
            steps,
            np.where(back[at], np.take(OPPOSITE, sides), sides),
        )
