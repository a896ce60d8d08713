"""How a side plays inside a look-ahead: by a quick sum, with no thought of what comes next."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from firefight.ai.ground import Flags, Floats, Ints
from firefight.ai.lookahead.troops import Troops

Singles = NDArray[np.float32]
"""The largest arrays are in single precision, which halves the time spent on them."""

STILL_ABLE = 0.3
"""A unit that is likelier than this to be able to move is played as if it were."""

UNSPOTTED = 0.35
"""How much a shot counts at a target that the firer itself would not have spotted."""

SHARED_FIRE = 0.4
SILENCING = 4.0
LEAST_GAIN = 0.05
STAYING_READY = 0.3


class Habits:
    def __init__(self, own: Troops, other: Troops, merits: Floats, future: bool) -> None:
        """``merits`` are by game and move. With no ``future``, there is no fire phase to come."""
        self._own, self._other, self._future = own, other, future
        force, attacks, suffers = own.force, own.attacks, other.attacks
        self._merits = (merits - STAYING_READY * force.moves).astype(np.float32)
        seen = np.where(attacks.spots, 1, UNSPOTTED)
        halt, duel = attacks.halting.harms * seen, attacks.aimed.harms * seen * future
        hurt = (suffers.aimed.harms * np.where(suffers.spots, 1, UNSPOTTED)).T * future
        # These are by the other side's move and then its own. Either of two that see each other may fire first.
        self._gains = np.ascontiguousarray((halt + 0.8 * (1 - halt) * duel * (1 - 0.5 * hurt)).T, dtype=np.float32)
        self._dangers = np.ascontiguousarray((hurt * (1 - halt) * (1 - 0.45 * duel)).T, dtype=np.float32)
        self._risks = suffers.reacting.harms.astype(np.float32)
        blocks = (other.force.hexes[:, None] == force.hexes) | (other.force.stands_on[:, None] & force.takes).any(
            axis=2
        )
        self._contested = np.flatnonzero(blocks.any(axis=0))
        self._blocks = blocks[:, self._contested]

    def moves(self, games: Ints, swings: Floats, points: Floats) -> tuple[Flags, Ints]:
        """In which of those games it moves, and the move in each. ``swings`` are the gains from each objective."""
        own, force = self._own, self._own.force
        able = own.alive[games] * own.calm[games] * own.unspent[games] > STILL_ABLE
        moving: Flags = able.sum(axis=1) > 0
        games, swings = games[moving], swings[moving]
        worth = own.worths(games).astype(np.float32)[:, force.owners]
        value, risk = self._fighting(games, worth)
        value += self._merits[games]
        for objective in np.flatnonzero(force.takes.any(axis=0)):
            value[:, force.takes[:, objective]] += swings[:, objective, None]
            if not self._future:
                value[:, force.stands_on[:, objective]] += 0.5 * points[objective]
        value = (1 - risk) * (value - value[:, force.homes[force.owners]]) - risk * worth
        in_the_way = self._blocks[self._other.at[games]] & (self._other.alive[games] > 0.5)[:, :, None]
        value[:, self._contested] *= ~in_the_way.any(axis=1)
        wanted = able[moving][:, force.owners] & (value > LEAST_GAIN)
        best_of_unit = value >= np.maximum.reduceat(value, force.homes, axis=1)[:, force.owners]
        # Safe moves go first.
        move = np.where(wanted & best_of_unit, value - 3 * risk * worth, -np.inf).argmax(axis=1)
        moving[moving] = goes = wanted.any(axis=1)
        return moving, move[goes]

    def _fighting(self, games: Ints, worth: Singles) -> tuple[Singles, Singles]:
        """For each move, what the shots at its end are worth, and the share of the unit that is lost on the way."""
        own, other = self._own, self._other
        there = other.at[games]
        in_sight = other.attacks.aimed.harms[there[:, :, None], own.at[games][:, None, :]] > 0.1
        share = 1 / (1 + SHARED_FIRE * (in_sight * own.alive[games][:, None, :]).sum(axis=2))
        prizes = (other.worths(games) * share).astype(np.float32)
        guns = (other.alive[games] * other.armed[games] * share).astype(np.float32)
        watching = other.watching(games).astype(np.float32)
        gain, danger, risk = (np.zeros_like(worth) for _ in range(3))
        for unit in range(there.shape[1]):
            np.maximum(gain, self._gains[there[:, unit]] * prizes[:, unit, None], out=gain)
            danger += self._dangers[there[:, unit]] * guns[:, unit, None]
            if watching[:, unit].any():
                risk += self._risks[unit] * watching[:, unit, None]
        gain *= own.armed[games].astype(np.float32)[:, own.force.owners]
        return gain - worth * _together(danger), _together(risk)

    def shots(self, games: Ints, harms: Floats, suffered: Floats) -> tuple[Flags, Ints, Ints]:
        """In which of those games it fires, with each firer and target. The harms are by game, firer and target."""
        own, other = self._own, self._other
        able = own.alive[games] * own.armed[games] * own.unspent[games]
        menace = other.alive[games] * other.armed[games] * other.unspent[games] * suffered.max(axis=2)
        prizes = other.worths(games) + SILENCING * menace
        gains = (harms * able[:, :, None] * prizes[:, None, :]).reshape(len(games), -1)
        firing: Flags = gains.max(axis=1) > LEAST_GAIN
        firer, target = np.divmod(gains[firing].argmax(axis=1), harms.shape[2])
        return firing, firer, target


def _together(total: Singles) -> Singles:
    """Roughly the harm of several shots, from the sum of their harms."""
    return np.minimum(1, total / (1 + 0.35 * total), dtype=np.float32)
