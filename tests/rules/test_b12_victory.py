"""B12: objectives, losses, exits, reinforcements and the end."""

import pytest

from firefight.engine.words import Side
from firefight.rules.base.victory import points
from tests.rules.kit import battle, cost, moving, play, refusal, reloaded, unit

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


# Mines are column 6, and opportunity fire at 11 to 20 hexes is column 7.
@pytest.mark.parametrize("path", ["0505", "0505 0506"])
@pytest.mark.parametrize(
    ("watch", "mines", "roll", "taken"),
    [
        ("hold", "[0505]", 5, False),
        ("hold", "[0505]", 6, True),
        ("hold", "[0505]", 7, True),
        ("hold", "[0505]", 12, True),
        (1, "[]", 6, False),
        (1, "[]", 7, True),
        (1, "[]", 9, True),
        (1, "[]", 12, True),
    ],
)
def test_an_objective_goes_only_to_a_unit_that_outlives_entering_it(path, watch, mines, roll, taken):
    keys = {"victory": HILL, "ussr_mines": mines, "attack": [roll]}
    game = moving("A m60a1 0504; B m60a1 0101", f"T t62 0520 watch={watch}", f"move A {path}", **keys)
    assert (unit(game, "A").destroyed, score(game)[0]) == (not taken, 4 * taken)


@pytest.mark.parametrize(("answer", "held"), [("fire T A", 0), ("pass", 4), ("hold", 4)])
def test_the_objective_waits_while_the_enemy_decides_whether_to_fire(answer, held):
    game = reloaded(moving("A m60a1 0504", "T t62 0520 watch=ask", "move A 0505 0506", victory=HILL, attack=[2]))
    assert score(game)[0] == 0
    assert score(play(game, answer))[0] == held


def test_being_spotted_on_entering_takes_nothing():
    keys = {"victory": HILL, "hidden": "blind", "woods": "[0504]", "attack": [2]}
    game = moving("A m60a1 0503", "T t62 0530 watch=1", "move A 0504 0505", **keys)
    assert (unit(game, "A").destroyed, score(game)[0]) == (True, 0)


def test_a_unit_destroyed_a_hex_later_has_taken_it():
    game = moving("A m60a1 0504", "T t62 0520", "move A 0505 0506", victory=HILL, ussr_mines="[0506]", attack=[2])
    assert score(game) == [4, 3]


@pytest.mark.parametrize(("roll", "held"), [(2, 0), (12, 4)])
def test_a_passenger_who_outlives_its_carrier_there_takes_it(roll, held):
    keys = {"victory": HILL, "ussr_mines": "[0505]", "attack": [2, roll]}
    game = moving("P m113 0504; F fireteam in=P; B m60a1 0101", "T t62 0520", "move P 0505; until 2 fire", **keys)
    assert score(game)[0] == held


@pytest.mark.parametrize(("roll", "held"), [(2, 4), (12, 0)])
def test_an_overrun_takes_it_only_by_clearing_it(roll, held):
    game = moving("A m60a1 0504", "R mg_team 0505", "overrun A 0505", victory=HILL, attack=[roll])
    assert score(game)[1] == 4 - held


FIELD = "{objectives: [{hex: 1010, points: 9, held_by: ussr}], exits: [{side: us, edge: north, points: 5}]}"


def wipe_out(others="", turns=2, ussr="", **keys):
    """A destroys T, which is worth 3."""
    keys = {"victory": FIELD, "attack": [2], "turns": turns, **keys}
    return battle(f"A m60a1 0502; {others}", f"T t62 0505; {ussr}", "fire A T; until 2 fire", **keys)


@pytest.mark.parametrize(
    ("others", "leavers"),
    [
        ("", 1),
        ("B m60a1 0101 status=mobility_kill", 1),
        ("B m60a1 0101 status=firepower_kill", 2),
        ("P m113 0101; F fireteam in=P", 3),
        ("P m113 0101 status=mobility_kill; F fireteam in=P", 2),
        ("D dummy 0160", 1),
        ("B m60a1 0101 arrives=3", 1),
    ],
)
@pytest.mark.parametrize("turns", [1, 2])
def test_the_survivor_takes_every_objective_and_before_the_last_turn_its_exits(others, leavers, turns):
    exits = 5 * leavers if turns == 2 else 0
    assert reloaded(wipe_out(others, turns)).outcome.points == {"us": 3 + 9 + exits, "ussr": 0}


@pytest.mark.parametrize(("arrives", "over"), [(2, False), (3, True)])
def test_a_reinforcement_that_would_come_too_late_saves_nobody(arrives, over):
    assert bool(wipe_out(ussr=f"U t62 0560 arrives={arrives}").outcome) == over


def test_when_both_sides_are_gone_the_objectives_stay_as_they_were():
    keys = {"victory": FIELD, "attack": [2, 2], "ussr_mines": "[0503]"}
    game = moving("A m60a1 0502", "T t62 0505", "move A 0503; move T 0504 0503; until 2 fire", **keys)
    assert game.outcome.points == {"us": 3, "ussr": 3 + 9}


def test_a_side_that_has_all_left_the_map_gives_up_its_objectives():
    victory = "{objectives: [{hex: 0501, points: 4}], exits: [{side: us, edge: north, points: 3}]}"
    game = moving("A m60a1 0501", "T t62 0520", "move A exit; until 2 fire", victory=victory)
    assert game.outcome.points == {"us": 3, "ussr": 4}


RIVER = ["0104/0105", "0104/0204", "0203/0204", "0204/0304", "0304/0305", "0305/0404", "0404/0405"]


@pytest.mark.parametrize(
    ("held", "keys", "hexes"),
    [
        ([], {}, {"0104", "0106"}),
        ([], {"rivers": RIVER}, {"0106"}),
        (["0106"], {"rivers": RIVER}, {"0204", "0205"}),
        (["0106"], {"rivers": RIVER[1:], "bridges": RIVER[:1]}, {"0104"}),
    ],
)
def test_a_crowded_reinforcement_keeps_to_its_bank_and_if_it_can_to_the_edge(held, keys, hexes):
    crowd = "; ".join(f"F{hex}{n} fireteam {hex}" for hex in ["0105", *held] for n in range(4))
    assert unit(moving(f"A m60a1 0105 arrives=1; {crowd}", "T t62 2060", **keys), "A").hex in hexes


def test_with_no_such_hex_it_waits_a_turn():
    keys = {"rivers": [f"0105/{hex}" for hex in ("0104", "0106", "0204", "0205")], "attack": [2]}
    game = moving("A m60a1 0105 arrives=1; B m60a1 0110", "T t62 0105; U t62 2060", **keys)
    assert not unit(game, "A").on_map
    arrived = unit(play(game, "until 2 fire; fire B T; until 2 movement"), "A")
    assert (arrived.on_map, arrived.hex) == (True, "0105")
