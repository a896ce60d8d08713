"""A scenario: everything that is fixed before the first order. This one schema serves loading, errors and editors.

These classes hold what every game has. ``rules.schema`` adds the rules' own keys, so make instances from there.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, field, structs

from firefight.board import Board, Direction, Heights, Hex, Hexside, Place
from firefight.engine.frozen import Data
from firefight.engine.tables import Count, Die, MissionKind, Tables, UnitClass, UnitType, Word
from firefight.engine.words import Side, listed

FORMAT = 2
MOST_HEXES_ACROSS = 250
MOST_UNITS = 2000
MOST_TURNS = 999
MOST_VARIANTS = 5
"""With the set-up as written, one for each face of a die."""

_MOST_HEXES_NAMED = 3

Area = Annotated[tuple[Hex, ...], Meta(extra={"area": True}, description="Hexes, or blocks such as 0101-0405")]
Span = Annotated[int, Meta(ge=1, le=MOST_HEXES_ACROSS)]
Level = Annotated[int, Meta(ge=0, le=99)]
Turn = Annotated[int, Meta(ge=1, le=MOST_TURNS)]
Score = Annotated[int, Meta(ge=-9999, le=9999)]
StandingOrder = Literal["ask", "hold"] | Annotated[int, Meta(ge=1, le=10)]
Pixel = Annotated[float, Meta(ge=-99999, le=99999, multiple_of=0.25)]
Edge = Literal["north", "east", "south", "west"]

GROUNDS = {"w": "woods", "t": "town", "l": "water", "x": "impassable"}
"""The base game's letters in a map's rows, each with its key in the map and on the board."""

MAP_CELL = re.compile(r"(?=.)(?P<terrain>[.a-hj-z]?)(?P<improved>i?)(?P<level>[0-9]{0,2})", re.IGNORECASE)


class Fault(NamedTuple):
    """Something wrong with a scenario, and the keys that lead to it."""

    path: tuple[str | int, ...]
    message: str


class Picture(Data, omit_defaults=True):
    """A picture of the map, in a file beside the scenario."""

    file: str
    anchors: dict[Hex, tuple[Pixel, Pixel]] = {}
    """The centres of two to four hexes, in its pixels."""

    shown: bool = False
    """Whether play shows it in place of the painted ground."""


class MapPlan(Data, omit_defaults=True):
    size: tuple[Span, Span]
    rows: tuple[str, ...] = ()
    woods: Area = ()
    town: Area = ()
    water: Area = ()
    impassable: Area = ()
    improved: Area = ()
    levels: dict[Level, Area] = {}
    roads: tuple[tuple[Hex, ...], ...] = ()
    trails: tuple[tuple[Hex, ...], ...] = ()
    rivers: tuple[Hexside, ...] = ()
    streams: tuple[Hexside, ...] = ()
    bridges: tuple[Hexside, ...] = ()
    defilade: tuple[Hexside, ...] = ()
    names: dict[Hex, str] = {}
    picture: Picture | None = None

    def board(self, heights: Heights) -> Board:
        cells = list(self._cells())
        levels = {hex: int(cell["level"]) for hex, cell in cells if cell["level"]}
        # Hills nest, so a hex listed at two levels has the higher.
        levels |= {hex: level for level in sorted(self.levels) for hex in self.levels[level]}
        features = {setting.key: frozenset(setting.of(self)) for setting, _ in self.declared}
        for initial, key in self.initials().items():
            features[key] |= {hex for hex, cell in cells if cell["terrain"] == initial}

        def lettered(key: str) -> frozenset[Hex]:
            return frozenset(getattr(self, key)) | {hex for hex, cell in cells if GROUNDS.get(cell["terrain"]) == key}

        return Board(
            *self.size,
            woods=lettered("woods"),
            town=lettered("town"),
            water=lettered("water"),
            impassable=lettered("impassable"),
            improved=frozenset(self.improved) | {hex for hex, cell in cells if cell["improved"]},
            levels={hex: level for hex, level in levels.items() if level},
            roads=self.roads,
            trails=self.trails,
            rivers=frozenset(self.rivers) | (frozenset(self.bridges) - frozenset(self.streams)),
            streams=frozenset(self.streams),
            bridges=frozenset(self.bridges),
            defilade=frozenset(self.defilade),
            names=self.names,
            features=features,
            heights=heights,
        )

    @classmethod
    def initials(cls) -> dict[str, str]:
        """The key of each kind of ground that a rule has given a letter for the map's rows."""
        return {setting.initial: setting.key for setting, _ in cls.declared if setting.initial}

    @classmethod
    def is_cell(cls, word: str) -> bool:
        cell = MAP_CELL.fullmatch(word.lower())
        return cell is not None and cell["terrain"] in ("", ".", *GROUNDS, *cls.initials())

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


