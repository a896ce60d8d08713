"""A scenario: everything that is fixed before the first order. This one schema serves loading, errors and editors."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from firefight.board import Board, Direction, Field, Heights, Hex, Hexside, Obstacle, Place
from firefight.engine.tables import Count, Data, MissionKind, Tables, UnitClass, UnitType, Word
from firefight.engine.words import Side

FORMAT = 2
MOST_HEXES_ACROSS = 250
MOST_UNITS = 2000
MOST_TURNS = 999

Area = Annotated[tuple[Hex, ...], Meta(extra={"area": True}, description="Hexes, or blocks such as 0101-0405")]
Span = Annotated[int, Meta(ge=1, le=MOST_HEXES_ACROSS)]
Level = Annotated[int, Meta(ge=0, le=99)]
Turn = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
Score = Annotated[int, Meta(ge=-9999, le=9999)]
Die = Annotated[int, Meta(ge=1, le=6)]
AnyDie = Annotated[int, Meta(ge=1, le=12)]
Pips = Annotated[int, Meta(ge=0, le=6)]
StandingOrder = Literal["ask", "hold"] | Annotated[int, Meta(ge=1, le=10)]
QualityDie = Literal["d6", "d8", "d10", "d12"]
Edge = Literal["north", "east", "south", "west"]

MAP_CELL = re.compile(r"(?=.)(?P<terrain>[.wtscpf]?)(?P<improved>i?)(?P<level>[0-9]{0,2})", re.IGNORECASE)


class Fault(NamedTuple):
    """Something wrong with a scenario, and the keys that lead to it."""

    path: tuple[str | int, ...]
    message: str


class MapPlan(Data, omit_defaults=True):
    size: tuple[Span, Span]
    rows: tuple[str, ...] = ()
    woods: Area = ()
    town: Area = ()
    improved: Area = ()
    levels: dict[Level, Area] = {}
    roads: tuple[tuple[Hex, ...], ...] = ()
    trails: tuple[tuple[Hex, ...], ...] = ()
    rivers: tuple[Hexside, ...] = ()
    streams: tuple[Hexside, ...] = ()
    bridges: tuple[Hexside, ...] = ()
    defilade: tuple[Hexside, ...] = ()
    names: dict[Hex, str] = {}
    # For the guest rules:
    scrub: Area = ()
    crops: Area = ()
    ploughed: Area = ()
    fallow: Area = ()
    treelines: tuple[Hexside, ...] = ()
    low_walls: tuple[Hexside, ...] = ()
    walls: tuple[Hexside, ...] = ()
    compound_walls: tuple[Hexside, ...] = ()
    mounds: tuple[Hexside, ...] = ()

    def board(self, heights: Heights) -> Board:
        cells = list(self._cells())
        levels = {hex: int(cell["level"]) for hex, cell in cells if cell["level"]}
        # Hills nest, so a hex listed at two levels has the higher.
        levels |= {hex: level for level in sorted(self.levels) for hex in self.levels[level]}
        initials = {kind[0]: kind for kind in Field}
        fields = {hex: initials[cell["terrain"]] for hex, cell in cells if cell["terrain"] in initials}
        return Board(
            *self.size,
            woods=frozenset(self.woods) | {hex for hex, cell in cells if cell["terrain"] == "w"},
            town=frozenset(self.town) | {hex for hex, cell in cells if cell["terrain"] == "t"},
            improved=frozenset(self.improved) | {hex for hex, cell in cells if cell["improved"]},
            levels={hex: level for hex, level in levels.items() if level},
            roads=self.roads,
            trails=self.trails,
            rivers=frozenset(self.rivers) | (frozenset(self.bridges) - frozenset(self.streams)),
            streams=frozenset(self.streams),
            bridges=frozenset(self.bridges),
            defilade=frozenset(self.defilade),
            names=self.names,
            fields=fields | {hex: kind for kind in Field for hex in getattr(self, kind)},
            treelines=frozenset(self.treelines),
            obstacles={hexside: kind for kind in Obstacle for hexside in getattr(self, f"{kind}s")},
            heights=heights,
        )

    def _cells(self) -> Iterator[tuple[Hex, re.Match[str]]]:
        for row, text in enumerate(self.rows, 1):
            for column, word in enumerate(text.lower().split(), 1):
                if cell := MAP_CELL.fullmatch(word):
                    yield Hex.at(column, row), cell


class HouseRule(StrEnum):
    HEXSIDE_MINES = "hexside_mines"
    BRIDGE_LAYERS = "bridge_layers"
    EVASIVE = "evasive"
    FACING = "facing"
    TARGET_LISTS = "target_lists"
    INITIATIVE = "initiative"


class GuestRule(StrEnum):
    DEFENSIVE_FIRE = "defensive_fire"
    SENSORS = "sensors"
    OBSERVED_FIRE = "observed_fire"
    FIREFIGHTS = "firefights"
    VEHICLE_DRILLS = "vehicle_drills"
    FIELDS = "fields"
    WILDFIRE = "wildfire"


class Darkness(StrEnum):
    OFF = "off"
    MOONLIT = "moonlit"
    MOONLESS = "moonless"
    OVERCAST = "overcast"


class Hidden(StrEnum):
    NONE = "none"
    FACE_DOWN = "face_down"
    BLIND = "blind"


class Options(Data):
    house_rules: Annotated[tuple[HouseRule, ...], Meta(extra={"all_or_none": True})] = tuple(HouseRule)
    front_arc: Literal[1, 3] = 3
    night: Darkness = Darkness.OFF
    ammo: bool | Count = False
    hidden: Hidden = Hidden.FACE_DOWN
    watch: StandingOrder | None = None
    staging: bool = False
    guest_rules: Annotated[tuple[GuestRule, ...], Meta(extra={"all_or_none": True})] = ()
    comms: Die = 3
    spread: Literal["both", "either"] = "both"


class LayingPlan(Data):
    hexside: Hexside
    due: Annotated[int, Meta(ge=1, le=2 * MOST_TURNS)]


class ClearingPlan(Data):
    place: Place
    phases: Count
    turn: Turn


class MissionPlan(Data, omit_defaults=True):
    kind: MissionKind
    hex: Hex
    due: Annotated[int, Meta(ge=1, le=2 * MOST_TURNS)]
    listed: bool = True
    ranging: bool = False
    settled: Count | None = None
    shells: Annotated[int, Meta(ge=0, le=6)] | None = None


Status = Literal["suppressed", "firepower_kill", "mobility_kill", "spotted", "evasive", "bridge_used", "shaken"]


class UnitPlan(Data, omit_defaults=True):
    id: str
    type: Word
    hex: Hex | None = None
    carrier: str | None = field(name="in", default=None)
    facing: Direction = Direction.N
    watch: StandingOrder | None = None
    arrives: Turn | None = None
    moves_as: Literal["vehicle", "foot"] | None = None
    night_vision: bool = False
    flares: Count = 0
    ammo: Count | None = None
    rounds: dict[str, Count] = {}
    # For the guest rules:
    quality: QualityDie | None = None
    morale: QualityDie | None = None
    figures: Annotated[int, Meta(ge=1, le=30)] | None = None
    support: Annotated[int, Meta(ge=0, le=30)] | None = None
    body_armour: bool = False
    irregular: bool = False
    ambusher: bool = False
    radar: bool = False
    smoke_launchers: bool = False
    era: bool = False
    bar: bool = False
    platoon: str = ""
    multi_wheeled: bool = False
    dozer: bool = False
    thermal: bool = False
    ir_searchlight: bool = False
    reloads_from: str = ""
    # For a battle that is already under way:
    status: tuple[Status, ...] = ()
    acted: Literal["fired", "moved", "worked", "loaded"] | None = None
    moved_on: Turn | None = None
    fired_on: Turn | None = None
    laying: LayingPlan | None = None
    clearing: ClearingPlan | None = None


class BatteryPlan(Data, omit_defaults=True):
    id: str
    type: Word
    planned: tuple[Hex, ...] = ()
    fpf: Hex | None = None
    missions: dict[MissionKind, Count] = {}
    spare_shells: Annotated[int, Meta(ge=0, le=5)] = 0
    pending: MissionPlan | None = None

    @property
    def targets(self) -> tuple[Hex, ...]:
        return self.planned if self.fpf is None else (*self.planned, self.fpf)


class SetUpPlan(Data, omit_defaults=True):
    """What a side may rearrange before play."""

    zone: Area = ()
    mines: Count | None = None
    mine_zone: Area = ()


class Force(Data, omit_defaults=True):
    name: str = ""
    briefing: str = ""
    setup: SetUpPlan | None = None
    points: Annotated[int, Meta(ge=-(10**8), le=10**8)] = 0
    units: tuple[UnitPlan, ...] = ()
    mines: tuple[Place, ...] = ()
    batteries: tuple[BatteryPlan, ...] = ()
    sensors: tuple[Hex, ...] = ()
    trip_flares: tuple[Place, ...] = ()


class Objective(Data, omit_defaults=True):
    hex: Hex
    points: Score
    name: str = ""
    held_by: Side | None = None


class Exit(Data):
    side: Side
    edge: Edge
    points: Score


class Victory(Data):
    objectives: tuple[Objective, ...] = ()
    destroyed: dict[UnitClass, Score] = field(
        default_factory=lambda: {UnitClass.TANK: 3, UnitClass.APC: 2, UnitClass.BRIDGE_LAYER: 2, UnitClass.FOOT: 1}
    )
    exits: tuple[Exit, ...] = ()


class Start(Data, omit_defaults=True):
    """With ``side`` the phase has already begun, and that side is to activate a unit."""

    turn: Turn = 1
    phase: Literal["fire", "movement", "recovery", "artillery"] = "fire"
    flares: tuple[Hex, ...] = ()
    under_way: bool = False
    side: Side | None = None
    activations: Annotated[int, Meta(ge=1, le=9999)] | None = None
    passed: tuple[Side, ...] = ()
    smoke: dict[Hex, Count] = {}
    burning: dict[Hex, Count] = {}
    known_mines: tuple[Place, ...] = ()
    fires: tuple[Hex, ...] = ()
    dominoes: dict[Hex, tuple[Pips, Pips]] = {}


class DiceScript(Data, omit_defaults=True):
    """The first values of each stream."""

    first: tuple[Die, ...] = ()
    initiative: tuple[Die, ...] = ()
    attack: tuple[Annotated[int, Meta(ge=2, le=12)], ...] = ()
    confirm: tuple[Die, ...] = ()
    scatter: tuple[Die, ...] = ()
    # For the guest rules. A value above the die's sides counts as its highest.
    checks: tuple[AnyDie, ...] = ()
    radio: tuple[AnyDie, ...] = ()
    clock: tuple[AnyDie, ...] = ()
    firepower: tuple[AnyDie, ...] = ()
    saves: tuple[AnyDie, ...] = ()
    morale: tuple[AnyDie, ...] = ()
    first_aid: tuple[Die, ...] = ()
    upkeep: tuple[Die, ...] = ()
    dominoes: tuple[Annotated[int, Meta(ge=1, le=28)], ...] = ()


class Scenario(Data, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    name: str = "Untitled battle"
    briefing: str = ""
    teaches: str = ""
    minutes: Count | None = None
    turns: Turn = 20
    seed: Annotated[int, Meta(ge=-(2**63), lt=2**63 - 1)] | None = None
    map: MapPlan
    options: Options = Options()
    us: Force = Force()
    ussr: Force = Force()
    victory: Victory = field(default_factory=Victory)
    start: Start = field(default_factory=Start)
    dice: DiceScript = DiceScript()
    orders: tuple[str, ...] = ()
    unit_types: dict[str, UnitType] = {}
    tables: Tables

    def force(self, side: Side) -> Force:
        return self.us if side is Side.US else self.ussr

    def unit_plans(self) -> Iterator[tuple[Side, int, UnitPlan]]:
        """Every unit in the scenario's order, with its side and its place in that side's list."""
        for side in Side:
            for index, plan in enumerate(self.force(side).units):
                yield side, index, plan
