"""The lines of fire between every contact and any hexes, with one row for each contact."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.contacts import Contact
from firefight.ai.ground import Flags, Floats, Ground, Ints, field_of_view
from firefight.ai.guest.fields import unscreened
from firefight.ai.gunnery import ANY_RANGE, Gunnery
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind
from firefight.engine.tables import Armour
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.sight import sight_lines
from firefight.rules.night import lit_hexes, sight_limit

ARMOURS: tuple[Armour, ...] = ("tank", "apc", "foot")

STUMBLED_ON = 0.15
"""The chance that a unit which no contact can spot is fired at all the same."""

SEEN_IN_THE_DARK = 0.3
"""Whether the enemy has night sights is his secret."""


class Lines(NamedTuple):
    """From some hexes to the contacts, in ``rows``, that see any of them. ``side`` is the hex's own."""

    hexes: Ints
    rows: Ints
    clear: Flags
    distance: Ints
    side: Ints


class Threats:
    def __init__(self, view: View, gunnery: Gunnery, contacts: list[Contact], worth: Callable[[Unit], float]) -> None:
        self.contacts, self._view, self._gunnery = contacts, view, gunnery
        ground, sight = Ground.of(view.board), sight_lines(view)
        shape = len(contacts), len(ground.hexes)
        units = [contact.unit for contact in contacts]
        self.clear: Flags = np.array([field_of_view(sight, unit.hex) for unit in units], dtype=np.bool_).reshape(shape)
        for row, unit in enumerate(units if view.board.fields or view.board.treelines else ()):
            self.clear[row] &= unscreened(view.board, unit.hex, unit.on_foot)
        self.distance: Ints = np.array([ground.bearings(unit.hex)[0] for unit in units], dtype=np.int16).reshape(shape)
        self._side: Ints = np.array([ground.bearings(unit.hex)[1] for unit in units], dtype=np.int8).reshape(shape)
        self.belief: Floats = np.array([contact.belief for contact in contacts])
        self.ahead: Ints = np.array([contact.ahead for contact in contacts], dtype=np.intp)
        self.ready: Flags = np.array([contact.ready for contact in contacts], dtype=np.bool_)
        self.worth: Floats = np.array([worth(unit) for unit in units])
        self._on_foot: Flags = np.array([unit.on_foot for unit in units], dtype=np.bool_)
        self._hexes = ground.indices(unit.hex for unit in units)
        self._lit = np.zeros(shape[1], dtype=np.bool_)
        self._lit[ground.indices(lit_hexes(view))] = True
        self._naked_eye = sight_limit(view, structs.replace(units[0], tags=())) if units else None
        self._flashed: Flags = np.array([unit.fired_on >= view.turn for unit in units], dtype=np.bool_)
        # These two are by the side of the viewer's hex, which is opposite the contact's own.
        self._shifts = np.zeros((len(units), 6), dtype=np.intp)
        self._spotted_at = np.full((len(units), 6), ANY_RANGE)
        for row, unit in enumerate(units):
            cover = gunnery.cover[unit.on_foot][self._hexes[row]]
            self._shifts[row] = cover + gunnery.flank[unit.facing.number] if unit.facing else cover
            if not unit.spotted:
                in_open, in_cover = gunnery.spotting(unit.on_foot, unit.moved_on >= view.turn, fired=False)
                self._spotted_at[row] = np.where(cover, in_cover, in_open)
        opposite = [3, 4, 5, 0, 1, 2]
        self._shifts, self._spotted_at = self._shifts[:, opposite], self._spotted_at[:, opposite]
        self._ratings_against: dict[Armour, Ints] = {}

    @cached_property
    def nearness(self) -> Ints:
        """Each hex's distance from the nearest contact."""
        nearness: Ints = self.distance[self.ahead == 0].min(axis=0, initial=ANY_RANGE)
        return nearness

    def lines(self, hexes: Ints) -> Lines:
        clear = self.clear[:, hexes]
        rows = np.flatnonzero(clear.any(axis=1))
        at = rows[:, None], hexes
        return Lines(hexes, rows, clear[rows], self.distance[at], self._side[at])

    def ratings_against(self, armour: Armour) -> Ints:
        """By contact and distance."""
        if armour not in self._ratings_against:
            ratings = [self._gunnery.ratings(contact.unit, armour) for contact in self.contacts]
            self._ratings_against[armour] = np.array(ratings) if ratings else np.zeros((0, 1), dtype=np.intp)
        return self._ratings_against[armour]

    def incoming(self, unit: Unit, lines: Lines, moved: bool, fired: bool = False) -> tuple[Ints, Floats]:
        """Each contact's column against the unit's front in each hex, and the chance that it has that shot."""
        cover = self._gunnery.cover[unit.on_foot][lines.hexes, lines.side]
        columns = self.ratings_against(unit.type.armour)[lines.rows[:, None], lines.distance] + cover
        chance = lines.clear * self.belief[lines.rows, None]
        if not fired and (limit := self._naked_eye) is not None:
            chance = chance * np.where((lines.distance <= limit) | self._lit[lines.hexes], 1, SEEN_IN_THE_DARK)
        # In blind play a unit is never told that it has been spotted.
        if self._view.options.hidden is not Hidden.NONE and not unit.spotted and len(lines.rows):
            in_open, in_cover = self._gunnery.spotting(unit.on_foot, moved, fired)
            spotted = (lines.clear & (lines.distance <= np.where(cover, in_cover, in_open))).any(axis=0)
            chance = chance * np.where(spotted, 1, STUMBLED_ON)
        return columns, chance

    def outgoing(self, unit: Unit, lines: Lines, kind: AttackKind = AttackKind.AIMED, shift: Ints | int = 0) -> Floats:
        """The share of each contact that the unit's shot from each hex would take, if the contact is there."""
        rows, gunnery = lines.rows[:, None], self._gunnery
        if not len(rows):
            return np.zeros(lines.clear.shape)
        by_armour = {armour: gunnery.ratings(unit, armour, kind) for armour in ARMOURS}
        ratings: Ints = np.array([by_armour[self.contacts[row].unit.type.armour] for row in lines.rows])
        columns: Ints = ratings[np.arange(len(rows))[:, None], lines.distance] + self._shifts[rows, lines.side] + shift
        seen = lines.clear & (lines.distance <= self._spotted_at[rows, lines.side])
        if (limit := sight_limit(self._view, unit)) is not None:
            seen &= (lines.distance <= limit) | self._lit[self._hexes[rows]] | self._flashed[rows]
        harm: Floats = np.where(self._on_foot[rows], gunnery.harm(True, columns), gunnery.harm(False, columns)) * seen
        return harm
