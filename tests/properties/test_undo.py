"""Undo and reloading restore a game exactly, and buy neither a second roll nor a free look."""

import pytest
from msgspec import structs

import firefight
from firefight.engine.dice import Rolled
from firefight.engine.words import Refused
from firefight.rules.base.march import Advance, Entered
from firefight.rules.schema import DiceScript
from tests.properties.battles import decisions, random_game
from tests.rules.kit import battle, moving, play


def snapshot(game):
    return game.state, list(game.entries), game.view(), game.log("us"), game.log("ussr"), game.can_undo


@pytest.mark.parametrize("seed", range(1, 4))
def test_undo_restores_everything_and_stops_at_a_die_that_matters_or_a_secret_move(seed):
    game, dice = random_game(seed, turns=3)
    undone = kept = 0
    for order in decisions(game, dice):
        if len(game.entries) > 1:
            kinds = {type(event) for event in game.entries[-1].events}
            rolled = {event.stream for event in game.entries[-1].events if isinstance(event, Rolled)}
            if rolled - {"first", "initiative"} or (game.has_secrets and Entered in kinds):
                kept += 1
                with pytest.raises(Refused):
                    game.undo()
        before, trial = snapshot(game), firefight.Game(game.scenario, game.entries)
        events = trial.play(order)
        if trial.can_undo:
            trial.log("us")
            trial.undo()
            assert snapshot(trial) == before
            assert trial.play(order) == events
            undone += 1
    assert min(undone, kept) >= 5


def test_with_no_secrets_moves_are_undone_back_to_the_last_die():
    game = moving("A m60a1 0502", "T t62 0520")
    start = game.state
    play(game, "move A 0503; move T 0519; watch A 4")
    for _ in range(3):
        game.undo()
    assert (game.state, game.can_undo) == (start, False)


@pytest.mark.parametrize("hidden", ["face_down", "blind"])
@pytest.mark.parametrize(
    ("orders", "can_undo"),
    [
        ("mount F P", True),
        ("watch P 3", True),
        ("move P 0503", False),
        ("pivot P S", False),
        ("pass", False),
        ("until 2 fire; flare F 0508", False),
    ],
)
def test_with_secrets_no_look_is_free(hidden, orders, can_undo):
    keys = {"rules": "initiative facing", "initiative": [1] * 9, "night": "overcast", "hidden": hidden}
    game = moving("P m113 0502; F fireteam 0502 flares=1", "T t62 0570", orders, **keys)
    assert game.can_undo == can_undo


@pytest.mark.parametrize("hidden", ["face_down", "blind"])
def test_seeing_a_mission_land_cannot_be_undone(hidden):
    keys = {"hidden": hidden, "first": [1, 1, 1, 6], "ussr_batteries": "[{id: G, type: mortar, planned: [0510]}]"}
    game = battle("A m60a1 1502", "T t62 1560", "until 1 artillery; pass; call G 0510 smoke; until 2 artillery", **keys)
    assert (game.entries[-1].side, game.deciding, game.can_undo) == ("us", "us", False)


def reloaded(game, folder):
    firefight.save(game, folder / "game.yaml", force=True)
    return firefight.load(folder / "game.yaml")


def unscripted(game):
    """The same battle with every die left to the seed."""
    return firefight.Game(structs.replace(game.scenario, dice=DiceScript()))


@pytest.mark.parametrize("seed", range(3))
def test_a_reloaded_game_goes_on_as_the_first_does(seed, tmp_path):
    game, dice = random_game(seed, turns=2)
    again = None
    for number, order in enumerate(decisions(game, dice)):
        if again:
            assert (again.entries, again.state) == (game.entries, game.state)
        if number % 20 == 10:
            again = reloaded(game, tmp_path)
            assert snapshot(again) == snapshot(game)
        if again:
            again.play(order)
    assert again.outcome == game.outcome


def test_reloading_mid_move_or_before_an_attack_gives_the_same_roll(tmp_path):
    rolls = set()
    for seed in range(5):
        game = moving("A m60a1 0502", "T t62 0550", watch="ask", ussr_mines="[0504]", hidden="blind", seed=seed)
        game = unscripted(game)
        play(game, "pass" * (game.deciding == "ussr") + "; move A 0503 0504 0505")
        assert any(isinstance(step, Advance) and step.legs for step in game.state.waiting_steps)
        again = reloaded(game, tmp_path)
        assert again.play("fire T A") == game.play("fire T A")
        rolls.add(tuple(line.attack.roll for line in again.log() if line.attack))
    assert len(rolls) > 1
    assert max(map(len, rolls)) == 2


def test_other_rolls_and_orders_do_not_shift_an_attack():
    def roll(seed, orders):
        game = play(unscripted(battle("A m60a1 0502", "T t62 0527", rules="initiative", seed=seed)), orders)
        game.play("fire A T" if game.deciding == "us" else "fire T A")
        return next(line.attack.roll for line in game.log() if line.attack)

    rolls = [(roll(seed, ""), roll(seed, "until 3 fire")) for seed in range(6)]
    assert all(now == later for now, later in rolls)
    assert len(set(rolls)) > 1
