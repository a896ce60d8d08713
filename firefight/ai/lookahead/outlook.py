"""How the battle looks where a look-ahead stops: who will end with each objective, and so who will win.

The numbers were fitted to the final scores of even fights between veterans, and then tuned in play.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from firefight.ai.ground import Flags, Floats

BODY = 0.55
"""What a unit counts for in a contest for ground, besides its power."""

LAG, DOUBT = 0.4, 0.65
"""A march takes so many turns more than the map says, give or take."""

REMOTENESS = 0.1
POSSESSION, DEFENDING, OCCUPYING = 0.2, 0.225, 2.7
COVERING = 0.45
"""What a gun adds to a claim by having the objective in sight."""

UNCONTESTED = 0.1
KILLS, KILLING_TIME = 1.3, 7.0
LEAST_VARIANCE, OBJECTIVE_VARIANCE, KILL_VARIANCE = 2.0, 2.0, 1.5


class Strength(NamedTuple):
    """A side's hold on each objective, in each game."""

    claims: Floats
    absent: Floats
    """The chance that it has no unit there."""

    power: Floats

    def joined(self, other: Strength) -> Strength:
        return Strength(self.claims + other.claims, self.absent * other.absent, self.power + other.power)


def strength(alive: Floats, legs: Floats, power: Floats, marches: Floats, covers: Flags, turns: Floats) -> Strength:
    """The arguments are by game and unit. ``marches``, in turns, and ``covers`` are also by objective."""
    spare = (turns[..., None] - marches - LAG) / DOUBT
    in_time = 0.5 + 0.5 * spare / np.sqrt(1 + spare * spare)
    there = marches == 0
    access = np.where(there, 1, legs[..., None] * in_time / (1 + REMOTENESS * marches))
    each = (BODY + power[..., None]) * access + COVERING * power[..., None] * covers
    claims = (alive[..., None] * each).sum(axis=1)
    return Strength(claims, (1 - alive[..., None] * there).prod(axis=1), (alive * power).sum(axis=1))


def forecast(
    own: Strength, other: Strength, holders: Floats, points: Floats, turns: float, kills: bool = True
) -> tuple[Floats, Floats]:
    """The lead in objectives, and in any ``kills`` still to come, that the side will end with: mean and variance."""

    def pressure(side: Strength, enemy: Strength, holds: Floats) -> Floats:
        claims = side.claims * (1 + POSSESSION * holds) + DEFENDING * holds * side.power[:, None]
        pressing: Floats = claims / (1 + (1 - enemy.absent) * OCCUPYING / turns)
        return pressing * pressing

    ours, theirs = pressure(own, other, holders.clip(min=0)), pressure(other, own, (-holders).clip(min=0))
    ends = (ours - theirs + UNCONTESTED * holders) / (ours + theirs + UNCONTESTED)
    fighting = turns / (turns + KILLING_TIME)
    mean = (points * ends).sum(axis=1)
    if kills:
        mean += KILLS * fighting * (own.power - other.power)
    variance = OBJECTIVE_VARIANCE * (points * points * (1 - ends * ends)).sum(axis=1)
    return mean, LEAST_VARIANCE + variance + KILL_VARIANCE * fighting * (own.power + other.power)


def edge(lead: Floats, variance: Floats) -> Floats:
    """The chance of winning less that of losing, roughly."""
    score: Floats = lead / np.sqrt(1.5 * variance + lead * lead)
    return score
