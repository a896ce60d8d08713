"""Blind play: what each of a unit's moves is worth against the vehicles that are out of sight."""

from __future__ import annotations

import numpy as np

from firefight.ai.contacts import real_counters
from firefight.ai.ground import OPPOSITE, Floats, Ints, field_of_view
from firefight.ai.gunnery import NO_FACING, halt_shifts
from firefight.ai.reach import Reach
from firefight.ai.situation import Situation
from firefight.ai.unseen.tracks import Whereabouts
from firefight.ai.worth import turns_left
from firefight.engine.shots import AttackKind
from firefight.engine.units import Unit
from firefight.rules.base.sight import sight_lines

GUNS = 0.7
"""An unseen vehicle counts as this share of a tank."""

FEAR = 1.0
DREAD = 2.0
"""How much the shots that it would take at the end of a move count, since every gun that sees it may fire."""

AMBUSH, LATER_AMBUSH, DUEL = 1.2, 0.8, 0.5
"""How much it counts on reaction fire in this turn and in the next, and on the next fire phase."""

ALREADY_IN_SIGHT = 0.7
"""The share of those that it would see as this turn ends which are still there a turn later."""

SHARED_FIRE = 0.4
_OPPOSITE = np.array(OPPOSITE)


class Meetings:
    """Arrays are by entry of the reach, and then by the enemy's hex."""

    def __init__(self, situation: Situation, unit: Unit, reach: Reach, enemy: Whereabouts) -> None:
        self._situation, self._unit, self._reach, self._enemy = situation, unit, reach, enemy
        ground, gunnery, vision = situation.ground, situation.gunnery, situation.vision
        self._guess = guess = situation.intelligence.guess(unit.hex, on_foot=False)
        sight = sight_lines(situation.view)
        self._clear = clear = np.array([field_of_view(sight, hex)[enemy.hexes] for hex in reach.entries])
        distance, side = (
            np.array([ground.bearings(hex)[part][enemy.hexes] for hex in reach.entries]) for part in (0, 1)
        )
        self._distance, self._his_cover = distance, gunnery.shifts(False, moved=True)[enemy.hexes, side, NO_FACING]
        self._sees = clear & (distance <= vision.sight_limit(unit, vision.posed(guess, moved=True, fired=False)))

        mover, own_side = vision.posed(unit, moved=True, fired=False), (reach.hexes[:, None], _OPPOSITE[side])
        spotting = vision.spotting_limits(guess, mover)[ground.surroundings[0][own_side]]
        seen = clear & (distance <= np.minimum(spotting, vision.sight_limit(guess, mover)))
        shots = gunnery.shots(guess, unit)
        columns = shots.columns[distance, None] + gunnery.shifts(unit.on_foot, moved=True)[own_side]
        chance = GUNS * shots.confirmed[distance] * seen
        self._ambushed = gunnery.harm(unit.on_foot, columns[..., NO_FACING] + gunnery.moving[unit.on_foot]) * chance
        by_facing = gunnery.harm(unit.on_foot, columns[..., :NO_FACING]) * chance[..., None]
        self.dangers: Floats = np.einsum("hef,e->hf", by_facing, enemy.ending).round(9)
        """The share of its worth at risk at the end of each move, by facing."""
        self._hurt = by_facing[np.arange(len(clear)), :, self.dangers.argmin(axis=1)]

    def gains(self, halts: bool) -> Floats:
        """What each move gains over keeping still. With ``halts`` it may fire at the end."""
        situation, unit, enemy, view = self._situation, self._unit, self._enemy, self._situation.view
        prize, worth = GUNS * situation.worth(self._guess), situation.worth(unit)
        aimed = self._hits(AttackKind.AIMED, 0)
        duel = self._first(
            prize * aimed * (1 - self._hurt / 2) - DREAD * worth * self._hurt * (1 - aimed / 2), enemy.ending
        )
        ambush = prize * self._hits(AttackKind.AIMED, situation.gunnery.moving[False]) * self._share_of_fire()
        later = self._first(ambush, enemy.later) - ALREADY_IN_SIGHT * self._first(ambush, enemy.ending)
        gains: Floats = min(1, turns_left(view)) * (DUEL * duel + LATER_AMBUSH * later.clip(min=0))
        gains -= gains[0]
        if not situation.gives_up_fire(view.units[unit.id]):
            gains -= AMBUSH * self._first(ambush, enemy.coming)[0]
        if halts:
            shifts = halt_shifts(view, self._reach.costs)[:, None]
            gains += prize * self._first(self._hits(AttackKind.HALT, shifts), enemy.spent)
        shots_on_the_way = self._ambushed[self._reach.steps].max(axis=1) @ enemy.ready
        gains -= FEAR * situation.caution(unit) * worth * (1 - np.exp(-shots_on_the_way))
        gains[0] = 0
        # Rounded, so that ties fall the same way on any machine.
        return gains.round(6)

    def _hits(self, kind: AttackKind, shift: Ints | int) -> Floats:
        gunnery = self._situation.gunnery
        columns, confirmed = (table[self._distance] for table in gunnery.shots(self._unit, self._guess, kind))
        hits: Floats = gunnery.harm(False, columns + self._his_cover + shift) * confirmed * self._sees
        return hits

    def _first(self, values: Floats, many: Floats) -> Floats:
        """The expected value of meeting so many, when only the first can be dealt with."""
        first: Floats = values @ many / (1 + 0.5 * (self._clear @ many))
        return first

    def _share_of_fire(self) -> Floats:
        """A target in each hex counts for less with each other vehicle that sees it."""
        view, hexes = self._situation.view, self._enemy.hexes
        watchers = np.zeros(len(hexes))
        for friend in real_counters(view, self._unit.side):
            if friend.is_vehicle and friend.id != self._unit.id:
                watchers += field_of_view(sight_lines(view), friend.hex)[hexes]
        return 1 / (1 + SHARED_FIRE * watchers)
