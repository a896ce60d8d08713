"""B5: ratings, shifts, the choice of weapon, and area fire."""

import pytest

from firefight.rules.base.fire import Fire
from tests.rules.kit import attacks, battle, column, odds, refusal, shifts, south, unit

# weapon: its owner, its least range, and its ratings by longest range against a tank, an APC and foot
WEAPONS = {
    "105mm": ("m60a1", 1, {10: 9, 20: 8, 30: 6, 40: 5, 50: 3, 60: 2}, None, {20: 5, 40: 4, 60: 2}),
    "115mm": ("t62", 1, {10: 9, 20: 8, 30: 6, 40: 4, 50: 2, 60: 1}, None, {20: 6, 40: 4, 60: 2}),
    "73mm": ("spg9_team", 1, {6: 7, 10: 6, 16: 5, 26: 2}, None, {16: 5, 26: 3}),
    "tow": ("m150", 2, {9: 7, 60: 8}, None, {}),
    "dragon": ("dragon_team", 2, {20: 7}, None, {}),
    "sagger": ("brdm", 10, {19: 5, 60: 7}, None, {}),
    "law": ("fireteam", 1, {1: 6, 2: 5, 4: 3}, None, {}),
    "rpg7": ("rifle_team", 1, {2: 8, 4: 5, 6: 4, 10: 1}, None, {}),
    "hmg": ("m113", 1, {}, {10: 4, 20: 2}, {10: 7, 20: 5, 30: 3}),
    "mg": ("bmp", 1, {}, None, {5: 8, 10: 6, 20: 4}),
    "rifles": ("fireteam", 1, {}, None, {2: 7, 6: 5, 10: 3}),
}


@pytest.mark.parametrize("weapon", WEAPONS)
@pytest.mark.parametrize("target", ["m60a1", "m113", "mg_team"])
def test_every_rating_at_every_range(weapon, target):
    owner, least, tank, apc, foot = WEAPONS[weapon]
    bands = {"m60a1": tank, "m113": apc or {far: rating + 1 for far, rating in tank.items()}, "mg_team": foot}[target]
    ranges = sorted({1, max(1, least - 1), least, 61, *bands, *(far + 1 for far in bands)})
    targets = ";".join(f"T{distance} {target} {south(distance)}" for distance in ranges)
    game = battle(f"A {owner} 0502", targets, unit_types={kind: {"side": "both"} for kind in (owner, target)})
    expected = [
        next((rating for far, rating in bands.items() if least <= distance <= far), "B5") for distance in ranges
    ]
    assert [column(game, "A", f"T{distance}", weapon) for distance in ranges] == expected


@pytest.mark.parametrize(
    ("ground", "vehicle", "foot"),
    [
        ({"woods": "[0506]"}, -1, -2),
        ({"town": "[0506]"}, -2, -3),
        ({"improved": "[0506]"}, -2, -3),
        ({"defilade": "[0505/0506]"}, -2, -2),
        ({"woods": "[0506]", "improved": "[0506]", "defilade": "[0505/0506]"}, -2, -3),
        ({"defilade": "[0506/0507, 0504/0505, 0502/0503]"}, None, None),
    ],
)
def test_the_best_cover_alone_counts(ground, vehicle, foot):
    game = battle("A m60a1 0502", "T t62 0506; R mg_team 0506", **ground)
    assert [shifts(odds(game, "A", target)).get("cover") for target in "TR"] == [vehicle, foot]


@pytest.mark.parametrize(("fold", "expected"), [("0505/0604", 7), ("0505/0605", 7), ("0505/0504", 9)])
def test_at_a_corner_either_hexside_gives_defilade(fold, expected):
    assert column(battle("A m60a1 0905", "T t62 0505", defilade=[fold]), "A", "T") == expected


def test_a_column_is_at_most_ten_and_at_least_one():
    assert column(battle("A m60a1 0502", "B bmp 0505 facing=S", rules="facing"), "A", "B") == 10
    game = battle("A m60a1 0502; B m60a1 0602", "T t62 0555; U t62 0655", woods="[0555]", town="[0655]")
    assert (column(game, "A", "T"), column(game, "B", "U")) == (1, "B5")


@pytest.mark.parametrize(
    ("firer", "distance", "ammo", "weapon"),
    [
        ("m60a1", 5, "off", "mg"),
        ("m60a1", 6, "off", "hmg"),
        ("m60a1", 15, "off", "105mm"),
        ("m60a1 rounds=105mm:3", 15, "on", "hmg"),
        ("m60a1 rounds=105mm:3", 15, "off", "105mm"),
    ],
)
def test_the_best_weapon_is_chosen_and_a_tie_spares_counted_rounds(firer, distance, ammo, weapon):
    assert odds(battle(f"A {firer} 0502", f"R mg_team {south(distance)}", ammo=ammo), "A", "R").weapon == weapon


@pytest.mark.parametrize(
    "order", ["fire A B", "fire A T with tow", "fire A T with mg", "fire L T", "area A 0502", "area M 0510"]
)
def test_shots_that_make_no_sense(order):
    assert refusal(battle("A m60a1 0502; B m113 0503; L avlb 0504; M m150 0505", "T t62 0510"), order) == "B5"


def test_a_scenario_overrides_the_tables():
    game = battle("A m60a1 0502", "T t62 0510", woods="[0510]", tables="{vehicle: {cover: {woods: -5}}}")
    assert game.preview(Fire("A", "T")).column == 4


def test_area_fire_rolls_once_for_every_team_with_its_cover():
    enemies = "R mg_team 0506; S mg_team 0506; T t62 0506"
    game = battle("A m60a1 0502", enemies, "area A 0506", woods="[0506]", attack=[5, 2], hidden="blind")
    assert attacks(game) == [("A", "R", 4, "S"), ("A", "S", 4, "S")]
    assert attacks(game, "us") == []
    assert game.state.rolls["attack"] == 1


def test_area_fire_rolls_at_an_empty_hex_and_hits_friends():
    game = battle("A m60a1 0502; B m60a1 0502; F fireteam 0506", "", "area A 0505; pass; area B 0506", attack=[12, 2])
    assert attacks(game) == [("B", "F", 6, "K")]


def test_area_fire_is_checked_before_cover_which_may_cancel_it():
    game = battle("F fireteam 0502", "R mg_team 0510", "area F 0510", woods="[0510]", attack=[2])
    assert (attacks(game), unit(game, "R").status) == ([("F", "R", -1, "none")], [])
    assert refusal(battle("A m60a1 0502", woods="[0510]"), "area A 0511") == "B3"
    assert [refusal(battle("A m60a1 0502"), f"area A {south(far)}") for far in (40, 41)] == [None, "B5"]
