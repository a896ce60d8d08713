"""The report and the printed set of a game with every guest rule."""

import re
from random import Random

import pytest

from firefight.engine.words import Side
from firefight.files.saves import Save
from firefight.reports.drawing.marks import Box
from firefight.reports.drawing.svg import SvgWriter
from firefight.reports.figures.guest_tallies import firefights, wildfire
from firefight.reports.figures.losses import losses
from firefight.reports.figures.turns import turns_of
from firefight.reports.map.glyphs import picture
from firefight.reports.page import report_html
from firefight.reports.printed.aid_rules import aids
from firefight.reports.printed.markers import markers_for
from tests.client.guests import guest_battle
from tests.rules import kit
from tests.support import game_of, play_at_random, scenario_of

WIPE_OUT = "firepower: [8, 8, 8, 8, 8], saves: [1, 1, 1, 1, 1]"


@pytest.mark.parametrize(
    ("battle", "cause"),
    [
        (guest_battle(["fire F1 R1", "pass"], WIPE_OUT), "F1, rifles at 5 hexes"),
        (guest_battle(["fire F1 R1", "fire R1 F1"], f"checks: [8, 1], {WIPE_OUT}"), "R1, rifles at 5 hexes, returning"),
        (guest_battle(["fire A1 T1"], "attack: [11], checks: [1]"), "T1's crew bails out: it has no smoke launchers"),
        (guest_battle(["until 1 artillery"], "attack: [2]").replace("0904", "0809"), "The fire in 0809"),
    ],
    ids=["volley", "reply", "bailing", "fire"],
)
def test_each_new_way_to_be_lost_has_its_cause(battle, cause):
    assert losses(game_of(battle))[0].cause.startswith(cause)


def test_a_volley_is_on_the_map_and_set_against_its_odds():
    game = game_of(guest_battle(["fire F1 R1", "pass"], "firepower: [8, 8, 1, 1, 1], saves: [1, 9]"))
    assert [shot.tag for shot in turns_of(Save(game, {}))[1].shots] == ["−1"]
    figures = {name: by_side[Side.US] for name, by_side in firefights(game).figures.items()}
    assert (figures["Hits scored"], figures["Casualties caused"]) == (2, 1)
    assert figures["Hits expected"] == pytest.approx(5 * 5 / 8)


def test_the_report_of_a_whole_game():
    page = report_html(Save(play_at_random(game_of(guest_battle()), Random(5)), {}))
    assert all(f'id="rule-G{number}"' in page for number in range(1, 8))
    assert "Fire, with its domino" in page and "Handfuls of dice are left out here" in page
    # Only G11 halves shots here, and the battle has no special forces.
    assert page.count("halved no attack") == 1


def test_the_markers_hold_one_set_of_dominoes():
    kinds = [chit for chit, _ in markers_for(scenario_of(guest_battle()))]
    assert sum(kind.copies for kind in kinds if kind.detail == "fire") == 28
    assert {"WATCH", "PINNED", "BOGGED", "AIM", "SHAKEN"} <= {kind.title for kind in kinds}


def test_a_fires_pips_each_have_a_place_in_the_svg():
    svg = SvgWriter().picture(picture("flames", pips=(6, 6)), Box(0, 0, 100, 100), "fire")
    assert len(set(re.findall(r'd="m(-?\d+ ?-?\d+)', svg))) >= 12


def test_a_unit_that_is_shaken_is_counted_under_a_plain_name():
    game = kit.battle("A m60a1 0502", "T t62 0512", "until 2 fire", guest_rules="wildfire", start="{fires: [0501]}")
    assert wildfire(game).figures["Shaken"] == {"us": 1, "ussr": 0}


@pytest.mark.parametrize(("guests", "printed"), [("none", True), ("new_moon", False)])
def test_the_aid_leaves_out_what_the_new_moon_replaces(guests, printed):
    words = " ".join(aid.reminder for _, aid in aids(kit.scenario(night="moonlit", guest_rules=guests)))
    assert ("sight reaches" in words, "fire is halved" in words, "A flare burns" in words) == (printed, printed, True)
