"""B1: stacking, enemies apart, and dummies."""

import pytest

from firefight.rules.base.mines import Minefield
from firefight.rules.base.victory import points
from tests.rules.kit import attacks, battle, column, fault, moving, refusal, unit


def teams(number, hex):
    return "".join(f"; F{n} mg_team {hex}" for n in range(number))


@pytest.mark.parametrize(
    ("there", "order", "rule"),
    [
        (3, "move P1 0509", None),
        (4, "move P1 0509", "B1"),
        (4, "move P1 0509 0508", None),
        (2, "move P1 0509 unload", None),
        (3, "move P1 0509 unload", "B1"),
    ],
)
def test_a_move_may_not_end_with_more_than_four_counters(there, order, rule):
    assert refusal(moving("P1 m113 0510; R fireteam in=P1" + teams(there, "0509")), order) == rule


def test_being_stopped_may_overfill_a_hex():
    game = moving("A m60a1 0510" + teams(4, "0509"), "", "move A 0509 0508", ussr_mines="[0509]", attack=[8])
    assert len(game.state.counters_at(unit(game, "A").hex)) == 5


@pytest.mark.parametrize("order", ["move A 0509", "move A 0509 0508", "move A 0510 0610 0609 0509"])
def test_no_move_enters_an_enemy_hex(order):
    assert refusal(moving("A m60a1 0409", "T t62 0509"), order) == "B1"


def test_no_move_leaves_the_map():
    assert refusal(moving("A m60a1 0501"), "move A 0500") == "B1"


def test_a_set_up_obeys_the_same_limits():
    assert not fault(teams(4, "0509"))
    assert "B1" in fault(teams(5, "0509"))
    assert "B1" in fault("A m60a1 0509", "T t62 0509")
    assert "B1" in fault("A t62 0509")


def test_a_bridge_layer_is_fired_at_as_a_tank():
    game = battle("A m60a1 0502", "L mtu 0517; T t62 0517; B bmp 0517")
    assert [column(game, "A", target) for target in "LTB"] == [8, 8, 9]


@pytest.mark.parametrize(
    ("kind", "order", "rule"), [("foot", "0509 0508 0507", "B7"), ("vehicle", "0509 0508 0507", None)]
)
def test_a_dummy_moves_as_foot_or_vehicle(kind, order, rule):
    assert refusal(moving(f"D dummy 0510 moves_as={kind}"), f"move D {order}") == rule


def test_a_dummy_leaves_when_spotted_and_scores_nothing():
    game = moving("A m60a1 0510", "D dummy 0505; T t62 1550", hidden="face_down", woods="[0505, 1550]")
    assert unit(game, "D").on_map
    game.play("move A 0509")
    assert unit(game, "D").destroyed
    assert points(game.state, game.state.units["A"].side) == 0


def test_a_mined_dummy_leaves_and_reveals_nothing():
    game = moving("D dummy 0510", "", "move D 0509 0508", ussr_mines="[0509]", hidden="face_down")
    assert (unit(game, "D").destroyed, attacks(game), game.view("us").all(Minefield)) == (True, [], {})


def test_a_dummy_sees_and_holds_nothing():
    keys = {"hidden": "blind", "woods": "[0510, 0509]", "victory": "{objectives: [{hex: 0509, points: 5}]}"}
    game = moving("D dummy 0510", "T t62 0540", "move D 0509", **keys)
    assert unit(game, "D").on_map
    assert not unit(game, "T").spotted
    assert points(game.state, unit(game, "D").side) == 0
