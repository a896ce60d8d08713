"""What each box of fields holds: for the battle, a unit, a battery, an objective, an exit and a name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from msgspec import inspect

from firefight.board import DIRECTIONS, Hex
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, alternatives, kind_at, value_at, with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.sheet import Entry, Sheet
from firefight.engine.needs import is_met
from firefight.engine.scenario import Darkness, HouseRule, Scenario
from firefight.engine.tables import MissionKind, UnitClass
from firefight.engine.words import Side
from firefight.rules import RULES
from firefight.rules.schema import GuestRule, UnitPlan

if TYPE_CHECKING:
    from firefight.client.app import App

_MOST_ROWS = 8
_GUEST_HINTS = {
    "platoon": "a name; if empty, the letters that begin its id",
    "reloads_from": "a carrier's id; if empty, the one that it starts in",
}
_WATCH = "ask, hold, or the lowest column on which to fire unasked"


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    text = str(value).replace("_", " ")
    return value.label if isinstance(value, Side) else text if text[1:].isdigit() else text.capitalize()


def entry(label: str, path: Path, hint: str = "", nothing: str = "Usual") -> Entry:
    """With buttons if the value is one of a few, and otherwise typed."""
    choices: dict[Any, str] = {}
    for kind in alternatives(kind_at(path)):
        match kind:
            case inspect.NoneType():
                choices = {None: nothing} | choices
            case inspect.BoolType():
                choices |= {value: _words(value) for value in (False, True)}
            case inspect.EnumType():
                choices |= {value: _words(value) for value in kind.cls}
            case inspect.LiteralType():
                choices |= {value: _words(value) for value in sorted(kind.values, key=lambda v: (len(str(v)), v))}
            case _:
                return Entry(label, path, hint)
    return Entry(label, path, hint, choices)


def _switch(key: str, option: StrEnum) -> Entry:
    path = ("options", key)
    rule = next((rule for rule in RULES if rule.option == option), None)

    def switched(scenario: Scenario, on: bool) -> Scenario:
        kept = tuple(each for each in type(option) if (on if each is option else each in value_at(scenario, path)))
        return with_value(scenario, path, kept)

    return Entry(
        f"{rule.id} {_words(option)}" if rule else _words(option),
        path,
        rule.summary if rule else "",
        {False: "Off", True: "On"},
        read=lambda scenario: option in value_at(scenario, path),
        write=switched,
    )


def _force(side: Side) -> list[Entry]:
    return [
        Entry("Name of the force", (side, "name")),
        Entry("Its own briefing", (side, "briefing"), prose=True),
        Entry("Minefields", (side, "setup", "mines"), "in all, if it may lay its own before play"),
    ]


def _bounty(kind: UnitClass) -> Entry:
    """A file cannot take a class out of this table, so an empty field is 0."""
    path, label = ("victory", "destroyed", kind), "APC" if kind is UnitClass.APC else _words(kind)
    return Entry(
        label, path, "for each one destroyed", write=lambda whole, points: with_value(whole, path, points or 0)
    )


def open_battle(app: App, bench: Workbench) -> None:
    tabs = {
        "Battle": [
            Entry("Name", ("name",)),
            Entry("Briefing for both", ("briefing",), prose=True),
            Entry("Teaches", ("teaches",)),
            Entry("Turns", ("turns",), "the last turn"),
            Entry("Minutes", ("minutes",), "how long it takes, for the battle picker"),
        ],
        **{side.label: _force(side) for side in Side},
        "Points": [_bounty(kind) for kind in UnitClass if kind is not UnitClass.DECOY],
        "House rules": [
            *(_switch("house_rules", rule) for rule in HouseRule),
            entry("Front arc", ("options", "front_arc"), "hexsides that count as a vehicle's front (H4)"),
        ],
        "Night and more": [
            entry("Hidden units", ("options", "hidden"), "what is shown of an unspotted unit"),
            entry("Night", ("options", "night")),
            entry("Ammunition", ("options", "ammo"), "no, yes (10 turns of fire), or a number of turns"),
            entry("Reaction fire", ("options", "watch"), _WATCH),
            entry("First turn", ("start", "turn"), "the turn in which play begins"),
            entry("First phase", ("start", "phase")),
            entry("Seed", ("seed",), "fixes the dice; leave it empty for a new game each time"),
            entry("Staging", ("options", "staging"), "lets a trainer move units and set dice"),
        ],
        "Guest rules": [
            *(_switch("guest_rules", rule) for rule in GuestRule),
            entry("Sensor reports", ("options", "comms"), "the d6 roll on which a report arrives (G2)"),
            entry("Fire spreads on", ("options", "spread"), "how many dice must match a domino (G7)"),
        ],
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
    if scenario.options.night is not Darkness.OFF or unit.night_vision or unit.flares:
        yield entry("Night sights", (*path, "night_vision"))
        yield entry("Flares", (*path, "flares"), "how many it carries")
    if scenario.options.ammo is not False or unit.ammo is not None or unit.rounds:
        yield entry("Turns of fire", (*path, "ammo"), "leave it empty for the battle's usual number")
        yield entry("Rounds", (*path, "rounds"), "missiles or rockets, such as law: 2")


def _guest_entries(scenario: Scenario, path: Path) -> Iterator[Entry]:
    unit: UnitPlan = value_at(scenario, path)
    kind = "foot" if forces.class_of(scenario, unit) is UnitClass.FOOT else "vehicle"
    for need in UnitPlan.declared:
        key = need.setting.key
        if not need.rules[0].guest:
            continue
        is_set = getattr(unit, key) != getattr(UnitPlan("", ""), key)
        if is_set or (is_met(need, scenario.options) and need.setting.who in ("any", kind)):
            made = entry(need.setting.label, (*path, key))
            ids = ", ".join(sorted(rule.id for rule in RULES if rule in need.rules))
            hint = _GUEST_HINTS.get(key, "" if made.choices else "leave it empty for its type's usual number")
            yield replace(made, hint=f"{hint} ({ids})" if hint else ids)


def open_unit(app: App, bench: Workbench, path: Path) -> None:
    scenario = bench.scenario
    guests, kind = list(_guest_entries(scenario, path)), scenario.unit_types[value_at(scenario, path).type]
    tabs = {
        "Unit": list(_unit_entries(scenario, path)),
        "Guest rules": guests[:_MOST_ROWS],
        "More": guests[_MOST_ROWS:],
    }
    app.push(Sheet(app, bench, kind.name or "Unit", tabs))


def open_battery(app: App, bench: Workbench, path: Path) -> None:
    usual = bench.scenario.tables.artillery.missions
    missions = [
        Entry(f"{kind.upper()} missions", (*path, "missions", kind), f"usually {usual.get(kind, 0)}")
        for kind in MissionKind
    ]
    app.push(Sheet(app, bench, "Battery", {"Battery": [Entry("Id", (*path, "id"), "as in orders"), *missions]}))


def open_objective(app: App, bench: Workbench, path: Path) -> None:
    entries = [
        Entry("Points", (*path, "points"), "to the last side to have stood there"),
        Entry("Name", (*path, "name")),
        entry("Held at the start by", (*path, "held_by"), nothing="Nobody"),
    ]
    title = f"Objective at {value_at(bench.scenario, path).hex}"
    app.push(Sheet(app, bench, title, {"Objective": entries}, typing=True))


def open_exit(app: App, bench: Workbench, path: Path) -> None:
    way = value_at(bench.scenario, path)
    entries = [Entry("Points", (*path, "points"), "for each unit that leaves there")]
    app.push(Sheet(app, bench, f"{way.side.label} exit by the {way.edge} edge", {"Exit": entries}, typing=True))


def open_name(app: App, bench: Workbench, hex: Hex) -> None:
    path = ("map", "names", hex)
    entries = [Entry("Name", path, write=lambda scenario, name: with_value(scenario, path, name or None))]
    app.push(Sheet(app, bench, f"The place at {hex}", {"Name": entries}, typing=True))
