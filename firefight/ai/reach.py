"""The engine's routes for one move, as arrays. They are dear to find, so they are kept."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from firefight.ai.ground import Floats, Ground, Ints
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
        longest = max(1, *(len(way.path) for way in found.values()))
        steps, headings = [], []
        for way in found.values():
            here, entered, faced = unit.hex, [], []
            for hex, back in way.path:
                entered.append(entry[hex])
                faced.append(hex.neighbours.index(here) if back else here.neighbours.index(hex))
                here = hex
            padding = longest - len(entered)
            steps.append(entered + (entered[-1:] or [0]) * padding)
            headings.append(faced + (faced[-1:] or [0]) * padding)
        return Reach(
            entry,
            self._ground.indices(found),
            [way.path for way in found.values()],
            np.array([float(way.cost) for way in found.values()]),
            np.array([way.mines for way in found.values()]),
            np.array(steps),
            np.array(headings),
        )
