"""Words fit their room at the largest text, and nothing is told apart by colour alone."""

from random import Random

import pygame
import pytest

from firefight.board import Hex, Hexside
from firefight.client.campaign.route import _draw_winner
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui import commands, text
from firefight.client.ui.style import DANGER
from firefight.engine.words import Side
from tests.client.monkey import WAYS_IN, fence_in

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
        ("WorksheetPage", (1920, 1080), "normal"),
    ],
)
def test_no_words_are_cut(window, reach, monkeypatch, way, size, text_size):
    reach(way, size, text_size)
    cut, shortened = [], text.shortened

    def watch(words, face, width):
        if (shown := shortened(words, face, width)) != text.printable(words) or words.endswith(" …"):
            cut.append(words)
        return shown

    monkeypatch.setattr(text, "shortened", watch)
    monkeypatch.setattr(commands, "shortened", watch)
    window.app.rebuild()
    window.settle()
    assert window.app.px.scale > 1.3 and not cut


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
