"""The player's tables must agree with the engine, whose work they stand in for."""

from itertools import product

import pytest
from msgspec import structs

from firefight.ai.ground import Ground
from firefight.ai.gunnery import Gunnery
from firefight.ai.marches import Marches
from firefight.board import Board, Hex
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.words import Refused
from firefight.files.games import new_game, read_scenario
from firefight.rules.base.odds import odds_of
from firefight.rules.base.routes import ways
from tests.support import game_of


def test_bearings_match_the_hexes_own():
    ground, centre = Ground(Board(13, 12)), Hex.parse("0606")
    for hex, distance, side in zip(ground.hexes, *ground.bearings(centre), strict=True):
        assert distance == hex.distance(centre)
        assert hex == centre or side in [way.number for way in hex.sides_toward(centre)]


@pytest.mark.parametrize("options", ["", "night: moonlit, ammo: 0"])
def test_ratings_match_the_odds_at_every_range(options):
    view = game_of(f"""
        map: {{size: [1, 40]}}
        options: {{hidden: none, house_rules: [], {options}}}
        us: {{units: [{{id: A, type: m60a1, hex: 0101}}, {{id: D, type: dragon_team, hex: 0101}}]}}
        ussr: {{units: [{{id: B, type: bmp, hex: 0102}}, {{id: R, type: rifle_team, hex: 0102}}]}}
    """).view()
    gunnery, shots = Gunnery(view), 0
    for firer, target, distance in product(view.units.values(), view.units.values(), range(1, 40)):
        if firer.side is not target.side:
            firer, target = (
                structs.replace(firer, hex=Hex.at(1, 1)),
                structs.replace(target, hex=Hex.at(1, 1 + distance)),
            )
            try:
                rating = odds_of(view, Shot(AttackKind.AIMED, firer, target.hex, target)).rating
            except Refused:
                rating = 0
            shots += bool(rating)
            assert max(0, gunnery.ratings(firer, target.type.armour)[distance]) == rating
    assert shots > 150


@pytest.mark.parametrize("name", ["A1", "F2"])
def test_marches_match_the_engines_routes(name):
    view = new_game(read_scenario("river-crossing"), 1).view("us")
    unit = structs.replace(view.units[name], facing=None)
    marches, routes = Marches(view, unit), ways(view, unit, limit=9)
    assert len(routes) > 50
    for hex, way in list(routes.items())[::3]:
        assert marches.to((hex,), unit.on_foot)[marches.ground.index[unit.hex]] == way.cost
