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
