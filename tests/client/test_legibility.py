"""What the log, the captions and the prompts must make plain."""

from itertools import combinations

import pygame
import pytest

from firefight.board import Hex
from firefight.client.launch import without_stale_repeats
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.marks import Badge, Marks, draw_marks
from firefight.client.overlay.pieces import area_in_hex, area_of
from firefight.client.ui.style import GOLD, INK
from firefight.engine.words import Phase, Side
from firefight.seat.log import newest_first
from firefight.seat.pieces import Piece
from tests.support import game_of

APART = """
    map: {size: [14, 10], woods: [0701-0710]}
    options: {house_rules: [initiative, evasive], hidden: none, staging: %s}
    dice: {first: [6, 6, 6, 6], initiative: [6, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0404}, {id: A2, type: m60a1, hex: 0403}]}
    ussr: {units: [{id: T1, type: t62, hex: 1204}]}
"""


def test_the_short_log_heads_each_phase_keeps_a_lost_roll_and_drops_empty_phases():
    game = game_of(APART % "no", 1)
    while game.view().turn < 2:
        game.play("pass")
    short = [line.text for line in newest_first(game.log(), folded=True)]
    assert short[0] == "Turn 2: fire"
    assert short[-2:] == ["Turn 1: fire", "The USSR rolls 6 for initiative: no activation."]
    assert "Turn 1: movement" not in short
    assert "No US vehicle evades." in [line.text for line in newest_first(game.log(), folded=False)]


def test_captions_keep_clear_of_counters_and_of_each_other(window):
    window.start(APART % "no")
    scene, px = window.play, window.app.px
    canvas = Canvas(window.app.surface, scene.map.camera, px, night=False)
    canvas.taken += [area_of(piece, scene.map.camera, px) for piece in scene.map.pieces(scene.view)]
    for text in ("8 VP US", "HOW 1", "HOW smoke, turn 3"):
        canvas.caption(text, Hex.parse("0404"), 10, INK, GOLD)
    assert len(canvas.taken) == 6
    assert not any(pygame.Rect.colliderect(*pair) for pair in combinations(canvas.taken, 2))


def test_a_caption_keeps_off_a_reserved_route(window):
    window.start(APART % "no")
    canvas = Canvas(window.app.surface, window.play.map.camera, window.app.px, night=False)
    start, end = Hex.parse("0903"), Hex.parse("0906")
    canvas.reserve([canvas.at(start), canvas.at(end)])
    canvas.caption("Better: move", end, 12, INK, GOLD)
    assert not canvas.chips[0].clipline(canvas.at(start), canvas.at(end))


@pytest.mark.parametrize("place", [0, 1])
def test_a_stacked_counters_badge_keeps_off_its_symbol(window, place):
    window.start(APART % "no")
    canvas = Canvas(pygame.Surface((200, 200), pygame.SRCALPHA), window.play.map.camera, window.app.px, night=False)
    canvas.radius = 34
    piece, area = Piece(Hex.parse("0404"), Side.US, None, False, place, 2), area_in_hex(place, 2, 34).move(100, 100)
    draw_marks(canvas, piece, area, Marks(supply=Badge("12", GOLD)))
    badge = canvas.surface.get_bounding_rect()
    assert badge.colliderect(area)
    assert not badge.colliderect(area.scale_by(0.5, 0.25).move(0, -0.18 * area.height))


def test_the_minimap_comes_with_zooming_in_and_takes_clicks(window):
    window.start(APART % "no")
    scene, camera = window.play, window.play.map.camera
    corner = scene.map.minimap_area(scene.frame.minimap).move(3, 3).topleft
    assert scene.log.area.collidepoint(corner)
    window.press(*"++++")
    assert not scene.log.area.collidepoint(corner) and not camera.viewport.collidepoint(camera.at(Hex.at(1, 1)))
    window.click(corner)
    assert camera.viewport.collidepoint(camera.at(Hex.at(1, 1)))


def test_a_staged_game_waits_in_a_fire_phase_with_no_shots_and_names_who_rolls(window):
    game = window.start(APART % "yes")
    assert (game.view().phase, window.orders) == (Phase.FIRE, [])
    window.press("f5", "space")
    assert window.scene.title == "The USSR rolls for initiative"


AMBUSH = """
    map: {size: [14, 10], woods: [1105]}
    options: {house_rules: none, hidden: face_down}
    start: {phase: movement}
    dice: {first: [1]}
    us: {units: [{id: A1, type: m60a1, hex: 0305}]}
    ussr: {units: [{id: T1, type: t62, hex: 1105}]}
"""


def test_a_peek_offers_the_face_down_unit_that_may_react_and_leaves_no_trace(window):
    game = game_of(AMBUSH, 1)
    game.play("move A1 0405 0505")
    window.start(game)
    before = window.pixels()
    window.peek()
    assert "T1" in window.play.cards_for(window.play.tool)[-1].title
    window.peek()
    assert window.pixels() == before
    window.peek()
    window.press("return")
    assert window.orders[1] == "fire T1 A1"


def test_a_key_let_go_during_a_slow_frame_does_not_repeat():
    down, up = (pygame.Event(kind, key=pygame.K_DOWN) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    assert without_stale_repeats([down, down, up, down], {pygame.K_DOWN}) == [up, down]
    assert without_stale_repeats([down], {pygame.K_DOWN}) == [down]
    assert without_stale_repeats([down, up], set()) == [down, up]


def test_the_log_shows_its_lines_in_a_small_window(window):
    window.start(APART % "no")
    for size in [(960, 540), (1024, 576), (1152, 648), (1280, 720)]:
        window.resize(size)
        assert window.play.log._shown, size
