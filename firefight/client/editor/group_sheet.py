"""One box of fields for several units: what is set there is set for each unit that can have it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, value_at
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.sheet import Entry, Sheet
from firefight.client.editor.sheets import unit_tabs
from firefight.engine.needs import types_for
from firefight.engine.scenario import Scenario

if TYPE_CHECKING:
    from firefight.client.app import App

VARIOUS = "(various)"


def open_units(app: App, bench: Workbench, paths: list[Path]) -> None:
    scenario = bench.scenario
    tabs: dict[str, dict[Any, list[Entry]]] = {}
    for path in paths:
        own = unit_tabs(scenario, path)
        own["Unit"].insert(0, Entry("Type", (*path, "type"), _types_like(scenario, path)))
        for tab, entries in own.items():
            for entry in entries:
                if entry.path[:-1] == path and entry.path[-1] != "id":
                    tabs.setdefault(tab, {}).setdefault(entry.path[-1], []).append(entry)
    shared = {tab: [_shared(scenario, each, len(paths)) for each in by_key.values()] for tab, by_key in tabs.items()}
    app.push(Sheet(app, bench, f"{len(paths)} units: {_ids(scenario, paths)}", shared))


def _ids(scenario: Scenario, paths: Iterable[Path]) -> str:
    return ", ".join(value_at(scenario, path).id for path in paths)


def _types_like(scenario: Scenario, path: Path) -> str:
    own = forces.class_of(scenario, value_at(scenario, path))
    kin = [name for name, kind in types_for(scenario, path[0]).items() if kind.kind is own]
    return f"such as {', '.join(kin)}"


def _shared(opened_on: Scenario, entries: list[Entry], selected: int) -> Entry:
    def read(scenario: Scenario) -> Any:
        first, *others = (entry.value(scenario) for entry in entries)
        return first if all(other == first for other in others) else VARIOUS

    def write(scenario: Scenario, value: Any) -> Scenario:
        for entry in entries:
            # A slip in typing puts back what the field showed, which for each unit is its own value.
            scenario = entry.set(scenario, entry.value(opened_on) if value is VARIOUS else value)
        return scenario

    first = entries[0]
    label = first.label if len(entries) == selected else f"{first.label} ({len(entries)} of them)"
    return replace(first, label=label, read=read, write=write)
