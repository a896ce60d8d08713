"""Blind play: which ground has been looked at, and where each searcher should look next."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from firefight.ai.goals import Goal, turns_for
from firefight.ai.ground import OFF_MAP, Floats, Ground, field_of_view
from firefight.ai.gunnery import TANK, TEAM
from firefight.ai.marches import SWIM, Gait
from firefight.board import Hex
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.footing import can_stand
from firefight.rules.base.sight import sight_lines

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

SEARCH_STAKE = 24.0
"""Enough to draw a unit out of cover for a few hexes' gain."""

RETURNING = 0.004
"""How likely it becomes with each turn that an enemy has come into ground already searched."""

COVER_DRAWS = 1.5
"""How much likelier a hex is as a hiding place for each shift of cover."""

MOST_AIMS = 8
OWN_REAR = 0.15
APART = 3
SHARED = 0.2
"""Ground within ``APART`` of one searcher's aim is worth this share to the next."""


class Search:
    def __init__(self, view: View, side: Side) -> None:
        self._side, self._ground = side, Ground.of(view.board)
        self._home = [unit.hex for unit in view.counters(side)]
        self._posts: dict[tuple[str, Hex], tuple[Unit, int]] = {}
        """Where its units have stood, and when. What they saw is worked out only if it comes to a search."""
        self._looked = {on_foot: np.full(len(self._ground.hexes), -np.inf) for on_foot in (False, True)}
        self._odds: Floats | None = None

    def note(self, view: View) -> None:
        for unit in view.counters(self._side):
            if not unit.is_decoy:
                self._posts[unit.id, unit.hex] = unit, view.turn

    def goals(self, situation: Situation, searchers: list[Unit]) -> Iterator[tuple[str, Goal]]:
        """Each takes the likeliest ground for the time that it takes to get there, and leaves the rest to others."""
        view, ground = situation.view, self._ground
        unsearched = self._unsearched(situation)
        aims: list[Goal] = []
        for unit in searchers:
            if len(aims) == MOST_AIMS:
                yield unit.id, min(aims, key=lambda aim: aim.hexes[0].distance(unit.hex))
                continue
            march = situation.marches.to((unit.hex,), Gait.of(unit))
            around = unsearched + np.where(ground.neighbours == OFF_MAP, 0, unsearched[ground.neighbours]).sum(axis=1)
            merit = np.where(march < SWIM, around, 0) / np.maximum(1, turns_for(view, unit, march) + 0.2)
            merit[ground.index[unit.hex]] = 0
            # Rounded, so that ties fall the same way on any machine.
            if merit[best := int(merit.round(9).argmax())] > 0:
                hex = ground.hexes[best]
                unsearched = np.where(ground.bearings(hex)[0] <= APART, SHARED * unsearched, unsearched)
                aims.append(Goal("search", (hex,), SEARCH_STAKE, f"the unsearched ground round {hex}"))
                yield unit.id, aims[-1]

    def likeliest(self, situation: Situation) -> Hex:
        return self._ground.hexes[int(self._unsearched(situation).round(9).argmax())]

    def _unsearched(self, situation: Situation) -> Floats:
        """For each hex, how likely it is to hold an enemy that is lying still."""
        view, ground, vision = situation.view, self._ground, situation.vision
        for viewer, turn in self._posts.values():
            distance, side = ground.bearings(viewer.hex)
            surroundings = ground.surroundings[0][np.arange(len(side)), side]
            for stand_in in (TANK, TEAM):
                target, looked = vision.posed(stand_in, moved=False, fired=False), self._looked[stand_in.on_foot]
                limit = np.minimum(
                    vision.spotting_limits(viewer, target)[surroundings], vision.sight_limit(viewer, target)
                )
                seen = field_of_view(sight_lines(view), viewer.hex) & (distance <= limit)
                looked[seen] = np.maximum(looked[seen], turn)
        self._posts = {}
        doubt = sum(np.minimum(1, RETURNING * (view.turn - looked)) for looked in self._looked.values())
        unsearched: Floats = self._hiding_places(situation) * doubt
        return unsearched

    def _hiding_places(self, situation: Situation) -> Floats:
        """Cover is likelier than the open, and the far side of the map than the ground where it began."""
        if self._odds is None:
            ground = self._ground
            away = np.min([ground.bearings(hex)[0] for hex in self._home or ground.hexes[:1]], axis=0)
            firm = np.array([can_stand(ground.board, TEAM.type, hex) for hex in ground.hexes])
            cover = np.maximum(0, -situation.gunnery.usual_cover[True])
            self._odds = firm * (1 + COVER_DRAWS * cover) * (OWN_REAR + (away / max(1, away.max())) ** 2)
        return self._odds
