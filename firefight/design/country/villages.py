"""Villages stand on low, level ground by the water, and spread along their roads."""

import math
from random import Random

from firefight.board import Hex, Hexside
from firefight.design.country.geometry import beside, from_edge
from firefight.design.country.land import Land
from firefight.design.country.settings import Amount
from firefight.design.country.ways import Ways

_FOR_A_SMALL_MAP = {Amount.NONE: 0, Amount.FEW: 1, Amount.SOME: 2, Amount.MANY: 3.5}
_SMALL_MAP = 400


def village_sites(land: Land, amount: Amount, dice: Random) -> list[Hex]:
    """The best first."""
    board, area = land.board, land.board.columns * land.board.rows
    count = math.ceil(_FOR_A_SMALL_MAP[amount] * (area / _SMALL_MAP) ** 0.65 - 0.2)
    spacing = max(5, 0.62 * math.sqrt(area / max(count, 1)))
    banks = {hex for side in land.valleys.courses[0] for hex in side.hexes}

    def drawback(hex: Hex) -> float:
        cramped = max(0, 5 - from_edge(board, hex))
        dry = min(land.valleys.distance[hex], 4)
        riverside = 0.2 if hex in banks else 0
        return 0.3 * dry + 2 * land.relief.slope(hex) + 0.25 * cramped - riverside + 0.6 * dice.random()

    sites: list[Hex] = []
    for hex in sorted((hex for hex in board if from_edge(board, hex) > 1), key=drawback):
        if len(sites) < count and all(hex.distance(site) >= spacing for site in sites):
            sites.append(hex)
    return sites


def built_up(land: Land, ways: Ways, sites: list[Hex], dice: Random) -> list[list[Hex]]:
    """The hexes of each village, its middle first."""
    villages = []
    room = min(1.5, math.sqrt(land.board.columns * land.board.rows / 600))
    for rank, site in enumerate(sites):
        size = max(2, round(room * (dice.uniform(7, 10) if rank % 4 == 0 else dice.uniform(3, 6))))
        appeal = {
            hex: (1.1 if hex in ways.paved else 0)
            - hex.distance(site)
            - 3 * land.relief.height[hex]
            + 0.9 * dice.random()
            for hex in land.board.around(site, 4)
        }
        village = [site]
        for _ in range(size - 1):
            plots = [
                other
                for hex in village
                for other in beside(land.board, hex)
                if other in appeal and other not in village and _is_open(land, ways, Hexside.between(hex, other))
            ]
            # A plot is listed once for each house beside it, which keeps the village compact.
            village += sorted(plots, key=lambda hex: appeal[hex] + 0.45 * plots.count(hex))[-1:]
        villages.append(village)
    return villages


def _is_open(land: Land, ways: Ways, side: Hexside) -> bool:
    return side not in land.river or ways.crosses(side)
