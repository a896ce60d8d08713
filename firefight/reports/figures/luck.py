"""Luck: the results that the recorded odds promised, against those that the dice gave."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from firefight.engine.tables import Tables
from firefight.engine.words import Result, Side
from firefight.reports.figures.replay import RolledAttack

_UNUSUAL = 0.2
_RARE = 0.05


class Luck(NamedTuple):
    """Of every attack on the other side's units. ``fewer`` and ``more`` are the chances of fewer and more kills."""

    attacks: int
    expected: dict[Result, float]
    actual: Counter[Result]
    mean_roll: float | None
    fewer: float
    more: float

    @property
    def verdict(self) -> str:
        as_good, as_bad = 1 - self.fewer, 1 - self.more
        if min(as_good, as_bad) > _UNUSUAL:
            return "About as expected"
        word = "lucky" if as_good < as_bad else "unlucky"
        return f"Very {word}" if min(as_good, as_bad) <= _RARE else word.capitalize()


def luck_of(side: Side, attacks: Sequence[RolledAttack], tables: Tables) -> Luck:
    made = [attack for attack in attacks if attack.victim is side.enemy]
    chances = [attack.odds.chances(tables) for attack in made]
    throws = [list(sharing) for _, sharing in groupby(made, lambda attack: attack.throw)]
    actual, kills = Counter(attack.result for attack in made), _chances_by_kills(throws, tables)
    return Luck(
        attacks=len(made),
        expected={result: sum(ways[result] for ways in chances) / 36 for result in Result},
        actual=actual,
        mean_roll=sum(throw[0].roll for throw in throws) / len(throws) if throws else None,
        fewer=sum(kills[: actual[Result.K]]),
        more=sum(kills[actual[Result.K] + 1 :]),
    )


def _chances_by_kills(throws: list[list[RolledAttack]], tables: Tables) -> list[float]:
    """The exact chance of 0, 1, 2 and more K results, if the same attacks were rolled again."""
    total = np.ones(1)
    for throw in throws:
        this = np.zeros(len(throw) + 1)
        stands = throw[0].odds.chance_to_stand
        this[0] = 1 - stands
        for roll, ways in tables.profile(throw[0].odds.on_foot).rolls.items():
            this[sum(attack.odds.result(tables, roll) is Result.K for attack in throw)] += stands * ways / 36
        total = np.convolve(total, this)
    return [float(chance) for chance in total]
