"""The ways to mend each fault that keeps a scenario from being laid out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import NODEFAULT, Struct, structs

from firefight.board import Board, Hex, Place
from firefight.client.editor.model import forces, ground, tracing
from firefight.client.editor.model.paths import Path, value_at, with_item, with_value, without_item
from firefight.client.editor.model.typed import as_text
from firefight.engine.needs import types_for
from firefight.engine.scenario import MOST_HEXES_ACROSS, BatteryPlan, Fault, Scenario, UnitPlan
from firefight.engine.words import Side, listed
from firefight.files.scalars import clip
from firefight.files.scenarios import shipped_ruleset
from firefight.game.faults import without_records

_SUGGESTION = re.compile(r"'([^']+)'.*did you mean '([^']+)'\?")
_WORDS = {"planned": "targets", "fpf": "FPF"}
_MOST_NAMED = 8


class Remedy(NamedTuple):
    """``told`` says what it does, with whatever it drops."""

    label: str
    told: str
    scenario: Scenario


def suggestion_in(message: str) -> tuple[str, str] | None:
    """The word that a message objects to, and the one that it offers."""
    found = _SUGGESTION.search(message)
    return (found[1], found[2]) if found else None


def name_of(scenario: Scenario, path: Path) -> str:
    """Such as ``A1's hex`` or ``map woods``."""
    words: list[str] = []
    for length, step in enumerate(path, 1):
        if isinstance(part := value_at(scenario, path[:length]), UnitPlan | BatteryPlan):
            return f"{part.id}'s {_WORDS.get(path[length], path[length])}" if length < len(path) else part.id
        if isinstance(step, str) and not isinstance(step, Place):
            words.append(Side(step).label if step in ("us", "ussr") else step.replace("_", " "))
    return " ".join(words)


def is_off_map(scenario: Scenario, path: Path) -> bool:
    return (place := _place_at(scenario, path)) is not None and place not in Board(*scenario.map.size)


def _place_at(scenario: Scenario, path: Path) -> Place | None:
    return next((each for each in (path[-1], value_at(scenario, path)) if isinstance(each, Place)), None)


def remedies_for(scenario: Scenario, faults: Sequence[Fault]) -> Iterator[Remedy]:
    """For one fault, or for several places of one list. Those that lose least come first."""
    path, message = faults[0]
    if path[0] in tuple(Side):
        # The edits of forces know a side only as a Side.
        faults = [Fault((Side(path[0]), *fault.path[1:]), fault.message) for fault in faults]
        path = faults[0].path
    if is_off_map(scenario, path):
        yield from _off_map(scenario, [fault.path for fault in faults])
    elif path[:2] == ("map", "rows"):
        yield from _rows(scenario)
    elif path[:2] in (("map", "roads"), ("map", "trails")) and len(path) == 4:
        yield from _gap(scenario, path)
    elif path == ("start",) or path[-1] == "tags":
        told = "Drops the records of the battle under way: tags, markers and the pending decision."
        yield Remedy("Drop the records", told, without_records(scenario))
    else:
        yield from _replacements(scenario, path, message)
        yield from _removal(scenario, path)


def _off_map(scenario: Scenario, paths: list[Path]) -> Iterator[Remedy]:
    places = [place for path in paths if (place := _place_at(scenario, path))]
    hexes, (columns, rows) = [hex for place in places for hex in place.hexes], scenario.map.size
    size = max(columns, *(hex.column for hex in hexes)), max(rows, *(hex.row for hex in hexes))
    if max(size) <= MOST_HEXES_ACROSS and all(hex in Board(*size) for hex in hexes):
        yield _resized(scenario, size, f"Makes the map {size[0]} by {size[1]}, with clear ground added.")
    path, name, board = paths[0], name_of(scenario, paths[0]), Board(columns, rows)
    if path[-1] in ("hex", "fpf"):
        near = ground.nearest_on(board, hexes[0])
        yield Remedy(f"Move it to {near}", f"Moves {name} from {hexes[0]} to {near}.", with_value(scenario, path, near))
        yield from _removal(scenario, path[:-1] if path[-1] == "hex" else path)
        return
    told = f"Drops from {name}: {_some(places)}."
    if path[:2] in (("map", "roads"), ("map", "trails")):
        parts = ground.stretches(value_at(scenario, path[:3]), board)
        yield Remedy("Cut it at the edge", told, _with_run(scenario, path[:3], list(parts)))
    elif isinstance(value_at(scenario, path[:-1]), tuple | dict):
        for each in reversed(paths):
            scenario = without_item(scenario, each) if isinstance(each[-1], int) else with_value(scenario, each, None)
        yield Remedy("Drop it" if len(paths) == 1 else f"Drop all {len(paths)}", told, scenario)
    else:
        yield from _removal(scenario, path)


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 0 else list(names))