class Darkness(StrEnum):
    OFF = "off"
    MOONLIT = "moonlit"
    MOONLESS = "moonless"
    OVERCAST = "overcast"


class Hidden(StrEnum):
    NONE = "none"
    OPEN = "open"
    FACE_DOWN = "face_down"
    BLIND = "blind"


class Options(Data):
    house_rules: Annotated[tuple[HouseRule, ...], Meta(extra={"all_or_none": True})] = tuple(HouseRule)
    night: Darkness = Darkness.OFF
    ammo: bool | Count = False
    hidden: Hidden = Hidden.FACE_DOWN
    watch: StandingOrder | None = None
    staging: bool = False
    guest_rules: tuple[str, ...] = ()


class ClearingPlan(Data):
    place: Place
    phases: Count
    turn: Turn


class MissionPlan(Data, omit_defaults=True):
    kind: MissionKind
    hex: Hex
    due: Annotated[int, Meta(ge=1, le=2 * MOST_TURNS)]
    listed: bool = True


Status = Literal[
    "suppressed", "firepower_kill", "mobility_kill", "spotted", "destroyed", "exited", "evasive", "bridge_used"
]
Records = Annotated[tuple[str, ...], Meta(description="Written by an export, as in a save's log")]


class UnitPlan(Data, omit_defaults=True):
    id: str
    type: Word
    hex: Hex | None = None
    carrier: str | None = field(name="in", default=None)
    facing: Direction = Direction.N
    watch: StandingOrder | None = None
    arrives: Turn | None = None
    moves_as: Literal["vehicle", "foot"] | None = None
    rounds: dict[str, Count] = {}
    # For a battle that is already under way:
    status: tuple[Status, ...] = ()
    acted: Literal["fired", "moved", "worked", "loaded"] | None = None
    moved_on: Turn | None = None
    fired_on: Turn | None = None
    clearing: ClearingPlan | None = None
    spent: Annotated[float, Meta(ge=0, le=9999, multiple_of=0.25)] = 0
    entered_hex: bool | None = None
    tags: Records = ()

    @property
    def in_action(self) -> bool:
        """Whether it is neither a wreck nor a unit that has left the map."""
        return "destroyed" not in self.status and "exited" not in self.status


class BatteryPlan(Data, omit_defaults=True):
    id: str
    type: Word
    planned: tuple[Hex, ...] = ()
    fpf: Hex | None = None
    missions: dict[MissionKind, Count] = {}
    pending: MissionPlan | None = None

    @property
    def targets(self) -> tuple[Hex, ...]:
        return self.planned if self.fpf is None else (*self.planned, self.fpf)


class SetUpPlan(Data, omit_defaults=True):
    """What a side may rearrange before play."""

    zone: Area = ()
    mines: Count | None = None
    mine_zone: Area = ()


class UnitVariant(Data, omit_defaults=True):
    """What it leaves out stays as written."""

    id: str
    hex: Hex | None = None
    carrier: str | None = field(name="in", default=None)
    facing: Direction | None = None
    arrives: Annotated[int, Meta(ge=0, le=MOST_TURNS)] | None = None
    """0 puts a reinforcement on the map from the start."""


class ListVariant(Data, omit_defaults=True):
    """A battery's whole target list."""

    id: str
    planned: tuple[Hex, ...] = ()
    fpf: Hex | None = None


class Variant(Data, omit_defaults=True):
    """Another set-up of a force, as likely as the one that is written."""

    name: str = ""
    units: tuple[UnitVariant, ...] = ()
    mines: tuple[Place, ...] | None = None
    batteries: tuple[ListVariant, ...] = ()


class Force(Data, omit_defaults=True):
    name: str = ""
    briefing: str = ""
    setup: SetUpPlan | None = None
    points: Annotated[int, Meta(ge=-(10**8), le=10**8)] = 0
    units: tuple[UnitPlan, ...] = ()
    mines: tuple[Place, ...] = ()
    batteries: tuple[BatteryPlan, ...] = ()
    variants: tuple[Variant, ...] = ()

    @property
    def in_action(self) -> list[UnitPlan]:
        return [unit for unit in self.units if unit.in_action]


class Objective(Data, omit_defaults=True):
    hex: Hex
    points: Score
    name: str = ""
    held_by: Side | None = None


