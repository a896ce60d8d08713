"""Many imagined vehicles, each wandering towards something that the enemy wants."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from firefight.ai.club import marching_points
from firefight.ai.contacts import exit_hexes, wanted_exits
from firefight.ai.ground import Flags, Ints
from firefight.ai.gunnery import TANK
from firefight.ai.marches import WALL, Gait
from firefight.board import Hex

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

MOST_STEPS = 6
SCATTERING = 3
"""The random steps by which a guessed starting place is blurred."""

WANDERING, LIKES_COVER = 3.2, 1.5
"""In movement points: how far off the best way a step may be, and what he would give to enter cover."""

SLOWEST, FASTEST = 0.6, 1.2
RESTING, RESTING_IN_COVER, GUARDING = 0.1, 0.2, 0.5
"""The chance that he keeps still for a turn, and how much more it is in cover and at his goal."""

AT_GOAL = 2.0
GOING_ON = 0.4
"""The chance in each turn that he leaves a goal which he has reached for another."""

REMOTENESS = 0.3


def cover_for_vehicles(situation: Situation) -> Flags:
    return situation.gunnery.usual_cover[False] <= -1


class Walks:
    """``at`` is where each vehicle is."""

    def __init__(self, situation: Situation, random: np.random.RandomState, at: Ints) -> None:
        view, marches = situation.view, situation.present_marches
        self._random, self._in_cover, self.at = random, cover_for_vehicles(situation), at
        self._costs, self._neighbours = marches.steps(Gait()).clip(max=WALL), situation.ground.neighbours
        self._points = marching_points(view, TANK)
        goals: dict[tuple[Hex, ...], float] = {(hex,): stake for hex, stake in situation.stakes.items()}
        if exits := exit_hexes(view, wanted_exits(view, situation.side.enemy)):
            goals[exits] = max(goals.values(), default=1)
        if not goals:
            goals[tuple(situation.ground.hexes[index] for index in np.unique(at))] = 1
        self._marches = np.array([marches.to(goal, Gait()) for goal in goals]).clip(max=WALL)
        self._stakes = np.array(list(goals.values()))
        self._goals = self._other_goals(np.full(len(at), -1))

    def keep(self, vehicles: Ints) -> None:
        self.at, self._goals = self.at[vehicles], self._goals[vehicles]

    def scatter(self, which: Flags) -> None:
        for _ in range(SCATTERING):
            step = self.at, self._random.randint(6, size=len(self.at), dtype=np.int32)
            self.at = np.where(which & (self._costs[step] <= self._points), self._neighbours[step], self.at)

    def move(self, which: Flags, may_rest: bool) -> None:
        """A turn's move by those vehicles."""
        count, draw = len(self.at), self._random.random_sample
        arrived = self._marches[self._goals, self.at] <= AT_GOAL
        going_on = arrived & (draw(count) < GOING_ON)
        self._goals = np.where(going_on, self._other_goals(self._goals), self._goals)
        resting = RESTING + RESTING_IN_COVER * self._in_cover[self.at] + GUARDING * (arrived & ~going_on)
        points = self._points * self._random.uniform(SLOWEST, FASTEST, count).clip(max=1)
        points *= which & (draw(count) >= resting * may_rest)
        for _ in range(MOST_STEPS):
            onward = self._neighbours[self.at]
            marches = self._costs[self.at] + self._marches[self._goals[:, None], onward]
            step = (
                self.at,
                (marches - LIKES_COVER * self._in_cover[onward] + WANDERING * draw((count, 6))).argmin(axis=1),
            )
            points -= self._costs[step]
            self.at = np.where(points >= 0, self._neighbours[step], self.at)

    def _other_goals(self, present: Ints) -> Ints:
        """The rich and the near are likelier. A vehicle keeps its present goal only if there is no other."""
        appeal = self._stakes / (1 + REMOTENESS * self._marches[:, self.at].T)
        appeal[np.arange(len(self._stakes)) == present[:, None]] *= 1e-6
        shares = appeal.cumsum(axis=1)
        goals: Ints = (shares > shares[:, -1:] * self._random.random_sample((len(present), 1))).argmax(axis=1)
        return goals
