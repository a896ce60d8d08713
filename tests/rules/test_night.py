"""N1 to N5."""

import pytest

from firefight.engine.words import Result
from firefight.rules.night import Flare
from tests.rules.kit import attacks, battle, column, halved_by, moving, odds, play, refusal, south, unit


def night(distance, orders="", us="", sky="overcast", **keys):
    return battle(f"A m60a1 0502 {us}", f"T t62 {south(distance)}", orders, night=sky, **keys)


def seen(game):
    """Whether A has spotted T, or else the rule that hides it."""
    return unit(game, "T").spotted or column(game, "A", "T")


@pytest.mark.parametrize(("sky", "limit"), [("moonlit", 40), ("moonless", 25), ("overcast", 10)])
def test_n1_the_sky_limits_sight(sky, limit):
    assert [seen(night(far, sky=sky)) for far in (limit, limit + 1)] == [True, "N1"]
    assert refusal(night(5, sky=sky), f"area A {south(limit + 1)}") == "N1"


def test_n1_a_scenario_overrides_the_distances():
    assert [seen(night(far, tables="{night: {overcast: 3}}")) for far in (3, 4)] == [True, "N1"]


@pytest.mark.parametrize(("distance", "turn", "expected"), [(60, 1, True), (61, 1, "N1"), (60, 2, True), (60, 3, "N1")])
def test_n2_firing_shows_a_unit_this_turn_and_next(distance, turn, expected):
    assert seen(night(distance, f"pass; area T {south(distance - 1)}; until {turn} fire")) == expected


@pytest.mark.parametrize(
    ("flares", "expected"),
    [
        (["0557"], True),
        (["0558"], "N1"),
        (["0547"], True),
        (["0557", "0530"], "N3"),
        (["0557", "1030"], "N3"),
        (["0557", "1130"], True),
        (["0552", "0546"], "N3"),
    ],
)
def test_n3_a_flare_lights_five_hexes_and_dazzles_as_far(flares, expected):
    assert seen(night(50, flares=flares)) == expected


def test_n3_a_lit_viewer_sees_only_its_neighbours_and_that_flares_light():
    game = battle("A m60a1 0510", "T t62 0511; U t62 0512; V t62 0505", night="moonlit", flares="[0505]")
    assert [column(game, "A", target) for target in "TUV"] == [9, "N3", 9]
    assert column(game, "U", "A") == 9


def test_n3_glare_hides_a_firer_from_any_height():
    assert seen(night(30, "pass; area T 0531", flares="[0515]", levels="{9: [0502, 0532]}")) == "N3"


@pytest.mark.parametrize(
    ("us", "sky", "hex", "rule"),
    [
        ("flares=1", "overcast", "0508", None),
        ("flares=1", "overcast", "0509", "N3"),
        ("", "overcast", "0508", "N3"),
        ("flares=1", "off", "0508", "N3"),
    ],
)
def test_n3_who_may_fire_a_flare(us, sky, hex, rule):
    assert refusal(night(11, us=us, sky=sky), f"flare A {hex}") == rule


def test_n3_a_units_flare_is_its_fire_and_burns_three_turns():
    game = night(11, "flare A 0508; pass", "flares=1")
    assert (seen(game), refusal(game, "fire A T")) == (True, "B2")
    assert (refusal(play(game, "until 2 fire"), "flare A 0508"), seen(play(game, "until 3 movement"))) == ("N3", True)
    assert seen(play(game, "until 3 artillery")) == "N1"


def test_n3_an_artillery_flare_burns_through_three_more_turns():
    game = night(30, "until 1 artillery; call G 0532 flare", us_batteries="[{id: G, type: mortar, planned: [0532]}]")
    moments = ("2 movement", "2 artillery", "5 movement", "5 artillery")
    assert [bool(play(game, f"until {moment}").state.all(Flare)) for moment in moments] == [False, True, True, False]


@pytest.mark.parametrize(("distance", "rating"), [(10, 9), (20, 8), (40, 5), (60, 2)])
def test_n4_fire_is_halved_even_when_lit_or_with_night_sights(distance, rating):
    for keys in ({"us": "night_vision=yes"}, {"flares": [south(distance)]}):
        shot = odds(night(distance, **keys), "A", "T")
        assert (shot.rating, shot.column, halved_by(shot)) == (rating, rating, ["N4"])


def test_n4_spares_mines_and_overruns():
    keys = {"night": "overcast", "ussr_mines": "[0503]", "attack": [12, 2], "confirm": [1]}
    game = moving("A m60a1 0502", "R mg_team 0503", "overrun A 0503", **keys)
    assert [attack[2:] for attack in attacks(game)] == [(6, Result.NONE), (7, "K")]


def test_n5_night_sights_lift_the_limit_for_that_unit_alone():
    game = night(30, us="night_vision=yes; B m60a1 0502")
    assert [column(game, *pair) for pair in ("AT", "BT", "TA")] == [6, "N1", "N1"]


@pytest.mark.parametrize(
    ("keys", "rule"),
    [({"flares": "[0515]"}, "N3"), ({"woods": "[0515]"}, "B3"), ({"woods": "[0532]", "hidden": "blind"}, "B4")],
)
def test_n5_everything_else_still_hides(keys, rule):
    assert seen(night(30, us="night_vision=yes", **keys)) == rule
