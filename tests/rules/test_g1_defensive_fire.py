"""G1: defensive fire, and the quality check."""

import pytest

from firefight.rules.ammunition import Supply
from tests.rules.kit import attacks, battle, checks, column, odds, play, refusal, reloaded, said, unit

TANKS = "T t62 0512; U t62 0612"


def watching(orders="", us="A m60a1 0502", ussr=TANKS, guest_rules="defensive_fire", checks=(4,), **keys):
    return battle(us, ussr, orders, guest_rules=guest_rules, checks=checks, **{"watch": "ask", **keys})


def shots_by(game, name):
    return [target for by, target, _, _ in attacks(game) if by == name]


@pytest.mark.parametrize(("die", "motivated"), [(3, False), (4, True)])
def test_motivation_is_four_or_more(die, motivated):
    game = watching("overwatch A; fire A T; until 1 movement; pass; move T 0511", checks=[die])
    assert (refusal(game, "fire A T") is None) == motivated


@pytest.mark.parametrize(("quality", "sides"), [("", 8), ("quality=d6", 6), ("quality=d10", 10), ("quality=d12", 12)])
def test_the_check_is_on_the_quality_die(quality, sides):
    assert checks(watching("overwatch A", f"A m60a1 0502 {quality}")) == [sides]


@pytest.mark.parametrize("die", [3, 4])
def test_pass_or_fail_it_stays_put_for_that_turn_alone(die):
    game = watching("overwatch A; until 1 movement", checks=[die])
    assert refusal(game, "move A 0503") == "G1"
    assert refusal(play(game, "until 2 movement"), "move A 0503") is None


def test_it_neither_pivots_nor_evades():
    game = watching("overwatch A; until 1 movement", rules="facing evasive")
    assert refusal(game, "evade A") == "G1"
    assert refusal(play(game, "pass; pass"), "pivot A S") == "G1"


def test_it_is_no_activation_and_is_tried_once():
    game = watching("overwatch A", checks=[1])
    assert (game.deciding, refusal(game, "overwatch A"), refusal(game, "fire A T")) == ("us", "G1", None)


def test_it_may_be_declared_after_firing_but_only_in_the_fire_phase():
    assert refusal(watching("fire A T; pass"), "overwatch A") is None
    assert refusal(watching("until 1 movement"), "overwatch A") == "G1"


def test_it_is_refused_while_the_rule_is_off():
    assert refusal(watching(guest_rules="none"), "overwatch A") == "G1"


def test_a_suppressed_unit_is_never_motivated():
    assert refusal(watching(us="A m60a1 0502 status=suppressed"), "overwatch A") == "G1"


@pytest.mark.parametrize(("morale", "rule"), [([1, 4], None), ([1, 1], "G1")])
def test_nor_is_one_that_a_firefight_has_suppressed(morale, rule):
    dice = {"firepower": [4, 4, 1, 1, 1], "saves": [9, 9], "morale": morale}
    both = {"guest_rules": "defensive_fire, firefights", "watch": "hold"}
    game = watching("pass; fire R F", "F fireteam 0502", "R rifle_team 0504", **both, **dice)
    assert refusal(game, "overwatch F") == rule


def test_there_is_one_extra_shot_and_no_more():
    game = watching("watch A 1; overwatch A; fire A T; until 1 movement; pass; move T 0511 0510", watch="hold")
    assert shots_by(play(game, "pass; move U 0611"), "A") == ["T", "T"]


def test_a_unit_that_kept_its_own_shot_fires_at_movers_twice():
    game = watching("watch A 1; overwatch A; until 1 movement; pass; move T 0511 0510 0509", watch="hold")
    assert shots_by(game, "A") == ["T", "T"]


def test_the_chance_at_one_mover_is_gone_once_another_is_activated():
    game = watching("overwatch A; fire A T; until 1 movement; pass; move T 0511; pass; pass; move U 0611")
    assert (refusal(game, "fire A T"), refusal(game, "fire A U")) == ("B8", None)
    assert shots_by(play(reloaded(game), "fire A U"), "A") == ["T", "U"]


def test_the_extra_shot_is_not_an_aimed_one():
    assert refusal(watching("overwatch A; fire A T; pass"), "fire A U") == "B2"


def test_both_shots_use_one_turn_of_fire_and_the_last_is_at_full_effect():
    game = watching("overwatch A; fire A T; until 1 movement; pass; move T 0511", "A m60a1 0502 ammo=1", ammo="on")
    assert column(game, "A", "T") == 9 - 1
    assert not odds(game, "A", "T").halvings
    assert [term.rule for term in odds(play(game, "fire A T; until 2 fire"), "A", "T").halvings] == ["A1"]
    game = watching("overwatch A; fire A T; until 1 movement; pass; move T 0511; fire A T", ammo="on")
    assert unit(game, "A").tag(Supply).turns == 9


def test_each_missile_is_still_counted():
    orders = "overwatch A; fire A T; until 1 movement; pass; move T 0511; fire A T"
    assert unit(watching(orders, "A m150 0502", ammo="on"), "A").tag(Supply).rounds == {"tow": 8}


def test_the_enemy_is_not_told():
    game = watching("overwatch A", hidden="face_down")
    assert "overwatch" in said(game, "us")
    assert "overwatch" not in said(game, "ussr")
    assert "motivation" not in said(game, "ussr")
