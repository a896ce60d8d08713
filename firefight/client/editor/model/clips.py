"""A copied piece of a battle: ground, units or both, which can be mirrored and pasted anywhere."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from firefight.board import Board, Direction, Hex, Hexside
from firefight.client.editor.model import forces, ground
from firefight.client.editor.model.ground import Cell
from firefight.client.editor.model.paths import CannotEdit, marked, with_value
from firefight.client.editor.model.restart import rested
from firefight.client.kinds import place_kind
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side, count_of, listed
from firefight.rules.schema import MapPlan, UnitPlan

WAYS = ("roads", "trails")
_HEXSIDES = (
    *("rivers", "streams", "bridges", "defilade"),
    *(setting.key for setting, _ in MapPlan.declared if place_kind(setting) is Hexside),
)
_MARKED = tuple(setting.key for setting, _ in MapPlan.declared if place_kind(setting) is Hex and not setting.initial)
"""Lists of hexes that have no letter in the map's rows."""


@dataclass(frozen=True)
class Clip:
    """Its places are those that it was copied from. ``handle`` is the hex that lands under the pointer."""

    handle: Hex
    cells: Mapping[Hex, Cell] = field(default_factory=dict)
    ways: Mapping[str, list[tuple[Hex, ...]]] = field(default_factory=dict)
    hexsides: Mapping[str, list[Hexside]] = field(default_factory=dict)
    marks: Mapping[str, list[Hex]] = field(default_factory=dict)
    units: tuple[tuple[Side, UnitPlan], ...] = ()
    east_west: bool = False
    north_south: bool = False
    other_side: bool = False

    def hex_at(self, hex: Hex, target: Hex) -> Hex:
        """Where one of its hexes lands, which may be off the map."""
        across, down = hex.column - self.handle.column, hex.y - self.handle.y
        return Hex.at_doubled(
            target.column + (-across if self.east_west else across), target.y + (-down if self.north_south else down)
        )

    def hexside_at(self, hexside: Hexside, target: Hex) -> Hexside:
        return Hexside.between(self.hex_at(hexside.low, target), self.hex_at(hexside.high, target))

    def facing(self, way: Direction) -> Direction:
        return self.handle.direction_to(self.hex_at(self.handle.neighbour(way), self.handle))

    @property
    def in_words(self) -> str:
        parts = [f"{len(self.cells)} {'hex' if len(self.cells) == 1 else 'hexes'}"] if self.cells else []
        return listed([*parts, count_of(len(self.units), "unit")] if self.units else parts)


