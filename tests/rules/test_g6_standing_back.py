"""G6: standing back from a treeline."""

import pytest

from firefight.ai import player
from tests.rules.kit import battle, column, play, refusal, unit


def at_trees(us="A m60a1 0505", ussr="T t62 0509", orders="", treelines="[0505/0506]", **keys):
    return battle(us, ussr, orders, guest_rules="fields", treelines=treelines, **keys)


@pytest.mark.parametrize(("back", "expected"), [("no", [9, 8]), ("yes", ["G6", "G6"])])
def test_a_unit_sees_and_is_seen_through_its_treeline_unless_it_stands_back(back, expected):
    game = at_trees(f"A m60a1 0505 stand_back={back}", hidden="open")
    assert [column(game, "A", "T"), column(game, "T", "A")] == expected


@pytest.mark.parametrize("hex", ["0506", "0501"])
def test_a_neighbour_and_a_line_that_misses_the_trees_still_see(hex):
    assert column(at_trees("A m60a1 0505 stand_back=yes", f"T t62 {hex}"), "T", "A") in (8, 9)


@pytest.mark.parametrize(("trees", "expected"), [("[0505/0604]", 9), ("[0505/0604, 0505/0605]", "G6")])
def test_through_a_corner_it_takes_trees_on_both_hands(trees, expected):
    assert column(at_trees("A m60a1 0505 stand_back=yes", "T t62 0905", treelines=trees), "A", "T") == expected


def test_it_is_changed_once_a_turn_with_no_activation_and_not_after_acting():
    game = at_trees(hidden="face_down")
    assert refusal(game, "stand_back A") == "G6"
    play(game, "until 1 movement; stand_back A")
    assert (unit(game, "A").spotted, unit(game, "T").spotted, game.deciding) == (False, False, "us")
    assert refusal(game, "close_up A") == "G6"
    play(game, "until 2 fire; close_up A; fire A T; until 2 movement")
    assert refusal(game, "stand_back A") == "G6"


def test_a_unit_that_stands_back_comes_up_to_the_trees_unseen():
    game = at_trees("A m60a1 0504", orders="stand_back A; move A 0505", phase="movement", hidden="blind")
    assert not unit(game, "A").spotted


def test_passengers_see_what_their_carrier_sees():
    assert column(at_trees("P m113 0505 stand_back=yes; F mg_team in=P", "R rifle_team 0508"), "F", "R") == "G6"


def test_the_computer_closes_up_to_fight_and_stands_back_what_cannot():
    game = at_trees("A m60a1 0505 stand_back=yes; L avlb 0505", phase="movement", watch="ask")
    computer = player("veteran", 1)
    for _ in range(2):
        game.play(computer.decide(game.view()).order)
    assert [entry.order for entry in game.entries[1:]] == ["close_up A", "stand_back L"]
