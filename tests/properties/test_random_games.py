"""Random games under every mix of house rules."""

from collections import Counter
from random import Random

import pytest

from firefight.engine.dice import Dice
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import HouseRule
from firefight.engine.shots import AttackKind
from firefight.engine.units import Presence
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules import VERBS
from firefight.rules.ammunition import Supply
from firefight.rules.base.batteries import Battery
from firefight.rules.base.fire import Fired
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Attacked
from firefight.rules.base.spotting import review_all
from firefight.rules.base.turn import Activated
from firefight.rules.base.victory import points
from firefight.rules.bridge_layers import bridges
from firefight.rules.evasive import Evading
from tests.properties.battles import decisions, random_game
from tests.rules.kit import battle, play

DIRECT = (AttackKind.AIMED, AttackKind.OPPORTUNITY, AttackKind.OVERWATCH, AttackKind.HALT)


def check_position(game, rules):
    state = game.state
    holders = {}
    for unit in state.units.values():
        assert unit.hex in state.board
        assert not unit.on_map or holders.setdefault(unit.hex, unit.side) is unit.side
        assert unit.destroyed or not (unit.firepower_kill and unit.mobility_kill)
        assert unit.spent <= (2 if unit.on_foot else 5 - (bool(unit.tag(Evading)) and state.phase == "movement"))
        assert len(unit.passengers) <= unit.type.carries
        assert bool(unit.facing) == (unit.is_vehicle and "facing" in rules)
        if unit.presence is Presence.ABOARD:
            carrier = state.units[unit.carrier]
            assert (carrier.on_map, carrier.hex, unit.id in carrier.passengers) == (True, unit.hex, True)
            assert not unit.spotted
        if supply := unit.tag(Supply):
            assert min([supply.turns, *supply.rounds.values()]) >= 0
    assert all(min(battery.left.values()) >= 0 for battery in state.all(Battery).values())
    if state.phase != "setup":
        resolver = Resolver(state, Dice(0, game.scenario.dice))
        review_all(resolver)
        assert resolver.events == [], "spotting step by step differs from a full review"


def check_history(game):
    """Each event against the position that it happened in."""
    state, acts = game.opening.copy(), Counter()
    for event in (event for entry in game.entries for event in entry.events):
        match event:
            case Activated(unit=name) | Fired(unit=name):
                acts[state.turn, name, type(event)] += 1
                assert state.units[name].in_play
                # Only the shot that ends a move follows another action.
                assert not state.units[name].action or (type(event), state.units[name].action) == (Fired, "moved")
            case Entered(unit=name, hex=hex):
                unit = state.units[name]
                hexside = hex.side(hex.direction_to(unit.hex))
                assert unit.on_map and not (unit.suppressed or unit.mobility_kill)
                assert hexside not in state.board.rivers or hexside in bridges(state)
            case Attacked(odds=odds) if odds.kind in DIRECT:
                assert state.units[odds.target].spotted and not state.units[odds.by].firepower_kill
                assert 1 <= odds.column <= 10
        event.apply(state)
    assert max(acts.values()) == 1
    assert state == game.state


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
    # Scripts and trainers use these three, and they are never listed.
    assert verbs == set(VERBS) - {"until", "roll", "stage"}


def test_a_units_orders_are_its_share_of_the_list():
    game, _ = random_game(3, house_rules=[])
    game.play("until 1 movement")
    name = game.view().counters(game.deciding)[0].id
    assert game.legal_orders(name.lower()) == [order for order in game.legal_orders() if order.actor == name] != []
