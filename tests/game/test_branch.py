"""Taking over a recorded game, and exporting a position."""

from random import Random

import pytest
from msgspec import structs

from firefight import load
from firefight.engine.scenario import HouseRule
from firefight.engine.words import Side
from firefight.files.games import new_game
from firefight.files.tidy import scenario_text
from firefight.game.branch import take_over
from firefight.game.faults import faults
from firefight.game.game import Game
from firefight.game.snapshot import position_as_scenario
from firefight.game.verify import first_difference
from firefight.rules.ammunition import PaidFor
from firefight.rules.base.batteries import Battery
from firefight.rules.base.mines import Minefield
from firefight.rules.base.sight import Smoke
from firefight.rules.base.turn import FireTurn, MoveTurn
from firefight.rules.base.victory import points
from firefight.rules.bridge_layers import bridges
from firefight.rules.night import Flare, HandFlares
from tests.properties.battles import random_battle, random_options
from tests.support import play_at_random, scenario_of


def random_game(seed):
    dice = Random(seed)
    game = Game(random_battle(seed, random_options(dice, ["none", "face_down", "blind"][seed % 3])))
    return play_at_random(game, dice, orders=110)


def essentials(state):
    units = {
        unit.id: structs.replace(unit, spent=0, entered_hex=False, facing=None, tags=(), passengers=())
        for side in Side
        for unit in state.in_play(side)
    }
    details = [
        (unit.facing, sorted(repr(tag) for tag in unit.tags if tag != HandFlares(0) and not isinstance(tag, PaidFor)))
        for side in Side
        for unit in state.in_play(side)
    ]
    batteries = [(battery.plan.targets, battery.left, battery.mission) for battery in state.all(Battery).values()]
    markers = [dict(state.all(kind)) for kind in (Minefield, Smoke, Flare)]
    turn = state.turn, state.phase, state.question, state.chain.left, state.passed
    return turn, units, details, batteries, markers, bridges(state), [points(state, side) for side in Side]


@pytest.mark.parametrize("seed", range(9))
def test_an_exported_position_opens_as_that_position(seed):
    game, compared = random_game(seed), 0
    for orders in range(0, len(game.entries), 6):
        then = take_over(game, orders).state
        exported = new_game(scenario_of(scenario_text(position_as_scenario(game, orders))), seed)
        assert exported.deciding
        if isinstance(then.question, FireTurn | MoveTurn):
            assert essentials(exported.state) == essentials(then)
            compared += 1
    assert compared > 3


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
