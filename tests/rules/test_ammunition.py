"""A1 and A2."""

import pytest

from firefight.rules.ammunition import Supply
from tests.rules.kit import attacks, battle, column, halved_by, moving, odds, unit

USSR = "T t62 0512; R mg_team 0503"


def supply(game, name="A"):
    return unit(game, name).tag(Supply)


@pytest.mark.parametrize(
    ("option", "own", "turns"), [("on", "", 10), (4, "", 4), (4, "ammo=7", 7), ("off", "ammo=7", None)]
)
def test_a1_how_much_a_unit_carries(option, own, turns):
    carried = supply(battle(f"A m60a1 0502 {own}", ammo=option))
    assert (carried and carried.turns) == turns


@pytest.mark.parametrize(
    ("carried", "orders", "left"),
    [
        (5, "fire A T", 4),
        (5, "area A 0505", 3),
        (1, "area A 0505", 0),
        (0, "fire A T", 0),
        (5, "until 1 movement; move A 0602 halt; fire A T", 4),
        (5, "until 1 movement; watch A 1; pass; move T 0511", 4),
        (5, "until 1 movement; overrun A 0503", 5),
    ],
)
def test_a1_what_fire_uses(carried, orders, left):
    game = battle(f"A m60a1 0502 ammo={carried}", USSR, orders, ammo="on")
    assert (supply(game).turns, "low_ammo" in unit(game, "A").status) == (left, not left)


@pytest.mark.parametrize(("night", "halvings"), [("off", [[], ["A1"]]), ("moonlit", [["N4"], ["N4", "A1"]])])
def test_a1_the_last_shot_is_full_and_then_fire_is_halved(night, halvings):
    game = battle("A m60a1 0502", USSR, "fire A T; until 2 fire; fire A T", ammo=1, night=night)
    assert [attack[2] for attack in attacks(game)] == [9, 9]
    assert [halved_by(line.attack.odds) for line in game.log() if line.attack] == halvings


@pytest.mark.parametrize(
    ("side", "kind", "rounds"),
    [
        ("us", "m150", {"tow": 10}),
        ("us", "fireteam", {"law": 4}),
        ("us", "dragon_team", {"dragon": 4}),
        ("us", "tow_team", {"tow": 6}),
        ("ussr", "bmp", {"sagger": 4}),
        ("ussr", "brdm", {"sagger": 14}),
        ("ussr", "rifle_team", {"rpg7": 5}),
        ("ussr", "sagger_team", {"sagger": 4}),
        ("ussr", "spg9_team", {}),
    ],
)
def test_a2_rounds_carried(side, kind, rounds):
    assert supply(battle(**{side: f"A {kind} 0502"}, ammo="on")).rounds == rounds


@pytest.mark.parametrize(("ammo", "then"), [("on", "A2"), ("off", 7)])
def test_a2_rounds_run_out_only_when_counted(ammo, then):
    game = battle("A dragon_team 0502 rounds=dragon:1", USSR, "fire A T", ammo=ammo)
    assert (column(game, "A", "T"), column(game, "A", "R")) == (then, 7)


def test_a2_rounds_use_no_turns_and_are_never_halved():
    game = battle("A dragon_team 0502 ammo=1; B dragon_team 0502 ammo=0", USSR, "fire A T", ammo="on")
    assert supply(game) == Supply(1, {"dragon": 3})
    assert [halved_by(odds(game, "B", target)) for target in "TR"] == [[], ["A1"]]


@pytest.mark.parametrize(("rounds", "weapon"), [(1, "sagger"), (0, "73mm")])
def test_a2_an_empty_launcher_gives_way_to_the_gun(rounds, weapon):
    assert odds(battle("A m60a1 0502", f"B bmp 0522 rounds=sagger:{rounds}", ammo="on"), "B", "A").weapon == weapon


def test_an_enemys_ammunition_is_secret():
    game = moving("A m60a1 0502 ammo=0", USSR, ammo="on", hidden="face_down")
    assert [game.view(side).units["A"].status for side in ("us", "ussr")] == [["low_ammo"], []]
