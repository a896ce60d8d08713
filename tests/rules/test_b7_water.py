"""B7: water and impassable hexes, and amphibians."""

import pytest

from tests.ai.kit import play as computer_plays
from tests.rules.kit import battle, column, cost, exported, fault, moving, refusal, reloaded, unit

SWIMMERS = "{bmp: {amphibious: yes}, m113: {amphibious: yes}}"
ROAD = "[[0502, 0503, 0504]]"


@pytest.mark.parametrize(
    ("ground", "kind", "expected"),
    [("water", "m60a1", "B7"), ("water", "fireteam", "B7"), ("water", "m113", 3), ("impassable", "m113", "B7")],
)
def test_only_an_amphibian_enters_water(ground, kind, expected):
    assert cost(moving(f"U1 {kind} 0502", unit_types=SWIMMERS, **{ground: "[0503]"}), "move U1 0503") == expected


@pytest.mark.parametrize("ground", ["water", "impassable"])
def test_a_road_is_a_bridge_or_a_pass(ground):
    game = moving("A1 m60a1 0502; A2 m60a1 0403; A3 m60a1 0503", roads=ROAD, **{ground: "[0503]"})
    assert cost(game, "move A1 0503 0504") == 1
    assert (cost(game, "move A2 0503"), cost(game, "move A3 0603")) == ("B7", "B7")


def test_an_amphibian_swims_a_river_unless_it_is_bridged():
    keys = {"rivers": "[0502/0503]", "unit_types": SWIMMERS}
    units = "P1 m113 0502; A1 m60a1 0502"
    assert [cost(moving(units, **keys), f"move {name} 0503") for name in ("P1", "A1")] == [3, "B7"]
    laid = moving(units, rules="bridge_layers", start="{phase: movement, laid_bridges: [0502/0503]}", **keys)
    assert cost(laid, "move P1 0503") == 1


def test_a_laid_bridge_does_not_open_the_water_beyond_it():
    start = "{phase: movement, laid_bridges: [0502/0503]}"
    game = moving("A1 m60a1 0502", rules="bridge_layers", rivers="[0502/0503]", water="[0503]", start=start)
    assert cost(game, "move A1 0503") == "B7"


def test_routes_are_not_shared_with_a_type_that_cannot_swim():
    game = moving("P1 m113 0501; A1 m60a1 0501", water="[0103-2003]", unit_types=SWIMMERS)
    moves = {(order.unit, order.destination) for order in game.legal_orders() if str(order).startswith("move")}
    assert ("P1", "0504") in moves
    assert not any(hex.row > 2 for name, hex in moves if name == "A1" and hex)


def test_neither_kind_blocks_sight_or_gives_cover():
    game = battle("A1 m60a1 0502", "B1 bmp 0505", water="[0505]", impassable="[0503]", unit_types=SWIMMERS)
    assert column(game, "A1", "B1") == 10


def test_teams_are_unloaded_only_ashore():
    game = moving("P1 m113 0502; F1 fireteam in=P1", water="[0503]", unit_types=SWIMMERS)
    assert (cost(game, "move P1 0503 unload"), cost(game, "move P1 0501 unload")) == ("B7", 3)


@pytest.mark.parametrize(("roads", "drowned"), [("[]", True), ("[[0504, 0505]]", False)])
def test_passengers_are_lost_with_a_carrier_that_is_afloat(roads, drowned):
    keys = {"water": "[0505]", "roads": roads, "unit_types": SWIMMERS, "attack": [2, 12]}
    game = battle("A1 m60a1 0502", "B1 bmp 0505; R1 rifle_team in=B1", "fire A1 B1", **keys)
    assert unit(exported(reloaded(game)), "R1").destroyed is drowned


def test_nobody_is_put_where_it_could_not_stand():
    assert "0503 is water, and A1 is not amphibious" in fault("A1 m60a1 0503", water="[0503]")
    assert "0503 is impassable" in fault("A1 m60a1 0503 arrives=2", impassable="[0503]")
    game = battle("A1 m60a1 0502", water="[0503]", us_setup="{zone: [0501-0503]}", staging=True)
    orders = ("place A1 0501", "place A1 0503", "stage A1 0503")
    assert [refusal(game, order) for order in orders] == [None, "B7", "B7"]


def test_a_reinforcement_is_not_pushed_into_the_water():
    game = moving("A1 m60a1 0101 arrives=1", "T1 t62 0101", water="[0102]")
    assert unit(game, "A1").hex == "0201"


def test_rows_have_letters_and_a_hex_has_one_ground():
    board = battle(size=[3, 1], rows=["l x2 ."]).state.board
    assert [board.terrain(hex) for hex in board] == ["water", "impassable", "clear"]
    assert "0101 is both woods and water" in fault(size=[3, 1], rows=["w . ."], water="[0101]")


@pytest.mark.parametrize(("kind", "swims"), [("m113", True), ("m60a1", False)])
def test_the_computer_swims_a_lake_or_drives_round_it(kind, swims):
    goal = "{objectives: [{hex: 0206, points: 5}]}"
    game = moving(f"U1 {kind} 0202", size=[12, 7], water="[0104-1104]", unit_types=SWIMMERS, victory=goal, turns=7)
    moves = " ".join(str(order) for order, _ in computer_plays(game))
    assert game.state.outcome.points["us"] == 5
    assert ("1204" not in moves) is swims