class Exit(Data, omit_defaults=True):
    """A way off the map: the whole of an ``edge``, or just some ``hexes``."""

    side: Side
    edge: Edge | None = None
    points: Score = 0
    hexes: Area = ()
    name: str = ""
    by_turn: Turn | None = None
    only: tuple[Word, ...] = ()
    """The classes and types that may use it, if not all."""

    wins_with: Annotated[int, Meta(ge=1, le=MOST_UNITS)] | None = None
    """How many units must leave by it to win at once."""

    required: bool = False
    """Whether the side loses if that many do not."""

    @property
    def title(self) -> str:
        if self.name or not self.hexes:
            return self.name or f"the {self.edge} edge"
        return listed(self.hexes, "or") if len(self.hexes) <= _MOST_HEXES_NAMED else "the marked hexes"

    def admits(self, type_id: str, kind: UnitType) -> bool:
        return not self.only or type_id in self.only or kind.kind in self.only

    def last_turn(self, of_battle: int) -> int:
        return min(self.by_turn or of_battle, of_battle)


class Victory(Data, omit_defaults=True):
    objectives: tuple[Objective, ...] = ()
    destroyed: dict[UnitClass, Score] = field(
        default_factory=lambda: {UnitClass.TANK: 3, UnitClass.APC: 2, UnitClass.BRIDGE_LAYER: 2, UnitClass.FOOT: 1}
    )
    exits: tuple[Exit, ...] = ()
    destroyed_types: dict[Word, Score] = {}
    """Points for a type, in place of those for its class."""

    break_off: dict[Side, Annotated[int, Meta(ge=1, le=100)]] = {}
    """The percentage of its units whose loss makes a side break off."""

    levels: dict[Annotated[int, Meta(ge=1, le=9999)], str] = {}
    """The name of each level of victory, by the least lead in points that earns it."""

    may_end_from: Turn | None = None
    """The first turn after which a die may end the battle."""

    ends_on: Annotated[int, Meta(ge=2, le=6)] = 5
    """The least that the die must show."""

    def points_for(self, type_id: str, kind: UnitType) -> int:
        """What destroying such a unit scores."""
        return self.destroyed_types.get(type_id, self.destroyed.get(kind.kind, 0))


class Start(Data, omit_defaults=True):
    """With ``side`` the phase has already begun, and that side is to activate a unit.

    An ``agenda`` is the decision that is pending and the steps that wait on it, where that is anything else.
    """

    turn: Turn = 1
    phase: Literal["fire", "movement", "recovery", "artillery"] = "fire"
    under_way: bool = False
    side: Side | None = None
    activations: Annotated[int, Meta(ge=1, le=9999)] | None = None
    chain_die: Die | None = None
    passed: tuple[Side, ...] = ()
    smoke: dict[Hex, Count] = {}
    known_mines: tuple[Place, ...] = ()
    first: Side | None = None
    markers: Records = ()
    agenda: Records = ()


class DiceScript(Data, omit_defaults=True):
    """The first values of each stream. It has a key for every stream that a rule declares."""

    us_variant: Count | None = None
    ussr_variant: Count | None = None

    def variant(self, side: Side) -> int | None:
        return self.us_variant if side is Side.US else self.ussr_variant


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

    @property
    def earliest_end(self) -> int:
        return min(self.victory.may_end_from or self.turns, self.turns)

    @property
    def length(self) -> str:
        """Its last turn, such as ``9``, or those that may be, such as ``7–9``."""
        return f"{self.earliest_end}–{self.turns}" if self.earliest_end < self.turns else str(self.turns)

    def force(self, side: Side) -> Force:
        return self.us if side is Side.US else self.ussr

    def unit_plans(self) -> Iterator[tuple[Side, int, UnitPlan]]:
        """Every unit in the scenario's order, with its side and its place in that side's list.

        With open counters a dummy would fool nobody, so it is left out.
        """
        dummies = {name for name, kind in self.unit_types.items() if kind.kind is UnitClass.DECOY}
        for side in Side:
            for index, plan in enumerate(self.force(side).units):
                if not (self.options.hidden is Hidden.OPEN and plan.type in dummies):
                    yield side, index, plan

    def with_units(self, rewrite: Callable[[UnitPlan], UnitPlan]) -> Self:
        return self.with_forces(lambda _, force: structs.replace(force, units=tuple(map(rewrite, force.units))))

    def with_forces(self, rewrite: Callable[[Side, Force], Force]) -> Self:
        return structs.replace(self, us=rewrite(Side.US, self.us), ussr=rewrite(Side.USSR, self.ussr))

    def count(self, *classes: UnitClass) -> int:
        """How many units of these classes the two sides have."""
        return sum(self.unit_types[plan.type].kind in classes for _, _, plan in self.unit_plans())

    def missions(self, kind: MissionKind) -> int:
        """How many missions of this kind the two sides' batteries have."""
        batteries = *self.us.batteries, *self.ussr.batteries
        return sum((self.tables.artillery.missions | battery.missions).get(kind, 0) for battery in batteries)
