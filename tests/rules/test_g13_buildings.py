"""G13: burning towns and their smoke, walls and breaches, wary sides and air strikes."""

import pytest
from msgspec import structs

from firefight.game.opening import with_options
from firefight.rules.base.sight import Smoke
from firefight.rules.guest.buildings.fires import Alight
from firefight.rules.guest.vehicle_drills.walls import Breach
from tests.rules.kit import (
    attacks,
    battle,
    checks,
    column,
    cost,
    exported,
    fault,
    handfuls,
    play,
    refusal,
    reloaded,
    run,
    said,
    scenario,
    unit,
)

WALL = "0509/0510"
MORTAR, AIR = "[{id: M, type: mortar, planned: [0510]}]", "[{id: J, type: air}]"
TOWN = {"town": "[0510, 0511]", "wooden": "[0510]", "wind": "S"}


def built(us="A m60a1 0502", ussr="R rifle_team 1930", orders="", also=(), **keys):
    return battle(us, ussr, orders, guest_rules=["buildings", *also], **keys)


def fires(game):
    return sorted(game.state.all(Alight))


def smoke(game):
    return sorted(game.state.all(Smoke))


def breaches(game):
    return sorted(game.state.all(Breach))


@pytest.mark.parametrize(
    ("battery", "rain", "needs"), [(MORTAR, False, 5), (MORTAR, True, 6), (AIR, False, 3), (AIR, True, 4)]
)
def test_a_wooden_hex_catches_on_5_less_1_in_rain_and_plus_2_from_the_air(battery, rain, needs):
    orders = f"call {battery[6]} 0510; until 3 fire"
    for die, burning in ((needs - 1, []), (needs, ["0510"])):
        game = built(orders=orders, phase="artillery", us_batteries=battery, rain=rain, catching=[die], **TOWN)
        assert (fires(game), handfuls(game, "Fire")) == (burning, [(10, [die])])


@pytest.mark.parametrize(
    ("order", "target", "rolls"),
    [
        ("area A 0510 with 105mm", "rifle_team", 1),
        ("fire A R with 105mm", "rifle_team", 1),
        ("fire A R with mg", "rifle_team", 0),
        ("area A 0510 with mg", "rifle_team", 0),
        ("fire A R with 105mm", "t62", 0),
    ],
)
def test_only_a_gun_fired_at_foot_or_at_the_hex_is_high_explosive(order, target, rolls):
    game = built(ussr=f"R {target} 0510", orders=order, catching=[10], **TOWN)
    assert len(handfuls(game, "Fire")) == len(fires(game)) == rolls


def test_flame_lights_only_the_wooden_hex_of_its_cone():
    game = built("F fireteam 0509 flamethrower=1", orders="flame F 0510", also=["flamethrowers"], catching=[5], **TOWN)
    assert (fires(game), len(handfuls(game, "Fire"))) == (["0510"], 1)


def test_smoke_reaches_one_hex_down_wind_then_two_and_stays():
    game = built("A m60a1 0502; B m60a1 0312", "T t62 0712", "area A 0510 with 105mm", catching=[5], **TOWN)
    for same in (reloaded(game), exported(game)):
        assert (smoke(same), column(same, "B", "T")) == (["0510", "0511"], 9)
        play(same, "until 2 fire")
        assert (smoke(same), column(same, "B", "T")) == (["0510", "0511", "0512"], "B3")
    assert smoke(exported(play(same, "until 9 fire"))) == ["0510", "0511", "0512"]


def test_a_smoke_shell_does_not_cut_a_fires_smoke_short():
    orders = "call M 0510 smoke; until 7 fire"
    game = built(orders=orders, phase="artillery", us_batteries=MORTAR, alight="[0510]", **TOWN)
    assert smoke(game) == ["0510", "0511", "0512"]


def test_units_in_it_are_attacked_on_column_5_each_recovery_and_stay_suppressed():
    game = built(
        ussr="R rifle_team 0510; N rifle_team 0511", orders="until 2 fire", alight="[0510]", attack=[7], **TOWN
    )
    assert unit(game, "R").suppressed
    assert attacks(play(game, "until 3 fire")) == [("a fire", "R", 5, "S"), ("a fire", "R", 5, "none")]


