"""Random games under every mix of house rules."""

from random import Random

import pytest

from firefight.engine.scenario import HouseRule
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules import GUEST_RULES, RULES, VERBS
from firefight.rules.base.victory import points
from tests.properties.battles import decisions, random_game
from tests.properties.invariants import check_history, check_position
from tests.rules.kit import battle, play


@pytest.mark.parametrize("mix", range(64))
def test_a_game_ends_with_its_invariants_intact(mix):
    rules = [rule for bit, rule in enumerate(HouseRule) if mix >> bit & 1]
    game, dice = random_game(mix, house_rules=rules, turns=5 if mix % 13 == 11 else 2)
    for number, _ in enumerate(decisions(game, dice)):
        assert number < 2000
        check_position(game, rules)
    check_position(game, rules)
    check_history(game)
    assert game.outcome.points == {side: points(game.state, side) for side in Side}
    assert game.legal_orders() == []


def play_listed(game, dice, most):
    """Play some listed orders of each verb from their text, each from this same position. Returns the verbs."""
    by_verb, copy = {}, None
    for order in game.legal_orders():
        by_verb.setdefault(str(order).split()[0], []).append(order)
    for orders in by_verb.values():
        for order in dice.sample(orders, min(most, len(orders))):
            copy = copy or Game(game.scenario, game.entries)
            assert copy.preview(str(order)) == game.preview(order)
            copy.play(str(order))
            assert copy.entries[-1].order == str(order)
            if copy.can_undo:
                copy.undo()
            else:
                copy = None
    return set(by_verb)


@pytest.mark.parametrize("seed", [5, 7, 15])
def test_listed_orders_are_accepted_in_random_games(seed):
    game, dice = random_game(seed, turns=2)
    verbs = set()
    for number, _ in enumerate(decisions(game, dice)):
        verbs |= play_listed(game, dice, 2) if number % 4 == 0 else set()
    assert len(verbs) >= 5


def test_every_listed_order_of_every_verb_is_accepted():
    game = battle(
        "P m113 0202 flares=1; F fireteam 0202; L avlb 0102",
        "R mg_team 0302; T t62 0304 watch=ask",
        rules=" ".join(HouseRule),
        initiative=[1] * 9,
        size="[3, 4]",
        rivers="[0101/0102]",
        night="moonlit",
        us_mines="[0203]",
        us_setup="{zone: [0101-0202], mines: 2, mine_zone: [0203, 0204]}",
        us_batteries="[{id: G, type: howitzer, fpf: 0302}]",
    )
    verbs = set()
    for orders in ("", "pass", "until 1 movement", "pass; pass", "move P 0201", "until 1 artillery", "call G 0302"):
        verbs |= play_listed(play(game, orders), Random(0), most=1000)
    # These are no moves of the game, and are never listed.
    guest_verbs = {order.usage.split()[0] for rule in RULES if rule.guest for order in rule.orders}
    assert verbs == set(VERBS) - {"until", "roll", "stage", "later", "concede", "draw", "takeback"} - guest_verbs

    game = battle(
        "F fireteam 0202 flamethrower=1",
        "R mg_team 0204",
        size="[3, 4]",
        guest_rules="[defensive_fire, sensors, observed_fire, wildfire, flamethrowers]",
        us_sensors="[0101]",
        us_trip_flares="[0102]",
        us_setup="{zone: [0101-0202]}",
        us_batteries="[{id: G, type: mortar}]",
    )
    verbs = set()
    for orders in ("", "lift 0101; lift 0102", "pass", "fire F R", "pass", "pass; until 1 artillery"):
        verbs |= play_listed(play(game, orders), Random(0), most=1000)
    game = battle("F fireteam 0202 dog=yes ammo_dog=yes", "R mg_team 0203", size="[3, 4]", guest_rules="[dogs]")
    for orders in ("", "until 1 movement"):
        verbs |= play_listed(play(game, orders), Random(0), most=1000)
    verbs |= play_listed(battle("F fireteam 0202", guest_rules="[wild_animals]", animal="[0204]"), Random(0), most=1)
    assert verbs >= {order.usage.split()[0] for rule in GUEST_RULES for order in rule.orders} | {"resupply"}


def test_a_units_orders_are_its_share_of_the_list():
    game, _ = random_game(3, house_rules=[])
    game.play("until 1 movement")
    name = game.view().counters(game.deciding)[0].id
    assert game.legal_orders(name.lower()) == [order for order in game.legal_orders() if order.actor == name] != []
