"""What the computer does with each guest rule, in a position that calls for it and one that does not."""

from functools import partial

import pytest

from firefight.rules.guest.wildfire.dominoes import Blaze
from tests.ai.kit import advice, orders, play, verb
from tests.ai.test_players import twin_decisions
from tests.properties.guests import ALL_GUESTS
from tests.properties.soak import PAIRINGS, soak
from tests.properties.twins import Twins
from tests.rules import kit

# With any other standing order the computer's first advice is to change it.
battle, moving = partial(kit.battle, watch="ask"), partial(kit.moving, watch="ask")


def goal(hex):
    return f"{{objectives: [{{hex: {hex}, points: 8, held_by: ussr}}]}}"


def test_it_goes_on_overwatch_after_firing_and_takes_the_extra_shot():
    keys = {"guest_rules": "[defensive_fire]", "checks": [8], "watch": "ask", "size": "[9, 20]", "first": [1, 6]}
    game = battle("A m60a1 0502", "T t62 0512; U t62 0513", "fire A T; pass", **keys)
    assert str(advice(game).order) == "overwatch A"
    kit.play(game, "overwatch A; pass; move U 0413")
    assert str(advice(game).order) == "fire A U"


def test_a_unit_that_must_advance_does_not_go_on_overwatch():
    game = battle("F fireteam 0502", "R spg9_team 0545", guest_rules="[defensive_fire]", victory=goal("0506"), turns=2)
    assert verb(advice(game).order) == "pass"


@pytest.mark.parametrize(("sensors", "shelled"), [("[0510]", True), ("[]", False)])
def test_it_shells_a_listed_target_where_a_sensor_reports(sensors, shelled):
    game = moving(
        "F fireteam 0502",
        "R rifle_team 0511",
        "pass; move R 0510; until 1 artillery",
        guest_rules="[sensors]",
        hidden="blind",
        comms=1,
        turns=3,
        woods="[0106-2006]",
        us_sensors=sensors,
        us_batteries="[{id: G, type: howitzer, planned: [0510]}]",
    )
    assert (str(advice(game).order) == "call G 0510 he") == shelled


@pytest.mark.parametrize(("friend", "calls"), [("0502", True), ("0519", False)])
def test_it_calls_observed_fire_unless_its_own_men_are_close(friend, calls):
    keys = {"guest_rules": "[observed_fire]", "us_batteries": "[{id: G, type: howitzer}]", "turns": 6}
    game = battle(f"F fireteam {friend}", "R rifle_team 0520", "until 1 artillery", **keys)
    assert (verb(advice(game).order) in ("call", "range")) == calls


def test_it_corrects_a_ranging_shell_and_fires_for_effect():
    keys = {"guest_rules": "[observed_fire]", "us_batteries": "[{id: G, type: mortar}]", "turns": 6}
    dice = {"radio": [10], "scatter": [4, 1], "clock": [6, 6]}
    game = battle(
        "F fireteam 0502", "R rifle_team 0520", "until 1 artillery; range G 0520; until 2 artillery", **keys, **dice
    )
    assert str(advice(game).order) == "call G 0520 he"


def test_it_opens_a_firefight_beyond_the_tables_range_and_returns_fire():
    game = battle("F fireteam 0502", "R rifle_team 0516", guest_rules="[firefights]", watch="ask")
    first = advice(game)
    assert (str(first.order), "4d8" in first.why) == ("fire F R", True)
    game.play(first.order)
    assert str(advice(game).order) == "fire R F"


def test_it_drives_round_a_wall_when_the_gap_is_near():
    walls = "[0404/0405, 0404/0505, 0504/0505, 0505/0604]"
    keys = {"guest_rules": "[vehicle_drills]", "compound_walls": walls, "victory": goal("0507"), "turns": 3}
    game = moving("A m60a1 0503", "R mg_team 2070", checks=[1] * 9, **keys)
    play(game)
    assert game.outcome.winner == "us"
    assert "checks" not in game.state.rolls


def test_an_empty_launcher_waits_by_its_carrier_before_it_advances():
    keys = {"guest_rules": "[vehicle_drills]", "victory": goal("0508"), "checks": [8], "turns": 4}
    game = moving("P m113 0502; D dragon_team 0502 reloads_from=P rounds=dragon:0", "R mg_team 2070", **keys)
    assert [view.turn for order, view in play(game, until="move") if verb(order) == "move"] == [2]


def test_it_fires_from_behind_a_treeline_rather_than_wait_where_it_sees_nothing():
    trees = (
        "[" + ", ".join(f"{c:02}06/{c:02}07, {c:02}{6 + c % 2:02}/{c + 1:02}{7 - c % 2:02}" for c in range(1, 9)) + "]"
    )
    keys = {"guest_rules": "[fields]", "treelines": trees, "size": "[9, 14]", "turns": 4}
    game = moving("A m60a1 0503", "B m113 0512", unit_types="{m113: {side: both}}", **keys)
    assert orders(play(game), "fire")


def test_it_steps_away_from_a_fire():
    game = moving("F fireteam 0505", "R mg_team 2070", guest_rules="[wildfire]", fires="[0504]")
    assert advice(game).order.destination.distance(game.view().all(Blaze)["0504"].hex) > 1


@pytest.mark.parametrize(("turns", "rolls_again"), [(1, True), (9, False)])
def test_it_starts_a_fire_beside_its_own_tank_only_when_that_no_longer_matters(turns, rolls_again):
    game = battle("A m60a1 0502", "B bmp 0542", "fire A B", guest_rules="[wildfire]", turns=turns)
    assert (verb(advice(game).order) == "ignite") == rolls_again


def test_it_spreads_fire_toward_the_enemy():
    keys = {"guest_rules": "[wildfire]", "start": "{phase: movement, dominoes: {0510: [2, 4]}}", "upkeep": [2, 4]}
    game = moving("F fireteam 0502", "R rifle_team 0512", "pass; pass", **keys)
    assert str(advice(game).order) == "ignite 0511"


@pytest.mark.parametrize("pairing", [("veteran", "elite"), ("recruit", "random")])
def test_it_finishes_a_game_with_every_guest_rule(pairing):
    assert soak(PAIRINGS.index(pairing), ALL_GUESTS).outcome


def test_twins_get_the_same_orders_under_the_guest_rules():
    """A run ends once the rules must disclose a difference, so pairs are checked until one has got as far as moving."""
    for seed in range(21, 31):
        pairs = twin_decisions(Twins(seed, "blind", guest_rules=ALL_GUESTS), "veteran", lambda game: game.view())
        assert all(one == other for one, other in pairs)
        if "move" in {verb(one.order) for one, _ in pairs}:
            return
    pytest.fail("no pair of twins got as far as moving")