def _middle(hexes: Collection[Hex]) -> Hex:
    columns, rows = [hex.column for hex in hexes], [hex.row for hex in hexes]
    return Hex.at((min(columns) + max(columns)) // 2, (min(rows) + max(rows)) // 2)


def copied(scenario: Scenario, hexes: Collection[Hex], unit_ids: Collection[str]) -> Clip:
    """The ground of these hexes, and these units with their passengers. Raises ``CannotEdit`` if that is nothing."""
    units = _units(scenario, unit_ids)
    if not (hexes or units):
        raise CannotEdit("There is nothing to copy. Select some units, or mark some ground in the Copy tray (C).")
    plan, inside = scenario.map, set(hexes)
    clip = Clip(_middle(hexes or [unit.hex for _, unit in units if unit.hex]), units=units)
    if not hexes:
        return clip
    # A file need not list the river under a bridge.
    plan = marked(plan, ("rivers",), [side for side in plan.bridges if side not in plan.streams], on=True)
    return replace(
        clip,
        cells=ground.cells_at(plan, hexes),
        ways={kind: [part for run in getattr(plan, kind) for part in ground.stretches(run, inside)] for kind in WAYS},
        hexsides={kind: [side for side in getattr(plan, kind) if inside.issuperset(side.hexes)] for kind in _HEXSIDES},
        marks={kind: [hex for hex in getattr(plan, kind) if hex in inside] for kind in _MARKED},
    )


def _units(scenario: Scenario, ids: Collection[str]) -> tuple[tuple[Side, UnitPlan], ...]:
    chosen, units = {name.casefold() for name in ids}, []
    for side, _, unit in scenario.unit_plans():
        if (unit.carrier or "").casefold() in chosen:
            units.append((side, unit, structs.replace(rested(unit), hex=None)))
        elif unit.id.casefold() in chosen:
            units.append((side, unit, structs.replace(rested(unit), hex=forces.hex_of(scenario, unit), carrier=None)))
    return tuple((side, copy) for side, unit, copy in units if unit.in_action)


def cut_out(scenario: Scenario, clip: Clip) -> Scenario:
    """The scenario without what the clip was copied from."""
    scenario = forces.without_units(scenario, [unit.id for _, unit in clip.units])
    return with_value(scenario, ("map",), _laid(scenario.map, dict.fromkeys(clip.cells, Cell())))


def _laid(plan: MapPlan, cells: Mapping[Hex, Cell]) -> MapPlan:
    """The map with these cells, and no line that lies wholly among them."""

    def outside(hexside: Hexside) -> bool:
        return hexside.low not in cells or hexside.high not in cells

    if not cells:
        return plan
    for kind in WAYS:
        plan = ground.cut(plan, kind, outside)
    lines = {kind: tuple(filter(outside, getattr(plan, kind))) for kind in _HEXSIDES}
    marks = {kind: tuple(hex for hex in getattr(plan, kind) if hex not in cells) for kind in _MARKED}
    return ground.with_cells(structs.replace(plan, **lines, **marks), cells)


def pasted(scenario: Scenario, clip: Clip, target: Hex) -> Scenario:
    """The clip's ground replaces what is there, and its units are added. What lands off the map is left out."""
    board = Board(*scenario.map.size)
    cells = {clip.hex_at(hex, target): cell for hex, cell in clip.cells.items()}
    plan = _laid(scenario.map, {hex: cell for hex, cell in cells.items() if hex in board})
    for kind, runs in clip.ways.items():
        landed = (part for run in runs for part in ground.stretches([clip.hex_at(hex, target) for hex in run], board))
        plan = with_value(plan, (kind,), (*getattr(plan, kind), *landed))
    for kind, hexsides in clip.hexsides.items():
        sides = (clip.hexside_at(hexside, target) for hexside in hexsides)
        plan = marked(plan, (kind,), [hexside for hexside in sides if hexside in board], on=True)
    for kind, hexes in clip.marks.items():
        moved = (clip.hex_at(hex, target) for hex in hexes)
        plan = marked(plan, (kind,), [hex for hex in moved if hex in board], on=True)
    lost = left_out(clip, board, target)[1]
    units = [
        (side, structs.replace(unit, hex=unit.hex and clip.hex_at(unit.hex, target), facing=clip.facing(unit.facing)))
        for side, unit in clip.units
        if unit.id not in lost
    ]
    if clip.other_side:
        units = [(side.enemy, _turncoat(scenario, side.enemy, unit)) for side, unit in units]
    return forces.with_copies(with_value(scenario, ("map",), plan), units, keep_ids=not clip.other_side)


def left_out(clip: Clip, board: Board, target: Hex) -> tuple[int, list[str]]:
    """How many of its hexes, and which of its units, would land off the map."""
    beyond = {unit.id.casefold() for _, unit in clip.units if unit.hex and clip.hex_at(unit.hex, target) not in board}
    units = [unit.id for _, unit in clip.units if (unit.carrier or unit.id).casefold() in beyond]
    return sum(clip.hex_at(hex, target) not in board for hex in clip.cells), units


def _turncoat(scenario: Scenario, side: Side, unit: UnitPlan) -> UnitPlan:
    """The unit with that side's first type of the same class, and one that carries teams if its own does."""
    own = forces.type_of(scenario, unit)
    if own.serves(side):
        return unit
    kin = {name: kind for name, kind in scenario.unit_types.items() if kind.serves(side) and kind.kind is own.kind}
    if not kin:
        raise CannotEdit(f"The {side.label} has no type like {unit.id}'s.")
    return structs.replace(
        unit, type=min(kin, key=lambda name: bool(kin[name].carries) != bool(own.carries)), rounds={}
    )
