"""What each unit could do to each enemy, wherever the two of them end their moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.ground import OPPOSITE, Flags, Floats, Ints, field_of_view
from firefight.ai.gunnery import NO_FACING, NO_SHOT, halt_shifts
from firefight.ai.lookahead.force import Force
from firefight.ai.situation import Situation
from firefight.board import Sight
from firefight.engine.shots import AttackKind
from firefight.engine.tables import MissionKind
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.halt import halt_shift
from firefight.rules.base.sight import Smoke, sight_lines

_OPPOSITE = np.array(OPPOSITE)
Chosen = Sequence[int] | slice


class Fire(NamedTuple):
    """Shots as rows of ``Gunnery.results``, with the chance that each result stands and the harm that it does."""

    rows: Ints
    stands: Floats
    harms: Floats

    def only(self, firers: Chosen, targets: Chosen) -> Fire:
        return Fire(self.rows[firers, targets], self.stands[firers, targets], self.harms[firers, targets])


class Attacks(NamedTuple):
    """One force's shots at the other, by the firer's move and then the target's."""

    aimed: Fire
    halting: Fire
    spots: Flags
    reacting: Fire
    """The best on the target's path. It is by firer and not by move, since one that reacts has not moved."""

    def by(self, moves: list[int]) -> Attacks:
        every = slice(None)
        return Attacks(self.aimed.only(moves, every), self.halting.only(moves, every), self.spots[moves], self.reacting)

    def at(self, moves: list[int]) -> Attacks:
        aimed, halting, reacting = (fire.only(slice(None), moves) for fire in (self.aimed, self.halting, self.reacting))
        return Attacks(aimed, halting, self.spots[:, moves], reacting)


class _Lines(NamedTuple):
    clear: Flags
    distance: Ints
    side: Ints
    """The side of the target's hex that the shot enters."""


def attacks_between(situation: Situation, friends: Force, enemies: Force) -> tuple[Attacks, Attacks]:
    there = _lines(situation, enemies.hexes, friends.hexes)
    back = _Lines(there.clear.T, there.distance.T, _OPPOSITE[there.side.T])
    later, sight = there.clear, _next_turns_sight(situation)
    if sight is not sight_lines(situation.view):
        later = np.array([field_of_view(sight, situation.ground.hexes[at])[friends.hexes] for at in enemies.hexes])
    return (
        _Gunner(situation, friends, enemies).attacks(back, later.T),
        _Gunner(situation, enemies, friends).attacks(there, later),
    )


def _next_turns_sight(situation: Situation) -> Sight:
    """Once old smoke has cleared, and its own has come down."""
    view = situation.view
    smoke = {cloud.hex for cloud in view.all(Smoke).values() if cloud.last_turn > view.turn}
    for mission in (battery.mission for battery in batteries_of(view, situation.side)):
        if mission and mission.kind is MissionKind.SMOKE and mission.due == view.turn:
            smoke.update(view.board.around(mission.hex, view.tables.artillery.radius))
    return Sight.over(view.board, frozenset(smoke))


def _lines(situation: Situation, origins: Ints, targets: Ints) -> _Lines:
    ground, sight = situation.ground, sight_lines(situation.view)
    distinct, which = np.unique(origins, return_inverse=True)
    hexes = [ground.hexes[index] for index in distinct]
    clear = np.array([field_of_view(sight, hex)[targets] for hex in hexes])
    bearings = [ground.bearings(hex) for hex in hexes]
    distance, side = (np.array([bearing[part][targets] for bearing in bearings]) for part in (0, 1))
    return _Lines(clear[which], distance[which], side[which])


