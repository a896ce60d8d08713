"""Writes a scenario or a ruleset as a person would: only what differs from the defaults, with blocks abbreviated.

Like the reader, it is driven by the annotations, so a new field needs no code here. What it writes reads back equal.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import NODEFAULT, inspect

from firefight.board import Hex
from firefight.engine.scenario import FORMAT, MAP_CELL
from firefight.files.folders import RULESET_BANNER
from firefight.files.layout import entry, flow
from firefight.files.reader import type_info
from firefight.files.scenarios import may_be_whole_table, own_names, shipped_ruleset
from firefight.rules.club.conditions import CLUB_RULES
from firefight.rules.schema import Ruleset, Scenario, Tables

_SECTIONS = ("map", "us", "ussr", "victory", "unit_types", "tables", "drill")
_SMALLEST_BLOCK = 3
_LEGEND = "# . clear, w woods, t town, l water, x impassable, i improved position; a digit is the level."


def scenario_text(scenario: Scenario, instead: Mapping[str, Any] = {}, under: Ruleset | None = None) -> str:
    """``instead`` replaces or adds top-level keys, such as the name of a map. What ``under`` gives is left out."""
    under, kind = under or shipped_ruleset(), type_info(Scenario)
    assert isinstance(kind, inspect.StructType)
    data: dict[str, Any] = {"format": FORMAT} | _struct(scenario, kind, under.scenario_fields())
    _show_where_results_end(data, scenario.tables)
    if rules := data.get("club_rules"):
        pairs = zip(rules, CLUB_RULES.of(scenario), strict=True)
        data["club_rules"] = [words for words, rule in pairs if rule not in under.club_rules] or rules
    if names := own_names(scenario, under):
        data["own_names"] = names
    grid = [] if "map" in instead else _grid(scenario.map.rows)
    if grid:
        del data["map"]["rows"]
    if "ruleset" in instead:
        data = {key: data.get(key) for key in ("format", "name") if key in data} | {"ruleset": None} | data
    return _text(data | dict(instead), grid)


def ruleset_text(ruleset: Ruleset) -> str:
    data = written(ruleset, type_info(Ruleset), shipped_ruleset())
    _show_where_results_end(data, ruleset.tables)
    return RULESET_BANNER + _text({"name": ruleset.name} | data, [])


def _show_where_results_end(data: dict[str, Any], tables: Tables) -> None:
    for name, profile in data.get("tables", {}).items():
        if name in ("vehicle", "foot") and "results" in profile and "columns" not in profile:
            results = getattr(tables, name).results
            # With its last column, the table cannot be taken for a shorter one.
            if may_be_whole_table(sorted(profile["results"]), last := max(results)):
                profile["results"][last] = list(results[last])


def _text(data: Mapping[str, Any], grid: list[str]) -> str:
    lines: list[str] = []
    after_section = False
    for key, value in data.items():
        section = key in _SECTIONS and isinstance(value, dict)
        own = entry(key, value, spread=section).splitlines()
        if key == "club_rules" and value:
            section, own = True, ["club_rules:", *(f"  - {flow(rule)}" for rule in value)]
        if section or after_section:
            lines.append("")
        if key == "map" and grid:
            # The emitter cannot write comments, so the numbered rows go in here, after the size.
            own[2:2] = ["  rows:", *(f"    {line}" for line in grid)]
        lines += own
        after_section = section
    return "\n".join(lines) + "\n"


def written(value: Any, kind: inspect.Type, usual: Any = None) -> Any:
    """As plain data, without what the reader would take from ``usual``."""
    hints: Mapping[str, Any] = {}
    if isinstance(kind, inspect.Metadata):
        hints, kind = kind.extra or {}, kind.type
    match kind:
        case inspect.UnionType() if value is not None:
            return written(value, next(each for each in kind.types if not isinstance(each, inspect.NoneType)), usual)
        case inspect.StructType():
            base = {field.name: getattr(usual, field.name) for field in kind.fields} if usual else {}
            return _struct(value, kind, base)
        case inspect.DictType():
            base = {} if hints.get("replaced_whole") else usual or {}
            return {
                key: written(item, kind.value_type, base.get(key))
                for key, item in value.items()
                if key not in base or _differs(item, base[key])
            }
        case inspect.VarTupleType() if hints.get("area"):
            return list(_blocks(value))
        case inspect.VarTupleType(item_type=inspect.EnumType(cls=choices)) if hints.get("all_or_none"):
            return "all" if value == tuple(choices) else list(value) or "none"
        case inspect.VarTupleType() if hints.get("any_of") and len(value) == 1:
            return value[0]
        case inspect.VarTupleType():
            return [written(item, kind.item_type) for item in value]
        case inspect.TupleType():
            return list(value)
    return value


def _struct(value: Any, kind: inspect.StructType, base: Mapping[str, Any]) -> dict[str, Any]:
    data = {}
    for field in kind.fields:
        usual = base.get(field.name, field.default if field.default_factory is NODEFAULT else field.default_factory())
        if _differs(item := getattr(value, field.name), usual):
            data[field.encode_name] = written(item, field.type, None if usual is NODEFAULT else usual)
    return data


def _differs(value: Any, usual: Any) -> bool:
    """To Python 0 is False, but ``ammo: 0`` is not ``ammo: off``."""
    if hasattr(value, "__struct_fields__") and type(value) is type(usual):
        return any(_differs(getattr(value, name), getattr(usual, name)) for name in value.__struct_fields__)
    return bool(value != usual) or isinstance(value, bool) != isinstance(usual, bool)


def _blocks(hexes: Sequence[Hex]) -> Iterator[str]:
    """Only a run that is in a block's own order is abbreviated, so that the order is kept too."""
    start = 0
    while start < len(hexes):
        corner, height, width = hexes[start], 1, 1
        while _is_column(hexes[start + height : start + height + 1], corner.column, corner.row + height, 1):
            height += 1
        while _is_column(
            hexes[start + width * height : start + (width + 1) * height], corner.column + width, corner.row, height
        ):
            width += 1
        count = width * height if width * height >= _SMALLEST_BLOCK else 1
        yield f"{corner}-{hexes[start + count - 1]}" if count > 1 else corner
        start += count


def _is_column(hexes: Sequence[Hex], column: int, top: int, height: int) -> bool:
    return [(hex.column, hex.row) for hex in hexes] == [(column, top + down) for down in range(height)]


def _grid(rows: Sequence[str]) -> list[str]:
    """The lines of the rows, with columns and rows numbered if the cells line up. None unless all are plain cells."""
    if not rows or not all(row and row.isprintable() and all(map(MAP_CELL.fullmatch, row.split())) for row in rows):
        return []
    first, *others = ([cell.start() for cell in re.finditer(r"\S+", row)] for row in rows)
    ruler = ""
    for column, start in enumerate(first, 1):
        if start == 0 or len(ruler) < start:
            ruler = f"{ruler:{start}}{column:02}"
    if any(starts != first for starts in others):
        return [_LEGEND, *(f"- {row}" for row in rows)]
    width = max(len(ruler), *map(len, rows))
    return [_LEGEND, f"# {ruler}", *(f"- {row:{width}}  # {number:02}" for number, row in enumerate(rows, 1))]
