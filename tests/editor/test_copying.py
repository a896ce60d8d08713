"""Several units at once, and copying, mirroring and pasting."""

from dataclasses import replace

import pygame
import pytest

from firefight.board import Heights, Hex
from firefight.client.editor.model import clips, tracing
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.paths import CannotEdit
from firefight.files.sources import Source
from firefight.game.faults import faults
from tests.support import scenario_of

BATTLE = """
map:
  size: [15, 9]
  woods: ['0202']
  levels: {2: ['0303']}
  roads: [['0102', '0202', '0303', '0403', '0503']]
  bridges: [0202/0303]
us:
  units:
    - {id: A1, type: m60a1, hex: '0202', facing: NE, arrives: 2}
    - {id: P1, type: m113, hex: '0303', facing: S}
    - {id: F1, type: fire_team, in: P1}
    - {id: F2, type: dragon_team, in: P1}
ussr: {units: [{id: T1, type: t62, hex: '1508'}]}
"""
CORNER = tracing.box(Hex.at(1, 1), Hex.at(3, 5))


def units(scenario, *keys):
    return {unit.id: tuple(getattr(unit, key) for key in keys) for _, _, unit in scenario.unit_plans()}


@pytest.fixture
def battle(desk):
    desk.editor.bench.switch_to(Document(Source(scenario_of(BATTLE))))
    desk.press("u", "home")
    return desk


def test_boxed_units_move_turn_and_are_edited_together(battle):
    battle.drag("0101", "0404")
    battle.drag("0202", "0302")
    assert units(battle.scenario, "hex") == {
        "A1": ("0302",), "P1": ("0402",), "F1": (None,), "F2": (None,), "T1": ("1508",)
    }  # fmt: skip
    battle.drag("0402", "0102")
    assert battle.editor.bench.notice == "That would put A1 off the map."
    battle.press("t", "d", "tab", "tab")
    assert battle.window.scene.fields[1].get_text() == "(various)"
    battle.type("5")
    battle.window.frame(1)
    assert [unit.arrives for unit in battle.scenario.us.units] == [5, 5, None, None]
    battle.type("x")
    battle.press("escape")
    assert [(unit.facing, unit.arrives) for unit in battle.scenario.us.units[:2]] == [("SE", 2), ("SW", None)]
    battle.window.key_down(pygame.K_LCTRL)
    battle.click("0402", "1508")
    battle.window.key_up(pygame.K_LCTRL)
    battle.press("backspace")
    assert list(units(battle.scenario)) == ["P1", "F1", "F2"]


def test_a_mirrored_paste_gives_the_other_side_the_same_ground_and_force(battle):
    battle.press("c")
    battle.drag("0101", "0305")
    battle.button("Mirror")
    battle.press("s")
    battle.click("1403")
    board = battle.board
    assert board.woods == {"0202", "1402"} and board.levels == {"0303": 2, "1303": 2}
    assert ("1502", "1402", "1303") in board.roads and "1303/1402" in board.bridges & board.rivers
    new = units(battle.scenario, "type", "hex", "facing", "carrier")
    assert new["T2"] == ("t62", "1402", "NW", None) and new["B1"] == ("bmp", "1303", "S", None)
    assert new["R1"][3] == new["R2"][3] == "B1"
    battle.click("0101")
    assert battle.editor.bench.notice.startswith("Left out, beyond the edge: A1, P1, F1, F2 and ")


@pytest.mark.parametrize(("east_west", "north_south"), [(False, False), (True, False), (False, True), (True, True)])
def test_a_cut_and_two_like_mirrorings_bring_everything_back(east_west, north_south):
    before = scenario_of(BATTLE)
    first = replace(clips.copied(before, CORNER, ["A1", "P1"]), east_west=east_west, north_south=north_south)
    away = clips.pasted(clips.cut_out(before, first), first, Hex.at(9, 5))
    assert not faults(away) and "0202" not in away.map.board(Heights()).woods
    second = clips.copied(away, [first.hex_at(hex, Hex.at(9, 5)) for hex in CORNER], ["A1", "P1"])
    second = replace(second, handle=Hex.at(9, 5), east_west=east_west, north_south=north_south)
    back = clips.pasted(clips.cut_out(away, second), second, first.handle)
    assert back.us == before.us
    for layer in ("woods", "levels", "road_sides", "rivers", "bridges"):
        assert getattr(back.map.board(Heights()), layer) == getattr(before.map.board(Heights()), layer)


def test_a_type_that_only_another_battle_has_is_refused():
    other = scenario_of(BATTLE.replace("m60a1", "xm1") + "unit_types: {xm1: {side: us, class: tank, weapons: [mg]}}")
    with pytest.raises(CannotEdit, match="A1 is a xm1, and this battle has no such type"):
        clips.pasted(scenario_of(BATTLE), clips.copied(other, [], ["A1"]), Hex.at(5, 5))


def test_wooden_houses_go_with_their_ground():
    town = scenario_of("map: {size: [9, 6], town: [0202, 0302], wooden: [0202]}\noptions: {guest_rules: [buildings]}")
    clip = clips.copied(town, [Hex.parse("0202")], [])
    moved = clips.pasted(clips.cut_out(town, clip), clip, Hex.parse("0604"))
    assert (moved.map.wooden, faults(moved)) == (("0604",), [])
