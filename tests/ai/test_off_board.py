"""The computer under G15."""

from firefight.ai import player
from tests.rules.kit import battle

RIDGE = {"size": [16, 9], "levels": "{1: [0501-0509]}", "guest_rules": "off_board", "watch": "ask"}


def advice(game):
    return str(player("veteran", 1).decide(game.view()).order)


def test_it_sends_a_missile_team_where_it_sees_over_a_ridge_and_keeps_its_riflemen():
    us = "W tow_team 0305; F fireteam 0304; G fireteam 0306"
    game = battle(us, "T t62 1405", us_setup="{zone: [0101-0309]}", us_edge="west", **RIDGE)
    assert advice(game).startswith("offboard W ")


def test_it_fires_from_a_position_and_at_one():
    forces = "W tow_team 0105 off_board=yes height=3; F fireteam 0101", "T t62 1105"
    assert advice(battle(*forces, **RIDGE)) == "fire W T"
    assert advice(battle(*forces, first=[6], **RIDGE)) == "fire T W"


def test_it_weighs_an_ammunition_dog_whose_only_target_is_off_the_map():
    forces = "G mg_team 1405 ammo_dog=yes", "R mg_team 1605 off_board=yes height=1; T mtu 0101"
    assert advice(battle(*forces, **RIDGE | {"guest_rules": "[off_board, dogs]"})).split()[0] in (
        "fire",
        "resupply",
        "pass",
    )


def test_it_diverts_a_missile_team_that_would_come_on_behind_a_ridge():
    us = "W tow_team 0105 arrives=2; F fireteam 0304; G fireteam 0306"
    assert advice(battle(us, "T t62 1405", "until 2 fire", us_edge="west", **RIDGE)).startswith("divert W ")
