"""The forms follow the declarations, so these fail if a new key is left without a form or a hint."""

from pathlib import Path

import pytest
from msgspec import Struct

from firefight.client.editor.charts.club import CLUB
from firefight.client.editor.charts.grid import with_dice
from firefight.client.editor.charts.item import hint_for
from firefight.client.editor.charts.numbers import NUMBERS
from firefight.client.editor.charts.page import SECTIONS
from firefight.client.workshop.document import RulesetSource, holder_of
from firefight.engine.words import Result
from firefight.files.scenarios import shipped_ruleset
from firefight.seat.examples.choosing import for_club_rule, telling
from firefight.seat.examples.example import outcome_of

USUAL = holder_of(shipped_ruleset())


def holder(text):
    return RulesetSource.of(text, Path("ours.yaml")).scenario


def entries(sections, rules):
    for section in sections:
        for item in section.items(rules, USUAL):
            yield from item.entries
            for tab in item.tabs.values():
                yield from tab


def leaves(value, path):
    if isinstance(value, Struct):
        for key in value.__struct_fields__:
            yield from leaves(getattr(value, key), (*path, key))
    elif isinstance(value, dict) and value and all(isinstance(item, Struct) for item in value.values()):
        for key, item in value.items():
            yield from leaves(item, (*path, key))
    else:
        yield path


def test_every_value_has_a_form_and_every_number_a_hint():
    wanted = {*leaves(USUAL.tables, ("tables",)), *leaves(USUAL.unit_types, ("unit_types",))}
    in_grids = {("tables", name, key) for name in ("vehicle", "foot") for key in ("results", "columns")}
    assert wanted - {entry.path for entry in entries(SECTIONS, USUAL)} == in_grids
    assert [entry.path for entry in entries([NUMBERS], USUAL) if not hint_for(entry.path)] == []


def test_every_condition_has_a_form():
    rules = holder("club_rules: [{id: C1, name: A, shift: 1}, {id: C2, name: B, points: 1}]")
    offered = {entry.path[3:] for entry in entries([CLUB], rules)}
    assert set(leaves(rules.club_rules[0].when, ())) <= offered


@pytest.mark.parametrize(
    "words",
    [
        "when: {target: {class: apc, terrain: town, moved: yes}}, shift: -1",
        "when: {target: {status: evasive}, firer: {status: suppressed, fired: yes}}, shift: 1",
        "when: {firer: {side: ussr, terrain: road}, higher: firer, range: {min: 21}}, shift: 1",
        "when: {target: {terrain: crops, class: foot}, kind: area}, shift: 1",
        "when: {weapon: tow, range: {max: 4}}, forbid: fire",
        "when: {kind: opportunity, night: yes, higher: target}, forbid: fire",
        "when: {unit: {class: foot, terrain: woods}}, points: 2",
        "when: {unit: {type: bmp, fired: yes}, night: yes}, forbid: move",
    ],
)
def test_the_board_finds_an_example_that_a_club_rule_changes(words):
    rules = holder(f"club_rules: [{{id: C1, name: Ours, {words}}}]")
    example = telling(for_club_rule(rules, rules.club_rules[0]), rules, USUAL)
    card = outcome_of(example, rules).card
    assert "C1" in [part.rule for part in (*card.rows, *card.notes)]
    assert outcome_of(example, USUAL).allowed


def test_other_dice_keep_each_chance_of_a_kill_within_half_a_face():
    def kills(table, column):
        return sum(ways for roll, ways in table.rolls.items() if table.result(column, roll) is Result.K)

    two, one = USUAL.tables.vehicle, with_dice(("tables", "vehicle"), USUAL, 1).tables.vehicle
    assert all(abs(kills(one, column) - kills(two, column)) <= 3 for column in two.results)
