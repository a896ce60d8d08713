"""The ruler and the shading say what the engine would say of real units."""

from random import Random

import pytest
from msgspec import structs

from firefight.board import DIRECTIONS, Hex
from firefight.engine.shots import AttackKind, Shot
from firefight.rules import night
from firefight.rules.base.odds import shifts_of
from firefight.rules.base.sight import sees, sight_lines
from firefight.seat.explain import ruler_card
from firefight.seat.sight import sight_limit, survey_from, veils
from tests.support import game_of


def random_view(seed, sky):
    dice = Random(seed)
    hexes = [Hex.at(column, row) for column in range(2, 16) for row in range(2, 9)]
    dice.shuffle(hexes)
    trees = {hex.side(dice.choice(DIRECTIONS)) for hex in hexes[:8]}
    ground = {"scrub": hexes[:25], "crops": hexes[25:60], "woods": hexes[60:63], "treelines": sorted(trees)}
    listing = ", ".join(f"{kind}: [{', '.join(places)}]" for kind, places in ground.items())
    flares = f", flares: [{hexes[90]}]" if sky != "off" else ""
    return game_of(f"""
        map: {{size: [16, 9], {listing}}}
        options: {{guest_rules: [fields, wildfire], hidden: none, night: {sky}}}
        start: {{fires: [{", ".join(hexes[63:85])}]{flares}}}
        us:
          units:
            - {{id: F1, type: fireteam, hex: 0101}}
            - {{id: A1, type: m60a1, hex: 0109, night_vision: {sky != "off"}}}
        ussr: {{units: [{{id: R1, type: rifle_team, hex: 1601}}, {{id: T1, type: t62, hex: 1609}}]}}
    """).view()


@pytest.mark.parametrize("sky", ["off", "overcast"])
def test_the_ruler_and_the_shading_agree_with_the_engine(sky):
    met = set()
    for seed in range(4):
        view = random_view(seed, sky)
        viewer = Hex.at(Random(seed).randint(2, 15), 5)
        survey = survey_from(view, viewer)
        while not survey.finished:
            survey.advance(view)
        team, tank = (structs.replace(view.units[unit], hex=viewer, tags=()) for unit in ("F1", "A1"))
        for hex in set(sight_lines(view).visible(viewer)) - {viewer}:
            foot, vehicle = (structs.replace(view.units[unit], hex=hex) for unit in ("R1", "T1"))
            by_foot, by_vehicle = sees(view, team, hex, foot), sees(view, tank, hex, vehicle)
            assert (hex in survey.blocked, hex in survey.vehicles_only) == (not by_vehicle, by_vehicle and not by_foot)
            assert ruler_card(view, viewer, hex).rows[0].label.startswith("No") is not by_foot
            found = veils(view, viewer, hex)
            smoky = any(term.rule == "G7" for term in shifts_of(view, Shot(AttackKind.AIMED, team, hex, foot)))
            assert any(veil.verdict == "obscured" for veil in found) is (smoky and by_vehicle)
            met |= {(veil.rule, veil.verdict) for veil in found}
    assert met >= {("G6", "blocked"), ("G6", "vehicles only"), ("G7", "blocked"), ("G7", "obscured")}


@pytest.mark.parametrize("sky", ["off", "moonlit", "moonless", "overcast"])
def test_the_limit_of_sight_is_the_nights_own(sky):
    view = random_view(0, sky)
    assert [sight_limit(view, unit) for unit in view.counters()] == [
        night.sight_limit(view, unit) for unit in view.counters()
    ]
