"""Edits to the forces: units, their carriers, and batteries."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from msgspec import structs

from firefight.board import Board, Direction, Hex
from firefight.client.editor.model.paths import CannotEdit, Path, value_at, with_item, with_value, without_item
from firefight.engine.scenario import Scenario
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.words import Side
from firefight.rules.schema import BatteryPlan, UnitPlan

_LETTERS = {
    Side.US: {UnitClass.TANK: "A", UnitClass.APC: "P", UnitClass.BRIDGE_LAYER: "L", UnitClass.FOOT: "F"},
    Side.USSR: {UnitClass.TANK: "T", UnitClass.APC: "B", UnitClass.BRIDGE_LAYER: "M", UnitClass.FOOT: "R"},
}
_DUMMY_LETTERS = {Side.US: "X", Side.USSR: "Z"}
_NAMING_UNITS = [setting for setting, _ in UnitPlan.declared if setting.names_unit]


def _ids_taken(scenario: Scenario) -> set[str]:
    forces = scenario.us, scenario.ussr
    return {plan.id.casefold() for force in forces for plans in (force.units, force.batteries) for plan in plans}


def _next_id(taken: Collection[str], letters: str) -> str:
    return next(name for number in count(1) if (name := f"{letters}{number}").casefold() not in taken)


def free_id(scenario: Scenario, letters: str) -> str:
    return _next_id(_ids_taken(scenario), letters)


def _letter(side: Side, kind: UnitType) -> str:
    return _LETTERS[side].get(kind.kind, _DUMMY_LETTERS[side])


def path_of(scenario: Scenario, unit_id: str) -> Path | None:
    found = ((side, "units", index) for side, index, plan in scenario.unit_plans() if _same(plan.id, unit_id))
    return next(found, None)


def _same(one: str | None, other: str) -> bool:
    return (one or "").casefold() == other.casefold()


def type_of(scenario: Scenario, unit: UnitPlan) -> UnitType:
    """Raises ``CannotEdit`` for a unit that was copied from a battle with types of its own."""
    if unit.type not in scenario.unit_types:
        raise CannotEdit(f"{unit.id} is a {unit.type}, and this battle has no such type.")
    return scenario.unit_types[unit.type]


def class_of(scenario: Scenario, unit: UnitPlan) -> UnitClass:
    return scenario.unit_types[unit.type].kind


def fate_of(unit: UnitPlan) -> str:
    """What became of a unit that is out of action."""
    return "destroyed" if "destroyed" in unit.status else "exited"


def wreck_at(scenario: Scenario, hex: Hex) -> Path | None:
    plans = scenario.unit_plans()
    return next(((side, "units", n) for side, n, plan in plans if plan.hex == hex and "destroyed" in plan.status), None)


def has_facing(scenario: Scenario, unit: UnitPlan) -> bool:
    return class_of(scenario, unit) not in (UnitClass.FOOT, UnitClass.DECOY)


def passengers(scenario: Scenario, carrier: UnitPlan) -> list[UnitPlan]:
    return [plan for _, _, plan in scenario.unit_plans() if _same(plan.carrier, carrier.id)]


def hex_of(scenario: Scenario, unit: UnitPlan) -> Hex | None:
    carrier = path_of(scenario, unit.carrier) if unit.carrier else None
    hex: Hex | None = value_at(scenario, (*carrier, "hex")) if carrier else unit.hex
    return hex


def with_unit(scenario: Scenario, side: Side, type_id: str, hex: Hex, facing: Direction, ride: bool) -> Scenario:
    """The scenario with a new unit, last in its side's list."""
    unit = UnitPlan(free_id(scenario, _letter(side, scenario.unit_types[type_id])), type_id, hex)
    unit = structs.replace(unit, facing=facing) if has_facing(scenario, unit) else unit
    path = (side, "units", len(scenario.force(side).units))
    return moved(with_item(scenario, path[:2], unit), path, hex, ride)


