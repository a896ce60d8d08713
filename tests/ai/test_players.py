"""What holds of every player: legal orders, an end to every game, repeatability, and no use of secrets."""

from random import Random

import pytest

from firefight.ai import LEVELS, NAMES, player
from firefight.engine.view import view_of
from firefight.engine.words import Audience
from firefight.files.games import new_game, read_scenario
from firefight.simulation.even_fights import even_fight
from tests.ai.kit import play, verb
from tests.properties.battles import random_game
from tests.properties.twins import Twins
from tests.support import game_of, play_at_random, random_order


def transcript(name, seed):
    return [str(order) for order, _ in play(new_game(read_scenario("first-contact"), 3), name, name, seed=seed)]


@pytest.mark.parametrize("name", ["recruit", "random"])
def test_the_seed_decides_the_orders(name):
    assert transcript(name, 1) == transcript(name, 1) != transcript(name, 2)


def test_computer_is_the_veteran():
    assert transcript("computer", 1) == transcript("veteran", 1) != transcript("recruit", 1)


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="recruit, veteran, elite"):
        player("napoleon")


@pytest.mark.parametrize(("seed", "name"), list(enumerate([*NAMES, *LEVELS], 20)))
def test_advice_is_legal_when_first_asked_in_mid_game_and_often_ignored(seed, name):
    game, dice = random_game(seed)
    play_at_random(game, dice, orders=seed % 3 * 12)
    advisers, followed = {side: player(name, seed) for side in ("us", "ussr")}, 0
    while game.deciding:
        view = game.view()
        order, why = advisers[game.deciding].decide(view)
        order.check(view)
        assert why.endswith(".") and ". " not in why
        unseen = [unit.id for unit in game.state.units.values() if unit.id not in view.units]
        assert not set(why.replace("'", " ").replace(",", " ").rstrip(".").split()) & set(unseen)
        ignored = dice.random() < 0.2
        followed += not ignored
        game.play(random_order(view, dice) if ignored else order)
        assert len(game.entries) < 1000
    assert followed > 10


def test_asking_twice_gives_the_same_hint():
    game = new_game(read_scenario("last-rounds"), 1)
    advisers = {side: player("veteran") for side in ("us", "ussr")}
    while game.view().turn < 3:
        first, second = (advisers[game.deciding].decide(game.view()) for _ in range(2))
        assert first == second
        game.play(first.order)


def test_set_up_ends_after_a_player_has_meddled_with_it():
    game, dice, adviser = new_game(read_scenario("town-defence"), 1), Random(4), player("veteran")
    for _ in range(12):
        adviser.decide(game.view())
        if verb(order := random_order(game.view(), dice)) != "pass":
            game.play(order)
    for _ in range(40):
        if game.deciding == "us":
            game.play(adviser.decide(game.view()).order)
    assert game.deciding == "ussr"


@pytest.mark.parametrize("name", ["elite", "greedy", "random"])
@pytest.mark.parametrize("size", ["[1, 1]", "[1, 9]", "[9, 9]"])
def test_a_battle_with_one_side_and_no_objective_is_played_out(name, size):
    game = game_of(
        f"turns: 2\nmap: {{size: {size}}}\nus: {{units: [{{id: A1, type: m60a1, hex: 0101}}], setup: {{zone: [0101]}}}}"
    )
    play(game, name, name)
    assert game.outcome.winner is None


@pytest.mark.parametrize("side", ["us", "ussr"])
def test_the_default_level_beats_random_play_on_a_new_map(side):
    game = new_game(even_fight(41), 41)
    play(game, *(("veteran", "random") if side == "us" else ("random", "veteran")))
    assert game.outcome.winner == side


def twin_decisions(twins, name, look):
    """The observer's decisions in each twin, from players who have each seen only that game."""
    players, pairs = [player(name, 7), player(name, 7)], []
    for _ in twins.lock_step():
        if twins.games[0].deciding is twins.observer:
            pairs.append([one.decide(look(game)) for one, game in zip(players, twins.games, strict=True)])
    return pairs


@pytest.mark.parametrize(("hidden", "seed", "name"), [("blind", 4, "elite"), ("face_down", 4, "veteran")])
def test_twins_get_the_same_orders_and_reasons(hidden, seed, name):
    pairs = twin_decisions(Twins(seed, hidden), name, lambda game: game.view())
    assert {"move", "fire"} <= {verb(one.order) for one, _ in pairs}
    assert all(one == other for one, other in pairs)


def test_a_player_who_was_shown_the_secrets_would_fail_the_twin_test():
    pairs = twin_decisions(Twins(4, "blind"), "elite", lambda game: view_of(game.state, Audience.UMPIRE))
    assert any(one != other for one, other in pairs)