def _resized(scenario: Scenario, size: tuple[int, int], told: str) -> Remedy:
    """Its rows are padded to that size, and none is cut."""
    columns, rows = size
    old = [row.split() for row in scenario.map.rows]
    grid = [cells + ["."] * (columns - len(cells)) for cells in old + [[]] * (rows - len(old))] if old else []
    plan = structs.replace(scenario.map, size=size, rows=tuple(map(" ".join, grid)))
    return Remedy(f"Make the map {columns} by {rows}", told, with_value(scenario, ("map",), plan))


def _rows(scenario: Scenario) -> Iterator[Remedy]:
    plan, (columns, rows) = scenario.map, scenario.map.size
    grid = [row.split() for row in plan.rows]
    size = max(columns, *map(len, grid)), max(rows, len(grid))
    if short := [str(row) for row in range(1, size[1] + 1) if row > len(grid) or len(grid[row - 1]) < size[0]]:
        told = f"Makes the map {size[0]} by {size[1]}, adding clear ground at the end of row {_some(short)}."
    else:
        told = f"Makes the map {size[0]} by {size[1]}, as its rows are."
    if max(size) <= MOST_HEXES_ACROSS:
        yield _resized(scenario, size, told)
    cells = {Hex.at(column, row): word for row, words in enumerate(grid, 1) for column, word in enumerate(words, 1)}
    wrong = {hex: word for hex, word in cells.items() if hex not in Board(columns, rows) or not plan.is_cell(word)}
    if wrong:
        kept = {hex: word for hex, word in cells.items() if hex not in wrong}
        lines = (" ".join(kept.get(Hex.at(x, y), ".") for x in range(1, columns + 1)) for y in range(1, rows + 1))
        named = _some([f"'{clip(word)}' at {hex}" for hex, word in wrong.items()])
        told = f"Keeps the size, and drops the cells that are unreadable or beyond it: {named}."
        yield Remedy("Drop those cells", told, with_value(scenario, ("map", "rows"), tuple(lines)))


def _with_run(scenario: Scenario, path: Path, parts: list[tuple[Hex, ...]]) -> Scenario:
    runs, index = value_at(scenario, path[:2]), path[2]
    return with_value(scenario, path[:2], (*runs[:index], *(run for run in parts if len(run) > 1), *runs[index + 1 :]))


def _gap(scenario: Scenario, path: Path) -> Iterator[Remedy]:
    run, step, kind = value_at(scenario, path[:3]), path[3], path[1][:-1]
    one, other = run[step - 1 : step + 1]
    joined = (*run[:step], *tracing.hexes_between(one, other), *run[step + 1 :])
    told = f"Runs the {kind} straight from {one} to {other}."
    yield Remedy("Join them", told, _with_run(scenario, path[:3], [joined]))
    told = f"Leaves a gap in the {kind} between {one} and {other}."
    yield Remedy("Leave a gap", told, _with_run(scenario, path[:3], [run[:step], run[step:]]))


