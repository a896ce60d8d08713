"""B2: phases, who goes first, passing, and one action a turn."""

import pytest

from tests.rules.kit import battle, moving, play, refusal, unit

US, USSR = "A m60a1 0502; B m60a1 0602", "T t62 0517"


def where(game):
    return game.state.turn, game.state.phase, game.deciding


@pytest.mark.parametrize(("die", "side"), [(1, "us"), (3, "us"), (4, "ussr"), (6, "ussr")])
@pytest.mark.parametrize("phase", ["fire", "movement"])
def test_a_die_picks_who_goes_first(phase, die, side):
    assert battle(first=[die], phase=phase).deciding == side


def test_every_decision_of_an_empty_turn_is_asked():
    game = battle(first=[4, 1, 4])
    assert [where(game)] + [where(play(game, "pass")) for _ in range(6)] == [
        (1, "fire", "ussr"),
        (1, "fire", "us"),
        (1, "movement", "us"),
        (1, "movement", "ussr"),
        (1, "artillery", "us"),
        (1, "artillery", "ussr"),
        (2, "fire", "ussr"),
    ]


def test_a_side_that_passed_may_act_again_and_both_must_then_pass():
    game = battle(US, USSR, "pass; fire T A; fire A T; pass")
    assert where(game) == (1, "fire", "us")
    assert where(play(game, "pass"))[1] == "movement"


@pytest.mark.parametrize(
    ("orders", "order", "rule"),
    [
        ("fire A T; pass", "fire A T", "B2"),
        ("fire A T; pass", "fire B T", None),
        ("fire A T; until 1 movement", "move A 0503", "B2"),
        ("until 1 movement; move A 0503; pass", "move A 0504", "B2"),
        ("fire A T; until 2 fire", "fire A T", None),
        ("", "move A 0503", "B2"),
        ("", "fire T A", "B2"),
        ("until 1 movement", "fire A T", "B2"),
        ("until 1 artillery", "fire A T", "B2"),
        ("until 1 artillery", "move A 0503", "B2"),
        ("until 2 movement", "until 2 fire", "B2"),
        ("until 2 movement", "until 2 movement", None),
    ],
)
def test_a_unit_acts_once_a_turn_in_its_phase(orders, order, rule):
    assert refusal(battle(US, USSR, orders), order) == rule


def test_recovery_lifts_suppression_but_not_damage():
    game = battle(US, USSR, "fire A T; until 1 movement", attack=[9])
    assert unit(game, "T").status == ["suppressed", "mobility_kill"]
    assert unit(play(game, "pass; pass"), "T").status == ["mobility_kill"]


def test_points_spent_are_forgotten_with_the_turn():
    game = moving(US, "", "move A 0503 0504; until 1 artillery")
    assert unit(game, "A").spent == 2
    assert unit(play(game, "until 2 fire"), "A").spent == 0


@pytest.mark.parametrize(
    ("order", "reached"),
    [
        ("until 1 fire", (1, "fire", "us")),
        ("until 2 recovery", (2, "artillery", "us")),
        ("until 9 fire", (3, "over", None)),
    ],
)
def test_until_stops_at_the_first_decision_or_the_end(order, reached):
    assert where(battle(orders=order, turns=3)) == reached
