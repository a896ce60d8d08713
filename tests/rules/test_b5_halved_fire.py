"""B5: night and low ammunition each ask for a confirming d6."""

import pytest

from firefight.engine.words import Result
from tests.rules.kit import attacks, battle, column, handfuls, odds, play, reloaded, said, unit

NIGHT = {"night": "moonlit"}
LOW = {"ammo": "on"}


def shot(orders="", **keys):
    """Column 8, and A is low on ammunition if that is counted."""
    return battle("A m60a1 0502 ammo=0", "T t62 0517", orders, **keys)


@pytest.mark.parametrize(("keys", "share"), [({}, 1), (NIGHT, 1 / 2), (LOW, 1 / 2), (NIGHT | LOW, 1 / 4)])
def test_each_halving_halves_the_chance_of_every_result(keys, share):
    game = shot(**keys)
    whole = {Result.K: 21, Result.KF: 5, Result.KMS: 4, Result.S: 3}
    expected = {result: ways * share for result, ways in whole.items()} | {Result.NONE: 36 - 33 * share}
    assert (column(game, "A", "T"), odds(game, "A", "T").chances(game.state.tables)) == (8, expected)


@pytest.mark.parametrize("keys", [NIGHT, LOW])
@pytest.mark.parametrize(("roll", "result"), [(7, Result.K), (8, Result.KF), (9, Result.KMS), (10, Result.S)])
@pytest.mark.parametrize(("die", "stands"), [(3, False), (4, True)])
def test_a_result_stands_on_four_or_more(keys, roll, result, die, stands):
    game = shot("fire A T", attack=[roll], confirm=[die], **keys)
    assert attacks(game) == [("A", "T", 8, result if stands else Result.NONE)]
    assert (handfuls(game, "Confirm"), bool(unit(game, "T").status)) == ([(6, [die])], stands)


@pytest.mark.parametrize(("dice", "stands"), [([4, 4], True), ([3, 6], False), ([6, 3], False)])
def test_two_halvings_roll_both_dice_and_need_both(dice, stands):
    game = reloaded(shot("fire A T", attack=[2], confirm=dice, **NIGHT, **LOW))
    assert (handfuls(game, "Confirm"), unit(game, "T").destroyed) == ([(6, dice)], stands)


@pytest.mark.parametrize(("keys", "roll"), [(NIGHT, 11), ({}, 2)])
def test_neither_a_miss_nor_full_fire_is_confirmed(keys, roll):
    assert "confirm" not in shot("fire A T", attack=[roll], **keys).state.rolls


def test_rifles_at_night_and_low_still_fire_into_the_next_hex_of_a_town():
    game = battle("F fireteam 0502 ammo=0", "R rifle_team 0503", town="[0503]", **NIGHT, **LOW)
    assert column(game, "F", "R") == 7 - 3


@pytest.mark.parametrize(("die", "hex"), [(3, "0515"), (4, "0516")])
def test_only_a_confirmed_result_ends_a_move(die, hex):
    keys = {"phase": "movement", "attack": [9], "confirm": [die], **NIGHT}
    assert unit(battle("A m60a1 0502 watch=1", "T t62 0517", "pass; move T 0516 0515", **keys), "T").hex == hex


@pytest.mark.parametrize(("dice", "result"), [([3, 6], Result.NONE), ([4, 1], Result.K)])
def test_area_fire_confirms_once_for_the_hex(dice, result):
    game = battle("A m60a1 0502", "R mg_team 0505; Q mg_team 0505", "area A 0505", attack=[2], confirm=dice, **NIGHT)
    assert ([attack[3] for attack in attacks(game)], game.state.rolls["confirm"]) == ([result] * 2, 1)


@pytest.mark.parametrize("roll", range(2, 13))
@pytest.mark.parametrize("die", [3, 4])
def test_confirming_area_fire_tells_nothing_of_a_hidden_team(roll, die):
    keys = {"attack": [roll], "confirm": [die], "hidden": "blind", "woods": "[0507]", **NIGHT}
    empty, held = (battle("A m60a1 0502", f"R mg_team {hex}", "area A 0507", **keys) for hex in ("2060", "0507"))
    assert not unit(held, "R").spotted
    assert (empty.log("us"), empty.state.rolls) == (held.log("us"), held.state.rolls)


def test_the_dice_of_an_unseen_firer_do_not_tell_its_ammunition():
    def told(turns, audience):
        keys = {"attack": [2], "confirm": [6, 6], "hidden": "blind", "night": "overcast", "ammo": "on"}
        keys |= {"tables": "{night: {muzzle_flash: 10}}"}
        game = battle(f"A m60a1 0502 ammo={turns} night_vision=yes", "T t62 0517", "fire A T", **keys)
        assert unit(game, "T").destroyed
        return game.log(audience)

    assert told(0, "ussr") == told(5, "ussr")
    assert told(0, "us") != told(5, "us")


@pytest.mark.parametrize(("die", "words"), [(3, "rolls 7, not confirmed with 3"), (4, "rolls 7, confirmed with 4")])
def test_the_log_gives_the_die(die, words):
    assert words in said(shot("fire A T", attack=[7], confirm=[die], **NIGHT))


def test_a_shot_that_goes_ahead_after_a_misfire_is_confirmed_too():
    game = reloaded(shot("fire A T", attack=[12, 2], confirm=[3], guest_rules="wildfire", **NIGHT))
    assert attacks(play(game, "ignite 0501")) == [("A", "T", 8, Result.NONE)]
