"""G5: retreat, add-on armour, wheels, reloads, night devices and obstacles."""

import pytest

from firefight.rules.ammunition import Supply
from firefight.rules.base.routes import ways
from firefight.rules.base.sight import Smoke
from firefight.rules.base.victory import points
from firefight.rules.guest.quality import troops
from tests.rules.kit import (
    attacks,
    battle,
    checks,
    column,
    cost,
    exported,
    fault,
    play,
    refusal,
    reloaded,
    said,
    south,
    unit,
)

# At 11 to 20 hexes the 105mm is on column 8 against a tank.
KF, KMS, S = 8, 9, 10


def drill(us, ussr, orders="", **keys):
    return battle(us, ussr, orders, **{"guest_rules": "vehicle_drills", **keys})


def hit(traits="smoke_launchers=yes", rolls=(3,), roll=S, orders="", hex="0515", us="A m60a1 0502", **keys):
    keys = {"rules": "facing", **keys}
    return drill(us, f"T t62 {hex} facing=N {traits}", f"fire A T; {orders}", attack=[roll], checks=rolls, **keys)


@pytest.mark.parametrize(("die", "lost"), [(3, True), (4, False)])
def test_an_s_calls_for_a_bail_out_check_on_the_morale_die(die, lost):
    game = hit("morale=d10 quality=d6", [die])
    assert (checks(game), unit(game, "T").destroyed, unit(game, "T").hex) == ([10], lost, "0515")
    assert points(game.state, unit(game, "A").side) == 3 * lost


@pytest.mark.parametrize(
    ("status", "roll", "checked"),
    [
        ("", KF, 1),
        ("", KMS, 1),
        ("", 7, 0),
        ("", 11, 0),
        ("status=firepower_kill", KF, 1),
        ("status=mobility_kill", KMS, 1),
        ("status=firepower_kill", KMS, 0),
    ],
)
def test_so_does_any_kill_that_leaves_a_vehicle(status, roll, checked):
    assert len(checks(hit(status, [4], roll))) == checked


@pytest.mark.parametrize(
    ("roll", "die", "hex", "lost"),
    [(KF, 3, "0517", False), (KF, 4, "0515", False), (KMS, 3, "0515", True), (KMS, 4, "0515", False)],
)
def test_after_a_kf_it_can_reverse_and_after_a_kms_it_cannot(roll, die, hex, lost):
    tank = unit(hit(rolls=[die], roll=roll), "T")
    assert (tank.hex, tank.destroyed) == (hex, lost)


def test_a_result_that_is_not_confirmed_calls_for_no_check():
    assert checks(hit(night="moonlit", confirm=[3])) == []


@pytest.mark.parametrize("rules", ["facing", ""])
def test_with_launchers_it_screens_the_hex_ahead_and_reverses_two(rules):
    game = reloaded(hit(rules=rules))
    tank = unit(game, "T")
    assert (tank.hex, list(game.state.all(Smoke)), troops(tank).morale) == ("0517", ["0514"], 6)
    assert tank.facing == ("N" if rules else None)


def test_it_reverses_each_turn_until_it_passes():
    game = hit("smoke_launchers=yes morale=d12", [3, 3, 4], orders="until 5 fire")
    assert (checks(game), unit(game, "T").hex, unit(game, "T").destroyed) == ([12, 8, 6], "0519", False)


def test_a_retreat_is_its_action():
    game = hit("smoke_launchers=yes morale=d12", [3, 3], orders="until 2 movement; pass")
    assert refusal(game, "move T 0520") == "B2"


def test_below_d6_it_is_lost():
    assert not unit(hit(rolls=[3, 4], orders="until 2 fire"), "T").destroyed
    assert unit(hit(rolls=[3, 3], orders="until 2 fire"), "T").destroyed


@pytest.mark.parametrize(
    ("keys", "lost"),
    [
        ({"traits": "smoke_launchers=yes status=mobility_kill"}, True),
        ({"rivers": "[0516/0517]"}, True),
        ({"rivers": "[0517/0518]"}, False),
        ({"size": [20, 16]}, True),
        ({"size": [20, 17]}, False),
        ({"us": "A m60a1 0502; F fireteam 0517"}, True),
    ],
)
def test_a_crew_that_cannot_reverse_bails(keys, lost):
    assert unit(hit(**keys), "T").destroyed == lost


def test_a_retreat_meets_mines_and_draws_no_fire():
    game = drill(
        "A m60a1 0502; B m60a1 0915 watch=1",
        "T t62 0515 smoke_launchers=yes",
        "fire A T",
        attack=[S, 7],
        checks=[3],
        us_mines="[0516]",
    )
    assert ([by for by, *_ in attacks(game)], unit(game, "T").hex) == (["A", "mine"], "0516")


def test_passengers_get_out_unhurt_and_suppressed():
    game = drill("A m60a1 0502", "P bmp 0515; R rifle_team in=P", "fire A P", attack=[11], checks=[1])
    assert (unit(game, "R").on_map, unit(game, "R").suppressed, len(attacks(game))) == (True, True, 1)


