"""The elite's look-ahead: its tables against the engine, its games against sums done by hand, and what it finds."""

import numpy as np
import pytest

from firefight.ai import player
from firefight.ai.lookahead.outlook import edge, forecast, strength
from firefight.ai.lookahead.playout import ENEMY, FRIEND, Playout
from firefight.ai.lookahead.samples import draw
from firefight.ai.lookahead.scope import WHOLE_FORCE, whole_force
from firefight.ai.lookahead.search import LookAhead
from firefight.engine.words import Refused, Side
from firefight.files.games import new_game
from firefight.rules.base.fire import Fire
from firefight.rules.base.turn import FireTurn
from firefight.simulation.even_fights import even_fight
from tests.ai.kit import advice, play, situation_of
from tests.ai.test_tactics import battle, objective, units


def fight_of(game):
    situation = situation_of(game)
    return situation, LookAhead(situation, whole_force(situation)).fight


def test_its_tables_give_the_engines_odds():
    game, players, compared = new_game(even_fight(1), 1), {side: player("greedy") for side in Side}, 0
    while game.deciding and compared <= 10:
        view = game.view()
        if isinstance(view.question, FireTurn) and any(shot.allowed(view) for shot in Fire.candidates(view)):
            situation, fight = fight_of(game)
            own, other = fight.forces
            for firer, row in zip(own.units, own.homes, strict=True):
                for target, column in zip(other.units, other.homes, strict=True):
                    # At a corner the tables take one hexside.
                    plain = not firer.suppressed and len(target.hex.sides_toward(firer.hex)) == 1
                    try:
                        odds = Fire(firer.id, target.id).check(view)
                    except Refused:
                        continue
                    if plain and not any(tag.status for tag in target.tags):
                        harm = fight.attacks[FRIEND].aimed.harms[row, column]
                        assert harm == pytest.approx(situation.gunnery.harm_of(odds))
                        compared += 1
        game.play(players[game.deciding].decide(view).order)
    assert compared > 10


def test_a_duel_comes_out_as_the_results_table_says():
    game = battle(units("A1 m60a1 0304 SE"), units("T1 t62 1104 NW"), options="house_rules: []", phase="movement")
    situation, fight = fight_of(game)
    playout = Playout(fight, draw(situation, *fight.forces, 2, rolled=False), np.ones((1, 1), dtype=bool))
    playout.passes[:] = 2
    playout.play_out()
    # On column 9, 26 rolls in 36 destroy, and another 4 take the gun.
    killed, answers = 26 / 36, 6 / 36
    first, second = playout.sides[ENEMY].alive[:, 0]
    assert first == pytest.approx(1 - killed)
    assert 1 - killed * answers < second < 1 - killed * answers / 2


def test_a_doubtful_contact_is_there_in_its_share_of_the_samples():
    game = battle(
        units("A1 m60a1 0304 SE"),
        units("T1 rifle_team 1504"),
        "size: [20, 7], woods: [1504]",
        hidden="face_down",
        phase="movement",
    )
    situation, fight = fight_of(game)
    beliefs = fight.forces[ENEMY].beliefs
    assert 0 < min(beliefs) < max(beliefs) < 1
    present = draw(situation, *fight.forces, 40, rolled=False).present
    assert present.mean(axis=0) == pytest.approx(beliefs, abs=0.03)
    assert present.sum(axis=1).max() == 1


@pytest.mark.parametrize(("last_turn", "sees"), [(1, True), (2, False)])
def test_the_next_fire_phase_is_played_without_the_smoke_that_will_have_cleared(last_turn, sees):
    phase = f"movement, smoke: {{0704: {last_turn}}}"
    game = battle(units("A1 m60a1 0304 SE"), units("T1 t62 1104 NW"), options="house_rules: []", phase=phase)
    assert (fight_of(game)[1].attacks[FRIEND].aimed.harms[0, 0] > 0) == sees


def test_the_outlook_favours_the_side_that_is_nearer_and_stronger():
    def chance(march, power, covers=False):
        one, turns = np.ones((1, 1)), np.full((1, 1), 3.0)
        own = strength(one, one, power * one, np.full((1, 1, 1), march), np.full((1, 1, 1), covers), turns)
        other = strength(one, one, one, np.full((1, 1, 1), 1.5), np.full((1, 1, 1), False), turns)
        return edge(*forecast(own, other, np.zeros((1, 1)), np.array([6.0]), 3))[0]

    assert chance(1.5, 1) == 0 < chance(1.5, 1, covers=True)
    assert chance(4, 1) < chance(2, 1) < 0 < chance(1, 1) < chance(1, 2)


@pytest.mark.parametrize(("earned", "dashes"), [(0, True), (9, False)])
def test_on_the_last_turn_it_runs_a_gauntlet_only_if_it_must(earned, dashes):
    game = battle(
        f"points: {earned}, " + units("A1 m60a1 0304 SE"),
        "points: 1, " + units("T1 t62 1404 NW"),
        "size: [20, 7], woods: [0401-0405]",
        "victory: {objectives: [{hex: 0607, points: 6, held_by: ussr}]}",
        options="house_rules: []",
        phase="movement",
        turns=1,
    )
    order = advice(game, "elite").order
    assert ("0607" in str(order)) == dashes


def test_a_point_behind_on_the_last_turn_it_takes_a_poor_chance_rather_than_a_sure_loss():
    game = battle(
        units("A1 m60a1 0304 SE"),
        "points: 1, " + units("T1 t62 0904 SE"),
        "size: [20, 7], woods: [0401-0405]",
        "victory: {objectives: [{hex: 2007, points: 1}]}",
        options="house_rules: []",
        phase="movement",
        turns=1,
    )
    assert str(advice(game, "elite").order).endswith("halt")


def test_a_force_too_large_to_play_out_whole_still_takes_its_objective():
    tanks = [f"A{number} m60a1 0{1 + number // 7}0{1 + number % 7} SE" for number in range(WHOLE_FORCE + 1)]
    game = battle(units(*tanks), units("T1 t62 2007 NW"), more=objective("0704"), turns=2, phase="movement")
    assert not whole_force(situation_of(game))
    play(game, "elite")
    assert game.outcome.winner is Side.US
