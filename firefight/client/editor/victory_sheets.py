"""The boxes of fields for how a battle is won: objectives, exits, points, breaking off and levels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firefight.client.editor.model.paths import Path, value_at, with_value
from firefight.client.editor.model.typed import from_text
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.sheet import Entry, Sheet
from firefight.client.editor.sheets import entry
from firefight.client.kinds import label_of
from firefight.engine.scenario import Exit, Scenario
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side

if TYPE_CHECKING:
    from firefight.client.app import App

_CLASSES: dict[UnitClass, str] = {
    kind: "APC" if kind is UnitClass.APC else label_of(kind) for kind in UnitClass if kind is not UnitClass.DECOY
}
_WIDE = 230


def open_objective(app: App, bench: Workbench, path: Path) -> None:
    entries = [
        Entry("Points", (*path, "points"), "to the last side to have stood there"),
        Entry("Name", (*path, "name")),
        entry("Held at the start by", (*path, "held_by"), nothing="Nobody"),
    ]
    title = f"Objective at {value_at(bench.scenario, path).hex}"
    app.push(Sheet(app, bench, title, {"Objective": entries}, typing=True))


def open_exit(app: App, bench: Workbench, path: Path) -> None:
    way: Exit = value_at(bench.scenario, path)

    def set_number(scenario: Scenario, number: int | None) -> Scenario:
        scenario = with_value(scenario, (*path, "wins_with"), number)
        return scenario if number else with_value(scenario, (*path, "required"), False)

    kinds = {kind.value: label for kind, label in _CLASSES.items()} | _types(bench.scenario, [way.side], way.only)
    entries = [
        Entry("Points", (*path, "points"), "for each unit that leaves there"),
        Entry("Name", (*path, "name"), "such as: the west road", width=_WIDE),
        Entry("Hexes", (*path, "hexes"), "empty for the whole edge" if way.edge else "on the map's edge", width=_WIDE),
        Entry("Open until turn", (*path, "by_turn"), "empty for the whole battle"),
        Entry("Only for", (*path, "only"), "with none chosen, any unit", kinds, several=True),
        Entry(
            "Wins at once with", (*path, "wins_with"), "that many units out; empty for points alone", write=set_number
        ),
        entry("Loses with fewer", (*path, "required"), "once the exit has closed"),
    ]
    app.push(Sheet(app, bench, f"{way.side.label} exit by {way.title}", {"Exit": entries}, typing=True))


def _types(scenario: Scenario, sides: list[Side], also: tuple[str, ...]) -> dict[str, str]:
    """The name of each type that these sides have, or that is named already."""
    named = {*also, *(unit.type for side in sides for unit in scenario.force(side).units)}
    types = scenario.unit_types.items()
    return {id: kind.name or id for id, kind in types if id in named and kind.kind is not UnitClass.DECOY}


def _bounty(kind: UnitClass) -> Entry:
    """A file cannot take a class out of this table, so an empty field is 0."""
    path = ("victory", "destroyed", kind)
    return Entry(
        _CLASSES[kind], path, "for each one destroyed", write=lambda whole, points: with_value(whole, path, points or 0)
    )


def open_victory(app: App, bench: Workbench) -> None:
    scenario = bench.scenario
    ending = [
        Entry("Last turn", ("turns",), "when the points are counted"),
        Entry("May end from turn", ("victory", "may_end_from"), "a die is rolled after each; empty for a known end"),
        Entry("The die ends it on", ("victory", "ends_on"), "or more", {face: str(face) for face in range(2, 7)}),
        *(
            Entry(
                f"{side.label} breaks off at",
                ("victory", "break_off", side),
                "per cent of its units lost; empty to fight on",
                parse=lambda text, path: from_text(text.strip().removesuffix("%"), path),
            )
            for side in Side
        ),
        Entry(
            "Levels of victory", ("victory", "levels"), "by lead in points, such as 2: marginal, 8: decisive", width=300
        ),
    ]
    by_type = [
        Entry(name, ("victory", "destroyed_types", id), "for each one destroyed; empty to go by its class")
        for id, name in _types(scenario, list(Side), tuple(scenario.victory.destroyed_types)).items()
    ]
    tabs = {"The end": ending, "Points by class": list(map(_bounty, _CLASSES)), "Points by type": by_type}
    app.push(Sheet(app, bench, "Victory conditions", tabs))
