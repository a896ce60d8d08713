"""A type's own MP, armour and symbol, and results tables with one die or with columns below 1."""

import pytest

from firefight.ai import player
from firefight.engine.words import Result
from firefight.files.tidy import scenario_text
from firefight.rules.base.results import streams_in
from tests.rules.kit import (
    attacks,
    battle,
    column,
    cost,
    fault,
    moving,
    odds,
    refusal,
    reloaded,
    run,
    scenario,
    shifts,
    south,
)
from tests.support import scenario_of

ONE_DIE = """{vehicle: {dice: 1, columns: 2, results: {
    -1: [S, none, none, none, none, none], 0: [Kms, S, none, none, none, none],
    1: [K, Kms, S, none, none, none], 2: [K, K, Kf, S, none, none]}}}"""


def duel(armour, orders="", **keys):
    """A1's rating is 9."""
    types = f"{{t62: {{armour_shift: {armour}}}}}"
    return battle("A1 m60a1 0502", f"T1 t62 {south(5)}", orders, unit_types=types, **keys)


@pytest.mark.parametrize(("mp", "hexes"), [(7, 7), (2.5, 2)])
def test_a_type_moves_as_far_as_its_own_points(mp, hexes):
    game = moving("A1 m60a1 0502; P1 m113 0602", unit_types=f"{{m60a1: {{mp: {mp}}}}}")
    assert cost(game, f"move A1 {run(3, 2 + hexes)}") == hexes
    assert cost(game, f"move A1 {run(3, 3 + hexes)}") == "B7"
    assert game.preview("move P1 0603").allowance == 5


def test_armour_shifts_a_shot_at_that_type_only():
    game = duel(-3)
    assert (column(game, "A1", "T1"), shifts(odds(game, "A1", "T1"))) == (6, {"own_armour": -3})
    assert column(game, "T1", "A1") == 9


@pytest.mark.parametrize(
    ("armour", "tables", "expected"),
    [(-8, "{}", 1), (-9, "{}", "B5"), (-10, ONE_DIE, -1), (-11, ONE_DIE, "B5"), (0, ONE_DIE, 2)],
)
def test_a_shot_needs_the_tables_first_column(armour, tables, expected):
    assert column(duel(armour, tables=tables), "A1", "T1") == expected


def one_die(armour, orders="", roll=6):
    return duel(armour, orders, tables=ONE_DIE, attack=[roll])


@pytest.mark.parametrize(("roll", "result"), [(1, Result.KMS), (2, Result.S), (3, Result.NONE)])
def test_one_die_is_read_from_1(roll, result):
    game = reloaded(one_die(-9, "fire A1 T1", roll))
    assert attacks(game) == [("A1", "T1", 0, result)]
    assert [line.cue.dice for line in game.log() if line.attack] == [1]


def test_one_die_has_six_equal_faces():
    game = one_die(0)
    chances = odds(game, "A1", "T1").chances(game.scenario.tables)
    assert chances == {Result.K: 12, Result.KF: 6, Result.KMS: 0, Result.S: 6, Result.NONE: 12}


def test_a_die_set_by_hand_must_suit_the_tables():
    assert refusal(duel(0, staging=True), "roll attack 1") == "T"
    assert refusal(duel(0, staging=True, tables=ONE_DIE), "roll attack 1") is None
    assert streams_in(duel(0).state)["attack"].totals == range(2, 13)


def test_the_computer_takes_a_shot_below_column_1():
    game = duel(-9, tables=ONE_DIE, watch="ask")
    assert str(player("veteran").decide(game.view()).order).startswith("fire A1 T1")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"tables": "{foot: {results: {3: [K, S, S, S, S, S]}}}"}, "column 3 has 6 values; give it 11"),
        ({"tables": "{foot: {dice: 1}}"}, "column 1 has 11 values; give it 6"),
        ({"tables": "{foot: {results: {-1: [K, S, S, S, S, S, S, S, S, S, S]}}}"}, "column 0 is missing"),
        ({"attack": [1]}, "cannot give 1"),
    ],
)
def test_a_table_must_suit_its_dice(keys, message):
    assert message in fault(**keys)


def test_the_new_keys_are_written_as_they_were_read():
    picture = "{file: map.png, anchors: {0101: [10, 12.5], 9999: [400, 300]}, shown: yes}"
    types = "{t62: {mp: 4, armour_shift: -1, symbol: Armoured Car}}"
    battle = scenario(unit_types=types, tables=ONE_DIE, picture=picture)
    assert battle.unit_types["t62"].symbol == "armoured car"
    assert scenario_of(scenario_text(battle)) == battle
