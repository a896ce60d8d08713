"""Listing rulesets, playing a scenario under one, and writing one."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from firefight.engine.scenario import Scenario
from firefight.engine.words import listed
from firefight.files.errors import file_error
from firefight.files.folders import FileName, ruleset_named
from firefight.files.layout import flow
from firefight.files.locks import Stamp
from firefight.files.nodes import parse
from firefight.files.outputs import write_output
from firefight.files.reader import type_info
from firefight.files.scenarios import (
    Check,
    no_such_ruleset,
    ruleset_at,
    ruleset_from,
    scenario_and_order_lines,
    shipped_ruleset,
)
from firefight.files.tidy import ruleset_text, scenario_text, written
from firefight.game.faults import faults
from firefight.rules.club.conditions import RULESET_NAME
from firefight.rules.schema import Ruleset

_MOST_NAMED = 8


def find_ruleset(name: FileName) -> Path:
    """A file, or one of the player's own or a shipped one by name. Raises ``FileError``."""
    path = ruleset_named(str(name), Path())
    if path is None:
        raise file_error(name, 1, no_such_ruleset(str(name)))
    return path


def read_ruleset(name: FileName) -> Ruleset:
    return ruleset_at(find_ruleset(name))


def changed_values(scenario: Scenario) -> dict[str, Any]:
    """Its tables and unit types, as far as they differ from the shipped ones, and as a file has them."""
    data = written(Ruleset.of(scenario), type_info(Ruleset), shipped_ruleset())
    changed: dict[str, Any] = data.get("tables", {})
    return changed | ({"unit_types": data["unit_types"]} if data.get("unit_types") else {})


def changes_in_words(scenario: Scenario) -> str:
    """A sentence on what a battle's ruleset changes, or nothing. Its briefing may quote the usual numbers."""
    if not RULESET_NAME.of(scenario):
        return ""
    changed, parts = changed_values(scenario), []
    for name in changed.pop("unit_types", ()):
        parts.append(scenario.unit_types[name].name or name)
    parts += map(scenario.tables.weapon_name, changed.pop("weapons", ()))
    parts = [*(_change(key, value) for key, value in changed.items()), *parts]
    if len(parts) > _MOST_NAMED:
        parts[_MOST_NAMED:] = [f"{len(parts) - _MOST_NAMED} more"]
    return f"Changed from the usual rules, whatever the briefing says: {listed(parts)}." if parts else ""


def _change(key: str, value: object) -> str:
    """A whole chart is only named."""
    name = key.replace("_", " ")
    if not isinstance(value, dict):
        return f"{name}: {flow(value)}"
    if all(isinstance(inner, str) for inner in value):
        return f"{name} ({', '.join(_change(*item) for item in value.items())})"
    return name


def write_ruleset(path: Path, ruleset: Ruleset, force: bool = False, seen: Stamp | None = None) -> None:
    """Replace only the file that it was read from, which had the stamp ``seen``. Raises ``FileError``."""
    text = ruleset_text(ruleset)
    ruleset_from(parse(text, str(path)), path)
    write_output(path, text.encode(), None, force, seen)


def under_ruleset(scenario: Scenario, ruleset: Ruleset, old: Ruleset | None = None, check: Check = faults) -> Scenario:
    """A scenario that has no file, with this ruleset in place of ``old``, or of the shipped values.

    What differs from ``old`` counts as the scenario's own, and wins. Raises ``FileError``.
    """
    path = Path(scenario.name)
    root = parse(scenario_text(scenario, under=old), str(path))
    return scenario_and_order_lines(root, path, check, ruleset)[0]
