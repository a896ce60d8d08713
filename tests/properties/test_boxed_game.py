"""Random games and twins with water, a type's own figures, a one-die table and every victory condition."""

import pytest
from msgspec import structs

from firefight.board import Hex
from firefight.engine.scenario import Exit
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules import GUEST_RULES
from tests.properties import battles, twins
from tests.properties.battles import COLUMNS, ROWS, random_battle
from tests.properties.soak import soak
from tests.properties.test_export import assert_exports_whole
from tests.properties.test_twins import run
from tests.rules.kit import reloaded


def boxed_battle(*args, **keys):
    battle = random_battle(*args, **keys)
    board = battle.map.board(battle.tables.heights)
    # Units start in the first seven columns from each side.
    middle = [
        hex for hex in board if hex.column in (8, 9) and board.terrain(hex) == "clear" and hex not in board.fields
    ]
    types = battle.unit_types | {
        "bmp": structs.replace(battle.unit_types["bmp"], amphibious=True, mp=7),
        "m113": structs.replace(battle.unit_types["m113"], amphibious=True, armour_shift=-3),
    }
    vehicle = battle.tables.vehicle
    results = {column - 2: row[2:8] for column, row in vehicle.results.items()}
    gate = tuple(Hex.at(column, ROWS) for column in range(4, COLUMNS - 3))
    exits = [Exit(side, hexes=gate, only=("tank", "foot"), by_turn=4, wins_with=2, points=3) for side in Side]
    return structs.replace(
        battle,
        map=structs.replace(battle.map, water=tuple(middle[2:]), impassable=tuple(middle[:2])),
        unit_types=types,
        tables=structs.replace(battle.tables, vehicle=structs.replace(vehicle, dice=1, results=results, columns=8)),
        victory=structs.replace(
            battle.victory,
            exits=(*exits, *battle.victory.exits),
            destroyed_types={"t62": 5},
            break_off=dict.fromkeys(Side, 50),
            levels={2: "minor", 6: "major"},
        ),
    )


@pytest.fixture(autouse=True)
def boxed(monkeypatch):
    for module in (battles, twins):
        monkeypatch.setattr(module, "random_battle", boxed_battle)


@pytest.mark.parametrize("seed", [10, 21])
def test_a_game_keeps_its_invariants_and_exports_whole(seed):
    game = soak(seed, [rule.option for rule in GUEST_RULES] if seed % 3 == 0 else ())
    assert game.state.board.water
    assert_exports_whole(Game(game.scenario, reloaded(game).entries[:-1]))


@pytest.mark.parametrize(("seed", "hidden"), [(5, "face_down")])
def test_twins_look_alike(seed, hidden):
    assert len(run(twins.Twins(seed, hidden), every=1000)) > 20
