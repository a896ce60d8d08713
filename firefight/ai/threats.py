"""The lines of fire between every contact and any hexes, with one row for each contact."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from firefight.ai.club import next_turn
from firefight.ai.contacts import Contact
from firefight.ai.ground import OPPOSITE, Flags, Floats, Ground, Ints, field_of_view
from firefight.ai.gunnery import NO_FACING, TANK, Gunnery, Shots, target_key
from firefight.ai.vision import ANY_RANGE, Vision
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.sight import sight_lines
from firefight.rules.base.spotting import is_detected

STUMBLED_ON = 0.15
"""The chance that a unit which no contact can spot is fired at all the same."""

SEEN_IN_THE_DARK = 0.3
"""Whether the enemy has night sights is his secret."""


class Lines(NamedTuple):
    """From some hexes to the contacts, in ``rows``, with a clear line to any of them. ``side`` is the hex's own."""

    hexes: Ints
    rows: Ints
    clear: Flags
    distance: Ints
    side: Ints


class Incoming(NamedTuple):
    """Each contact's shot at a unit in each hex. ``columns`` has a third axis, for the unit's facing."""

    columns: Ints
    chance: Floats
    """The chance that the contact has the shot, and that its result is confirmed."""


class Threats:
    def __init__(
        self, view: View, gunnery: Gunnery, vision: Vision, contacts: list[Contact], worth: Callable[[Unit], float]
    ) -> None:
        self.contacts, self._view, self._gunnery, self._vision = contacts, view, gunnery, vision
        self.stamp = object()
        """Keep this to tell later whether the threats are the same. They themselves can take 30 MB."""
        ground, sight = Ground.of(view.board), sight_lines(view)
        shape = len(contacts), len(ground.hexes)
        self._units = units = [contact.unit for contact in contacts]
        self.clear: Flags = np.array([field_of_view(sight, unit.hex) for unit in units], dtype=np.bool_).reshape(shape)
        self.distance: Ints = np.array([ground.bearings(unit.hex)[0] for unit in units], dtype=np.int16).reshape(shape)
        self._side: Ints = np.array([ground.bearings(unit.hex)[1] for unit in units], dtype=np.int8).reshape(shape)
        self.belief: Floats = np.array([contact.belief for contact in contacts])
        self.ahead: Ints = np.array([contact.ahead for contact in contacts], dtype=np.intp)
        self.ready: Flags = np.array([contact.ready for contact in contacts], dtype=np.bool_)
        self.worth: Floats = np.array([worth(unit) for unit in units])
        self.on_foot: Flags = np.array([unit.on_foot for unit in units], dtype=np.bool_)
        self._index = ground.index
        self._hexes = ground.indices(unit.hex for unit in units)
        self._surroundings = ground.surroundings[0]
        self._shifts = np.zeros((len(units), 6), dtype=np.intp)
        for row, unit in enumerate(units):
            shifts = gunnery.shifts(unit.on_foot, unit.moved_on >= view.turn)
            self._shifts[row] = shifts[self._hexes[row], OPPOSITE, unit.facing.number if unit.facing else NO_FACING]
        self.in_plain_sight = view.options.hidden is Hidden.NONE and not view.rules.using(Rule.obscures)
        self._tables: dict[Hashable, Shots] = {}
        self._watching: dict[Hashable, tuple[Ints, Ints]] = {}

    @cached_property
    def nearness(self) -> Ints:
        """Each hex's distance from the nearest contact."""
        nearness: Ints = self.distance[self.ahead == 0].min(axis=0, initial=ANY_RANGE)
        return nearness

    @cached_property
    def harm_to_tanks(self) -> Floats:
        """The share that each contact would take of a tank in open ground, for each hex if the line were clear."""
        if not self.contacts:
            return np.zeros(self.clear.shape)
        columns, confirmed = self.shots_at(TANK)
        harm: Floats = np.take_along_axis(self._gunnery.harm(False, columns) * confirmed, self.distance, axis=1)
        return harm

    def lines(self, hexes: Ints) -> Lines:
        clear = self.clear[:, hexes]
        rows = np.flatnonzero(clear.any(axis=1))
        at = rows[:, None], hexes
        return Lines(hexes, rows, clear[rows], self.distance[at], self._side[at])

    def shots_at(self, unit: Unit, club: int = 0) -> Shots:
        """Each contact's shot at the unit in open ground, for each distance, if those club rules hold."""
        if (key := (target_key(unit), club)) not in self._tables:
            self._tables[key] = _stacked([self._gunnery.shots(enemy, unit, club=club) for enemy in self._units])
        return self._tables[key]

    def _shots_by(self, unit: Unit, kind: AttackKind, club: int) -> Shots:
        if (key := (self._gunnery.firer_key(unit), kind, club)) not in self._tables:
            self._tables[key] = _stacked([self._gunnery.shots(unit, enemy, kind, club) for enemy in self._units])
        return self._tables[key]

    def _club_rules_in(self, unit: Unit, lines: Lines, moved: bool, fired: bool, kind: AttackKind) -> Ints | None:
        """The club rules that hold for each contact's shot at the unit in each hex."""
        club, turn = self._gunnery.club, self._view.turn
        if not club:
            return None
        firers = np.array([club.as_firer(self._units[row], turn, kind) for row in lines.rows], dtype=np.int64)
        target = club.as_target(next_turn(unit, turn, moved, fired), turn)
        return club.between_hexes(self._hexes[lines.rows, None], lines.hexes) & firers[:, None] & target

    def _club_rules_out(self, unit: Unit, lines: Lines, kind: AttackKind) -> Ints | None:
        """The same for the unit's shot from each hex at each contact."""
        club, turn = self._gunnery.club, self._view.turn
        if not club:
            return None
        staying, moving = (club.as_firer(next_turn(unit, turn, moved), turn, kind) for moved in (False, True))
        firer = np.where(lines.hexes == self._index[unit.hex], staying, moving)
        targets = np.array([club.as_target(self._units[row], turn) for row in lines.rows], dtype=np.int64)
        return club.between_hexes(lines.hexes, self._hexes[lines.rows, None]) & firer & targets[:, None]

    def incoming(
        self, unit: Unit, lines: Lines, moved: bool, fired: bool = False, kind: AttackKind = AttackKind.AIMED
    ) -> Incoming:
        """The shots that the unit would face in each hex. ``lines`` must have a row. Only club rules read ``kind``."""
        shots = _along(lines, partial(self.shots_at, unit), self._club_rules_in(unit, lines, moved, fired, kind))
        shifts = self._gunnery.shifts(unit.on_foot, moved).reshape(-1, NO_FACING + 1)
        columns = shots.columns[..., None] + shifts.take(6 * lines.hexes + lines.side, axis=0)
        chance = self._chance_of_a_shot(unit, lines, moved, fired) * self.belief[lines.rows, None]
        return Incoming(columns, chance * shots.confirmed)

    def outgoing(self, unit: Unit, lines: Lines, kind: AttackKind = AttackKind.AIMED, shift: Ints | int = 0) -> Floats:
        """The share of each contact that the unit's shot from each hex would take, if the contact is there."""
        rows, gunnery = lines.rows[:, None], self._gunnery
        if not len(rows):
            return np.zeros(lines.clear.shape)
        shots = _along(lines, partial(self._shots_by, unit, kind), self._club_rules_out(unit, lines, kind))
        columns = shots.columns + self._shifts[rows, lines.side] + shift
        harm = np.where(self.on_foot[rows], gunnery.harm(True, columns), gunnery.harm(False, columns))
        taken: Floats = harm * shots.confirmed * self._targets(unit, lines, harm > 0)
        return taken

    def chance_spotted(self, unit: Unit, lines: Lines, moved: bool, now: bool = False) -> Floats:
        """The chance that the unit is spotted in each hex: by where the enemy is ``now``, or also where he is going."""
        if not len(lines.rows):
            return np.zeros(len(lines.hexes))
        chance = self._chance_of_a_shot(unit, lines, moved, fired=False)
        belief = np.where(now & (self.ahead[lines.rows] > 0), 0, self.belief[lines.rows])
        spotted: Floats = (np.where(chance > STUMBLED_ON, chance, 0) * belief[:, None]).max(axis=0)
        return spotted

    def _chance_of_a_shot(self, unit: Unit, lines: Lines, moved: bool, fired: bool) -> Floats:
        """The chance that each contact would see the unit in each hex, and that one of them would spot it."""
        vision, rows = self._vision, lines.rows[:, None]
        if self.in_plain_sight:
            return lines.clear.astype(np.float64)
        target = vision.posed(unit, moved, fired)
        if (key := (unit.on_foot, moved, fired)) not in self._watching:
            self._watching[key] = (
                np.array([vision.sight_limit(enemy, target) for enemy in self._units]),
                np.array([vision.spotting_limits(enemy, target) for enemy in self._units]),
            )
        sight, spotting = self._watching[key]
        near = (lines.distance <= sight[rows]) | vision.lit[lines.hexes]
        seen = lines.clear.copy()
        if vision.tracing:
            for row, line, wanted in zip(lines.rows, seen, lines.clear & near, strict=True):
                line[wanted] = vision.trace(self._units[row], target, lines.hexes[wanted], viewer_moves=False)
        chance: Floats = np.where(seen, np.where(near, 1.0, SEEN_IN_THE_DARK), 0.0)
        # In blind play a unit is never told that it has been spotted.
        if self._view.options.hidden is not Hidden.NONE and not unit.spotted:
            limits = spotting[rows, self._surroundings[lines.hexes, lines.side]]
            chance *= np.where((seen & (lines.distance <= limits)).any(axis=0), 1, STUMBLED_ON)
        return chance

    def _targets(self, unit: Unit, lines: Lines, in_range: Flags) -> Flags:
        """Whether the unit, from each hex, would see each contact that is in range and have it spotted."""
        vision, rows = self._vision, lines.rows[:, None]
        if self.in_plain_sight:
            return lines.clear
        if (key := self._gunnery.firer_key(unit)) not in self._watching:
            sight = np.array([vision.sight_limit(unit, target) for target in self._posed])
            spotting = np.full((len(sight), 6), ANY_RANGE)
            for row in self._unspotted:
                surroundings = self._surroundings[self._hexes[row], OPPOSITE]
                spotting[row] = vision.spotting_limits(unit, self._posed[row])[surroundings]
            self._watching[key] = np.where(vision.lit[self._hexes], ANY_RANGE, sight), spotting
        sight, spotting = self._watching[key]
        seen: Flags = lines.clear & in_range & (lines.distance <= np.minimum(sight[rows], spotting[rows, lines.side]))
        if vision.tracing:
            for row, line, wanted in zip(lines.rows, seen, seen.copy(), strict=True):
                line[wanted] = vision.trace(unit, self._posed[row], lines.hexes[wanted], viewer_moves=True)
        return seen

    @cached_property
    def _posed(self) -> list[Unit]:
        """Each contact as a target in the next turn's fire phase."""
        turn = self._view.turn
        return [self._vision.posed(unit, unit.moved_on >= turn, unit.fired_on >= turn) for unit in self._units]

    @cached_property
    def _unspotted(self) -> list[int]:
        """The rows of the contacts that would have to be spotted by eye."""
        view = self._view
        return [
            row
            for row, unit in enumerate(self._units)
            if not (unit.spotted or is_detected(view, view.counters(unit.side.enemy), unit, unit.hex))
        ]


def _along(lines: Lines, tables: Callable[[int], Shots], club_rules: Ints | None) -> Shots:
    """The shot along each line, from the table for the club rules that hold on that line."""
    at = lines.rows[:, None], lines.distance
    table = tables(0)
    shots = Shots(table.columns[at], table.confirmed[at])
    for holding in () if club_rules is None else np.unique(club_rules[lines.clear]):
        table, where = tables(int(holding)), club_rules == holding
        shots.columns[where], shots.confirmed[where] = table.columns[at][where], table.confirmed[at][where]
    return shots


def _stacked(shots: list[Shots]) -> Shots:
    return Shots(np.array([shot.columns for shot in shots]), np.array([shot.confirmed for shot in shots]))