def test_a_fire_lights_its_neighbours_at_night():
    seen = [
        unit(built("A m60a1 0435", "R t62 0409", night="overcast", hidden="blind", **TOWN, **keys), "R").spotted
        for keys in ({}, {"alight": "[0510]"})
    ]
    assert seen == [False, True]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"wooden": "[0510]"}, "make it a town"),
        ({"town": "[0510]", "alight": "[0510]"}, "only a wooden town burns"),
        ({"gates": f"[{WALL}]"}, "is in no wall"),
        ({"us_batteries": "[{id: J, type: air, planned: [0510]}]"}, "lists no targets"),
        ({"us_batteries": "[{id: J, type: air, missions: {smoke: 1}}]"}, "only 'he'"),
        ({"us_batteries": AIR, "guest_rules": "none"}, "J's type 'air' needs the guest rule buildings"),
    ],
)
def test_a_faulty_scenario_is_told_the_remedy(keys, words):
    assert words in fault(**{"guest_rules": "buildings", **keys})


def test_switching_the_rule_off_drops_its_aircraft_and_keeps_other_batteries():
    whole = scenario(guest_rules="buildings", us_batteries=f"{AIR[:-1]}, {MORTAR[1:]}", **TOWN)
    plain = with_options(whole, structs.replace(whole.options, guest_rules=()))
    assert [battery.id for battery in plain.us.batteries] == ["M"]


@pytest.mark.parametrize(
    ("mover", "also", "keys", "price"),
    [
        ("fireteam", [], {}, "G13"),
        ("fireteam", ["vehicle_drills"], {}, "G13"),
        ("fireteam", [], {"gates": f"[{WALL}]"}, 1),
        ("fireteam", [], {"roads": "[[0509, 0510]]"}, 1),
        ("fireteam", [], {"compound_walls": "[]", "walls": f"[{WALL}]"}, 1),
        ("m113", [], {}, "G13"),
        ("m113", ["vehicle_drills"], {}, 2),
        ("m113", ["vehicle_drills"], {"gates": f"[{WALL}]"}, 1),
    ],
)
def test_a_compound_wall_is_crossed_by_a_gate(mover, also, keys, price):
    game = built(f"F {mover} 0509", also=also, phase="movement", **{"compound_walls": f"[{WALL}]", **keys})
    assert cost(game, "move F 0510") == price


@pytest.mark.parametrize(("die", "price"), [(3, "G13"), (4, 1)])
def test_a_team_breaches_with_a_quality_check_as_its_move(die, price):
    teams, keys = "F fireteam 0509 quality=d10; G fireteam 0509", {"compound_walls": f"[{WALL}]", "checks": [die]}
    played = built(teams, orders=f"breach F {WALL}; pass", phase="movement", **keys)
    assert checks(played) == [10]
    for game in (reloaded(played), exported(played)):
        assert (cost(game, "move F 0508"), cost(game, "move G 0510")) == ("B2", price)


def test_who_cannot_breach():
    units = "F fireteam 0508; S fireteam 0509 status=suppressed; P m113 0509; G fireteam 0509"
    game = built(units, phase="movement", compound_walls=f"[{WALL}]")
    assert [refusal(game, f"breach {name} {WALL}") for name in "FSPG"] == ["G13", "B6", "G13", None]
    assert refusal(game, "breach G 0508/0509") == "G13"


def test_a_tank_gun_breaches_and_attacks_the_foot_behind_with_no_cover():
    enemy = "R rifle_team 0510; T t62 0510; N rifle_team 0509"
    game = built(ussr=enemy, orders=f"blast A {WALL}", walls=f"[{WALL}]", ammo=True, catching=[5], **TOWN)
    assert (breaches(game), attacks(game), fires(game)) == ([WALL], [("A", "R", 5, "none")], ["0510"])
    assert unit(game, "A").remarks(game.state)[-1].text == "9 turns of fire"


def test_who_cannot_blast():
    units = "P m113 0502; B m60a1 1502; E m60a1 0209; A m60a1 0503"
    game = built(units, walls=f"[{WALL}]", woods="[1403, 1402, 1503]")
    assert [refusal(game, f"blast {name} {WALL}") for name in "PBEA"] == ["G13", "B3", "G13", None]


