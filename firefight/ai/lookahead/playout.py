"""Many games at once, played from part-way through a movement phase to the end of the next fire phase."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from firefight.ai.ground import Flags, Floats, Ints
from firefight.ai.lookahead.force import Force
from firefight.ai.lookahead.habits import Habits
from firefight.ai.lookahead.samples import MOST_CHAINS, Samples
from firefight.ai.lookahead.shots import Attacks, Fire
from firefight.ai.lookahead.troops import Troops

FRIEND, ENEMY = SIDES = 0, 1
SIGNS = 1, -1
WORTH_REACTING = 0.15
SUPPRESSED_FIRE = 0.55


class Fight(NamedTuple):
    """What every game starts from. Pairs are for the friends and the enemies."""

    forces: tuple[Force, Force]
    attacks: tuple[Attacks, Attacks]
    results: Floats
    holders: Floats
    """For each objective, 1 if the friends hold it and -1 if the enemy does."""

    points: Floats
    """What it is worth to hold each at the end of this turn."""

    future: bool


class Playout:
    def __init__(self, fight: Fight, samples: Samples, present: Flags) -> None:
        """It has a game for each sample and each row of ``present``, which says which friends take part."""
        self._fight, self._samples = fight, samples
        count = len(samples.present)
        self._sample: Ints = np.tile(np.arange(count), len(present))
        self.games: Ints = np.arange(len(self._sample))
        alive = np.repeat(present, count, axis=0), samples.present[self._sample]
        self.sides = friends, enemies = [
            Troops(fight.forces[side], fight.attacks[side], alive[side].astype(np.float64), fight.future)
            for side in SIDES
        ]
        self._habits = (
            Habits(friends, enemies, np.tile(friends.force.merits, (len(self.games), 1)), fight.future),
            Habits(enemies, friends, (enemies.force.merits + samples.whims)[self._sample], fight.future),
        )
        self.holders: Floats = np.tile(fight.holders, (len(self.games), 1))
        self.acting, self.left, self.passes, self._chains = (np.zeros_like(self.games) for _ in range(4))
        self._shots: list[Fire] = []

    # Whose turn it is

    def begin_phase(self, first: Ints | int) -> None:
        self.passes[:] = 0
        self._chains[:] = MOST_CHAINS // 2 if self._shots else 0
        self.acting[:] = first
        self.left = self._samples.chains[self._sample, self.acting, self._chains]

    def hand_on(self, side: int, games: Ints, acted: Flags) -> None:
        """End an activation or a pass."""
        self.passes[games] = np.where(acted, 0, self.passes[games] + 1)
        self.left[games] -= 1
        self._end_chain(side, games[~acted | (self.left[games] <= 0)])

    def _end_chain(self, side: int, games: Ints) -> None:
        self._chains[games] += 1
        self.acting[games] = 1 - side
        self.left[games] = self._samples.chains[self._sample[games], 1 - side, self._chains[games] % MOST_CHAINS]

    def _alternate(self, act: Callable[[int, Ints], Flags]) -> None:
        # The limit is for a club's table in which nearly every chain is empty.
        for _ in range(MOST_CHAINS):
            if not (self.passes < 2).any():
                return
            for side in SIDES:
                self._end_chain(side, np.flatnonzero((self.acting == side) & (self.left == 0)))
                if len(games := np.flatnonzero((self.acting == side) & (self.passes < 2))):
                    self.hand_on(side, games, act(side, games))

    def play_out(self) -> None:
        self._alternate(self._move_by_habit)
        if self._fight.future:
            self._shots = [self._aim(side) for side in SIDES]
            for troops in self.sides:
                troops.calm[:], troops.unspent[:] = 1, 1
            self.begin_phase(self._sample % 2)
            self._alternate(self._fire_by_habit)

    # Movement

    def _move_by_habit(self, side: int, games: Ints) -> Flags:
        points = self._fight.points
        moving, moves = self._habits[side].moves(games, points * (1 - SIGNS[side] * self.holders[games]), points)
        if len(moves):
            self.move(side, games[moving], moves)
        return moving

    def move(self, side: int, games: Ints, moves: Ints) -> None:
        own = self.sides[side]
        units = own.force.owners[moves]
        at = games, units
        own.at[at], own.unspent[at] = moves, 0
        own.strike(games, units, self._react(1 - side, games, moves, own.alive[at]))
        arrives = own.alive[at] * own.calm[at]
        own.merit[games] += arrives * own.force.merits[moves]
        self.holders[games] += (SIGNS[side] - self.holders[games]) * own.force.takes[moves] * arrives[:, None]

        other, halting = self.sides[1 - side], own.attacks.halting
        pairs = moves[:, None], other.at[games]
        spotted = np.maximum(own.attacks.spots[pairs], other.shown[games])
        targets = (halting.harms[pairs] * spotted * other.worths(games)).argmax(axis=1)
        pair = moves, other.at[games, targets]
        fires = spotted[np.arange(len(games)), targets] * arrives * own.armed[at]
        chances = self._fight.results[halting.rows[pair]] * (halting.stands[pair] * fires)[:, None]
        own.shown[at] = chances[:, -1] > 0
        other.strike(games, targets, self._roll(side, games, units, chances))

    def _react(self, side: int, games: Ints, moves: Ints, moving: Floats) -> Floats:
        """The side's units fire at the mover in turn until one has a result. Returns the chances of each result."""
        own, fire = self.sides[side], self.sides[side].attacks.reacting
        chances = self._fight.results[fire.rows.T[moves]] * fire.stands.T[moves][..., None]
        firing = own.watching(games) * (chances[..., -1] > WORTH_REACTING)
        chances = self._roll(side, games[:, None], np.arange(firing.shape[1]), chances * firing[..., None])
        gets_a_turn = np.ones_like(firing)
        gets_a_turn[:, 1:] = np.cumprod(1 - chances[:, :-1, -1], axis=1)
        fired = gets_a_turn * (firing > 0) * moving[:, None]
        own.unspent[games] *= 1 - fired
        own.shown[games] += (1 - own.shown[games]) * fired
        results: Floats = (chances * gets_a_turn[..., None]).sum(axis=1)
        return results

    def _roll(self, side: int, games: Ints, firers: Ints, chances: Floats) -> Floats:
        """The chances of K, Kf, Kms and any result, or with dice, what comes of them."""
        if self._samples.dice is None:
            return chances
        die = self._samples.dice[self._sample[games], side, firers][..., None]
        kills = die < chances[..., :-1].cumsum(axis=-1)
        kills[..., 1:] &= ~kills[..., :-1]
        return np.concatenate([kills, die < chances[..., -1:]], axis=-1).astype(np.float64)

    # Fire

    def _aim(self, side: int) -> Fire:
        """The shots between the places where the units now stand, by game, firer and target."""
        own, other = self.sides[side], self.sides[1 - side]
        aimed, pairs = own.attacks.aimed, (own.at[:, :, None], other.at[:, None, :])
        spotted = np.maximum((own.attacks.spots[pairs] * own.alive[:, :, None]).max(axis=1), other.shown)
        spotted = np.minimum(1, 2 * spotted)[:, None, :]
        return Fire(aimed.rows[pairs], aimed.stands[pairs] * spotted, aimed.harms[pairs] * spotted)

    def _fire_by_habit(self, side: int, games: Ints) -> Flags:
        own, fire = self.sides[side], self._shots[side]
        firing, firers, targets = self._habits[side].shots(games, fire.harms[games], self._shots[1 - side].harms[games])
        if len(games := games[firing]):
            at, shot = (games, firers), (games, firers, targets)
            able = own.alive[at] * own.armed[at] * (SUPPRESSED_FIRE + (1 - SUPPRESSED_FIRE) * own.calm[at])
            own.unspent[at] = 0
            chances = self._fight.results[fire.rows[shot]] * (fire.stands[shot] * able)[:, None]
            self.sides[1 - side].strike(games, targets, chances)
        return firing
