"""B7: what ground costs, and the routes that are offered."""

import pytest

from firefight.rules.base.routes import ways
from tests.rules.kit import cost, moving, play, refusal, run, unit

WAY, SIDE = "[[0510, 0509]]", "[0509/0510]"
ROUGH = {"woods": "[0509]", "levels": "{1: [0509]}", "streams": SIDE}


@pytest.mark.parametrize(
    ("ground", "vehicle", "foot"),
    [
        ({}, 1, 1),
        ({"woods": "[0509]"}, 2, 2),
        ({"town": "[0509]"}, 2, 1),
        ({"improved": "[0509]", "defilade": SIDE}, 1, 1),
        ({"levels": "{2: [0509]}"}, 3, 1),
        ({"levels": "{2: [0510]}"}, 1, 1),
        ({"streams": SIDE}, 2, 1),
        ({"streams": SIDE, "bridges": SIDE}, 1, 1),
        (ROUGH, 4, 2),
        (ROUGH | {"roads": WAY}, 0.5, 1),
        (ROUGH | {"trails": WAY}, 1, 1),
        ({"woods": "[0509]", "roads": "[[0510, 0609, 0509]]"}, 2, 2),
        ({"rivers": SIDE}, "B7", "B7"),
        ({"rivers": SIDE, "roads": WAY}, "B7", "B7"),
        ({"rivers": SIDE, "bridges": SIDE, "woods": "[0509]"}, 2, 2),
        ({"rivers": SIDE, "bridges": SIDE, "roads": WAY}, 0.5, 1),
    ],
)
def test_the_cost_of_a_hex(ground, vehicle, foot):
    game = moving("A m60a1 0510; F fireteam 0510", **ground)
    assert [cost(game, f"move {name} 0509") for name in "AF"] == [vehicle, foot]


@pytest.mark.parametrize(("kind", "road", "reach"), [("m60a1", False, 5), ("m60a1", True, 10), ("fireteam", True, 2)])
def test_a_move_may_spend_every_point_and_no_more(kind, road, reach):
    game = moving(f"A {kind} 0502", roads=[run(2, 20).split()] * road)
    assert [refusal(game, f"move A {run(3, 2 + far)}") for far in (reach, reach + 1)] == [None, "B7"]


@pytest.mark.parametrize("order", ["move A", "move A 0508", "move A 0510", "move A 0509 0507", "move A halt"])
def test_a_move_lists_each_hex(order):
    assert refusal(moving("A m60a1 0510"), order) == "B7"


def test_a_move_is_checked_against_what_is_known_and_stops_short():
    game = moving("P m113 0502; F fireteam in=P", "R mg_team 0504", hidden="blind", improved="[0504]")
    play(game, "move P 0503 0504 0505 unload")
    assert (unit(game, "P").hex, unit(game, "P").spent, unit(game, "F").carrier) == ("0503", 1, "P")


@pytest.mark.parametrize(("hidden", "through"), [("none", False), ("blind", True)])
def test_a_route_avoids_only_known_mines(hidden, through):
    view = moving("A m60a1 0510", ussr_mines="[0509]", hidden=hidden).view()
    path = ways(view, view.units["A"])["0508"].path
    assert ("0509" in [waypoint.hex for waypoint in path]) == through
