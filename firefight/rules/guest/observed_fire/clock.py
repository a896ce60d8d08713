"""G3: where a round falls by the clock, and the exact chance that a mission comes down on each hex."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import sqrt
from typing import Annotated

from msgspec import Meta

from firefight.board import DIRECTIONS, Hex
from firefight.engine.dice import Stream
from firefight.engine.settings import Numbers, Rows
from firefight.engine.tables import Radius, Sides

CLOCK = Stream("clock", "the clock", sides=12)


class ObservedNumbers(Numbers):
    key = "observed_fire"
    approval_sides: Sides = 10
    approval_needs: Annotated[int, Meta(ge=1, le=12)] = 6
    stray_inches: Annotated[int, Meta(ge=0, le=12)] = 3
    spread_inches: Annotated[int, Meta(ge=0, le=12)] = 2
    inches_in_a_hex: Annotated[int, Meta(ge=1, le=12)] = 3
    delay: Annotated[int, Meta(ge=1, le=9)] = 1
    settling: Annotated[int, Meta(ge=0, le=5)] = 1
    longest_correction: Radius = 6
    """As far as an aim can stray, so that it can always be brought back."""

    def table(self) -> Rows:
        yield "d6", *range(1, 7)
        for label, inches in (("the aim", self.stray_inches), ("a shell", self.spread_inches)):
            hexes = (round(steps * inches / self.inches_in_a_hex) for steps in range(6))
            yield f"hexes for {label}, to the nearest", *hexes


_THROWS = [(die, hour) for die in range(1, 7) for hour in range(1, 13)]


def displaced(hex: Hex, hour: int, hexes: float) -> Hex:
    """The hex under a point that far away by the clock. On a hexside it is the one clockwise."""
    direction = DIRECTIONS[hour // 2 % 6]
    if hour % 2 == 0:
        steps = [direction] * round(hexes)
    else:
        # At the odd hours the line runs through a corner, along a hexside and through the next hex, over and over.
        period = sqrt(3)
        whole, rest = divmod(hexes + period / 3, period)
        steps = [direction, direction.turned(1)] * int(whole)
        if rest > 2 * period / 3:
            steps.append(direction.turned(1))
    for step in steps:
        hex = hex.neighbour(step)
    return hex


@lru_cache(maxsize=1024)
def scatter(hex: Hex, inches: int, less: int, numbers: ObservedNumbers) -> Mapping[Hex, float]:
    """The chance of coming down on each hex, at so many inches for each pip of the d6 past 1 and ``less``."""
    ends = Counter(
        displaced(hex, hour, max(0, die - 1 - less) * inches / numbers.inches_in_a_hex) for die, hour in _THROWS
    )
    return {end: ways / len(_THROWS) for end, ways in ends.items()}


@lru_cache(maxsize=1024)
def _under_one_shell(aim: Hex, settled: int, radius: int, numbers: ObservedNumbers) -> Mapping[Hex, float]:
    chances: dict[Hex, float] = defaultdict(float)
    for hex, chance in scatter(aim, numbers.spread_inches, settled, numbers).items():
        for near in hex.within(radius):
            chances[near] += chance
    return chances


@lru_cache(maxsize=64)
def beaten_zone(
    hex: Hex, settled: int | None, shells: int, radius: int, numbers: ObservedNumbers
) -> Mapping[Hex, float]:
    """The chance of being within ``radius`` of at least one shell. With no ``settled`` the aim strays first."""
    chances: dict[Hex, float] = defaultdict(float)
    for aim, strayed in (scatter(hex, numbers.stray_inches, 0, numbers) if settled is None else {hex: 1.0}).items():
        for near, chance in _under_one_shell(aim, settled or 0, radius, numbers).items():
            chances[near] += strayed * (1 - (1 - chance) ** shells)
    return dict(chances)
