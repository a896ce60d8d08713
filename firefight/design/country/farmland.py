"""G6: parcels of crops, plough and fallow, with scrub on the rough ground and treelines on some boundaries."""

import math
from collections import defaultdict
from random import Random
from statistics import fmean

from firefight.board import Field, Hex, Hexside
from firefight.design.country.geometry import beside, centre
from firefight.design.country.land import Land
from firefight.design.country.ways import Ways

_LENGTH, _BREADTH = 4.6, 3.0
_SMALLEST_PARCEL = 3
_HEDGED = 0.4
_ROUGH = 0.85
_LOWLAND = {Field.CROPS: 4, Field.PLOUGHED: 2, Field.FALLOW: 2, None: 4}
_UPLAND = {Field.SCRUB: 4, Field.FALLOW: 2, Field.PLOUGHED: 1, None: 5}


def farm(land: Land, ways: Ways, covered: set[Hex], dice: Random) -> tuple[dict[Hex, Field], list[Hexside]]:
    parcels = _parcels(land, ways, covered, dice)
    fields: dict[Hex, Field] = {}
    for parcel in parcels:
        roughness = fmean(land.relief.height[hex] + 2 * land.relief.slope(hex) for hex in parcel)
        uses = _UPLAND if roughness > _ROUGH else _LOWLAND
        if use := dice.choices(list(uses), list(uses.values()))[0]:
            fields |= dict.fromkeys(parcel, use)
    owner = {hex: number for number, parcel in enumerate(parcels) for hex in parcel}
    boundaries = defaultdict(list)
    for hex in fields:
        for other in beside(land.board, hex):
            if owner.get(other, -1) > owner[hex] and (side := Hexside.between(hex, other)) not in land.water:
                boundaries[owner[hex], owner[other]].append(side)
    hedged = [sides for sides in boundaries.values() if len(sides) > 2 and dice.random() < _HEDGED]
    return fields, [side for sides in hedged for side in sides]


def _parcels(land: Land, ways: Ways, covered: set[Hex], dice: Random) -> list[list[Hex]]:
    """Oblongs laid like bricks, and cut by the roads. The banks are left as meadow."""
    angle = math.radians(30 + 60 * dice.randrange(3))
    cos, sin = math.cos(angle), math.sin(angle)
    plots = {}
    for hex in land.board:
        if hex not in covered and hex not in ways.paved and land.valleys.distance[hex] > 0.9:
            x, y = centre(hex)
            strip = math.floor((y * cos - x * sin) / (_BREADTH * math.sqrt(3) / 2) + 0.1)
            plots[hex] = strip, math.floor((x * cos + y * sin) / _LENGTH + 0.38 * strip)
    parcels = []
    while plots:
        first, plot = plots.popitem()
        parcel = [first]
        for hex in parcel:
            for other in hex.neighbours:
                if plots.get(other) == plot:
                    del plots[other]
                    parcel.append(other)
        parcels.append(parcel)
    return [parcel for parcel in parcels if len(parcel) >= _SMALLEST_PARCEL]
