"""An exported position, written out and opened again, is the same position to everyone."""

from dataclasses import replace

import pytest
from msgspec import structs

from firefight.engine.words import Audience
from firefight.files.games import new_game
from firefight.files.tidy import scenario_text
from firefight.game.game import legal_orders
from firefight.game.snapshot import position_as_scenario
from firefight.rules.base.calls import Cancel
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.rules.base.objectives import Holding
from tests.properties.battles import decisions, random_game
from tests.properties.guests import ALL_GUESTS, EACH_AND_ALL
from tests.rules.kit import exported, fault, moving, play, unit
from tests.support import game_of, scenario_of


def comparable(view):
    """Without the order in which tags were put on and passengers got in, or how long the chain was at first."""
    units = {
        name: structs.replace(unit, tags=tuple(sorted(unit.tags, key=repr)), passengers=tuple(sorted(unit.passengers)))
        for name, unit in view.units.items()
    }
    return replace(view, units=units, chain=view.chain and structs.replace(view.chain, size=0))


def assert_exports_whole(game, every_order=False):
    again = new_game(scenario_of(scenario_text(position_as_scenario(game, len(game.entries)))), seed=1)
    assert again.deciding is game.deciding
    assert again.state.waiting_steps == game.state.waiting_steps
    for audience in Audience:
        if audience is Audience.BOTH and game.state.common:
            # What blind sides know in common comes partly from the history, which an export leaves behind.
            assert again.view(audience).units.keys() <= game.view(audience).units.keys()
        else:
            assert comparable(again.view(audience)) == comparable(game.view(audience)), audience
    kinds = None if every_order else (Fire, Cancel)
    orders = list(legal_orders(game.view(), kinds))
    assert list(legal_orders(again.view(), kinds)) == orders
    for order in orders:
        if isinstance(order, Fire | Move):
            assert again.preview(order) == game.preview(order)


@pytest.mark.parametrize(("seed", "guests"), list(enumerate([[], [], [], *EACH_AND_ALL, ALL_GUESTS])), ids=str)
def test_an_export_gives_the_same_decider_views_orders_and_odds(seed, guests):
    game, dice = random_game(seed, turns=3, guest_rules=guests)
    asked = set()
    for number, _ in enumerate(decisions(game, dice)):
        kind = type(game.view().question), game.deciding
        if kind not in asked or number % 25 == 0:
            assert_exports_whole(game, every_order=number % 50 == 25)
        asked.add(kind)
    assert len(asked) >= 6


def under_way():
    return moving("A m60a1 0502", "T t62 0512 watch=ask", "move A 0503 0504 0505")


def test_a_move_under_way_goes_on_after_an_export():
    assert unit(play(exported(under_way()), "hold"), "A").hex == "0505"


def test_an_export_that_was_edited_out_of_shape_says_what_to_delete():
    game = under_way()
    start = position_as_scenario(game, len(game.entries)).start
    message = fault("B m60a1 0502", start={"phase": "movement", "side": "us", "agenda": list(start.agenda)})
    assert "names 'A'" in message and "delete the start's 'agenda'" in message
    assert "does not fit" in fault(start={"markers": ["smoke"]})


def test_a_blind_export_does_not_show_both_an_objective_that_was_taken_unseen():
    game = game_of(
        "map: {size: [12, 5], woods: [0601-0605]}\noptions: {hidden: blind, house_rules: []}\n"
        "start: {phase: movement}\ndice: {first: [1]}\n"
        "us: {units: [{id: A1, type: m60a1, hex: 0103}]}\nussr: {units: [{id: T1, type: t62, hex: 1203}]}\n"
        "victory: {objectives: [{hex: 0203, points: 5, held_by: ussr}]}"
    )
    again = exported(play(game, "move A1 0203"))
    holders = [again.view(audience).all(Holding)["0203"].holder for audience in ("us", "ussr", "both")]
    assert holders == ["us", "ussr", None]