def test_a_mover_that_is_hit_backs_away_from_where_it_was():
    keys = {"phase": "movement", "rules": "facing", "attack": [9], "checks": [3]}
    game = drill("A m60a1 0502 watch=1", "T t62 0516 smoke_launchers=yes", "pass; move T 0515 0514", **keys)
    assert (unit(game, "T").hex, game.deciding) == ("0517", "us")


@pytest.mark.parametrize("kind", ["era", "bar"])
@pytest.mark.parametrize(("die", "shift"), [(3, 0), (4, -2)])
def test_add_on_armour_is_checked_once_for_a_platoon(kind, die, shift):
    game = drill("M m150 0502", f"T1 t62 0515 {kind}=yes; T2 t62 0515 {kind}=yes; T3 t62 0515", checks=[die])
    assert (checks(game), [column(game, "M", name) - 8 for name in ("T1", "T2", "T3")]) == ([8], [shift, shift, 0])
    assert column(exported(game), "M", "T2") - 8 == shift


def test_each_platoon_makes_its_own_check():
    tanks = "T1 t62 0515 era=yes; U1 t62 0515 era=yes; V1 t62 0515 era=yes platoon=u"
    game = drill("M m150 0502", tanks, checks=[1, 8])
    assert [column(game, "M", name) for name in ("T1", "U1", "V1")] == [8, 6, 6]


@pytest.mark.parametrize(
    ("firer", "weapon", "distance", "expected"),
    [("rifle_team", "rpg7", 2, 6), ("bmp", "73mm", 6, 5), ("bmp", "sagger", 20, 5), ("t62", "115mm", 10, 9)],
)
def test_it_stops_shaped_charges_and_not_guns(firer, weapon, distance, expected):
    game = drill("A m60a1 0502 bar=yes", f"X {firer} {south(distance)}", checks=[8])
    assert column(game, "X", "A", weapon) == expected


def test_it_stops_the_law():
    assert column(drill("F fireteam 0502", "T t62 0503 era=yes", checks=[8]), "F", "T") == 6 - 2


@pytest.mark.parametrize(("die", "two", "three"), [(3, "B6", "B6"), (4, 2, "G5")])
def test_many_wheels_turn_a_kms_into_two_mp_on_four_of_a_d8(die, two, three):
    game = hit("multi_wheeled=yes quality=d12", [die, 8], KMS, "until 2 movement; pass")
    assert (checks(game), cost(game, "move T 0514 0513"), cost(game, "move T 0514 0513 0512")) == ([8, 8], two, three)


def test_only_the_first_kms_is_spared():
    game = drill("A m60a1 0502", "T t62 0515 multi_wheeled=yes", "fire A T", attack=[KMS, KMS], checks=[8, 8, 8])
    assert unit(game, "T").suppressed
    assert unit(play(game, "until 2 fire; fire A T"), "T").mobility_kill


def launcher(orders, rolls, us="M tow_team 0502 reloads_from=P; P m113 0503", **keys):
    return drill(us, "T t62 0515", f"fire M T; {orders}", checks=rolls, **keys)


@pytest.mark.parametrize(("die", "shot"), [(3, "G5"), (4, 8)])
def test_a_launcher_checks_one_die_lower_after_each_shot(die, shot):
    game = launcher("until 2 fire", [die])
    assert (checks(game), column(game, "M", "T"), column(exported(game), "M", "T")) == ([6], shot, shot)


def test_a_vehicles_launcher_does_not():
    assert checks(launcher("", [], "M m150 0502")) == []


def test_a_team_suppressed_in_a_firefight_checks_lower_still():
    script = {"firepower": [4, 4, 1, 1, 1], "saves": [9, 9], "morale": [1, 1], "attack": [11]}
    script["guest_rules"] = "[vehicle_drills, firefights]"
    game = drill("M tow_team 0502 quality=d12", "T t62 0515; R rifle_team 0504", "pass; fire R M; fire M T", **script)
    assert checks(game) == [8]


@pytest.mark.parametrize(("die", "shot"), [(3, "G5"), (4, 8)])
def test_a_whole_turn_by_its_carrier_and_a_check_restore_it(die, shot):
    game = launcher("until 3 fire", [1, die])
    assert (checks(game), column(game, "M", "T")) == ([6, 8], shot)


@pytest.mark.parametrize(
    ("us", "orders"),
    [
        ("M tow_team 0502 reloads_from=P; P m113 0504", ""),
        ("M tow_team 0502 reloads_from=P; P m113 0504", "move P 0503"),
        ("M tow_team 0502 reloads_from=P; P m113 0504", "move M 0503"),
        ("M tow_team 0502 reloads_from=P; P m113 0509; Q m113 0503", ""),
    ],
)
def test_nothing_less_does(us, orders):
    assert checks(launcher(f"until 2 movement; {orders}; until 3 fire", [1, 8], us)) == [6]


def test_reloads_replace_counting_rounds_and_use_no_turns_of_fire():
    game = launcher("until 2 fire", [6], "M tow_team 0502 rounds=tow:1", ammo="on")
    assert (column(game, "M", "T"), unit(game, "M").tag(Supply)) == (8, Supply(10, {}))


