"""What is shown is what is rolled."""

from collections import Counter
from itertools import product

import pytest

from firefight.engine.dice import Dice
from firefight.engine.resolver import Resolver
from firefight.engine.words import Result
from firefight.rules.base.fire import Area, Fire, with_cover
from firefight.rules.base.results import ATTACK, Attacked
from firefight.rules.schema import DiceScript
from tests.properties.battles import decisions, random_game
from tests.rules.kit import battle

THROWS = [sum(faces) for faces in product(range(1, 7), repeat=2)]


def thrown(game, order, target):
    """The attack on the target, for each of the 36 throws, with each way that the confirming dice can fall."""
    preview = game.preview(order)
    # A 3 stands for the three faces that fail, and a 4 for the three that confirm.
    for total, confirm in product(THROWS, product((3, 4), repeat=len(preview.halvings))):
        state = game.state
        attack = (total,) * (state.rolls.get("attack", 0) + 1)
        script = DiceScript(attack=attack, confirm=(1,) * state.rolls.get("confirm", 0) + confirm)
        resolver = Resolver(state, Dice(game.scenario.seed, script))
        order.resolve(resolver, preview)
        yield next(event for event in resolver.events if isinstance(event, Attacked) and event.odds.target == target)


def test_shown_chances_are_those_of_all_36_throws():
    kinds, columns, halvings = set(), set(), set()
    for seed in range(40):
        game, dice = random_game(seed, turns=3)
        for order in decisions(game, dice):
            if isinstance(order, Fire):
                shown = game.preview(order)
                made = list(thrown(game, order, order.target))
                assert all(attack.odds == shown for attack in made)
                assert Counter(attack.result for attack in made) == {
                    result: ways * len(made) / 36 for result, ways in shown.chances(game.view().tables).items() if ways
                }
                halvings.add(len(shown.halvings))
                kinds.add(shown.kind)
                columns.add(shown.column)
        if kinds == {"aimed", "opportunity", "overwatch", "halt"} and len(columns) >= 8 and halvings >= {0, 1}:
            return
    pytest.fail(f"the games met only {kinds} on columns {columns}, halved {halvings} times")


def test_so_are_those_of_area_fire_once_cover_is_added():
    game = battle("A m60a1 0502", "R mg_team 0505", woods="[0505]")
    order = Area("A", game.state.units["R"].hex)
    shown = with_cover(game.view(), game.preview(order)).chances(game.view().tables)
    assert Counter(attack.result for attack in thrown(game, order, "R")) == +Counter(shown)
    assert (shown[Result.K], shown[Result.S]) == (3, 12)


def test_seeded_dice_are_fair():
    dice = Dice(7, DiceScript())
    totals = Counter(dice.roll(ATTACK, number) for number in range(7200))
    expected = {total: 200 * ways for total, ways in Counter(THROWS).items()}
    assert set(totals) == set(expected)
    # Chi-squared with ten degrees of freedom passes 30 once in a thousand.
    assert sum((totals[total] - mean) ** 2 / mean for total, mean in expected.items()) < 30
