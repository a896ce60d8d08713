"""A route's forecast is what the engine then offers, and neither it nor a plan depends on a secret."""

from collections import Counter

import pytest
from msgspec import structs

from firefight.engine.moves import Route
from firefight.game.game import legal_orders
from firefight.rules.base.fire import Fire
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.march import Entered
from firefight.rules.base.movement import Move
from firefight.rules.base.reaction import Opportunity, SetWatch
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.seat.autopilot import Autopilot
from firefight.seat.marches import Router
from firefight.seat.threats import covered_ground, forecast, with_shot
from tests.properties.battles import hasty_order, random_game
from tests.properties.twins import Twins


def shots_on_offer(game):
    view = game.view()
    return {order.check(view) for order in legal_orders(view, [Fire]) if order.weapon is None}


def play_and_compare(game, move, counts):
    """The enemy is asked about every shot, and takes none."""
    view = game.view()
    move = with_shot(view, move)
    route, played = move.check(view), len(game.entries)
    ahead, offered = forecast(view, route), {}
    game.play(move)
    while isinstance(question := game.view().question, Opportunity):
        offered[game.view().units[question.target].hex] = shots_on_offer(game)
        game.play(Pass())
    entered = [event.hex for entry in game.entries[played:] for event in entry.events if isinstance(event, Entered)]
    mover = game.state.units[move.unit]
    if mover.status != view.units[move.unit].status or len(entered) < len(route.legs):
        return
    if view.sees_counters_of(mover.side.enemy):
        assert {threat.hex: {shot.odds for shot in threat.shots} for threat in ahead.threats} == offered
        if offered:
            assert set(offered) <= covered_ground(view, mover.side, view.units[mover.id]).now
        if isinstance(game.view().question, HaltShot):
            assert {shot.odds for shot in ahead.shots} == shots_on_offer(game)
            counts["own shots"] += len(ahead.shots)
    else:
        # Ammunition and night sights are secret, so only the firers are compared.
        warned = {(threat.hex, shot.odds.by) for threat in ahead.threats for shot in threat.shots}
        known = {(hex, odds.by) for hex, shots in offered.items() for odds in shots if odds.by in view.units}
        assert known <= warned or view.options.night != "off"
    counts["hexes under fire"] += len(offered)
    counts["safe hexes"] += len(entered) - len(offered)


@pytest.mark.parametrize("hidden", ["none", "open", "face_down", "blind"])
def test_a_forecast_is_what_the_engine_offers_during_the_move(hidden):
    counts = Counter()
    for seed in range(8):
        game, dice = random_game(seed, hidden, turns=3)
        asking = set()
        while game.deciding:
            view = game.view()
            if view.phase != "setup" and view.deciding not in asking:
                asking.add(view.deciding)
                own = [unit.id for unit in view.units.values() if unit.side is view.deciding and not unit.destroyed]
                game.play(SetWatch(tuple(own), "ask"))
            order = hasty_order(view, dice)
            if type(order) is Move and len(asking) == 2:
                play_and_compare(game, structs.replace(order, ending=None) if order.path else order, counts)
            elif not isinstance(order, SetWatch):
                game.play(order)
    assert counts["hexes under fire"] >= 10 and counts["safe hexes"] >= 10
    assert counts["own shots"] >= 3 or hidden in ("face_down", "blind")


def what_is_shown(view, side, aim):
    units = view.counters(side)
    plans = Router(view).plans([unit.id for unit in units[:3]], aim, "column")
    shown = [plans, covered_ground(view, side, units[0])]
    if view.knows_secrets_of(side):
        autopilot = Autopilot(list(plans))
        autopilot.go(view)
        move = autopilot.next_order(view)
        shown += [move, autopilot.saved()]
        if move and isinstance(route := move.check(view), Route):
            shown.append(forecast(view, route))
    return shown


@pytest.mark.parametrize(("hidden", "seed"), [("blind", 8), ("face_down", 1), ("open", 1)])
def test_threats_and_plans_are_the_same_in_twin_games(hidden, seed):
    twins, compared = Twins(seed, hidden), 0
    for _ in twins.lock_step():
        view = twins.games[0].view()
        if compared < 6 and view.question == MoveTurn(twins.observer):
            aim = twins.games[1].state.counters(twins.keeper)[-1].hex
            for audience in twins.audiences:
                one, other = (game.view(audience) for game in twins.games)
                if one.counters(twins.observer):
                    assert what_is_shown(one, twins.observer, aim) == what_is_shown(other, twins.observer, aim)
            compared += 1
        if compared == 6:
            break
    assert compared >= 3