def test_the_carrier_must_be_a_friendly_vehicle():
    assert "no vehicle of its side" in fault("M tow_team 0502 reloads_from=T", "T t62 0515", guest_rules="all")


@pytest.mark.parametrize(
    ("device", "night", "reach"),
    [
        ("thermal", "overcast", 20),
        ("ir_searchlight", "overcast", 5),
        ("night_vision", "overcast", 10),
        ("thermal", "off", 10),
    ],
)
def test_night_devices_double_or_halve_spotting(device, night, reach):
    teams = f"R rifle_team {south(reach)}; Q rifle_team {south(reach + 1)}; T t62 0565"
    game = drill(f"A m60a1 0502 {device}=yes", teams, night=night, hidden="blind")
    assert [unit(game, name).spotted for name in "RQT"] == [True, False, True]


def driving(orders, rolls=(), traits="", **keys):
    return drill(f"A m60a1 0502 facing=S {traits}", "T t62 2060", orders, phase="movement", checks=rolls, **keys)


@pytest.mark.parametrize(
    ("kind", "dice"), [("low_walls", [10, 8]), ("walls", [8, 8]), ("compound_walls", [6, 8]), ("mounds", [8])]
)
def test_an_obstacle_costs_one_more_and_takes_a_check_and_a_wall_a_bog_check_too(kind, dice):
    obstacle = {kind: "[0502/0503]"}
    assert cost(driving("", **obstacle), "move A 0503") == 2
    over, held = driving("move A 0503 0504", [4, 4], **obstacle), driving("move A 0503 0504", [3], **obstacle)
    assert (checks(over), unit(over, "A").hex, unit(held, "A").hex) == (dice, "0504", "0502")


@pytest.mark.parametrize(
    ("traits", "turns", "dice"), [("", (2, 3), [6, 8, 10]), ("", (3,), [6, 6]), ("quality=d6", (2,), [6, 8])]
)
def test_a_failed_try_makes_next_turns_one_die_higher(traits, turns, dice):
    orders = "move A 0503;" + "".join(f"until {turn} movement; move A 0503;" for turn in turns)
    assert checks(driving(orders, [1, 1, 1], traits, compound_walls="[0502/0503]")) == dice


def test_a_dozer_needs_no_check_but_may_bog_on_a_wall():
    game = driving("move A 0503 0504", [4], "dozer=yes", mounds="[0502/0503]", walls="[0503/0504]")
    assert (unit(game, "A").hex, said(game).count("checks for bogging"), len(checks(game))) == ("0504", 1, 1)


@pytest.mark.parametrize("traits", ["", "dozer=yes"])
@pytest.mark.parametrize(("wall", "path", "price"), [("0504/0505", "0505", 4), ("0505/0506", "0505 0506", "G5")])
def test_none_is_tried_after_half_the_mp(traits, wall, path, price):
    assert cost(driving("", traits=traits, walls=f"[{wall}]"), f"move A 0503 0504 {path}") == price


def test_exactly_half_is_too_late_as_for_an_evading_tank():
    game = driving("evade A; pass", rules="evasive", mounds="[0504/0505]")
    assert cost(game, "move A 0503 0504 0505") == "G5"


def test_every_route_offered_near_walls_is_legal():
    game = driving("", rules="facing", walls="[0504/0505, 0505/0506, 0402/0403, 0604/0605]")
    found = ways(game.view(), unit(game, "A"))
    assert len(found) > 30
    for way in found.values():
        assert cost(game, "move A " + " ".join(f"{'back ' * back}{hex}" for hex, back in way.path)) == way.cost


@pytest.mark.parametrize(("rolls", "hex"), [([3], "0502"), ([4, 3], "0503"), ([4, 4], "0504")])
def test_a_stream_takes_a_bog_check_going_in_and_coming_out(rolls, hex):
    game = driving("move A 0503 0504", rolls, streams="[0502/0503]")
    assert (unit(game, "A").hex, len(checks(game))) == (hex, len(rolls))


@pytest.mark.parametrize(("die", "rule"), [(3, "G5"), (4, None)])
def test_a_bogged_vehicle_checks_again_next_turn(die, rule):
    game = driving("move A 0503 0504; until 2 movement", [8, 3, die], walls="[0502/0503]")
    assert (unit(game, "A").hex, refusal(reloaded(game), "move A 0504")) == ("0503", rule)


def test_foot_and_roads_pass_freely():
    ground = {"walls": "[0502/0503]", "streams": "[0503/0504]"}
    by_road = driving("move A 0503 0504", roads="[[0502, 0503, 0504]]", **ground)
    on_foot = drill("A fireteam 0502", "T t62 2060", "move A 0503 0504", phase="movement", **ground)
    assert [(unit(game, "A").hex, checks(game)) for game in (by_road, on_foot)] == [("0504", [])] * 2


def test_an_export_keeps_lowered_morale():
    assert troops(unit(exported(hit()), "T")).morale == 6
