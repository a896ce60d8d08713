"""B12: objectives, losses, exits, reinforcements and the end."""

import pytest

from firefight.engine.words import Side
from firefight.rules.base.victory import points
from tests.rules.kit import battle, cost, moving, play, refusal, unit

HILL = "{objectives: [{hex: 0505, points: 4}]}"
NORTH = "{exits: [{side: us, edge: north, points: 3}]}"


def score(game, audience="umpire"):
    return [points(game.view(audience), side) for side in Side]


@pytest.mark.parametrize(
    ("orders", "winner", "totals"),
    [
        ("", None, [0, 0]),
        ("move A 0505 0405", "us", [4, 0]),
        ("move A 0505 0405; move T 0505 0605", "ussr", [0, 4]),
    ],
)
def test_an_objective_belongs_to_the_last_side_there(orders, winner, totals):
    game = moving("A m60a1 0504", "T t62 0506", f"{orders}; until 9 fire", victory=HILL, turns=1)
    assert (game.outcome.winner, list(game.outcome.points.values())) == (winner, totals)
    assert refusal(game, "pass") == "B12"


def test_an_objective_may_be_held_from_the_start():
    assert score(battle("", "T t62 0505", victory=HILL)) == [0, 4]
    assert score(battle(victory="{objectives: [{hex: 0505, points: 4, held_by: us}]}")) == [4, 0]


def test_an_unseen_capture_is_not_announced():
    keys = {"victory": HILL, "hidden": "blind", "woods": "[0504, 0505]"}
    game = moving("F fireteam 0504", "T t62 0520", "move F 0505", **keys)
    assert (score(game, "us"), score(game, "ussr")) == ([4, 0], [0, 0])


@pytest.mark.parametrize(("kind", "worth"), [("t62", 3), ("bmp", 2), ("mtu", 2), ("mg_team", 1)])
def test_losses_score_and_the_last_one_ends_the_game_with_the_turn(kind, worth):
    game = battle("A m60a1 0502", f"T {kind} 0505", "fire A T; until 1 artillery; pass", attack=[2])
    assert game.outcome is None
    assert play(game, "pass").outcome.points == {"us": worth, "ussr": 0}


@pytest.mark.parametrize(("other", "over"), [("U t62 0560 arrives=3", False), ("U dummy 0560", True)])
def test_a_reinforcement_keeps_the_game_going_and_a_dummy_does_not(other, over):
    game = battle("A m60a1 0502", f"T t62 0505; {other}", "fire A T; until 2 fire", attack=[2], woods="[0550]")
    assert bool(game.outcome) == over


def test_reinforcements_arrive_with_their_passengers_and_may_move():
    game = battle("P m113 0505 arrives=2; F fireteam in=P", "T t62 0520", "until 2 fire")
    assert (refusal(game, "area P 0510"), refusal(game, "watch P 5"), game.state.counters(Side.US)) == ("B12", None, [])
    assert unit(play(game, "until 2 movement; move P 0506 unload"), "F").hex == "0506"


@pytest.mark.parametrize(("us", "ussr"), [("", "T t62 0505"), (";".join(f"F{n} fireteam 0505" for n in range(4)), "")])
def test_a_reinforcement_is_put_beside_a_hex_that_is_held_or_full(us, ussr):
    assert (
        unit(moving(f"A m60a1 0505 arrives=1; {us}", ussr), "A").hex.distance(unit(moving("A m60a1 0505"), "A").hex)
        == 1
    )


@pytest.mark.parametrize(
    ("start", "path", "expected"),
    [
        ("0501", "", 1),
        ("0505", "0504 0503 0502 0501", 5),
        ("0506", "0505 0504 0503 0502 0501", "B7"),
        ("0102", "", "B12"),
    ],
)
def test_leaving_costs_a_point_at_the_named_edge(start, path, expected):
    assert cost(moving(f"A m60a1 {start}", victory=NORTH), f"move A {path} exit") == expected


def test_an_exit_scores_for_passengers_too_and_only_for_its_side():
    game = moving(
        "P m113 0501; F fireteam in=P; D dummy 0101", "T t62 0901", "move P exit", victory=NORTH, woods="[0301]"
    )
    assert refusal(game, "move T exit") == "B12"
    assert score(play(game, "pass; move D exit")) == [6, 0]
    assert play(game, "until 2 fire").outcome.winner == "us"
