"""B12: a force that breaks off once it has lost a share of its units."""

from math import ceil
from typing import NamedTuple

from firefight.engine.position import Position
from firefight.engine.words import Side


class Losses(NamedTuple):
    """Of all a side's units, passengers and reinforcements included. It breaks off when ``limit`` are lost."""

    lost: int
    units: int
    limit: int

    @property
    def broken(self) -> bool:
        return self.lost >= self.limit


def losses_to_break(units: int, percent: int) -> int:
    return max(1, ceil(units * percent / 100))


def losses_of(position: Position, side: Side) -> Losses | None:
    """None for a side that never breaks off. From a view, it counts only the units known there."""
    if not (percent := position.rules.victory.break_off.get(side)):
        return None
    units = [unit for unit in position.units.values() if unit.side is side and not unit.is_decoy]
    return Losses(sum(unit.destroyed for unit in units), len(units), losses_to_break(len(units), percent))
