"""Set-up orders, and fitting a scenario to other options."""

import pytest
from msgspec import structs

from firefight.engine.scenario import HouseRule
from firefight.game.faults import faults
from firefight.game.opening import with_options
from firefight.rules.base.batteries import Battery
from firefight.rules.base.mines import Minefield
from tests.rules.kit import battle, fault, play, refusal, scenario, unit

US = "A m60a1 0202; P m113 0203; F fireteam 0204; G fireteam 0204; H fireteam 0204; I fireteam 0204; X mg_team 0909"


def deploying(orders="", rules="facing hexside_mines target_lists", **keys):
    setup = {
        "us_setup": "{zone: [0101-0505], mines: 2, mine_zone: [0601-0805]}",
        "us_batteries": "[{id: B, type: mortar}]",
    }
    return battle(US, "T t62 0540", orders, rules=rules, **setup, **keys)


@pytest.mark.parametrize(
    ("before", "order", "rule"),
    [
        ("", "place A 0505 face S", None),
        ("", "place A 0506", "B12"),
        ("", "place X 0505", "B12"),
        ("", "place A 0204", "B1"),
        ("place F in P", "place A 0204", None),
        ("", "place A in P", "B9"),
        ("place F in P; place G in P; place H in P", "place I in P", "B9"),
        ("", "place T 0505", "B2"),
        ("", "mine 0805/0905", None),
        ("", "mine 0905", "B12"),
        ("mine 0601", "mine 0601", "B10"),
        ("mine 0601; mine 0602", "mine 0603", "B10"),
        ("mine 0601; mine 0602; unmine 0601", "mine 0603", None),
        ("", "unmine 0601", "B10"),
        ("", "plot B 0912 fpf", None),
        ("", "plot B 0913 fpf", "H5"),
        ("plot B 1010; plot B 1011", "plot B 1012", "H5"),
        ("plot B 1010; plot B 1011; unplot B 1010", "plot B 1012", None),
        ("", "unplot B 1010", "B11"),
        ("plot B 1010", "pass", "H5"),
        ("plot B 1010; plot B 0202 fpf", "pass", None),
        ("place A 0501; plot B 0801 fpf; place A 0101", "pass", "H5"),
        ("", "move A 0201", "B12"),
        ("pass", "place A 0505", "B12"),
        ("pass", "mine 0601", "B12"),
    ],
)
def test_set_up_orders(before, order, rule):
    assert refusal(deploying(before), order) == rule


def test_without_the_house_rules_a_list_has_four_targets_and_mines_fill_hexes():
    game = deploying("plot B 1010; plot B 1011; plot B 1012; plot B 1013", rules="")
    assert [refusal(game, order) for order in ("plot B 1014", "mine 0601/0602", "pass")] == ["B11", "H1", None]


def test_play_begins_from_what_was_set_up():
    game = deploying("place F in P; place P 0505 face SW; mine 0601; plot B 0506 fpf; pass")
    assert (game.state.phase, unit(game, "P").facing, unit(game, "F").hex) == ("fire", "SW", "0505")
    assert (list(game.state.all(Minefield)), game.state.all(Battery)["B"].plan.fpf) == (["0601"], "0506")


def test_nothing_of_a_set_up_shows_until_both_sides_are_ready():
    game = deploying("place A 0505; mine 0601; pass", hidden="face_down", ussr_setup="{zone: [0540]}")
    assert (list(game.view().units), game.view().blanks, game.view().all(Minefield)) == (["T"], (), {})
    assert "A" in play(game, "pass").view("ussr").units


def test_a_zone_may_not_take_in_the_enemy():
    assert "B1" in fault("A m60a1 0202", "T t62 0505", us_setup="{zone: [0101-0505]}")


def refitted(before, *house_rules):
    after = with_options(before, structs.replace(before.options, house_rules=house_rules))
    assert faults(after) == []
    return after


def test_switching_off_hexside_mines_moves_them_to_the_far_hex():
    before = scenario("A m60a1 0502", rules="hexside_mines", us_mines="[0505/0506, 0506, 0909]")
    assert refitted(before).us.mines == ("0506", "0909")


@pytest.mark.parametrize(
    ("us", "listed", "planned", "fpf"),
    [
        ("A m60a1 0502", "1010, 0504, 1011, 1012", ("1010", "1011"), "0504"),
        ("A m60a1 0502", "1010", ("1010",), "0502"),
        ("A m60a1 0502", "", (), None),
        ("D dummy 0502", "0502", (), None),
    ],
)
def test_switching_on_target_lists_finds_an_fpf(us, listed, planned, fpf):
    before = scenario(us, us_batteries=f"[{{id: B, type: mortar, planned: [{listed}]}}]")
    (battery,) = refitted(before, HouseRule.TARGET_LISTS).us.batteries
    assert (battery.planned, battery.fpf) == (planned, fpf)
