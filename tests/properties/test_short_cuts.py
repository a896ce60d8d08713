"""What is shared or remembered for speed gives the answers of the plain way."""

from dataclasses import replace

import pytest
from msgspec import structs

from firefight import Game
from firefight.board import Direction
from firefight.engine.moves import Leg, total
from firefight.rules import VERBS
from firefight.rules.base.going import Pricing, going_for
from firefight.rules.base.legs import Exits
from firefight.rules.base.movement import Overrun
from firefight.rules.base.routes import _swaying, ways
from firefight.rules.base.turn import MoveTurn, ready_units
from firefight.rules.facing import FacingNumbers
from tests.properties.battles import decisions, random_game
from tests.properties.guests import ALL_GUESTS


def movement_views(seed, every):
    game, dice = random_game(seed, turns=2, guest_rules=ALL_GUESTS if seed % 2 else ())
    views = [game.view() for _ in decisions(game, dice) if isinstance(game.view().question, MoveTurn)]
    assert views
    return views[::every]


@pytest.mark.parametrize("seed", range(8))
def test_the_legal_orders_are_the_candidates_that_are_allowed(seed):
    for view in movement_views(seed, 6):
        for kind in VERBS.values():
            assert list(kind.legal(view)) == [order for order in kind.candidates(view) if order.allowed(view)]


@pytest.mark.parametrize("seed", range(8))
def test_no_overrun_in_reach_is_left_out(seed):
    for view in movement_views(seed, 2):
        tried = (
            Overrun(unit.id, way.path) for unit in ready_units(view, MoveTurn) for way in ways(view, unit).values()
        )
        teams = {enemy.hex for enemy in view.counters(view.deciding.enemy)}
        assert list(Overrun.legal(view)) == [
            order for order in tried if order.destination in teams and order.allowed(view)
        ]


@pytest.mark.parametrize("seed", range(6))
def test_the_rules_charge_alike_for_legs_of_one_sort(seed):
    for view in movement_views(seed, 20):
        exits = Exits(view.board, back=False, alike=not _swaying(view))
        for unit in view.counters(view.deciding):
            prices = {}
            for here in view.board:
                for hex, sort, *_ in exits[here]:
                    going = going_for(view, unit, Leg(here, hex))
                    price = bool(going.barred), total(going.terms), going.early_share
                    assert prices.setdefault(sort, price) == price, (unit.id, here, hex)


@pytest.mark.parametrize("seed", range(4))
def test_a_way_costs_what_its_move_does(seed):
    for view in movement_views(seed, 8):
        for unit in view.counters(view.deciding):
            pricing = Pricing(view, unit, checked=False)
            for way in [*ways(view, unit).values(), *ways(view, unit, reverse=True).values()]:
                if not view.counters_at(way.path[-1].hex):
                    assert pricing.route(way.path, None, None).cost == way.cost


def test_games_on_one_map_under_other_numbers_share_no_prices():
    view = movement_views(0, 1)[0]
    game, _ = random_game(0, house_rules=["facing"])
    tank = next(unit for unit in view.counters() if unit.is_vehicle)
    reach = []
    for factor in (1, 4):
        tables = structs.replace(game.scenario.tables, facing=FacingNumbers(reverse_factor=factor))
        rules = Game(structs.replace(game.scenario, tables=tables)).view().rules
        reach.append(len(ways(replace(view, rules=rules), structs.replace(tank, facing=Direction.N), reverse=True)))
    assert reach[0] > 3 * reach[1]
