"""Each tool, by mouse or by keyboard."""

from itertools import pairwise

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from firefight.art import layout
from firefight.board import Heights, Hex
from firefight.client.editor.model import tracing
from firefight.client.editor.model.advice import still_to_do
from firefight.client.editor.model.ground import battle_beyond, map_beyond, painted, with_hexsides, with_way
from firefight.client.editor.model.paths import with_value
from firefight.client.editor.repaint import repainted
from firefight.client.overlay.mapview import MapView
from firefight.engine.scenario import Objective, SetUpPlan
from firefight.rules.schema import MapPlan
from tests.client.driver import Driver
from tests.reports.battles import EVERYTHING
from tests.support import game_of


def test_a_stroke_is_one_step_of_undo_and_lifts_each_hex_once(desk):
    blank = desk.scenario
    desk.button("Raise")
    desk.drag("0302", "0305", "0302")
    desk.click("0303")
    assert desk.board.levels == {"0302": 1, "0303": 2, "0304": 1, "0305": 1}
    desk.button("Woods")
    desk.press("b")
    desk.click("0101")
    assert desk.board.woods == {"0101", "0102", "0201"}
    done = desk.scenario
    desk.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert desk.scenario == blank and not desk.board.levels
    desk.press("ctrl+y", "ctrl+y", "ctrl+y")
    assert desk.scenario == done


def test_roads_join_bridge_rivers_and_can_be_cut(desk):
    desk.take("Lines", "River")
    desk.click("0303/0304")
    desk.button("Road")
    desk.drag("0301", "0305")
    desk.click("0307", shift=True)
    assert desk.scenario.map.roads == (tuple(f"030{row}" for row in range(1, 8)),)
    assert desk.board.bridges == {"0303/0304"}
    desk.erase("0305")
    assert desk.scenario.map.roads == (("0301", "0302", "0303", "0304"), ("0306", "0307"))
    desk.button("Stream")
    desk.click("0303/0304")
    assert (desk.board.streams, desk.board.rivers) == ({"0303/0304"}, set())
    desk.erase("0303/0304")
    assert not (desk.board.streams or desk.board.rivers or desk.board.bridges)
    desk.button("Defilade")
    desk.drag("0505/0506", "0705/0706")
    assert desk.scenario.map.defilade[::4] == ("0505/0506", "0705/0706")
    desk.button("Bridge")
    desk.click("0303/0304")
    assert "river or a stream" in desk.editor.bench.notice and not desk.board.bridges


@settings(max_examples=60)
@given(st.lists(st.tuples(st.floats(1, 30), st.floats(1, 30)), min_size=1, max_size=5))
def test_a_dragged_line_has_no_gaps(points):
    hexes = tracing.route([layout.hex_at(point) for point in points])
    assert all(one.distance(other) == 1 for one, other in pairwise(hexes))
    assert hexes[-1] == layout.hex_at(points[-1])
    ends = [set(layout.hexside_ends(hexside)) for hexside in tracing.hexsides_along(points)]
    assert all(len(one & other) == 1 for one, other in pairwise(ends))


def test_units_are_faced_loaded_moved_renamed_and_removed(desk):
    def units():
        return [(unit.id, unit.hex or unit.carrier) for unit in desk.scenario.us.units]

    desk.take("Units", "M113")
    desk.drag("0505", "0507")
    assert desk.scenario.us.units[0].facing == "S"
    desk.button("RIFLE")
    desk.click("0505", "0909")
    assert units() == [("P1", "0505"), ("F1", "P1"), ("F2", "0909")]
    desk.drag("0909", "0505")
    desk.button("Select")
    desk.press("n", "d", "tab")
    desk.type("Bus")
    desk.press("tab")
    desk.type("3")
    desk.press("return")
    desk.drag("0505", "0606")
    assert units() == [("Bus", "0606"), ("F1", "Bus"), ("F2", "Bus")]
    desk.press("backspace")
    assert units() == [("F1", "0606"), ("F2", "0606")]
    assert [unit.arrives for unit in desk.scenario.us.units] == [3, 3]


