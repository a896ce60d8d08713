"""What each box of fields holds: for the battle, a unit, a battery and a name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from firefight.board import DIRECTIONS, Hex
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, kind_at, value_at, with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.sheet import Entry, Sheet, Tab
from firefight.client.kinds import choices_for, choices_of, label_of, place_kind
from firefight.engine.frozen import Declared
from firefight.engine.needs import offered
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.tables import MissionKind, UnitClass
from firefight.engine.words import Side
from firefight.game.presets import PRESETS, Preset
from firefight.game.switches import by_source, described, is_for, is_played, switched, with_option
from firefight.rules import HOUSE_RULES
from firefight.rules.schema import UnitPlan

if TYPE_CHECKING:
    from firefight.client.app import App

_WATCH = "ask, hold, or the lowest column on which to fire unasked"


def entry(label: str, path: Path, hint: str = "", nothing: str = "Usual") -> Entry:
    """An entry with buttons if the value is one of a few, and otherwise with a field to type in."""
    return Entry(label, path, hint, choices_of(kind_at(path), nothing))


def _declared(needs: Iterable[Declared], path: Path) -> list[Entry]:
    """An entry for each of these settings of the part at ``path``."""
    entries = []
    for setting, rules in needs:
        ids = ", ".join(sorted({rule.id for rule in rules}, key=lambda name: (len(name), name)))
        hint = f"{setting.hint} ({ids})" if setting.hint else f"({ids})"
        entries.append(Entry(setting.label, (*path, setting.key), hint, choices_for(setting)))
    return entries


def _typed(scenario: Scenario, path: Path) -> list[Declared]:
    """These are offered even while their rules are off, since those are switched in the same box."""
    return [need for need in value_at(scenario, path).declared if need.setting.label and not place_kind(need.setting)]


def _battle_settings(scenario: Scenario, path: Path, guests: bool) -> list[Entry]:
    return _declared([need for need in _typed(scenario, path) if need.is_guest == guests], path)


def _switch(rule: Rule) -> Entry:
    return Entry(
        f"{rule.id} {label_of(rule.option)}",
        ("options", rule.option),
        described(rule),
        {False: "Off", True: "On"},
        read=lambda scenario: is_played(rule, scenario.options),
        write=lambda scenario, on: with_value(scenario, ("options",), switched(scenario.options, rule, on)),
    )


def _force(scenario: Scenario, side: Side) -> list[Entry]:
    return [
        Entry("Name of the force", (side, "name")),
        Entry("Its own briefing", (side, "briefing"), prose=True),
        Entry("Minefields", (side, "setup", "mines"), "in all, if it may lay its own before play"),
        *_battle_settings(scenario, (side,), guests=False),
        *_battle_settings(scenario, (side,), guests=True),
    ]


def house_entries(scenario: Scenario, parts: Iterable[str] = ("options",)) -> list[Entry]:
    """A switch for each house rule, and then their settings in those parts of the scenario."""
    settings = (each for part in parts for each in _battle_settings(scenario, (part,), guests=False))
    return [*map(_switch, HOUSE_RULES), *settings]


def guest_entries(scenario: Scenario, parts: Iterable[str] = ("options",)) -> dict[str, list[Entry]]:
    """The same for the guest rules, by source."""
    groups = {}
    for source, rules in by_source().items():
        groups[source] = [*map(_switch, rules)]
        for part in parts:
            own = [need for need in _typed(scenario, (part,)) if need.is_guest and any(is_for(need, r) for r in rules)]
            groups[source] += _declared(own, (part,))
    return groups


def _preset(preset: Preset) -> Entry:
    return Entry(
        preset.title,
        ("options", "preset"),
        preset.summary,
        {True: "Use"},
        read=lambda scenario: preset.matches(scenario.options),
        write=lambda scenario, _: with_value(scenario, ("options",), preset.over(scenario.options)),
    )


def preset_entries() -> list[Entry]:
    return list(map(_preset, PRESETS))


def _night() -> Entry:
    return replace(
        entry("Night", ("options", "night"), "a rule that needs night goes off with it"),
        write=lambda scenario, sky: with_value(scenario, ("options",), with_option(scenario.options, "night", sky)),
    )


def option_entries() -> list[Entry]:
    return [
        entry("Hidden units", ("options", "hidden"), "what is shown of an unspotted unit"),
        _night(),
        entry("Ammunition", ("options", "ammo"), "no, yes (10 turns of fire), or a number of turns"),
        entry("Reaction fire", ("options", "watch"), _WATCH),
    ]


def open_battle(app: App, bench: Workbench) -> None:
    scenario, parts = bench.scenario, ("options", "map", "start")
    tabs: dict[str, Tab] = {
        "Battle": [
            Entry("Name", ("name",)),
            Entry("Briefing for both", ("briefing",), prose=True),
            Entry("Teaches", ("teaches",)),
            Entry("Turns", ("turns",), "the last turn"),
            Entry("Minutes", ("minutes",), "how long it takes, for the battle picker"),
        ],
        **{side.label: _force(scenario, side) for side in Side},
        "Presets": preset_entries(),
        "House rules": house_entries(scenario, parts),
        "Night and more": [
            *option_entries(),
            entry("First turn", ("start", "turn"), "the turn in which play begins"),
            entry("First phase", ("start", "phase")),
            entry("Seed", ("seed",), "fixes the dice; leave it empty for a new game each time"),
            entry("Staging", ("options", "staging"), "lets a trainer move units and set dice"),
        ],
        "Guest rules": guest_entries(scenario, parts),
    }
    app.push(Sheet(app, bench, "The battle", tabs))


def _unit_entries(scenario: Scenario, path: Path) -> Iterator[Entry]:
    unit: UnitPlan = value_at(scenario, path)
    yield Entry("Id", (*path, "id"), "as on the counter", write=lambda whole, name: forces.renamed(whole, path, name))
    if not unit.carrier:
        yield Entry(
            "Arrives in turn", (*path, "arrives"), "makes it a reinforcement; leave it empty to start on the map"
        )
    if forces.has_facing(scenario, unit):
        yield Entry("Facing", (*path, "facing"), choices={way: str(way) for way in DIRECTIONS})
    if forces.class_of(scenario, unit) is UnitClass.DECOY:
        yield entry("Moves as", (*path, "moves_as"))
        return
    yield entry("Reaction fire", (*path, "watch"), _WATCH)
    if scenario.options.ammo is not False or unit.rounds:
        yield entry("Rounds", (*path, "rounds"), "missiles or rockets, such as law: 2")


def unit_tabs(scenario: Scenario, path: Path) -> dict[str, list[Entry]]:
    unit: UnitPlan = value_at(scenario, path)
    kind = scenario.unit_types[unit.type]
    own, shared = (offered(part, scenario.options, kind.kind) for part in (unit, kind))
    return {
        "Unit": [*_unit_entries(scenario, path), *_declared([need for need in own if not need.is_guest], path)],
        "Guest rules": _declared([need for need in own if need.is_guest], path),
        "All of its type": _declared(shared, ("unit_types", unit.type)),
    }


def open_unit(app: App, bench: Workbench, path: Path) -> None:
    unit: UnitPlan = value_at(bench.scenario, path)
    name, tabs = bench.scenario.unit_types[unit.type].name or "Unit", unit_tabs(bench.scenario, path)
    app.push(Sheet(app, bench, name if unit.in_action else f"{name} ({forces.fate_of(unit)})", tabs))


def open_battery(app: App, bench: Workbench, path: Path) -> None:
    scenario = bench.scenario
    battery, usual = value_at(scenario, path), scenario.tables.artillery.missions
    gun = ("tables", "artillery", "guns", battery.type)
    missions = [
        Entry(f"{kind.upper()} missions", (*path, "missions", kind), f"usually {usual.get(kind, 0)}")
        for kind in MissionKind
    ]
    own = _declared(offered(battery, scenario.options), path)
    tabs = {
        "Battery": [Entry("Id", (*path, "id"), "as in orders"), *missions, *own],
        "All of its type": _declared(offered(value_at(scenario, gun), scenario.options), gun),
    }
    app.push(Sheet(app, bench, "Battery", tabs))


def open_name(app: App, bench: Workbench, hex: Hex) -> None:
    path = ("map", "names", hex)
    entries = [Entry("Name", path, write=lambda scenario, name: with_value(scenario, path, name or None))]
    app.push(Sheet(app, bench, f"The place at {hex}", {"Name": entries}, typing=True))