@pytest.mark.parametrize(("die", "wall", "columns"), [(1, WALL, [6, 3]), (2, "0510/0511", [3, 6])])
def test_a_shell_breaches_one_wall_of_its_hex_and_each_team_is_attacked_once(die, wall, columns):
    keys = {"town": "[0509, 0511]", "walls": f"[{WALL}, 0510/0511, 0511/0512]", "which_wall": [die]}
    teams, orders = "R rifle_team 0509; S rifle_team 0511", "call M 0510; until 3 fire"
    game = built(ussr=teams, orders=orders, phase="artillery", us_batteries=MORTAR, **keys)
    assert (breaches(game), [attack[2] for attack in attacks(game)]) == ([wall], columns)


def test_under_g4_a_team_behind_the_breach_saves_without_cover():
    keys = {"town": "[0509]", "walls": f"[{WALL}]", "us_batteries": MORTAR, "also": ["firefights"]}
    game = built(ussr="R rifle_team 0509", orders="call M 0510; until 3 fire", phase="artillery", **keys)
    (pool,) = [line.attack.odds.pool for line in game.log() if line.attack]
    assert (pool.dice, [term.name for term in pool.saves]) == (3, ["artillery"])


STREET = {"town": "[0503]", "roads": f"[[{run(2, 20).replace(' ', ', ')}]]"}


@pytest.mark.parametrize(
    ("keys", "last", "dice", "ends"),
    [
        (STREET, 7, [], "0507"),
        (STREET, 9, [3], "0507"),
        (STREET, 9, [4], "0509"),
        ({"bridges": "[0502/0503]"}, 4, [], "0504"),
        ({"bridges": "[0502/0503]"}, 5, [3], "0504"),
        ({"roads": STREET["roads"]}, 9, [], "0509"),
        ({"town": "[0503]"}, 5, [], "0505"),
        (STREET | {"us_wary": False, "ussr_wary": True}, 9, [], "0509"),
    ],
)
def test_a_wary_unit_checks_once_to_spend_over_half_its_mp_after_a_street_or_bridge(keys, last, dice, ends):
    game = built(phase="movement", checks=dice, **{"us_wary": True, **keys})
    play(game, f"move A {run(3, last)}")
    assert (len(checks(game)), unit(reloaded(game), "A").hex) == (len(dice), ends)


@pytest.mark.parametrize("also", [[], ["observed_fire"]])
def test_an_air_strike_hits_one_seen_hex_next_turn_on_a_howitzers_columns_plus_2(also):
    enemy = "R rifle_team 0510; P bmp 0510; T t62 0510; N rifle_team 0511"
    played = built(ussr=enemy, phase="artillery", us_batteries=AIR, woods="[0512]", also=also)
    orders = ("call J 0513", "call J 0510 smoke", "range J 0510")
    assert [refusal(played, order) for order in orders] == ["G13", "B11", "G3"]
    play(played, "call J 0510")
    howitzer = played.state.tables.artillery.guns["howitzer"]
    for game in (reloaded(played), exported(played)):
        assert attacks(play(game, "until 2 movement")) == []
        columns = [attack[2] - 2 for attack in attacks(play(game, "until 3 fire"))]
        assert columns == [howitzer.foot, howitzer.apc, howitzer.tank]


def test_a_pending_strike_is_secret():
    game = built(orders="call J 0510", phase="artillery", us_batteries=AIR, hidden="blind")
    assert ("air strike" in said(game, "us"), "air strike" in said(game, "ussr")) == (True, False)


def test_an_observer_off_the_map_may_call_a_strike_and_its_own_hex_does_not_burn():
    keys = {"town": "[0510, 0105]", "wooden": "[0105]", "us_batteries": AIR, "also": ["off_board"], "checks": [8]}
    game = built("M mg_team 0105 off_board=yes height=3", "T t62 0505", "pass; fire T M with 115mm", **keys)
    assert (len(attacks(game)), handfuls(game, "Fire")) == (1, [])
    assert refusal(play(game, "until 1 artillery"), "call J 0505") is None
