"""G12. F in 0502 fires south at R in 0506."""

from itertools import product
from math import prod

import pytest
from msgspec import structs

import firefight
from firefight.engine.words import Result, Side
from firefight.reports.figures.luck import luck_of
from firefight.reports.figures.replay import rolled_attacks
from firefight.rules.base.fire import Fire
from firefight.rules.base.victory import points
from firefight.rules.guest.civilians import Alarm, Crowd
from firefight.rules.guest.firefights.teams import figures
from tests.rules.kit import battle, exported, fault, odds, play, reloaded, said, unit

KILLS, SUPPRESSES = 2, 6
MORTAR = "[{id: G, type: mortar, planned: [0510]}]"


def village(civilians, orders="fire F R", us="F fireteam 0502", ussr="R rifle_team 0506", also="", **keys):
    return battle(us, ussr, orders, guest_rules=f"[civilians{also}]", civilians=f"[{civilians}]", **keys)


def crowds(game):
    return sorted(game.state.all(Crowd))


@pytest.mark.parametrize(
    ("hex", "die", "spared"), [("0507", 2, True), ("0507", 3, False), ("0506", 1, True), ("0508", 1, False)]
)
def test_a_result_falls_on_those_within_a_hex_on_1_or_2(hex, die, spared):
    game = village(hex, attack=[KILLS], bystanders=[die])
    assert unit(game, "R").destroyed != spared
    assert (crowds(game), points(game.state, Side.US)) == (([], -2) if spared else ([hex], 1))


def test_a_miss_and_a_hit_on_a_vehicle_never_stray():
    assert "bystanders" not in village("0507").state.rolls
    game = village("0507", us="F m60a1 0502", ussr="R bmp 0506", attack=[KILLS], bystanders=[1])
    assert (unit(game, "R").destroyed, crowds(game)) == (True, ["0507"])


def test_a_team_off_the_map_is_not_among_those_at_its_edge():
    keys = {"us": "F mg_team 0105 off_board=yes height=1; A m113 0170", "ussr": "R rifle_team 0505"}
    game = village("0105", also=", off_board", checks=[8], **keys)
    assert (unit(game, "F").fired_on, game.state.all(Alarm)) == (1, {})


def test_suppressed_civilians_cost_nothing_and_stay_for_that_turn():
    game = village("0507", attack=[SUPPRESSES], bystanders=[1])
    assert (unit(game, "R").suppressed, game.state.all(Crowd)["0507"].suppressed) == (False, True)
    play(game, "until 2 fire")
    assert (list(game.state.all(Crowd).values()), points(game.state, Side.US)) == ([Crowd("0507")], 0)


def test_under_g4_each_casualty_may_take_a_counter_nearest_first():
    dice = {"firepower": [8] * 4 + [1] * 9, "saves": [1] * 4, "morale": [8] * 4, "bystanders": [3, 2, 3, 3]}
    game = village("0507, 0506", also=", firefights", ussr="R rifle_team 0506 figures=5", **dice)
    assert (figures(unit(game, "R")).fit, crowds(game)) == (2, ["0507"])


@pytest.mark.parametrize(
    ("hex", "inches", "ends"),
    [("0508", 3, "0509"), ("0508", 4, "0510"), ("0509", 6, "0509"), ("0202", 1, "0202"), ("0501", 6, "0701")],
)
def test_they_run_d6_inches_from_firing_within_two_hexes(hex, inches, ends):
    assert crowds(village(hex, "fire F R; until 2 fire", flight=[inches])) == [ends]


def test_still_ones_stay_and_an_alarm_lasts_one_turn():
    game = village("0508", "fire F R; until 3 fire", still_civilians="[0505]", flight=[1, 1])
    assert (crowds(game), game.state.rolls["flight"]) == (["0505", "0509"], 1)


def test_they_do_not_cross_a_river_or_share_a_hex():
    game = village(
        "0508",
        "fire F R; until 2 fire",
        rivers="[0508/0408, 0508/0608, 0508/0407, 0508/0607]",
        still_civilians="[0509]",
    )
    assert "nowhere to run" in said(game)


@pytest.mark.parametrize(("hex", "left"), [("0511", []), ("0512", ["0512"])])
def test_shells_attack_them_as_foot(hex, left):
    game = village(hex, "until 1 artillery; call G 0510; until 3 fire", us_batteries=MORTAR, attack=[KILLS])
    assert (crowds(game), points(game.state, Side.US)) == (left, 0 if left else -2)


