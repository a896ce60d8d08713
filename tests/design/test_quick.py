from functools import cache
from random import Random

import pytest

from firefight.board import Sight
from firefight.design.country import Amount, Country, Water, generate_map
from firefight.design.quick import Strength, quick_battle
from firefight.game.faults import faults
from firefight.simulation.match import Match, play


@cache
def usual(seed):
    return quick_battle(seed, generate_map(seed, Country((24, 14))), Strength.PATROL)


def starts(force):
    return [unit.hex for unit in force.units if unit.hex]


@pytest.mark.parametrize("seed", range(9))
def test_a_battle_is_legal_on_any_country(seed):
    dice = Random(seed)
    size = ((10, 10), (10, 24), (26, 12))[seed // 3]
    country = Country(size, *(dice.choice(list(Amount)) for _ in range(3)), dice.choice(list(Water)), seed % 2 == 0)
    battle = quick_battle(seed, generate_map(seed, country), list(Strength)[seed % 3])
    assert faults(battle) == []
    assert len(battle.victory.objectives) == 3
    assert max(hex.column for hex in starts(battle.us)) < min(hex.column for hex in starts(battle.ussr))
    assert {goal.hex for goal in battle.victory.objectives}.isdisjoint(starts(battle.us) + starts(battle.ussr))


@pytest.mark.parametrize("seed", range(4))
def test_in_hilly_country_the_sides_start_out_of_sight(seed):
    battle = usual(seed)
    sight = Sight(battle.map.board(battle.tables.heights))
    assert not any(sight.clear(one, other) for one in starts(battle.us) for other in starts(battle.ussr))


def test_the_seed_fixes_the_battle_but_not_its_dice():
    assert quick_battle(0, usual(0).map, Strength.PATROL) == usual(0) != quick_battle(1, usual(0).map, Strength.PATROL)
    assert usual(0).seed is None


def test_a_battle_can_be_played_to_its_end_with_points_scored():
    assert sum(play(Match(usual(1), "greedy", "greedy", seed=1)).points.values()) > 0
