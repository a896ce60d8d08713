"""G10. F is in 0502, so a burst to the south covers 0503 and 0504."""

import pytest

from firefight.ai import player
from firefight.rules.guest.flamethrowers import Fuel, Scorched
from firefight.rules.guest.wildfire.dominoes import Blaze
from tests.rules.kit import attacks, battle, exported, fault, handfuls, play, refusal, reloaded, said, unit

FLAMER = "F fireteam 0502 flamethrower=2"


def armed(ussr, orders="", us=FLAMER, also="", **keys):
    return battle(us, ussr, orders, guest_rules=f"[flamethrowers{also}]", **keys)


def test_it_attacks_every_unit_in_two_hexes_and_no_others():
    game = armed("T t62 0504; R rifle_team 0505; S rifle_team 0603", "flame F 0503", f"{FLAMER}; G fireteam 0503")
    assert attacks(game) == [("F", "G", 8, "none"), ("F", "T", 5, "none")]


@pytest.mark.parametrize(("roll", "result"), [(7, "K"), (8, "S"), (10, "S"), (11, "none")])
def test_nothing_modifies_it(roll, result):
    keys = {"town": "[0503]", "night": "overcast", "ammo": "on", "attack": [roll], "confirm": [1, 1]}
    game = armed("R rifle_team 0503", "flame F 0503", f"{FLAMER} ammo=0 status=suppressed", **keys)
    assert attacks(game) == [("F", "R", 8, result)]


def test_it_reaches_a_hidden_unit_and_tells_nothing_of_it():
    games = [armed(ussr, hidden="blind", woods="[0504]", attack=[2]) for ussr in ("R mg_team 0504", "R mg_team 0540")]
    assert games[0].preview("flame F 0503") == games[1].preview("flame F 0503") == ()
    hit, missed = (play(game, "flame F 0503") for game in games)
    assert unit(hit, "R").destroyed
    assert (said(hit, "us"), hit.can_undo) == (said(missed, "us"), missed.can_undo)


def test_a_burst_is_the_turns_fire_and_bursts_run_out():
    game = armed("T t62 0540", "flame F 0503; pass")
    assert refusal(game, "flame F 0503") == "B2"
    play(game, "until 2 fire; flame F 0503; until 3 fire")
    assert (unit(game, "F").tag(Fuel), refusal(game, "flame F 0503")) == (Fuel(0), "G10")


@pytest.mark.parametrize(
    ("us", "order", "rule"),
    [
        (FLAMER, "flame F 0504", "G10"),
        (FLAMER, "flame F 0502", "G10"),
        ("F fireteam 0502", "flame F 0503", "G10"),
        ("P m113 0502; F fireteam in=P flamethrower=1", "flame F 0503", "G10"),
        ("F m113 0502 flamethrower=1 status=firepower_kill", "flame F 0503", "B6"),
        (FLAMER, "flame F 0501", None),
    ],
)
def test_who_may_flame_what(us, order, rule):
    assert refusal(armed("T t62 0540", us=us), order) == rule


def test_it_needs_its_switch():
    assert "needs the guest rule flamethrowers" in fault(FLAMER)
    assert refusal(battle("F fireteam 0502", "T t62 0540"), "flame F 0503") == "G10"


def test_under_g4_each_figure_makes_one_plain_save():
    game = armed("R rifle_team 0503", "flame F 0503", also=", firefights", improved="[0503]", saves=[4, 5, 4, 10])
    assert handfuls(game, "Saves") == [(10, [4, 5, 4, 10])]
    assert "4 hits. 2 casualties" in said(game)


@pytest.mark.parametrize(("die", "fires"), [(3, []), (4, ["0504"])])
def test_under_g7_the_further_hex_may_catch_fire(die, fires):
    assert list(armed("T t62 0540", "flame F 0503", also=", wildfire", kindling=[die]).state.all(Blaze)) == fires


def test_its_marks_and_bursts_survive_a_save_and_an_export_and_the_marks_fade():
    game = armed("T t62 0540", "flame F 0503")
    for again in (reloaded(game), exported(game)):
        assert (list(again.state.all(Scorched)), unit(again, "F").tag(Fuel)) == (["0503", "0504"], Fuel(1))
    assert not play(game, "until 2 fire").state.all(Scorched)


def test_its_numbers_are_keys():
    game = armed("R rifle_team 0503", "flame F 0503", tables="{flamethrowers: {foot_column: 3}}")
    assert attacks(game) == [("F", "R", 3, "none")]


@pytest.mark.parametrize(("friend", "flames"), [("0902", True), ("0504", False)])
def test_the_computer_flames_a_dug_in_team_unless_its_own_vehicles_are_behind_it(friend, flames):
    us = f"{FLAMER}; A avlb {friend}; B avlb {friend}; C avlb {friend}"
    game = armed("R rifle_team 0503", us=us, town="[0503]", watch="ask")
    assert (str(player("veteran").decide(game.view()).order) == "flame F 0503") == flames
