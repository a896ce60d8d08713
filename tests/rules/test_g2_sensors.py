"""G2: seismic sensors, radar and trip flares."""

import pytest

from firefight.rules.guest.sensors.devices import Sensor, TripFlare
from firefight.rules.night import Flare
from tests.rules.kit import battle, column, exported, moving, play, refusal, reloaded, said, south, unit

REPORT = "The sensor in 0502 reports movement"


def sensing(orders, us="F fireteam 2001", ussr="R rifle_team 0506", **keys):
    keys = {"hidden": "blind", "us_sensors": "[0502]", "radio": [6, 6], **keys}
    return moving(us, ussr, f"{orders}; until 2 fire", guest_rules="sensors", **keys)


@pytest.mark.parametrize(("start", "end", "reports"), [(4, 3, 1), (5, 4, 0), (3, 4, 1), (4, 5, 0)])
def test_a_sensor_reports_movement_within_three(start, end, reports):
    game = sensing(f"pass; move R {south(end)}", ussr=f"R rifle_team {south(start)}")
    assert said(game, "us").count(REPORT) == reports


@pytest.mark.parametrize(
    ("keys", "die", "heard"),
    [({}, 2, False), ({}, 3, True), ({"comms": 5}, 4, False), ({"comms": 5}, 5, True), ({"comms": 1}, 1, True)],
)
def test_the_report_needs_a_communications_roll(keys, die, heard):
    assert ("sensor" in said(sensing("pass; move R 0505", radio=[die], **keys), "us")) == heard


def test_it_says_neither_what_nor_how_many_and_the_enemy_hears_nothing():
    game = sensing("pass; move R 0505 0504; pass; move Q 0505", ussr="R rifle_team 0506; Q mg_team 0506")
    assert [line.text for line in game.log("us") if line.rule == "G2"] == [f"{REPORT} within 3 hexes."]
    assert "sensor" not in said(game, "ussr")
    assert not game.view("ussr").all(Sensor)


def test_it_ignores_friends_dummies_and_those_who_keep_still():
    ussr = "R rifle_team 0503; D dummy 0506"
    assert "sensor" not in said(
        sensing("move F 0402; move D 0505", "F fireteam 0401", ussr, woods="[0503, 0403, 0404]")
    )


def radar(ussr, orders="", us="A m113 0502 radar=yes", **keys):
    game = moving(us, ussr, orders, guest_rules="sensors", **{"hidden": "blind", **keys})
    return game, unit(game, ussr.split()[0]).spotted


@pytest.mark.parametrize(
    ("between", "detected"),
    [
        ({"woods": "[0510]"}, True),
        ({"woods": "[0565]"}, True),
        ({"start": "{phase: movement, smoke: {0510: 3}}"}, True),
        ({"night": "overcast"}, True),
        ({"town": "[0510]"}, False),
        ({"levels": "{1: [0510]}"}, False),
    ],
)
def test_radar_finds_vehicles_through_soft_cover_alone(between, detected):
    assert radar("T t62 0565", **between)[1] == detected
    assert not radar("T t62 0565", us="A m113 0502", **between)[1]


@pytest.mark.parametrize(("distance", "detected"), [(50, True), (51, False)])
def test_radar_finds_moving_foot_out_to_fifty(distance, detected):
    assert radar(f"R rifle_team {south(distance + 1)}", f"pass; move R {south(distance)}")[1] == detected


def test_radar_loses_foot_that_has_kept_still_for_a_turn():
    game, detected = radar("R rifle_team 0520", woods="[0510]")
    assert not detected
    assert unit(play(game, "pass; move R 0519; until 2 artillery"), "R").spotted
    assert not unit(play(game, "until 3 fire"), "R").spotted


def test_a_radar_contact_must_still_be_seen_to_be_fired_at():
    game, _ = radar("T bmp 0510", woods="[0506]")
    assert column(game, "A", "T") == "B3"


def test_a_radar_that_moves_gains_and_loses_contacts_at_once():
    game, detected = radar("T t62 0510", us="A m113 0502 radar=yes", woods="[0108-0908]", town="[0504]")
    assert not detected
    assert unit(play(game, "move A 0602 0702 0802"), "T").spotted
    assert not unit(play(game, "until 2 movement; move A 0702 0602 0502"), "T").spotted


def tripping(place, orders, **keys):
    keys = {"hidden": "blind", "night": "overcast", "us_trip_flares": f"[{place}]", **keys}
    return moving("F fireteam 0502; G fireteam 0420", "T t62 0541", orders, guest_rules="sensors", **keys)


@pytest.mark.parametrize(
    ("place", "path", "lit"),
    [
        ("0540", "0540", ["0540"]),
        ("0540", "0640", []),
        ("0540/0541", "0540", ["0540"]),
        ("0540/0541", "0640 0540", []),
    ],
)
def test_a_trip_flare_lights_a_flare_and_is_used_once(place, path, lit):
    game = tripping(place, f"pass; move T {path}")
    assert list(game.state.all(Flare)) == lit
    assert unit(game, "T").spotted == bool(lit)
    assert len(game.state.all(TripFlare)) == 1 - len(lit)


def test_it_burns_for_three_turns():
    game = tripping("0540", "pass; move T 0540; until 3 movement")
    assert game.state.all(Flare)
    assert not play(game, "until 4 fire").state.all(Flare)


def test_it_is_hidden_and_its_owner_does_not_set_it_off():
    game = tripping("0421", "move G 0421")
    assert (len(game.view("us").all(TripFlare)), len(game.view("ussr").all(TripFlare))) == (1, 0)


def test_by_day_it_is_seen_and_lights_nothing():
    game = tripping("0540", "pass; move T 0540", night="off")
    assert "A trip flare goes up at 0540" in said(game, "us")
    assert not game.state.all(Flare)


def test_devices_are_moved_in_set_up_within_the_stock_and_the_zone():
    keys = {"us_sensors": "[0303]", "us_trip_flares": "[0304]", "us_setup": "{zone: [0101-0808]}"}
    game = battle("F fireteam 0502", "T t62 0541", guest_rules="sensors", **keys)
    assert [refusal(game, order) for order in ("sensor 0404", "tripflare 0404", "lift 0404")] == ["G2"] * 3
    play(game, "lift 0303; lift 0304")
    assert [refusal(game, order) for order in ("sensor 0909", "sensor 0404/0405")] == ["B12", "G2"]
    state = reloaded(play(game, "sensor 0404; tripflare 0404/0405; pass")).state
    assert [str(device.place) for kind in (Sensor, TripFlare) for device in state.all(kind).values()] == [
        "0404",
        "0404/0405",
    ]


def test_an_export_keeps_the_devices_that_are_left():
    state = exported(tripping("0540, 0530", "pass; move T 0540", us_sensors="[0303]")).state
    assert (list(state.all(TripFlare)), list(state.all(Sensor))) == (["us 0530"], ["us 0303"])
    assert list(state.all(Flare)) == ["0540"]
