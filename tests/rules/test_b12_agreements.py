"""Conceding, an agreed draw, undoing past initiative, and taking orders back."""

import pytest

from firefight.engine.words import Refused
from firefight.game.verify import first_difference
from tests.rules.kit import attacks, battle, moving, play, reloaded, said, unit

DUEL = "A m60a1 0502", "T t62 0512"


def test_a_side_that_concedes_loses_whatever_the_points():
    game = battle(*DUEL, "concede", victory="{objectives: [{hex: 0502, points: 9}]}")
    assert (game.deciding, game.outcome.winner, game.outcome.points["us"]) == (None, "ussr", 9)
    assert "the US concedes" in said(reloaded(game))


def test_a_side_may_concede_in_the_middle_of_the_others_move():
    game = moving("A m60a1 0502", "T t62 0512 watch=ask", "move A 0503 0504; concede")
    assert (game.outcome.winner, unit(game, "A").hex) == ("us", "0503")


def test_a_draw_needs_both_sides():
    game = battle(*DUEL, "draw")
    assert (game.deciding, game.outcome) == ("ussr", None)
    assert play(reloaded(game), "draw").outcome.winner is None
    assert attacks(play(game, "pass; fire A T")) == [("A", "T", 9, "none")]


def test_nobody_is_offered_these_as_a_move():
    assert not {"concede", "draw", "takeback"} & {str(order).split()[0] for order in battle(*DUEL).legal_orders()}


@pytest.mark.parametrize("hidden", ["none", "open"])
def test_undo_reaches_past_initiative_which_then_falls_the_same(hidden):
    game = moving(*DUEL, rules="initiative", initiative=[6], hidden=hidden, seed=5)
    before, events = game.state, game.play("move A 0503")
    assert game.state.rolls["initiative"] > before.rolls["initiative"]
    game.undo()
    assert game.state == before
    assert game.play("move A 0503") == events


@pytest.mark.parametrize(
    ("keys", "can_undo"),
    [
        ({"ussr_batteries": "[{id: G, type: mortar}]"}, True),
        ({"ussr_mines": "[1010]"}, False),
        ({"ussr_batteries": "[{id: G, type: howitzer}]"}, False),
        ({"ussr_sensors": "[1010]", "guest_rules": "sensors"}, False),
    ],
)
def test_with_open_counters_a_move_cannot_probe_the_ground_for_free(keys, can_undo):
    assert moving(*DUEL, "move A 0503", hidden="open", **keys).can_undo == can_undo


def test_a_take_back_is_logged_and_its_dice_are_not_used_again():
    game = battle(*DUEL, "fire A T", attack=[2, 11])
    assert not game.can_undo
    game.take_back()
    assert (game.deciding, unit(game, "T").destroyed, game.can_undo) == ("us", False, False)
    assert "The US takes back" in said(game, "ussr")
    game = play(reloaded(game), "fire A T")
    assert [line.attack.roll for line in game.log() if line.attack] == [11]
    assert first_difference(game) is None


def test_taking_back_past_a_take_back_still_passes_over_every_die_seen():
    game = battle(*DUEL, "fire A T", attack=[2, 3, 11])
    game.take_back()
    play(game, "fire A T").take_back(2)
    assert [line.attack.roll for line in play(game, "fire A T").log() if line.attack] == [11]


@pytest.mark.parametrize("orders", [0, 2])
def test_only_orders_that_were_given_can_be_taken_back(orders):
    game = battle(*DUEL, "pass")
    with pytest.raises(Refused):
        game.take_back(orders)
    assert len(game.entries) == 2
