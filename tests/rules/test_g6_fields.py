"""G6: fields and treelines."""

import random
from itertools import combinations

import pytest
from msgspec import structs

from firefight.board import Hex, Hexside
from firefight.rules.base.sight import sees
from firefight.rules.guest.fields import screen
from tests.rules.kit import attacks, battle, checks, column, odds, refusal, shifts, unit


def farm(us="A m60a1 0502", ussr="T t62 0512", orders="", **keys):
    return battle(us, ussr, orders, guest_rules="fields", **keys)


def cover(game):
    return shifts(odds(game, "A", "T")).get("cover", 0)


def clear(game):
    """Which must be the same both ways."""
    one, other = unit(game, "A"), unit(game, "T")
    assert sees(game.state, one, other.hex, other) == sees(game.state, other, one.hex, one)
    return sees(game.state, one, other.hex, other)


@pytest.mark.parametrize(
    ("field", "expected"),
    [("scrub", [-1, -1, -1]), ("crops", [-1, -1, -1]), ("ploughed", [0, -1, 0]), ("fallow", [0, -1, 0])],
)
def test_cover_for_a_vehicle_for_foot_at_rest_and_for_foot_that_moved(field, expected):
    targets = ("t62", "rifle_team", "rifle_team moved_on=1")
    assert [cover(farm(ussr=f"T {target} 0512", **{field: "[0512]"})) for target in targets] == expected


def test_only_the_best_cover_counts():
    assert cover(farm(crops="[0512]", treelines="[0511/0512]")) == -1
    assert cover(farm(crops="[0512]", improved="[0512]")) == -2


def test_fields_shelter_foot_from_area_fire_and_shells():
    battery = "[{id: G, type: mortar, pending: {kind: he, hex: 0512, due: 1, listed: yes}}]"
    game = farm(
        ussr="T rifle_team 0512", orders="area A 0512 with mg; until 2 fire", fallow="[0512]", us_batteries=battery
    )
    assert [attack[2] for attack in attacks(game)] == [6 - 2 - 1, 6 - 1]


@pytest.mark.parametrize(
    ("field", "hexes", "target", "seen"),
    [
        ("scrub", 6, "t62", True),
        ("scrub", 7, "t62", False),
        ("scrub", 6, "rifle_team", True),
        ("scrub", 7, "rifle_team", False),
        ("crops", 2, "rifle_team", True),
        ("crops", 3, "rifle_team", False),
        ("crops", 9, "t62", True),
        ("ploughed", 9, "rifle_team", True),
        ("fallow", 9, "rifle_team", True),
    ],
)
def test_sight_through_fields_counts_neither_end(field, hexes, target, seen):
    game = farm(ussr=f"T {target} 0512", **{field: f"[0502-05{2 + hexes:02}, 0512]"})
    assert (clear(game), column(game, "A", "T") != "G6") == (seen, seen)


def test_a_line_from_a_hill_passes_over_crops():
    assert clear(farm(ussr="T rifle_team 0512", crops="[0503-0509]", levels="{1: [0502]}"))


@pytest.mark.parametrize(
    ("crops", "seen"), [("[0204, 0404, 0604, 0305, 0505]", True), ("[0204, 0205, 0305, 0505]", False)]
)
def test_along_a_hexside_both_hexes_must_be_crops(crops, seen):
    assert clear(farm("A fireteam 0105", "T rifle_team 0705", crops=crops)) == seen


@pytest.mark.parametrize(
    ("treeline", "seen", "shift"),
    [
        ("0502/0503", True, 0),
        ("0503/0504", False, None),
        ("0510/0511", False, None),
        ("0511/0512", True, -1),
        ("0512/0513", True, 0),
    ],
)
def test_a_treeline_blocks_except_to_or_from_a_unit_against_it(treeline, seen, shift):
    game = farm(treelines=f"[{treeline}]")
    assert clear(game) == seen
    assert (cover(game) if seen else None) == shift


@pytest.mark.parametrize(("level", "seen"), [(1, False), (2, True)])
def test_a_treeline_is_as_high_as_woods(level, seen):
    assert clear(farm(treelines="[0503/0504]", levels=f"{{{level}: [0502]}}")) == seen


@pytest.mark.parametrize(
    ("treelines", "seen"),
    [
        ("0305/0404", True),
        ("0404/0405", True),
        ("0305/0404, 0404/0505", True),
        ("0305/0404, 0305/0405", False),
        ("0305/0404, 0404/0405, 0405/0505", False),
        ("0204/0305, 0205/0305", False),
        ("0105/0204, 0204/0205, 0205/0305", True),
        ("0204/0305, 0305/0405", True),
    ],
)
def test_along_a_hexside_there_must_be_trees_on_either_hand(treelines, seen):
    assert clear(farm("A m60a1 0105", "T t62 0705", treelines=f"[{treelines}]")) == seen


def test_an_unbroken_treeline_hides_all_that_is_not_against_it():
    west, east = ([Hex.at(column, row) for row in range(1, 10)] for column in (4, 5))
    line = [str(Hexside.between(one, other)) for one in west for other in east if one.distance(other) == 1]
    state = farm("A m60a1 0101", "T t62 0909", size=[9, 9], treelines=line).state
    for one, other in combinations([Hex.at(across, row) for across in (1, 2, 3, 6, 7, 8) for row in range(2, 9)], 2):
        viewer = structs.replace(state.units["A"], hex=one)
        assert sees(state, viewer, other) == ((one.column < 4) == (other.column < 4)), (one, other)


def test_what_stands_between_two_hexes_is_the_same_from_either_end():
    dice, hexes = random.Random(6), [Hex.at(column, row) for column in range(1, 9) for row in range(1, 8)]
    sides = sorted({str(Hexside.between(a, b)) for a, b in combinations(hexes, 2) if a.distance(b) == 1})
    grown = dice.sample(hexes, 40)
    ground = {"scrub": grown[:15], "crops": grown[15:], "treelines": dice.sample(sides, 25)}
    board = farm("A m60a1 0101", "T t62 0807", size=[8, 7], levels={1: dice.sample(hexes, 6)}, **ground).state.board
    for one, other in combinations(hexes, 2):
        there, back = screen(board, 3, one, other), screen(board, 3, other, one)
        assert (there[:2], bool(there.treeline)) == (back[:2], bool(back.treeline)), (one, other)


def test_a_unit_that_walks_behind_a_treeline_is_lost_from_sight():
    game = farm(orders="pass; move T 0513", treelines="[0511/0512]", phase="movement", hidden="blind")
    assert not unit(game, "T").spotted


@pytest.mark.parametrize(
    ("armour", "path", "die", "checked", "hurt"),
    [
        ("yes", "0503 0504", 3, [8], True),
        ("yes", "0503 0504", 4, [8], False),
        ("yes", "0503", 1, [], False),
        ("no", "0503 0504", 1, [], False),
        ("yes", "0503 0603", 1, [], False),
    ],
)
def test_armoured_foot_may_be_hurt_rushing_over_ploughland(armour, path, die, checked, hurt):
    team = f"A fireteam 0502 body_armour={armour}"
    game = farm(team, orders=f"move A {path}", ploughed="[0503, 0504]", phase="movement", checks=[die])
    assert (checks(game), unit(game, "A").suppressed) == (checked, hurt)


def test_fields_cost_what_clear_ground_does():
    game = farm(phase="movement", scrub="[0503]", crops="[0504]", ploughed="[0505]", treelines="[0505/0506]")
    assert refusal(game, "move A 0503 0504 0505 0506 0507") is None
