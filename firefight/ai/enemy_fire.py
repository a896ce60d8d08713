"""Where the enemy's shells may fall. His lists are secret, so it goes by what has fallen and by what he would list."""

from __future__ import annotations

from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from firefight.ai.ground import Floats, Ints
from firefight.board import Hex
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Phase
from firefight.rules.base.objectives import Holding

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

LISTED, FIRST_TURNS = 0.25, 4
"""The chance of shells on an objective that it held at the start. It is halved if none fall in the first turns."""

AGAIN, FADING = 0.9, 0.8
"""The chance that shells fall where they have just fallen, and what is left of that with each turn."""


class EnemyFire:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._before: View | None = None
        self._struck: dict[Hex, int] = {}
        self._held = [held.hex for held in situation.view.all(Holding).values() if held.holder is situation.side]
        self._chances: Floats | None = None

    def note(self, view: View) -> None:
        """Whatever befalls a unit between the movement phase and the calls for fire was done by shells."""
        before, self._before = self._before, view
        if not (before and before.phase is Phase.MOVEMENT and view.phase is Phase.ARTILLERY):
            return
        for was in before.counters(self._situation.side):
            unit = view.units.get(was.id)
            if unit and not was.is_decoy and (unit.suppressed or unit.destroyed):
                self._struck[was.hex] = view.turn
        self._chances = None

    def harm(self, unit: Unit, hexes: Ints) -> Floats | float:
        """The share of its worth that the unit may expect to lose in each hex."""
        situation = self._situation
        if not (situation.skill.teamwork and (self._struck or self._held)):
            return 0
        if self._chances is None:
            self._chances = self._work_out_chances()
        guns = situation.view.tables.artillery.guns.values()
        cover = situation.gunnery.usual_cover[True][hexes].round().astype(np.intp) if unit.on_foot else 0
        column = round(fmean(getattr(gun, unit.type.armour) for gun in guns))
        harm: Floats = self._chances[hexes] * situation.gunnery.harm(unit.on_foot, column + cover)
        return harm

    def _work_out_chances(self) -> Floats:
        ground, view = self._situation.ground, self._situation.view
        radius, chances = view.tables.artillery.radius, np.zeros(len(ground.hexes))
        prior = LISTED if self._struck or view.turn <= FIRST_TURNS else LISTED / 2
        for hex in self._held:
            chances[ground.bearings(hex)[0] <= radius] = prior
        for hex, turn in self._struck.items():
            aim = next((held for held in self._held if held.distance(hex) <= radius), None)
            distance = ground.bearings(aim or hex)[0]
            share = 1.0 * (distance <= radius) if aim else (1 - distance / (2 * radius + 0.5)).clip(min=0)
            chances = np.maximum(chances, AGAIN * FADING ** (view.turn - turn) * share)
        return chances
