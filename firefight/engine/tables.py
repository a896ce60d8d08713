"""The shape of the unit data and tables. Their numbers live in YAML, and a scenario can override any of them."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from firefight.board import Heights
from firefight.engine.frozen import Data
from firefight.engine.silhouettes import Silhouette
from firefight.engine.words import Result, Side

Count = Annotated[int, Meta(ge=0, le=9999)]
Shift = Annotated[int, Meta(ge=-20, le=20)]
Column = Annotated[int, Meta(ge=1, le=99)]
ResultsColumn = Annotated[int, Meta(ge=-20, le=99)]
Points = Annotated[float, Meta(ge=0, le=99, multiple_of=0.25)]
StepCost = Annotated[float, Meta(ge=0.25, le=99, multiple_of=0.25)]
Die = Annotated[int, Meta(ge=1, le=6)]
Sides = Annotated[int, Meta(ge=2, le=12)]
Radius = Annotated[int, Meta(ge=0, le=60)]
SpottingRange = Literal["any"] | Count
Bands = Annotated[dict[Count, Count], Meta(extra={"replaced_whole": True})]
"""Longest range in hexes -> rating."""

Word = Annotated[str, Meta(extra={"word": True})]
"""The name of a type or weapon, which is matched whatever its letter case."""

Armour = Literal["tank", "apc", "foot"]
ARMOUR_NAMES: dict[Armour, str] = {"tank": "a tank", "apc": "an APC", "foot": "foot"}


class UnitClass(StrEnum):
    TANK = "tank"
    APC = "apc"
    BRIDGE_LAYER = "bridge_layer"
    FOOT = "foot"
    DECOY = "decoy"


class UnitType(Data):
    kind: UnitClass = field(name="class")
    name: str = ""
    short: str = ""
    side: Literal["us", "ussr", "both"] = "both"
    weapons: tuple[Word, ...] = ()
    rounds: dict[str, Count] = {}
    carries: Count = 0
    mp: Points | None = None
    """Its movement points, if not those of all vehicles or all foot."""

    armour_shift: Shift = 0
    """Added to the column of every shot that is aimed at it."""

    symbol: Silhouette | None = None
    """What its counter shows, if not what follows from its class and weapons."""

    amphibious: bool = False

    @property
    def armour(self) -> Armour:
        """The column of B5's table that it is fired at on."""
        return "foot" if self.kind is UnitClass.FOOT else "apc" if self.kind is UnitClass.APC else "tank"

    def serves(self, side: Side) -> bool:
        return self.side in ("both", side)


class Weapon(Data):
    name: str = ""
    guided: bool = False
    fires_mounted: bool = False
    min_range: Count = 0
    tank: Bands = {}
    apc: Bands = {}
    foot: Bands = {}

    def bands(self, armour: Armour) -> dict[int, int]:
        return self.tank if armour == "tank" else self.apc if armour == "apc" else self.foot

    def rating(self, armour: Armour, distance: int) -> int | None:
        """None if it is out of range."""
        bands = self.bands(armour)
        band = min((reach for reach in bands if reach >= distance), default=None)
        return None if band is None or distance < self.min_range else bands[band]


def band_ends(weapons: Iterable[Weapon]) -> list[int]:
    """The ranges after which any rating of these weapons begins, changes or ends."""
    ends = {end for weapon in weapons for end in (*weapon.tank, *weapon.apc, *weapon.foot, weapon.min_range - 1)}
    return sorted(end for end in ends if end > 0)


class Cover(Data):
    woods: Shift
    town: Shift
    improved: Shift
    defilade: Shift


class Shifts(Data):
    moving: Shift
    suppressed: Shift
    short_halt: Shift
    on_the_move: Shift
    mounted: Shift
    area: Shift


class Spotting(Data):
    open: SpottingRange
    open_moved: SpottingRange
    cover: SpottingRange
    cover_moved: SpottingRange
    fired: SpottingRange


class Movement(Data):
    points: Points
    clear: StepCost
    woods: StepCost
    town: StepCost
    road: StepCost
    trail: StepCost
    uphill: Points
    stream: Points
    water: StepCost = 3
    """What an amphibian pays to swim into a water hex, or across a river."""


OutcomeRow = tuple[Result, ...]
"""The result of each roll, from the lowest."""

_WAYS_TO_ROLL = {1: dict.fromkeys(range(1, 7), 6), 2: {roll: 6 - abs(roll - 7) for roll in range(2, 13)}}


class Profile(Data, omit_defaults=True):
    """The tables that differ between vehicles and foot."""

    cover: Cover
    spotting: Spotting
    movement: Movement
    results: dict[ResultsColumn, OutcomeRow]
    columns: Column | None = None
    """Where a scenario says that ``results`` ends. The reader drops the shipped columns past it."""

    dice: Annotated[int, Meta(ge=1, le=2)] = 2

    @property
    def rolls(self) -> dict[int, int]:
        """Each total that the dice can give, with its chance in 36ths."""
        return _WAYS_TO_ROLL[self.dice]

    @property
    def first_column(self) -> int:
        """Below it there is no shot."""
        return min(self.results)

    def result(self, column: int, roll: int) -> Result:
        row = self.results.get(column)
        return row[roll - self.dice] if row else Result.NONE


class Carrying(Data):
    short_halt_points: Points
    unload_points: Points
    bail_out_column: Column
    overrun_points: Points
    overrun_column: Column


class Mines(Data):
    column: Column
    phases_to_clear: Column


class Shell(Data):
    foot: Count
    apc: Count
    tank: Count
    lays_mines: bool = False


class MissionKind(StrEnum):
    HE = "he"
    SMOKE = "smoke"
    FLARE = "flare"
    MINES = "mines"


class Artillery(Data):
    guns: dict[str, Shell]
    missions: dict[MissionKind, Count]
    planned_targets: Count
    listed_delay: Column
    unlisted_delay: Column
    scatter: Annotated[tuple[Annotated[int, Meta(ge=0, le=20)], ...], Meta(min_length=6, max_length=6)]
    radius: Annotated[int, Meta(ge=0, le=20)]
    smoke_turns: Column


class Tables(Data):
    weapons: dict[str, Weapon]
    shifts: Shifts
    vehicle: Profile
    foot: Profile
    heights: Heights
    stacking: Column
    carrying: Carrying
    mines: Mines
    artillery: Artillery

    def profile(self, on_foot: bool) -> Profile:
        return self.foot if on_foot else self.vehicle

    def mp(self, kind: UnitType, on_foot: bool) -> float:
        """A type's movement points, before any rule changes them."""
        return self.profile(on_foot).movement.points if kind.mp is None else kind.mp

    def weapon_name(self, weapon: str) -> str:
        return (self.weapons[weapon].name if weapon in self.weapons else "") or weapon
