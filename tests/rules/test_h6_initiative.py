"""H6: unit initiative."""

import pytest

from tests.rules.kit import battle, moving, play

US, USSR = "A m60a1 0502; B m60a1 0502; C m60a1 0502", "T t62 0520; U t62 0520"


def chain(game):
    return game.state.chain.side, game.state.chain.left


@pytest.mark.parametrize(("side", "first", "sizes"), [("us", 1, [3, 2, 2, 2, 1, 1]), ("ussr", 6, [2, 2, 1, 1, 1])])
@pytest.mark.parametrize("phase", ["fire", "movement"])
def test_the_table(side, first, sizes, phase):
    for die, size in enumerate(sizes, 1):
        assert chain(battle(rules="initiative", first=[first], initiative=[die], phase=phase)) == (side, size)


def test_a_chain_runs_out_and_a_pass_gives_up_the_rest():
    game = battle(US, USSR, rules="initiative", initiative=[2, 1, 1, 3])
    orders = ["fire A T", "fire B T", "fire T A", "pass", "pass"]
    assert [chain(play(game, order)) for order in orders[:4]] == [("us", 1), ("ussr", 2), ("ussr", 1), ("us", 3)]
    assert play(game, orders[4]).state.phase == "movement"


def test_a_zero_hands_over_the_die_and_is_no_pass():
    game = battle(US, USSR, "pass; pass", rules="initiative", initiative=[5, 6, 5, 6, 2, 3])
    assert (game.state.phase, chain(game)) == ("fire", ("us", 2))
    assert play(game, "pass; pass").state.phase == "movement"


def test_reaction_fire_takes_nothing_from_a_chain():
    game = moving(US, USSR, "move A 0503; fire T A; fire B T; pass", rules="initiative", initiative=[1, 1], watch="ask")
    assert chain(game) == ("us", 2)
    assert chain(play(game, "pass")) == ("ussr", 2)


def test_without_it_the_sides_alternate():
    assert chain(battle(US, USSR, "fire A T", initiative=[1, 1])) == ("ussr", 1)
