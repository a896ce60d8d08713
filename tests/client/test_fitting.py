"""Words fit their room at the largest text, and nothing is told apart by colour alone."""

from functools import partial
from random import Random

import pygame
import pytest
from msgspec import structs

from firefight.art.fonts import font
from firefight.board import Hex, Hexside
from firefight.client.campaign.route import _draw_winner
from firefight.client.hud.cards import card_height, fitting
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.counters import draw_wreck
from firefight.client.overlay.glyphs import draw_glyph, draw_under, grouped
from firefight.client.overlay.handfuls import draw_handfuls
from firefight.client.ui.style import DANGER, Metrics
from firefight.engine.cards import Card, Row
from firefight.engine.events import Handful
from firefight.engine.glyphs import Glyph
from firefight.engine.words import Side
from firefight.files.games import load
from firefight.rules.guest.single_figures import DISTANCE_LABEL
from tests.client.monkey import WAYS_IN, fence_in
from tests.client.words import watch_cutting, watch_writing

FIELD = """
    map: {size: [30, 20]}
    options: {hidden: none}
    us: {units: [{id: A1, type: m60a1, hex: 0404}]}
    ussr: {units: [{id: T1, type: t62, hex: 0904}]}
"""


@pytest.fixture
def reach(window, monkeypatch, tmp_path):
    def reach(way, size, text_size):
        fence_in(monkeypatch, tmp_path)
        window.app.settings.text_size = text_size
        window.resize((size[0] + 1, size[1]))
        window.resize(size)
        WAYS_IN[way](window, Random(1))

    return reach


@pytest.mark.parametrize(
    ("way", "size", "text_size"),
    [
        *(
            (way, (1280, 720), "projector")
            for way in ("CourseHome", "MarksPage", "ReplayScene", "Workshop at a results table", "BattleCharts")
        ),
        *((way, (1280, 720), "projector") for way in ("Workshop with a club rule", "GamesPage", "DrillForm")),
        ("WorksheetPage", (1920, 1080), "normal"),
    ],
)
def test_no_words_are_cut(window, reach, monkeypatch, way, size, text_size):
    reach(way, size, text_size)
    cut = watch_cutting(monkeypatch)
    window.app.rebuild()
    window.settle()
    assert window.app.px.scale > 1.3 and not cut


def test_the_terrain_key_has_room_for_its_longest_name(window, reach, monkeypatch):
    reach("Menu", (1280, 720), "projector")
    window.start(load("walled-estate", 1))
    window.lift_curtain()
    written = watch_writing(monkeypatch)
    window.press("f8")
    assert "Compound wall" in written


def test_a_row_too_long_for_its_button_is_written_whole(window, reach, monkeypatch):
    reach("DrillForm", (1280, 720), "projector")
    written = watch_writing(monkeypatch)
    window.app.buttons.draw_long_rows(window.app.surface)
    assert " ".join(written) == "Required: Attack T1 with A1 on column 9 or better"


def test_a_card_wraps_a_long_label_and_shrinks_to_its_room(window):
    px, brief = Metrics(1.5), Card("Column 8", rows=[Row("Woods", "-2", "B5")])
    wordy = Card("Column 8", rows=[Row("The target is in woods, and is dug in there", "-2", "B5")])
    room = 240, card_height(px, brief, 240)
    assert card_height(px, wordy, 240) > room[1] and fitting(px, [brief], room) == px
    assert card_height(fitting(px, [brief, wordy], room), wordy, 240) <= room[1]


@pytest.mark.parametrize("label", ["Civilians spared", DISTANCE_LABEL])
def test_dice_make_room_for_their_label(window, monkeypatch, label):
    written = watch_writing(monkeypatch)
    draw_handfuls(window.app.surface, Metrics(1.5), [Handful(label, 6, (4,))], pygame.Rect(0, 0, 345, 100))
    assert label in written


def test_the_side_panel_shrinks_a_card_to_show_its_last_line(window, reach, monkeypatch):
    reach("StagedScene", (1280, 720), "projector")
    written, scene = watch_writing(monkeypatch), window.scene
    card = Card("Column 8", rows=[Row(f"Shift {number}", "-1") for number in range(12)])
    top = scene.frame.references.top - card_height(window.app.px, card, scene.frame.tools.width) * 3 // 4
    scene.draw_panel(window.app.surface, [card], top)
    assert "Shift 11" in written


