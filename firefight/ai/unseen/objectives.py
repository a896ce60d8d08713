"""A side is not told of an objective that the enemy takes unseen, and so may think that it leads when it trails."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from firefight.ai.goals import turns_for
from firefight.ai.ground import gap
from firefight.ai.gunnery import TANK
from firefight.ai.marches import Gait
from firefight.ai.unseen.lookouts import Lookouts
from firefight.board import Hex
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.engine.words import Audience, Side
from firefight.rules.base.objectives import Holding

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

CLOSE_BY = 2
DAWDLING = 0.5
"""The turns that he is taken to lose on the way."""


class Presumptions:
    def __init__(self, situation: Situation, lookouts: Lookouts) -> None:
        self._situation, self._lookouts = situation, lookouts
        self._taken: set[Hex] = set()
        self._turn = 0

    def applied_to(self, view: View) -> View:
        """The view, with the enemy holding each unclaimed objective that he has probably taken."""
        holdings, situation = view.all(Holding), self._situation
        unclaimed = {held.hex for held in holdings.values() if held.holder is None}
        if view.options.hidden is Hidden.FACE_DOWN:
            self._taken |= {hex for hex in unclaimed - self._taken if self._has_a_counter_by(view, hex)}
        elif view.options.hidden is Hidden.BLIND and view.turn != self._turn:
            self._taken |= {hex for hex in unclaimed & situation.stakes.keys() if self._was_in_reach(view, hex)}
        self._turn = view.turn
        beliefs: dict[Audience, Side | None] = dict.fromkeys(Audience, situation.side.enemy)
        taken: dict[str, Holding] = {hex: Holding(hex, beliefs) for hex in unclaimed & self._taken}
        return replace(view, markers={**view.markers, Holding: {**holdings, **taken}}) if taken else view

    def _has_a_counter_by(self, view: View, hex: Hex) -> bool:
        apart = gap(hex, (blank.hex for blank in view.blanks if blank.side is not self._situation.side))
        return not apart or (apart <= CLOSE_BY and not self._was_watched(hex, view.turn))

    def _was_in_reach(self, view: View, hex: Hex) -> bool:
        situation = self._situation
        homes = situation.ground.indices(situation.intelligence.far_side)
        turns = turns_for(view, TANK, float(situation.present_marches.to((hex,), Gait())[homes].min()))
        return turns + DAWDLING < view.turn - 1 and not self._was_watched(hex, view.turn - 1)

    def _was_watched(self, hex: Hex, turn: int) -> bool:
        return bool(self._lookouts.watched(turn)[self._situation.ground.index[hex]])
