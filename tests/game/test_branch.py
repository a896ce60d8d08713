"""Taking over a recorded game, and exporting a position."""

from random import Random

import pytest
from msgspec import structs

from firefight import load
from firefight.engine.scenario import HouseRule
from firefight.game.branch import take_over
from firefight.game.faults import faults
from firefight.game.game import Game
from firefight.game.verify import first_difference
from tests.properties.battles import random_battle, random_options
from tests.support import play_at_random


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