def test_flame_attacks_them_and_the_scenario_sets_the_price():
    keys = {"us": "F fireteam 0502 flamethrower=1", "also": ", flamethrowers", "attack": [KILLS]}
    game = village("0504", "flame F 0503", tables="{civilians: {points_lost: 5}}", **keys)
    assert (crowds(game), points(game.state, Side.US)) == ([], -5)


def test_a_position_is_saved_and_exported_with_its_toll_and_alarms():
    game = village("0507, 0508", attack=[KILLS], bystanders=[1], still_civilians="[0101]")
    assert game.state.all(Alarm)
    assert reloaded(game).state.markers == exported(game).state.markers == game.state.markers


def test_bad_placings_are_refused():
    assert "needs the guest rule civilians" in fault(civilians="[0101]")
    assert "already holds" in fault(guest_rules="[civilians]", civilians="[0101]", still_civilians="[0101]")
    assert "cannot stand" in fault(guest_rules="[civilians]", civilians="[0101]", water="[0101]")
    assert "9999" in fault(guest_rules="[civilians]", civilians="[9999]")


@pytest.mark.parametrize(("hex", "target"), [("0507", "S"), ("0903", "R")])
def test_the_computer_picks_the_target_with_no_civilians_beside_it(hex, target):
    game = village(hex, "", us="F mg_team 0502 watch=ask", ussr="R rifle_team 0506; S rifle_team 0902", turns=1)
    assert odds(game, "F", "R").column == odds(game, "F", "S").column
    assert str(firefight.player("veteran").decide(game.view()).order) == f"fire F {target}"


def test_a_shots_chances_and_the_reports_luck_allow_for_them():
    clear, crowded = (Fire("F", "R").check(village(hex, "").view()) for hex in ("0510", "0507"))
    game = village("0507", attack=[KILLS], bystanders=[1])
    tables = game.state.tables
    for result in (Result.K, Result.S):
        assert crowded.chances(tables)[result] == pytest.approx(clear.chances(tables)[result] * 4 / 6)
    luck = luck_of(Side.US, rolled_attacks(game), tables)
    assert (luck.actual[Result.K], luck.more) == (0, pytest.approx(crowded.chances(tables)[Result.K] / 36))


@pytest.mark.parametrize("civilians", ["0507", "0507, 0505"])
def test_a_firefights_chances_allow_for_each_counter_taking_one_casualty(civilians):
    shot = Fire("F", "R").check(village(civilians, "", also=", firefights").view())
    pool = structs.replace(shot.pool, dice=3, sides=None, saves=(), figures=3)
    casualties, strays = [0] * 4, 0
    for fates in product({"saved": 0.6, "strays": 0.4 / 3, "falls": 0.4 * 2 / 3}.items(), repeat=3):
        names, chance = [name for name, _ in fates], prod(chance for _, chance in fates)
        taken = min(names.count("strays"), len(civilians.split()))
        casualties[3 - names.count("saved") - taken] += chance
        strays += taken * chance
    assert (*pool.prospect.casualties, pool.prospect.strays) == pytest.approx((*casualties, strays))


@pytest.mark.parametrize("die", [2, 3])
def test_area_fire_tells_nothing_of_who_is_in_the_hex(die):
    keys = {"hidden": "blind", "woods": "[0506]", "attack": [KILLS], "bystanders": [die, die]}
    garrisons = ("R rifle_team 0540", "R rifle_team 0506", "R rifle_team 0506; S rifle_team 0506")
    games = [village("0507, 0606", "area F 0506", ussr=f"{ussr}; T t62 0541", **keys) for ussr in garrisons]
    assert len({said(game, "us") for game in games}) == 1
    assert [len(crowds(game)) for game in games] == [1 if die == 2 else 2] * 3
    assert [unit(games[2], team).destroyed for team in "RS"] == [die == 3] * 2


def test_they_run_from_a_team_that_uses_its_flamethrower():
    keys = {"us": "F fireteam 0504 flamethrower=1", "ussr": "R rifle_team 0540", "also": ", flamethrowers"}
    assert "0504" in village("0502", "flame F 0505", **keys).state.all(Alarm)


def test_the_log_gives_their_run_in_hexes():
    game = village("0507", "fire F R; until 2 fire", flight=[4])
    assert f"The civilians in 0507 run 2 hexes from the firing, to {crowds(game)[0]}." in said(game)
