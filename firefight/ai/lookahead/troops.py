"""The state of one force in many games at once. Every array has a row for each game."""

from __future__ import annotations

import numpy as np

from firefight.ai.ground import Floats, Ints
from firefight.ai.lookahead.force import Force
from firefight.ai.lookahead.shots import Attacks

UNARMED, IMMOBILE = 0.2, 0.55
"""The share of its use that is left to a unit which cannot fire, and to one which cannot move."""

CRIPPLED = 0.4
"""The chance that a damaged unit is destroyed later."""


class Troops:
    """Each figure for a unit is a chance, and those after ``alive`` take it that the unit is."""

    def __init__(self, force: Force, attacks: Attacks, alive: Floats, future: bool) -> None:
        self.force, self.attacks = force, attacks
        games, units = len(alive), force.units

        def each(values: list[bool]) -> Floats:
            return np.tile(np.array(values, dtype=np.float64), (games, 1))

        self.at: Ints = np.tile(force.homes, (games, 1))
        """The move that each unit has made."""
        self.began, self.alive = alive, alive.copy()
        self.armed = each([not unit.firepower_kill for unit in units])
        self.mobile = each([not unit.mobility_kill for unit in units])
        self.calm = each([not unit.suppressed for unit in units])
        self.unspent = each([not unit.action for unit in units])
        self.shown = each([unit.spotted for unit in units])
        self.merit: Floats = np.zeros(games)
        self._uses = future * (force.worths - force.prizes) / _fitness(self.armed[0], self.mobile[0])
        self._crippled = future * CRIPPLED

    def worths(self, games: Ints | slice) -> Floats:
        armed, mobile = self.armed[games], self.mobile[games]
        prizes = self.force.prizes * (1 - self._crippled * (1 - armed * mobile))
        worths: Floats = self.alive[games] * (prizes + self._uses * _fitness(armed, mobile))
        return worths

    def watching(self, games: Ints) -> Floats:
        """The chance that each unit can take reaction fire."""
        return self.alive[games] * self.armed[games] * self.calm[games] * self.unspent[games]

    def strike(self, games: Ints, unit: Ints, chances: Floats) -> None:
        """One result for one unit in each of those games. The chances are of K, Kf, Kms and any result."""
        kill, firepower, mobility, hit = chances.T
        at = games, unit
        armed, mobile = self.armed[at], self.mobile[at]
        lives = np.maximum(1e-6, 1 - kill - firepower * (1 - mobile) - mobility * (1 - armed))
        self.alive[at] *= lives
        self.armed[at] = armed * np.maximum(0, 1 - firepower * mobile / lives)
        self.mobile[at] = mobile * np.maximum(0, 1 - mobility * armed / lives)
        self.calm[at] *= np.minimum(1, (1 - hit) / lives)


def _fitness(armed: Floats, mobile: Floats) -> Floats:
    return (UNARMED + (1 - UNARMED) * armed) * (IMMOBILE + (1 - IMMOBILE) * mobile)