class _Gunner:
    def __init__(self, situation: Situation, firers: Force, targets: Force) -> None:
        self._situation, self._firers, self._targets = situation, firers, targets
        gunnery, turn = situation.gunnery, situation.view.turn
        moved = targets.moves | np.array([unit.moved_on >= turn for unit in targets.units])[targets.owners]
        self._on_foot, self._moved = targets.on_foot[targets.owners], moved
        # What lasts only for a move, such as evasion, does nothing for a unit that keeps still.
        self._marks = [*targets.units]
        self._mark_of: Ints = targets.owners.copy()
        for unit, home in zip(targets.units, targets.homes, strict=True):
            if not moved[home] and (tags := gunnery.lasting(unit.tags)) != unit.tags:
                self._mark_of[home] = len(self._marks)
                self._marks.append(structs.replace(unit, tags=tags))
        self._tables: dict[AttackKind, tuple[Ints, Floats]] = {}
        for kind in (AttackKind.AIMED, AttackKind.HALT):
            shots = [
                gunnery.shots(firer, mark, kind, gunnery.club.between(firer, mark, turn, kind))
                for firer in firers.units
                for mark in self._marks
            ]
            self._tables[kind] = (
                np.array([shot.columns for shot in shots]),
                np.array([shot.confirmed for shot in shots]),
            )

    def attacks(self, lines: _Lines, clear_next_turn: Flags) -> Attacks:
        view, firers, targets = self._situation.view, self._firers, self._targets
        who, foot = (firers.owners[:, None], self._mark_of), self._on_foot
        shifts = self._shifts(targets.hexes, lines.side, targets.facings, foot, self._moved)
        seen, spots = self._sight(who, targets.hexes, lines, self._moved)
        seen_later, spots_later = seen, spots
        if not np.array_equal(clear_next_turn, lines.clear):
            seen_later, spots_later = self._sight(
                who, targets.hexes, lines._replace(clear=clear_next_turn), self._moved
            )
        halting = shifts + halt_shifts(view, firers.costs)[:, None]
        return Attacks(
            self._fire(AttackKind.AIMED, who, lines.distance, shifts, seen_later, foot),
            self._fire(AttackKind.HALT, who, lines.distance, halting, seen & firers.halts[:, None], foot),
            spots | spots_later,
            self._reaction_fire(),
        )

    def _reaction_fire(self) -> Fire:
        situation, firers, targets = self._situation, self._firers, self._targets
        paths = np.column_stack([targets.hexes[targets.homes][targets.owners], targets.paths])
        along = _lines(situation, firers.hexes[firers.homes], paths)
        lines = _Lines(along.clear[..., 1:], along.distance[..., 1:], along.side[..., 1:])
        who, foot = (np.arange(len(firers.units))[:, None, None], self._mark_of[:, None]), self._on_foot[:, None]
        moved, moving = np.ones_like(foot), situation.gunnery.moving
        shifts = self._shifts(targets.paths, lines.side, targets.headings, foot, moved)
        shifts = shifts + np.where(foot, moving[True], moving[False])
        watching = np.array([not situation.gives_up_fire(unit) for unit in firers.units])
        entering = paths[:, 1:] != paths[:, :-1]
        seen = self._sight(who, targets.paths, lines, moved)[1] & entering & watching[:, None, None]
        # A guided weapon must have seen the hex just left. The others are those that can fire from a halt.
        any_weapon = self._fire(AttackKind.AIMED, who, lines.distance, shifts, seen & along.clear[..., :-1], foot)
        unhalted = shifts - int(halt_shift(situation.view, 0).value)
        unguided = self._fire(AttackKind.HALT, who, lines.distance, unhalted, seen, foot)
        rows, stands, harms = (np.concatenate(both, axis=2) for both in zip(any_weapon, unguided, strict=True))
        best = np.arange(len(rows))[:, None], np.arange(rows.shape[1]), harms.argmax(axis=2)
        return Fire(rows[best], stands[best], harms[best])

    def _shifts(self, hexes: Ints, sides: Ints, facings: Ints, on_foot: Flags, moved: Flags) -> Ints:
        table = self._situation.gunnery.all_shifts
        place = ((2 * on_foot + moved) * table.shape[1] + hexes) * 6 + sides
        shifts: Ints = table.take(place * (NO_FACING + 1) + facings)
        return shifts

    def _fire(
        self, kind: AttackKind, who: tuple[Ints, Ints], distance: Ints, shifts: Ints, seen: Flags, on_foot: Flags
    ) -> Fire:
        gunnery, (columns, confirmed) = self._situation.gunnery, self._tables[kind]
        at = (who[0] * len(self._marks) + who[1]) * columns.shape[1] + distance
        rows = gunnery.result_rows(on_foot, np.where(seen, columns.take(at) + shifts, NO_SHOT))
        stands = confirmed.take(at)
        return Fire(rows, stands, gunnery.harms.take(rows) * stands)

    def _sight(self, who: tuple[Ints, Ints], hexes: Ints, lines: _Lines, moved: Flags) -> tuple[Flags, Flags]:
        """Whether each firer sees each target, and whether it would also spot it."""
        situation, vision, viewers = self._situation, self._situation.vision, self._firers.units
        if situation.threats.in_plain_sight:
            return lines.clear, lines.clear
        turn = situation.view.turn
        poses = [
            [vision.posed(mark, moving, mark.fired_on >= turn) for moving in (False, True)] for mark in self._marks
        ]
        sight = np.array([[vision.sight_limit(viewer, moving) for _, moving in poses] for viewer in viewers])
        seen = lines.clear & ((lines.distance <= sight[who]) | vision.lit[hexes])
        limits = np.array([[vision.spotting_limits(viewers[0], pose) for pose in both] for both in poses])
        surroundings = situation.ground.surroundings[0][hexes, lines.side]
        return seen, seen & (lines.distance <= limits[who[1], moved.astype(np.intp), surroundings])
