"""G3: where observed shells are likely to fall."""

from collections import Counter
from functools import cache
from itertools import product

from firefight.board import Hex
from firefight.engine.missions import Mission
from firefight.engine.view import View
from firefight.rules.base.batteries import Battery
from firefight.rules.guest.observed_fire import (
    SHELLS,
    SPREAD_INCHES,
    STRAY_INCHES,
    ObservedFire,
    blast_radius,
    displaced,
)

_AIM = Hex.at(50, 50)
_FARTHEST = 10


def is_observed(view: View, mission: Mission) -> bool:
    return not mission.listed and ObservedFire in view.rules


def chance_of_shells(view: View, battery: Battery, mission: Mission, hex: Hex) -> float:
    """That a unit in the hex is attacked, averaged over the hexes as far from the one called."""
    by_distance = _chances(blast_radius(view, battery), mission.settled, 1 if mission.ranging else SHELLS)
    distance = hex.distance(mission.hex)
    return by_distance[distance] if distance < len(by_distance) else 0


def _falls(inches: int, less: int) -> Counter[Hex]:
    throws = list(product(range(6), range(1, 13)))
    falls: Counter[Hex] = Counter()
    for pips, hour in throws:
        falls[displaced(_AIM, hour, max(0, pips - less) * inches)] += 1
    return falls


@cache
def _chances(blast: int, settled: int | None, shells: int) -> tuple[float, ...]:
    falls = _falls(SPREAD_INCHES, min(settled or 0, 5))
    covered: Counter[Hex] = Counter()
    for fall, ways in falls.items():
        covered.update(dict.fromkeys(fall.within(blast), ways))
    strays = _falls(STRAY_INCHES, 0) if settled is None else Counter([_AIM])
    totals = [0.0] * (_FARTHEST + 1)
    for (aim, ways), (hex, hits) in product(strays.items(), covered.items()):
        struck = Hex.at_doubled(hex.column + aim.column - _AIM.column, hex.y + aim.y - _AIM.y)
        totals[min(_FARTHEST, struck.distance(_AIM))] += ways * (1 - (1 - hits / falls.total()) ** shells)
    return tuple(total / strays.total() / max(1, 6 * distance) for distance, total in enumerate(totals[:_FARTHEST]))
