"""Open counters: both armies face up, with spotting still enforced and the ground and the artillery still secret."""

import pytest

from firefight.engine.words import Side
from firefight.rules.ammunition import Supply
from firefight.rules.base.batteries import Battery
from firefight.rules.base.mines import Clearing, Minefield
from firefight.rules.base.victory import points
from tests.rules.kit import battle, column, exported, moving, odds, play, refusal, said

HIDING = {"hidden": "open", "woods": "[0517]"}


@pytest.mark.parametrize("audience", ["us", "both"])
def test_units_passengers_and_ammunition_show_and_mines_and_lists_do_not(audience):
    keys = {"ammo": "on", "ussr_mines": "[0510]", "ussr_batteries": "[{id: G, type: mortar, planned: [0505]}]"}
    view = battle("A m60a1 0502", "P bmp 0517; R rifle_team in=P", **HIDING, **keys).view(audience)
    assert (view.units["P"].passengers, view.units["P"].spotted, view.blanks) == (("R",), False, ())
    assert view.units["P"].tag(Supply).rounds == {"sagger": 4}
    assert not view.all(Minefield) and not view.all(Battery)


@pytest.mark.parametrize(("hex", "expected"), [("0512", "B4"), ("0513", 8)])
def test_a_unit_must_still_be_spotted_to_be_fired_at(hex, expected):
    assert column(battle(f"A m60a1 {hex}", "T t62 0517", **HIDING), "A", "T") == expected


def test_an_unspotted_team_cannot_be_overrun():
    assert refusal(moving("A m60a1 0515", "R rifle_team 0517", **HIDING), "overrun A 0516 0517") == "B9"


def test_dummies_are_left_out_even_of_an_export():
    game = battle("A m60a1 0502", "T t62 0517; D dummy 0518", **HIDING)
    assert list(game.state.units) == list(exported(game).state.units) == ["A", "T"]


def test_the_sides_set_up_in_secret():
    game = battle(
        "A m60a1 0502",
        "T t62 0517",
        "place A 0503; pass",
        us_setup="{zone: [0502-0504]}",
        ussr_setup="{zone: [0517]}",
        **HIDING,
    )
    assert "A" not in game.view("ussr").units and "0503" not in said(game, "ussr")
    assert play(game, "pass").view("ussr").units["A"].hex == "0503"


def test_clearing_its_own_mines_does_not_show_where_they_are():
    game = moving("F fireteam 0502", "T t62 0517", "clear F 0503", us_mines="[0503]", **HIDING)
    assert game.view("us").units["F"].tag(Clearing) and not game.view("ussr").units["F"].tag(Clearing)
    assert "0503" not in said(game, "ussr")


def test_an_objective_taken_unspotted_is_known_to_both():
    keys = {"victory": "{objectives: [{hex: 0517, points: 5}]}", "hidden": "open", "woods": "[0515-0518]"}
    game = moving("A m60a1 0502", "R rifle_team 0518", "pass; move R 0517", **keys)
    assert not game.state.units["R"].spotted
    assert points(game.view("both"), Side.USSR) == 5


def test_a_shared_screen_has_the_firers_own_odds_in_a_crossfire():
    keys = {"hidden": "open", "guest_rules": "firefights", "firepower": [1] * 20}
    game = battle("F fireteam 0502; G fireteam 0508", "R rifle_team 0505", "fire F R; pass", **keys)
    shot = game.legal_orders("G")[0]
    assert "flanked" in [term.name for term in odds(game, "G", "R").pool.saves]
    assert shot.check(game.view("both")) == game.preview(shot)
