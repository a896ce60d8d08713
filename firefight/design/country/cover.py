"""Woods, on the ground that is worst to plough, and folds along the crests."""

from random import Random

from firefight.board import Hex, Hexside
from firefight.design.country.geometry import Swell, centre, ends
from firefight.design.country.land import Land
from firefight.design.country.settings import Amount
from firefight.design.country.ways import Ways

_WOODED = {Amount.NONE: 0, Amount.FEW: 0.11, Amount.SOME: 0.22, Amount.MANY: 0.4}
_HEXES_A_COPSE = 170
_HEXES_A_FOLD = {Amount.NONE: 300, Amount.FEW: 150, Amount.SOME: 110, Amount.MANY: 90}


def woods(land: Land, ways: Ways, town: set[Hex], amount: Amount, dice: Random) -> set[Hex]:
    board, relief = land.board, land.relief
    forests, edges = Swell(dice, 11), Swell(dice, 4.5)
    gardens = {other for hex in town for other in hex.within(1)}
    wildness = {
        hex: 1.5 * relief.height[hex]
        + 2.5 * relief.slope(hex)
        + 0.5 * forests(centre(hex))
        + 0.2 * edges(centre(hex))
        - (0.3 if hex in ways.paved else 0)
        for hex in board
        if hex not in gardens
    }
    wildest = sorted(wildness, key=wildness.__getitem__, reverse=True)
    wooded = set(wildest[: round(_WOODED[amount] * len(wildest))])
    wooded |= {hex for hex in wildest if sum(other in wooded for other in hex.neighbours) >= 5}
    # Copses, most of them alders by the water, give cover on the way across a valley.
    spare = [hex for hex in wildest if hex not in ways.paved and wooded.isdisjoint(hex.within(2))]
    damp = [3 if land.valleys.distance[hex] < 1 else 1 for hex in spare]
    for hex in dice.choices(spare, damp, k=len(wildest) // _HEXES_A_COPSE + 1) if amount and spare else ():
        first = dice.randrange(6)
        clump = [hex, *(hex.neighbours * 2)[first : first + dice.randint(1, 3)]]
        wooded.update(other for other in clump if other in wildness and other not in ways.paved)
    return wooded


def folds(land: Land, ways: Ways, covered: set[Hex], hills: Amount, dice: Random) -> list[Hexside]:
    """Short runs of defilade where open ground falls away most on both sides."""
    board, height = land.board, land.relief.height
    crests = {}
    for hex in board:
        for direction in range(3):
            other = hex.neighbours[direction]
            behind, beyond = hex.neighbours[direction + 3], other.neighbours[direction]
            if behind in board and beyond in board and covered.isdisjoint((hex, other)):
                side = Hexside.between(hex, other)
                if side not in land.water and not ways.crosses(side):
                    bulge = height[hex] + height[other] - height[behind] - height[beyond]
                    crests[side] = bulge - 0.3 * abs(height[hex] - height[other])
    found: list[Hexside] = []
    crowded: set[Hex] = set()
    wanted = board.columns * board.rows // _HEXES_A_FOLD[hills]
    for side in sorted(crests, key=crests.__getitem__, reverse=True):
        if wanted and side.low not in crowded and len(run := _along(land, crests, side, dice.randint(3, 5))) > 1:
            found += run
            crowded.update(hex for part in run for hex in part.low.within(4))
            wanted -= 1
    return found


def _along(land: Land, crests: dict[Hexside, float], first: Hexside, length: int) -> list[Hexside]:
    """Grown from either end, and never round a third side of one hex."""
    run, tips = [first], ends(first)
    while len(run) < length:
        hexes = [hex for side in run for hex in side.hexes]
        onward = [
            (crests[side], side, end, corner)
            for end, tip in enumerate(tips)
            for corner in tip.onward(land.board)
            if crests.get(side := tip.side_to(corner), 0) > 0
            and side not in run
            and all(hexes.count(hex) < 2 for hex in side.hexes)
        ]
        if not onward:
            break
        _, side, end, corner = max(onward)
        tips[end] = corner
        run.append(side)
    return run