def _replacements(scenario: Scenario, path: Path, message: str) -> Iterator[Remedy]:
    value, owner, name = value_at(scenario, path), value_at(scenario, path[:3]), name_of(scenario, path)
    wrong, right = suggestion_in(message) or ("", "")
    if isinstance(owner, UnitPlan) and path[-1] == "type":
        if owner.type in scenario.unit_types:
            yield _to_other_side(scenario, path[:3])
        yield from _types(scenario, Side(path[0]), owner.type, right)
    elif isinstance(owner, BatteryPlan) and path[-1] == "type":
        for gun in sorted(scenario.tables.artillery.guns, key=lambda gun: gun != right)[:_MOST_NAMED]:
            yield Remedy(f"Use {gun}", f"Makes {owner.id} a {gun}, not a {value}.", with_value(scenario, path, gun))
    elif path[-1] == "id":
        free = forces.free_id(scenario, re.sub(r"[\W\d_]", "", value)[:3].upper() or "U")
        yield Remedy(f"Call it {free}", f"Renames this {value} as {free}.", with_value(scenario, path, free))
    elif right:
        yield Remedy(f"Use {right}", f"Changes {name} from {wrong} to {right}.", _respelt(scenario, path, wrong, right))
    elif path == ("start", "turn"):
        yield Remedy(
            f"End after turn {value}", f"Makes turn {value} the last.", with_value(scenario, ("turns",), value)
        )
    if isinstance(owner, UnitPlan) and (len(path) == 3 or path[-1] == "carrier"):
        carrier = forces.path_of(scenario, owner.carrier or "")
        hex = owner.hex or (carrier and value_at(scenario, (*carrier, "hex"))) or Hex.at(1, 1)
        stood = with_value(scenario, path[:3], structs.replace(owner, hex=hex, carrier=None))
        yield Remedy(f"Stand it at {hex}", f"Stands {owner.id} at {hex}, from where you can drag it.", stood)


def _to_other_side(scenario: Scenario, path: Path) -> Remedy:
    unit, enemy = value_at(scenario, path), path[0].enemy
    unit = structs.replace(unit, hex=forces.hex_of(scenario, unit), carrier=None)
    moved = with_item(forces.without_unit(scenario, path), (enemy, "units"), unit)
    return Remedy(
        f"Give it to the {enemy.label}", f"Moves {unit.id} to the {enemy.label}'s force, without passengers.", moved
    )


def _types(scenario: Scenario, side: Side, wrong: str, likeliest: str) -> Iterator[Remedy]:
    units = scenario.force(side).units
    names = _some([unit.id for unit in units if unit.type == wrong])
    for name in sorted(types_for(scenario, side), key=lambda name: name != likeliest)[: 3 * _MOST_NAMED]:
        changed = tuple(structs.replace(unit, type=name) if unit.type == wrong else unit for unit in units)
        told = f"Changes the type of {names} from {wrong} to {name}."
        yield Remedy(f"Use {name}", told, with_value(scenario, (side, "units"), changed))


def _respelt(scenario: Scenario, path: Path, wrong: str, right: str) -> Scenario:
    if path[-1] == wrong:
        path = path[:-1]
    value: Any = value_at(scenario, path)
    if isinstance(value, tuple):
        return with_value(scenario, path, tuple(right if word == wrong else word for word in value))
    if isinstance(value, dict):
        return with_value(scenario, path, {right if key == wrong else key: item for key, item in value.items()})
    return with_value(scenario, path, value.replace(wrong, right, 1) if isinstance(value, str) else value)


def _removal(scenario: Scenario, path: Path) -> Iterator[Remedy]:
    """Take out the value or, if it cannot be left out, the thing that holds it."""
    while path:
        value, holder, name = value_at(scenario, path), value_at(scenario, path[:-1]), name_of(scenario, path)
        if isinstance(value, UnitPlan):
            aboard = [team.id for team in forces.passengers(scenario, value)]
            told = f"Drops the unit {name}, a {value.type}." + (f" Left standing: {listed(aboard)}." if aboard else "")
            yield Remedy(f"Drop {name}", told, forces.without_unit(scenario, path))
            return
        if path[0] == "tables":
            usual = value_at(shipped_ruleset(), path[:2])
            told = f"Drops all of this battle's changes to the table '{path[1]}', for the shipped values."
            yield Remedy("Use the shipped table", told, with_value(scenario, path[:2], usual))
            return
        if path[-1] != "carrier" and (rest := _without(scenario, path, holder)) is not None:
            yield Remedy("Drop it", f"Drops from {name}: {as_text(value, path)[:200]}.", rest)
            return
        path = path[:-1]


def _without(scenario: Scenario, path: Path, holder: object) -> Scenario | None:
    if isinstance(holder, tuple):
        return without_item(scenario, path)
    if not isinstance(holder, Struct):
        return with_value(scenario, path, None)
    field = next(field for field in structs.fields(holder) if field.name == path[-1])
    if field.required:
        return None
    return with_value(scenario, path, field.default if field.default_factory is NODEFAULT else field.default_factory())