def test_a_battle_can_be_laid_out_with_the_keyboard_alone(desk):
    desk.press("left")
    start = desk.editor.cursor.hex
    below = Hex.at(start.column, start.row + 2)
    desk.press("return", "r", "return", "down", "down", "shift+return", "tab", "tab", "4", "return")
    assert desk.board.woods == {start} and desk.scenario.map.roads[0][::2] == (start, below)
    assert desk.board.rivers == {f"{below}/{Hex.at(below.column, below.row + 1)}"}
    desk.press("delete", "u", "tab", "return", "5", "shift+tab", "up", "up", "shift+return")
    (tank,) = desk.scenario.us.units
    assert (tank.hex, tank.facing, desk.board.rivers) == (start, "SW", set())


def test_errors_show_where_they_are_and_bar_test_play(desk):
    desk.two_tanks()
    desk.drag("1205", "0305")
    (error,) = desk.editor.bench.document.errors
    assert error.places == ("0305",) and "enemies never share" in error.message
    desk.press("f5")
    assert desk.window.scene is desk.editor and error.message in desk.editor.bench.notice


def test_support_and_victory(desk):
    desk.two_tanks()
    desk.take("Support", "Set-up")
    desk.drag("1103", "1406")
    desk.button("Mines")
    desk.click("0808", "0909/0910")
    desk.press("a", "1")
    desk.click("0505")
    assert "FPF" in desk.editor.bench.document.errors[0].message
    desk.click("1105", shift=True)
    desk.press("o")
    desk.click("0707")
    desk.type("7")
    desk.press("return", "tab")
    desk.click("0107")
    desk.press("return")
    text = desk.editor.bench.document.source.text(desk.scenario)
    for line in (
        "setup: {zone: [1103-1406]}",
        "mines: [0808, 0909/0910]",
        "{id: MOR1, type: mortar, planned: [0505], fpf: 1105}",
        "{hex: 0707, points: 7}",
        "{side: ussr, edge: west, points: 2}",
    ):
        assert line in text
    assert not desk.editor.bench.document.errors


def test_a_bad_value_is_explained_and_changes_nothing(desk):
    desk.press("f3", *["tab"] * 4)
    desk.type("99")
    desk.type("99")
    desk.press("return")
    assert "past the limit" in str(desk.window.scene.problems) and desk.scenario.turns == 8


def test_shrinking_the_map_brings_units_in_and_drops_the_rest(desk):
    desk.two_tanks()
    desk.take("Lines", "Road")
    desk.drag("0501", "0510")
    desk.take("Support", "Mines")
    desk.click("1510")
    desk.press("escape", "m")
    desk.type("8 x 6")
    desk.press("return")
    assert desk.window.scene.text.split("\n")[2:] == [
        "USSR mines: 1510",
        "Not dropped, but moved in to the edge: T1",
        "Roads: 0507, 0508, 0509, 0510",
    ]
    assert desk.scenario.map.size == (20, 14)
    desk.press("return")
    scenario = desk.scenario
    assert (scenario.map.size, scenario.map.roads[0][-1], scenario.ussr.units[0].hex) == ((8, 6), "0506", "0805")
    assert not (scenario.ussr.mines or desk.editor.bench.document.errors)


def test_the_guest_rules_things_appear_with_their_rules(desk):
    assert "Guest" not in desk.window.labels()
    desk.press("f3")
    desk.button("Guest rules")
    desk.button("Force on Force")
    desk.button("On", 1)
    desk.press("escape", "x")
    assert [tool.label for tool in desk.editor.toolbox.tools] == ["Low wall", "Wall", "Compound wall", "Mound"]
    desk.click("0505/0506")
    desk.press("tab")
    desk.click("0505/0506")
    assert not desk.scenario.map.low_walls and desk.scenario.map.walls == ("0505/0506",)


def test_the_minimap_comes_with_zooming_in_and_takes_clicks(desk):
    editor, blank = desk.editor, desk.scenario
    corner = editor.map.minimap_area(editor.frame.minimap).move(3, 3).topleft
    assert not editor._minimap_shown
    desk.press(*"+" * 5)
    desk.window.settle()
    assert editor.map.camera.hex_at(desk.at("0101")) is None
    desk.window.click(corner)
    for _ in range(8):
        desk.window.settle()
    assert editor.map.camera.hex_at(desk.at("0101")) == "0101" and desk.scenario == blank


