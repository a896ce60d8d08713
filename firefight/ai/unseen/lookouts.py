"""What ground the side had in sight as each turn ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from firefight.ai.contacts import real_counters
from firefight.ai.ground import Flags, field_of_view
from firefight.ai.gunnery import TANK
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.sight import sight_lines

if TYPE_CHECKING:
    from firefight.ai.situation import Situation


class Lookouts:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._posts: dict[int, list[Unit]] = {}

    def note(self, view: View) -> None:
        self._posts[view.turn] = real_counters(view, self._situation.side)

    def watched(self, turn: int) -> Flags:
        """The hexes in which a vehicle that had just moved would have been seen. For this turn, it is as of now."""
        situation, vision = self._situation, self._situation.vision
        mover, sight = vision.posed(TANK, moved=True, fired=False), sight_lines(situation.view)
        watched = np.zeros(len(situation.ground.hexes), dtype=np.bool_)
        # Of a turn that it was not shown, as when a saved game is resumed, it takes the first posts that it knows.
        for friend in self._posts.get(turn) or next(iter(self._posts.values()), []):
            near = situation.ground.bearings(friend.hex)[0] <= vision.sight_limit(friend, mover)
            watched |= field_of_view(sight, friend.hex) & near
        return watched