def moved(scenario: Scenario, path: Path, hex: Hex, ride: bool) -> Scenario:
    """With ``ride``, a foot team boards a carrier there that has room."""
    unit: UnitPlan = value_at(scenario, path)
    boards = ride and unit.in_action and class_of(scenario, unit) is UnitClass.FOOT
    for carrier in scenario.force(path[0]).in_action if boards else ():
        others = [team for team in passengers(scenario, carrier) if team is not unit]
        if carrier.hex == hex and len(others) < scenario.unit_types[carrier.type].carries:
            return with_value(scenario, path, structs.replace(unit, hex=None, carrier=carrier.id, arrives=None))
    for team in passengers(scenario, unit):
        scenario = with_value(scenario, (*(path_of(scenario, team.id) or ()), "hex"), None)
    return with_value(scenario, path, structs.replace(unit, hex=hex, carrier=None))


def without_unit(scenario: Scenario, path: Path) -> Scenario:
    """The scenario without a unit, whose passengers are left standing where it was."""
    gone: UnitPlan = value_at(scenario, path)

    def left_behind(unit: UnitPlan) -> UnitPlan:
        if _same(unit.carrier, gone.id):
            unit = structs.replace(unit, carrier=None, hex=gone.hex, arrives=gone.arrives)
        for setting in _NAMING_UNITS:
            if _same(setting.of(unit), gone.id):
                unit = setting.set(unit, setting.default)
        return unit

    return without_item(with_value(scenario, path[:2], tuple(map(left_behind, scenario.force(path[0]).units))), path)


def without_units(scenario: Scenario, ids: Collection[str]) -> Scenario:
    gone = {name.casefold() for name in ids}
    for side in Side:
        for index, unit in reversed(list(enumerate(scenario.force(side).units))):
            if unit.id.casefold() in gone:
                scenario = without_unit(scenario, (side, "units", index))
    return scenario


def shifted(scenario: Scenario, ids: Collection[str], start: Hex, end: Hex) -> Scenario:
    """These units moved as one, as far as from ``start`` to ``end``. Passengers stay aboard."""
    board, chosen = Board(*scenario.map.size), {name.casefold() for name in ids}

    def shift(unit: UnitPlan) -> UnitPlan:
        if not unit.hex or (unit.carrier or unit.id).casefold() not in chosen:
            return unit
        hex = Hex.at_doubled(unit.hex.column + end.column - start.column, unit.hex.y + end.y - start.y)
        if hex not in board:
            raise CannotEdit(f"That would put {unit.id} off the map.")
        return structs.replace(unit, hex=hex)

    return scenario.with_units(shift)


def with_copies(scenario: Scenario, units: Sequence[tuple[Side, UnitPlan]], keep_ids: bool) -> Scenario:
    """The scenario with these units added, under new ids where theirs are taken. They ride in and name each other."""
    taken, ids = _ids_taken(scenario), dict[str, str]()
    for side, unit in units:
        new = _next_id(taken, _letter(side, type_of(scenario, unit)))
        ids[unit.id.casefold()] = unit.id if keep_ids and unit.id.casefold() not in taken else new
        taken.add(ids[unit.id.casefold()].casefold())
    by_id, seats = {unit.id.casefold(): unit for _, unit in units}, Counter[str]()
    for side, unit in units:
        if unit.carrier:
            carrier = by_id[unit.carrier.casefold()]
            seats[carrier.id] += 1
            if seats[carrier.id] > type_of(scenario, carrier).carries:
                unit = structs.replace(unit, carrier=None, hex=carrier.hex, arrives=carrier.arrives)
            else:
                unit = structs.replace(unit, carrier=ids[carrier.id.casefold()])
        for setting in _NAMING_UNITS:
            unit = setting.set(unit, ids.get(setting.of(unit).casefold(), setting.default))
        if not has_facing(scenario, unit):
            unit = structs.replace(unit, facing=Direction.N)
        scenario = with_item(scenario, (side, "units"), structs.replace(unit, id=ids[unit.id.casefold()]))
    return scenario


def renamed(scenario: Scenario, path: Path, new_id: str) -> Scenario:
    """The scenario with a unit's id changed, also wherever another unit rides in it or names it."""
    old_id = value_at(scenario, path).id
    for index, unit in enumerate(scenario.force(path[0]).units):
        for name in ("carrier", *(setting.key for setting in _NAMING_UNITS)):
            if _same(getattr(unit, name), old_id):
                scenario = with_value(scenario, (path[0], "units", index, name), new_id)
    return with_value(scenario, (*path, "id"), new_id)


def with_battery(scenario: Scenario, side: Side, gun: str) -> Scenario:
    return with_item(scenario, (side, "batteries"), BatteryPlan(free_id(scenario, gun[:3].upper()), gun))
