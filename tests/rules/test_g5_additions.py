"""G5: up-armouring, remote weapon stations, confidence, rockets on the move and unarmed missiles."""

import pytest

from tests.rules.kit import battle, checks, column, exported, odds, reloaded, said, shifts, unit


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
