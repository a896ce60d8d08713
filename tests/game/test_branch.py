"""Taking over a recorded game, and exporting a position."""

from random import Random

import pytest
from msgspec import structs

from firefight import load
from firefight.engine.scenario import HouseRule
from firefight.game.branch import take_over
from firefight.game.faults import faults
from firefight.game.game import Game
from firefight.game.opening import with_options
from firefight.game.snapshot import position_as_scenario
from firefight.game.verify import first_difference
from tests.properties.battles import random_battle, random_options
from tests.support import game_of, play_at_random


def random_game(seed):
    dice = Random(seed)
    game = Game(random_battle(seed, random_options(dice, ["none", "face_down", "blind"][seed % 3])))
    return play_at_random(game, dice, orders=110)


@pytest.mark.parametrize("rule", HouseRule)
def test_taking_over_with_a_rule_switched_gives_a_legal_game(rule):
    for seed in range(3):
        game = random_game(seed)
        options = game.scenario.options
        switched = tuple(other for other in HouseRule if (other in options.house_rules) != (other is rule))
        branch = take_over(game, len(game.entries) // 2, structs.replace(options, house_rules=switched))
        assert branch.scenario.options.house_rules == switched and not faults(branch.scenario)
        assert first_difference(play_at_random(branch, Random(seed), orders=25)) is None


def test_taking_over_keeps_the_history_and_leaves_the_original_alone():
    game = load("example-first-contact")
    entries = list(game.entries)
    same, fresh = take_over(game, 20), take_over(game, 20, seed=99)
    assert same.entries == fresh.entries == entries[:21]
    for entry in entries[21:]:
        same.play(entry.order)
    assert same.entries == entries == game.entries

    play_at_random(fresh, Random(1))
    assert first_difference(fresh) is None
    assert fresh.log() != play_at_random(take_over(game, 20), Random(1)).log()


INTERRUPTED = """
map: {size: [9, 12]}
start: {phase: movement}
dice: {first: [1], initiative: [%d]}
us: {units: [{id: A, type: m60a1, hex: 0502, facing: S}, {id: B, type: m60a1, hex: 0202, facing: S}]}
ussr: {units: [{id: T, type: t62, hex: 0512}]}
"""


def interrupted_move(initiative):
    game = game_of(INTERRUPTED % initiative, 1)
    for order in ("pass", "pass", "move A 0503 0504 0505"):
        game.play(order)
    assert game.view().question.interrupts
    options = game.scenario.options
    return game, structs.replace(options, house_rules=options.house_rules[1:])


def test_taking_over_under_other_rules_leaves_out_a_move_under_way():
    game, options = interrupted_move(6)
    view = take_over(game, len(game.entries), options).view()
    assert (str(view.units["A"].hex), view.units["A"].action) == ("0502", None)
    assert view.chain == game.view().chain


def test_an_export_under_other_rules_spends_the_activation_under_way():
    sides = set()
    for initiative in (1, 6):
        game, options = interrupted_move(initiative)
        chain = game.view().chain
        position = with_options(position_as_scenario(game, len(game.entries)), options)
        view = Game(structs.replace(position, seed=1)).view()
        if chain.left > 1:
            assert (view.chain.side, view.chain.left) == (chain.side, chain.left - 1)
        else:
            assert view.chain.side is chain.side.enemy
        sides.add(view.chain.side)
    assert len(sides) == 2