def test_what_is_still_to_do_shrinks_as_it_is_done(desk):
    assert len(list(still_to_do(desk.scenario))) == 3
    desk.two_tanks()
    scenario = with_value(desk.scenario, ("briefing",), "Fight.")
    scenario = with_value(scenario, ("victory", "objectives"), (Objective(Hex.at(5, 5), 1),))
    assert not list(still_to_do(scenario))
    for turn, late in ((8, 0), (9, 1)):
        assert len(list(still_to_do(with_value(scenario, ("us", "units", 0, "arrives"), turn)))) == late
    zoned = with_value(scenario, ("us", "setup"), SetUpPlan((Hex.at(1, 1),), None, (Hex.at(2, 2),)))
    assert ["minefields" in text for text in still_to_do(zoned)] == [True, False]
    assert not list(still_to_do(with_value(zoned, ("us", "setup"), SetUpPlan((Hex.at(3, 5),), 2, (Hex.at(2, 2),)))))


def test_repainting_what_changed_gives_the_picture_of_painting_it_all():
    surface = Driver().app.surface

    def picture(view):
        view.terrain.finish(view.camera)
        view.terrain.draw(surface, view.camera)
        surface.blit(view.terrain.overview((200, 130)))
        return pygame.surfarray.array3d(surface.subsurface(view.camera.viewport)).astype(int)

    plan = MapPlan((30, 20), levels={2: (Hex.at(1, 1),)})
    view = MapView(plan.board(Heights()), night=False)
    before, tiles = picture(view), dict(view.terrain._tiles)
    plan = painted(plan, Hex.at(9, 8).within(1), lambda cell: cell._replace(cover="w", level=1))
    plan = with_way(plan, "roads", [Hex.at(12, row) for row in range(6, 10)])
    plan = with_hexsides(plan, "rivers", tracing.hexsides_along([(14, 10), (17, 10)]), on=True)
    after = picture(repainted(view, plan.board(Heights()), night=False))
    assert abs(after - before).max() > 50
    assert abs(after - picture(MapView(plan.board(Heights()), night=False))).max() <= 8
    assert sum(view.terrain._tiles[key] is tile for key, tile in tiles.items()) >= len(tiles) // 2


def test_everything_that_a_smaller_map_drops_is_listed():
    scenario = game_of(EVERYTHING).scenario
    assert battle_beyond(scenario, *scenario.map.size) == map_beyond(scenario.map, *scenario.map.size) == []
    assert battle_beyond(scenario, 5, 9) == [
        "US set-up zone: 0110, 0210, 0310, 0410, 0510",
        "US set-up mine zone: 0601, 0602, 0603, 0604, 0701, 0702, 0703, 0704",
        "US mines: 0603, 0702/0703",
        "US AB targets: 1107",
        "US AB FPF: 0605",
        "Objectives: 0905",
        "Not dropped, but moved in to the edge: T1, T2, 601 and R1",
    ]
    assert {line.split(":")[0] for line in map_beyond(scenario.map, 5, 9)} == {
        "Ground that is not clear and level",
        *("Roads", "Trails", "Rivers", "Streams", "Bridges", "Defilade", "Place names"),
    }


def test_a_river_may_be_begun_beside_the_map_where_a_click_draws_nothing(desk):
    desk.take("Lines", "River")
    window, view = desk.window, desk.editor.map.camera.view
    beside = (desk.editor.frame.map.left + 2, desk.at("0105")[1])
    window.click(beside)
    assert not desk.editor.bench.document.can_undo
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.hover(beside), button=1)
    window.post(pygame.MOUSEBUTTONUP, pos=window.hover(desk.at("0505")), button=1)
    window.settle()
    assert {hex.column for side in desk.board.rivers for hex in side.hexes} >= {1, 2, 3, 4}
    assert desk.editor.map.camera.view == view
