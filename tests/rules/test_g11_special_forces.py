"""G11. F is in 0502, with 2 MP."""

import pytest

from firefight.rules.guest.defensive_fire import StandingTo
from firefight.rules.guest.quality import troops
from tests.rules.kit import attacks, battle, checks, exported, fault, halved_by, play, refusal, reloaded, unit

F, R = "F fireteam 0502 special_forces=yes", "R rifle_team 0505"


def raid(us=F, ussr=R, orders="", also="", phase="movement", **keys):
    return battle(us, ussr, orders, guest_rules=f"[special_forces{also}]", phase=phase, **keys)


@pytest.mark.parametrize(
    ("us", "path", "keys", "rule"),
    [
        (F, "0503", {}, None),
        (F, "0503 0504", {}, "G11"),
        (F, "0503", {"woods": "[0503]"}, "G11"),
        ("F tow_team 0502 special_forces=yes", "0503", {}, "G11"),
        ("F fireteam 0502", "0503", {}, "B9"),
    ],
)
def test_they_may_fire_after_half_a_move(us, path, keys, rule):
    assert refusal(raid(us, **keys), f"move F {path} halt") == rule


@pytest.mark.parametrize(("die", "result"), [(4, "K"), (3, "none")])
def test_the_shot_is_halved_and_takes_no_shift(die, result):
    game = raid(orders="move F 0503 halt", attack=[2], confirm=[die])
    assert attacks(play(reloaded(game), "fire F R")) == [("F", "R", 7, result)]
    assert exported(game).preview("fire F R") == game.preview("fire F R")


def test_it_is_halved_again_at_night_and_an_aimed_shot_is_not_halved():
    assert halved_by(raid(orders="move F 0503 halt", night="moonlit").preview("fire F R")) == ["N4", "G11"]
    assert halved_by(raid(phase="fire").preview("fire F R")) == []


def test_in_a_firefight_it_is_half_the_dice():
    game = raid(orders="move F 0503 halt", also=", firefights")
    assert game.preview("fire F R").headline == "3d12"
    assert attacks(play(game, "fire F R"))


def test_only_small_arms_fire_after_moving():
    assert refusal(raid(ussr="T t62 0504", orders="move F 0503 halt"), "fire F T") == "G11"


def test_they_add_four_in_attack_and_defence():
    game = raid(ussr="R rifle_team 0503 special_forces=yes grenades=0", also=", close_combat")
    odds = game.preview("assault F 0503").fights[0]
    assert (odds.attacker.bonus, odds.defender.bonus) == (5, 4)


def test_they_are_elite_and_never_roll_for_motivation():
    game = raid(f"{F} quality=d6; G fireteam 0502", R, "overwatch F", ", defensive_fire", "fire", checks=[1])
    assert (unit(game, "F").tag(StandingTo).spare, checks(game)) == (True, [])
    assert [(troops(unit(game, name)).quality, troops(unit(game, name)).morale) for name in "FG"] == [(12, 12), (8, 8)]


def test_it_is_off_by_default():
    assert "special_forces" in fault(F)
