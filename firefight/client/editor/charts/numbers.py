"""Every rule's numbers and switches, and the two results tables."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from firefight.client.editor.charts.grid import with_dice
from firefight.client.editor.charts.item import Item, Section, declared_entries, hint_for, label_for
from firefight.client.editor.fields import Entry
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.rules import RULES
from firefight.seat.examples.choosing import for_results

_PROFILES = ("vehicle", "foot")
_PARTS = "HNABG"
_RULE_OF_TABLE = {
    "stacking": "B1", "heights": "B3", "spotting": "B4", "cover": "B5", "shifts": "B5",
    "movement": "B7", "carrying": "B9", "mines": "B10", "artillery": "B11",
}  # fmt: skip


def _of_rule(rule: Rule, scenario: Scenario, usual: Scenario) -> Item:
    assert rule.numbers
    path = ("tables", rule.numbers.key)
    # Of a rule in several parts, only the first has the rule's own title and summary.
    first = next(each for each in RULES if each.id == rule.id)
    about = first.summary if rule.is_on(scenario.options) else f"{first.summary} It is off unless a battle turns it on."
    entries = list(declared_entries(path, scenario, usual))
    return Item(f"{rule.id} {first.title}", (path,), entries, about=about.strip(), rule=rule.id)


def _base_tables(scenario: Scenario, usual: Scenario) -> Iterator[Item]:
    tables = scenario.tables
    for key in tables.vehicle.__struct_fields__:
        if isinstance(getattr(tables.vehicle, key), Struct):
            paths = tuple(("tables", profile, key) for profile in _PROFILES)
            tabs = {label_for(path[1]): list(declared_entries(path, scenario, usual)) for path in paths}
            yield Item(label_for(key), paths, tabs=tabs, about=hint_for(paths[0]), rule=_RULE_OF_TABLE.get(key))
    elsewhere = {"weapons", *_PROFILES, *(rule.numbers.key for rule in RULES if rule.numbers)}
    for key in tables.__struct_fields__:
        if key not in elsewhere:
            path = ("tables", key)
            about = hint_for(path) if isinstance(getattr(tables, key), Struct) else ""
            entries = list(declared_entries(path, scenario, usual))
            yield Item(label_for(key), (path,), entries, about=about, rule=_RULE_OF_TABLE.get(key))


def _numbers(scenario: Scenario, usual: Scenario) -> list[Item]:
    """The house rules and options, then the base game, and the guest rules last."""
    rules = [rule for rule in RULES if rule.numbers]
    rules.sort(key=lambda rule: (_PARTS.find(rule.id[0]), len(rule.id), rule.id))
    optional = [rule for rule in rules if rule.id[0] not in "BG"]
    others = [rule for rule in rules if rule not in optional]
    item = partial(_of_rule, scenario=scenario, usual=usual)
    return [*map(item, optional), *_base_tables(scenario, usual), *map(item, others)]


def _results_of(name: str, label: str) -> Item:
    path = ("tables", name)
    dice = Entry("Read on", (*path, "dice"), choices={1: "One die", 2: "Two dice"}, write=partial(with_dice, path))
    return Item(
        label,
        tuple((*path, key) for key in ("results", "columns", "dice")),
        [dice],
        about="Click a cell, and type down the column with the keys shown below it.",
        rule="B6",
        examples=lambda _: for_results(on_foot=name == "foot"),
        grid=path,
    )


NUMBERS = Section("Numbers", _numbers)
RESULTS = Section("Results", lambda *_: [_results_of("vehicle", "At vehicles"), _results_of("foot", "At foot")])
