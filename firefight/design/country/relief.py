"""The hills, which rise from the valleys and meet in ridges between them."""

from __future__ import annotations

import math
from random import Random

from firefight.board import Board, Hex
from firefight.design.country.geometry import Swell, beside, centre
from firefight.design.country.settings import Amount
from firefight.design.country.valleys import Valleys

_TOP_LEVEL = {Amount.NONE: 0, Amount.FEW: 2, Amount.SOME: 3, Amount.MANY: 5}
_BIG_MAP = 1500
"""Hexes, from which there is room for hills one level higher."""


class Relief:
    def __init__(self, board: Board, valleys: Valleys, hills: Amount, dice: Random) -> None:
        self._board = board
        massifs, knolls, spurs = Swell(dice, 19), Swell(dice, 8), Swell(dice, 7)
        heights = {}
        for hex, distance in valleys.distance.items():
            rise = 1 - math.exp(-((distance / (3.8 + math.tanh(spurs(centre(hex))))) ** 1.8))
            bulk = 0.8 + 0.26 * massifs(centre(hex)) + 0.14 * knolls(centre(hex))
            heights[hex] = 0.7 * valleys.floor[hex] + rise * max(bulk, 0.1)
        summit = sorted(heights.values())[len(heights) * 97 // 100]
        self.height: dict[Hex, float] = {hex: height / summit for hex, height in heights.items()}
        """From 0 to about 1, before it is cut into levels. Even flat country has these slight swells."""
        top = _TOP_LEVEL[hills] + (hills > Amount.FEW and len(heights) >= _BIG_MAP)
        self.levels = {hex: min(top, int(height * (top + 0.55))) for hex, height in self.height.items()}
        self._smooth()
        while self._drain(valleys) | self._ease_cliffs():
            pass

    def slope(self, hex: Hex) -> float:
        return max(abs(self.height[other] - self.height[hex]) for other in beside(self._board, hex))

    def _smooth(self) -> None:
        """A hex that is nearly alone at its level would be ringed by a contour for nothing."""
        for hex, level in self.levels.items():
            around = sorted(self.levels[other] for other in beside(self._board, hex))
            if around.count(level) < 2 and not around[0] < level < around[-1]:
                self.levels[hex] = around[len(around) // 2]

    def _drain(self, valleys: Valleys) -> bool:
        """Water lies at its lower bank's level, so cut down whatever it would have to climb. Says if it cut any."""
        levels, cut = self.levels, False
        for above, below in valleys.downstream.items():
            water = min(levels[above.low], levels[above.high])
            if min(levels[below.low], levels[below.high]) > water:
                levels[below.low] = levels[below.high] = water
                cut = True
        return cut

    def _ease_cliffs(self) -> bool:
        cut = False
        for hex, level in self.levels.items():
            if level > 1 and level > (most := 1 + min(self.levels[other] for other in beside(self._board, hex))):
                self.levels[hex], cut = most, True
        return cut
