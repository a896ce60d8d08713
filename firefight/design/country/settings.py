"""What may be asked of a generated map."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from firefight.engine.scenario import MOST_HEXES_ACROSS

SMALLEST = 10
"""Hexes across or down. Any less has no room for a valley and a village."""


class Amount(IntEnum):
    NONE = 0
    FEW = 1
    SOME = 2
    MANY = 3


class Water(StrEnum):
    NONE = "none"
    STREAMS = "streams"
    RIVER = "river"


class Course(StrEnum):
    """Which way the main valley runs. With ``ANY`` the seed chooses."""

    NORTH_SOUTH = "north-south"
    EAST_WEST = "east-west"
    DIAGONAL = "diagonal"
    BENDING = "bending"
    ANY = "any"


@dataclass(frozen=True)
class Country:
    size: tuple[int, int] = (30, 20)
    hills: Amount = Amount.SOME
    woods: Amount = Amount.SOME
    villages: Amount = Amount.SOME
    water: Water = Water.RIVER
    farmland: bool = False
    """Fields and treelines, which need the guest rule ``fields``."""

    course: Course = Course.NORTH_SOUTH

    def __post_init__(self) -> None:
        if not all(SMALLEST <= span <= MOST_HEXES_ACROSS for span in self.size):
            problem = f"a map of {self.size[0]} by {self.size[1]} hexes cannot be generated"
            raise ValueError(f"{problem}; choose from {SMALLEST} to {MOST_HEXES_ACROSS} each way")
