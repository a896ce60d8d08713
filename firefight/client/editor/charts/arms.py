"""Weapons and unit types."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import structs

from firefight.client.editor.charts.item import Item, Section, Show, declared_entries, declared_entry, hint_for, pairs
from firefight.client.editor.fields import Entry
from firefight.client.editor.model.paths import CannotEdit, Path, value_at, with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.kinds import choices_for
from firefight.client.ui.dialog import Prompt
from firefight.engine.scenario import Scenario
from firefight.engine.tables import ARMOUR_NAMES, UnitClass, Weapon
from firefight.engine.words import listed
from firefight.files.reader import letters_of
from firefight.files.scenarios import definitions
from firefight.game.faults import broken_references
from firefight.rules.club.conditions import CLUB_RULES
from firefight.rules.club.wording import CLASS_WORDS
from firefight.rules.schema import UnitType
from firefight.seat.examples.choosing import for_type, for_weapon

if TYPE_CHECKING:
    from firefight.client.app import App

WEAPONS_PATH, TYPES_PATH = ("tables", "weapons"), ("unit_types",)
CLASS_LABELS = {kind: words[0].upper() + words[1:] for kind, words in CLASS_WORDS.items()}

_LONGEST_NAME, _LONGEST_SHORT = 40, 5


def weapon_choices(scenario: Scenario) -> dict[str, str]:
    return {key: scenario.tables.weapon_name(key) for key in scenario.tables.weapons}


def type_choices(scenario: Scenario) -> dict[str, str]:
    return {key: kind.name or key for key, kind in scenario.unit_types.items()}


def _bands(text: str, path: Path) -> dict[int, int]:
    if re.search(r"[0-9]\s*[-–]\s*[0-9]", text):
        raise CannotEdit("Give only the longest range of each band: write 1–10 as 10.")
    return dict(sorted(pairs(text, path).items()))


def _with_rounds(path: Path, scenario: Scenario, rounds: dict[str, int]) -> Scenario:
    kind = value_at(scenario, path[:-1])
    if strange := [name for name in rounds if name not in (*kind.weapons, *kind.rounds)]:
        mend = f"Write {listed(kind.weapons, 'or')}." if kind.weapons else "Choose its weapons first."
        raise CannotEdit(f"It has no weapon '{strange[0]}'. {mend}")
    return with_value(scenario, path, rounds)


def _removed(path: Path, scenario: Scenario) -> Scenario:
    name, rest = path[-1], with_value(scenario, path, None)
    if not broken_references(rest):
        return rest
    users = [kind.name or key for key, kind in scenario.unit_types.items() if name in kind.weapons]
    users += [plan.id for _, _, plan in scenario.unit_plans() if plan.type == name]
    for rule in CLUB_RULES.of(scenario):
        when = rule.when
        if name in (*when.weapon, *when.firer.type, *when.target.type, *when.unit.type):
            users.append(rule.id)
    raise CannotEdit(f"It is used by {listed(users[:5]) or 'the battle'}. Take it from there first.")


def _remover(path: Path, usual: Scenario) -> partial[Scenario] | None:
    return None if value_at(usual, path) else partial(_removed, path)


def _weapon_entries(path: Path, scenario: Scenario, usual: Scenario) -> Iterator[Entry]:
    for entry in declared_entries(path, scenario, usual):
        if entry.path[-1] in ARMOUR_NAMES:
            yield Entry(f"Against {ARMOUR_NAMES[entry.path[-1]]}", entry.path, parse=_bands)
        else:
            yield Entry("Name", entry.path) if entry.path[-1] == "name" else entry


def _weapons(scenario: Scenario, usual: Scenario) -> list[Item]:
    about = "For each band, type its longest range in hexes and then its rating, as in 10: 9, 20: 8."
    return [
        Item(
            name,
            (path := (*WEAPONS_PATH, key),),
            list(_weapon_entries(path, scenario, usual)),
            about=about,
            rule="B5",
            examples=partial(for_weapon, name=key),
            remove=_remover(path, usual),
        )
        for key, name in weapon_choices(scenario).items()
    ]


def _type_entries(path: Path, scenario: Scenario, usual: Scenario) -> Iterator[Entry]:
    declared = {need.setting.key: need for need in value_at(scenario, path).declared}
    for entry in declared_entries(path, scenario, usual):
        match key := entry.path[-1]:
            case "name":
                yield Entry("Name", entry.path)
            case "kind":
                yield Entry("Class", entry.path, choices=CLASS_LABELS)
            case "side":
                yield Entry("Side", entry.path, choices={"us": "US", "ussr": "USSR", "both": "Both"})
            case "weapons":
                yield Entry("Weapons", entry.path, choices=weapon_choices(scenario), several=True)
            case "rounds":
                yield replace(entry, write=partial(_with_rounds, entry.path))
            case _ if key in declared:
                setting, rules = declared[key]
                entry = declared_entry(
                    setting.label, entry.path, usual, f"{setting.hint or hint_for(entry.path)} ({rules[0].id})"
                )
                yield replace(entry, choices=choices_for(setting))
            case _:
                yield entry


def _types(scenario: Scenario, usual: Scenario) -> list[Item]:
    return [
        Item(
            name,
            (path := (*TYPES_PATH, key),),
            list(_type_entries(path, scenario, usual)),
            rule="B1",
            examples=partial(for_type, name=key),
            remove=_remover(path, usual),
        )
        for key, name in type_choices(scenario).items()
    ]


def _add(home: Path, app: App, bench: Workbench, original: Path | None, show: Show) -> None:
    """Its id is made from its name, and stays if the name changes."""
    noun = "weapon" if home == WEAPONS_PATH else "unit type"

    def accept(name: str) -> str | None:
        scenario, key = bench.scenario, letters_of(name)
        if not key:
            return f"Give the {noun} a name with letters or digits in it."
        for kind, defined in definitions(scenario.unit_types, scenario.tables).items():
            for other, value in defined.items():
                if key in (letters_of(other), letters_of(getattr(value, "name", ""))):
                    return f"There is a {kind} of that name already. Change that one, or choose another name."
        new: Any = Weapon() if home == WEAPONS_PATH else UnitType(UnitClass.TANK)
        new = structs.replace(value_at(scenario, original) if original else new, name=name)
        if home == TYPES_PATH:
            new = structs.replace(new, short=letters_of(name.split()[0]).upper()[:_LONGEST_SHORT])
        try:
            bench.commit(f"New {noun}", with_value(scenario, (*home, key), new))
        except CannotEdit as refusal:
            return str(refusal)
        show((*home, key))
        return None

    title = f"{'Copy the' if original else 'New'} {noun}"
    app.push(Prompt(app, title, "What is it called?", accept, longest=_LONGEST_NAME))


WEAPONS = Section("Weapons", _weapons, partial(_add, WEAPONS_PATH))
TYPES = Section("Unit types", _types, partial(_add, TYPES_PATH))