def test_the_map_behind_a_box_follows_the_window(window):
    window.start(FIELD)
    window.press("f8")
    window.resize((1600, 900))
    assert window.scene is not window.play and window.play.map.camera.viewport == window.play.frame.map


def test_captions_keep_clear_of_a_disc(window):
    window.start(FIELD)
    canvas, hex = Canvas(window.app.surface, window.play.map.camera, window.app.px, night=False), Hex.parse("0909")
    draw_under(canvas, grouped([Glyph(place=hex, symbol="disc", name="", rule="", letters="FL")]))
    assert any(area.collidepoint(canvas.at(hex)) for area in canvas.taken)


@pytest.mark.parametrize("size", [13, 15, 21])
def test_the_space_after_a_digit_is_wider_than_others(size):
    face = font(size)
    after_digit, after_letter = (face.size(f"{word} F")[0] - face.size(f"{word}F")[0] for word in ("H4", "HH"))
    assert after_digit > after_letter
    assert face.render("H4 F", True, DANGER).width == face.size("H4 F")[0]


def test_a_pins_close_up_is_in_the_window(window, reach):
    reach("_HexPrompt", (1280, 720), "projector")
    assert window.app.area.contains(window.scene._area.union(window.scene.box))


def test_a_changed_row_has_a_dot(window, reach):
    reach("Workshop with a club rule", (1280, 720), "normal")
    window.click_button("Tank")
    labels = [window.scene.label_text(entry) for entry, _ in window.scene.placed]
    assert "•\xa0Class" in labels and "Side" in labels


def shape(draw):
    surface = pygame.Surface((1280, 720), pygame.SRCALPHA)
    draw(surface)
    return pygame.mask.from_surface(surface)


@pytest.mark.parametrize("place", [Hex.parse("0505"), Hexside.parse("0505/0506")])
def test_a_wrong_place_is_ringed_in_dashes(window, place):
    window.start(FIELD)

    def canvas(surface):
        return Canvas(surface, window.play.map.camera, window.app.px, night=False)

    assert len(shape(lambda on: canvas(on).ring(place, DANGER, 3)).connected_components()) == 1
    assert len(shape(lambda on: canvas(on).ring_fault(place, 3)).connected_components()) > 1


@pytest.mark.parametrize("symbol", ["mines", "cross", "tremor", "wire"])
def test_a_markers_owner_shows_in_its_shape(window, symbol):
    window.start(FIELD)

    def draw(surface, side):
        canvas = Canvas(surface, window.play.map.camera, window.app.px, night=False)
        draw_glyph(canvas, Glyph(place=Hex.parse("0505"), symbol=symbol, name="", rule="", side=side))

    us, ussr = (shape(partial(draw, side=side)) for side in Side)
    assert us.overlap_area(ussr, (0, 0)) < ussr.count()


def test_a_wrecks_side_shows_in_its_shape(window):
    view = window.start(FIELD).view()

    def draw(surface, side):
        canvas = Canvas(surface, window.play.map.camera, window.app.px, night=False)
        draw_wreck(canvas, view, structs.replace(view.units["A1"], side=side))

    us, ussr = (shape(partial(draw, side=side)) for side in Side)
    assert us.count() < 0.8 * ussr.count()


def test_a_campaigns_branches_differ_in_shape(window):
    us, ussr = (
        shape(lambda on, side=side: _draw_winner(on, window.app.px, side, pygame.Vector2(50, 50))) for side in Side
    )
    assert us.overlap_area(ussr, (0, 0)) < max(us.count(), ussr.count())


@pytest.mark.parametrize("key", ["home", "shift+right"])
def test_the_cursor_stays_under_the_mouse_when_a_key_moves_the_map(window, key):
    window.start(FIELD)
    window.press(*"+++")
    spot = window.hover(window.play.map.camera.viewport.center)
    window.settle()
    before = window.play.cursor.hex
    window.press(key, key)
    after = window.play.cursor.hex
    window.hover(spot)
    window.settle()
    assert before != after == window.play.cursor.hex
