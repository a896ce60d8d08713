"""G5: up-armouring, remote weapon stations, confidence, rockets on the move and unarmed missiles."""

import pytest

from firefight.rules.guest.vehicle_drills.duds import FireDud
from firefight.rules.guest.vehicle_drills.retreat import bail_out_die
from tests.rules.kit import (
    battle,
    checks,
    column,
    exported,
    handfuls,
    odds,
    play,
    refusal,
    reloaded,
    said,
    shifts,
    south,
    unit,
)


def drill(us, ussr, orders="", **keys):
    return battle(us, ussr, orders, **{"guest_rules": "vehicle_drills", **keys})


@pytest.mark.parametrize(("firer", "expected"), [("m60a1", {}), ("tow_team", {"armour": -2})])
def test_up_armouring_needs_no_check_and_adds_to_other_armour(firer, expected):
    game = drill(f"A {firer} 0502", "T t62 0515 up_armoured=yes era=yes; U t62 0516 up_armoured=yes", checks=[4])
    assert len(checks(game)) == 1
    assert shifts(odds(exported(game), "A", "T")) == {"up_armoured": -1} | expected
    assert shifts(odds(game, "A", "U")) == {"up_armoured": -1}


@pytest.mark.parametrize(("die", "gain"), [(3, 0), (4, 2)])
def test_one_check_frees_a_platoons_machine_guns_from_suppression(die, gain):
    tanks = "A1 m60a1 0502 rws=yes status=suppressed; A2 m60a1 0502 rws=yes status=suppressed"
    played = drill(f"{tanks}; B1 m60a1 0502 status=suppressed", "R rifle_team 0505", checks=[die])
    assert len(checks(played)) == 1
    for game in (reloaded(played), exported(played)):
        assert column(game, "A2", "R", "mg") == column(game, "B1", "R", "mg") + gain
        assert column(game, "A2", "R", "105mm") == column(game, "B1", "R", "105mm")


@pytest.mark.parametrize(("die", "spotted"), [(3, False), (4, True)])
def test_a_station_that_works_has_a_thermal_sight(die, spotted):
    game = drill("A m113 0502 rws=yes", "R rifle_team 0522", checks=[die], night="overcast", hidden="blind")
    assert unit(game, "R").spotted == unit(exported(game), "R").spotted == spotted
    assert "station" not in said(game, "ussr")


@pytest.mark.parametrize(("level", "dice"), [("high", [12, 8, 6]), ("confident", [10, 6, 6]), ("low", [8, 6, 6])])
def test_confidence_shifts_the_bail_out_die_and_falls_with_each_failure(level, dice):
    tank = f"T t62 0515 smoke_launchers=yes morale=d10 confidence={level}"
    game = drill("A m60a1 0502", tank, "fire A T", attack=[10], checks=[3, 3, 4])
    assert bail_out_die(game.state, unit(exported(game), "T")) == dice[1]
    assert checks(play(reloaded(game), "until 4 fire")) == dice


@pytest.mark.parametrize(("path", "shift"), [("0503", 0), ("0503 0504", -1)])
def test_a_rocket_shifts_only_in_the_turn_after_its_team_spent_all_its_mp(path, shift):
    enemy = "T t62 0505; R rifle_team 0505"
    played = drill("F fireteam 0502", enemy, f"move F {path}; until 2 movement", phase="movement")
    for game in (reloaded(played), exported(played)):
        assert [sum(shifts(odds(game, "F", name)).values()) for name in "TR"] == [shift, 0]
        assert shifts(odds(play(game, "until 3 fire"), "F", "T")) == {}


def close(us, ussr, orders="", **keys):
    return drill(us, ussr, orders, guest_rules=["vehicle_drills", "firefights"], **keys)


@pytest.mark.parametrize(("team", "near", "dice"), [("dragon_team", 1, 6), ("tow_team", 1, 1), ("sagger_team", 9, 1)])
def test_a_missile_adds_a_die_against_foot_only_inside_its_arming_distance(team, near, dice):
    enemy = f"R mg_team {south(near)}; S mg_team {south(near + 1)}; T {'m113' if near > 1 else 'bmp'} {south(near)}"
    sides = [f"D {team} 0502", enemy]
    game = close(*sides[:: -1 if near > 1 else 1], first=[6 if near > 1 else 1])
    assert game.preview("dud D R").pool.dice == dice
    assert (refusal(game, "dud D S"), refusal(game, "dud D T")) == ("G5", "G5")


@pytest.mark.parametrize(("die", "again"), [(3, "G5"), (4, None)])
def test_it_spends_the_round_and_plain_rifle_fire_does_not(die, again):
    keys = {"checks": [die], "firepower": [1] * 12}
    assert checks(close("D dragon_team 0502", "R rifle_team 0503", "fire D R", **keys)) == []
    game = reloaded(close("D dragon_team 0502", "R rifle_team 0503", "dud D R; until 2 fire", **keys))
    assert (checks(game), refusal(game, "dud D R")) == ([6], again)


def test_the_die_is_kept_when_the_target_shoots_first():
    game = close("D dragon_team 0502", "R rifle_team 0503 watch=1", "dud D R", checks=[8, 1, 4], firepower=[1] * 12)
    assert [len(dice) for _, dice in handfuls(game, "Firepower")] == [5, 6]


def test_without_g4_there_is_no_such_shot():
    assert refusal(drill("D dragon_team 0502", "R rifle_team 0503"), "dud D R") == "G4"


def test_any_team_of_a_stack_can_be_picked_for_the_missile():
    view = close("D dragon_team 0502", "R rifle_team 0503; S rifle_team 0503").view()
    by_hex, by_name = FireDud.offers(view, "D")
    assert str(FireDud.picked(view, "D", by_hex.choices[0])) == "dud D R"
    assert [str(FireDud.picked(view, "D", name)) for name in by_name.choices] == ["dud D R", "dud D S"]
