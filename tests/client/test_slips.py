"""Each slip, made on purpose in the window."""

from zlib import crc32

import pygame
import pytest

from firefight.client.overlay.canvas import Canvas
from firefight.client.play.curtain import Curtain
from firefight.client.scenes.result import ResultScene
from firefight.engine.words import Side
from firefight.seat.result import verdict
from tests.client.hands import Mouse
from tests.seat.test_slips import field


def test_one_space_too_many_does_not_pass_for_the_other_player(window):
    game = window.start(field())
    played = len(game.entries)
    for _ in range(3):
        window.key_down(pygame.K_SPACE)
        window.key_up(pygame.K_SPACE)
        window.frame(0.2)
    assert [entry.side for entry in game.entries[played:]] == [Side.US] and window.scene is window.play
    window.settle()
    window.press("space", "space")
    assert window.scene.title == "End the USSR's movement?"
    window.press("return")
    assert game.view().turn == 2


def test_going_back_from_a_caution_gives_no_order(window):
    game = window.start(field())
    before = game.state
    assert not any(command.primary for command, _ in window.app.buttons.placed)
    window.press("s", "escape")
    assert game.state == before and window.play.active_tool


def test_a_take_back_is_granted_with_one_click(window):
    game = window.start(field(mines="0505"))
    Mouse(window).give("move A1 0203")
    window.click_button("Undo")
    window.click_button("Allow it")
    assert game.state.units["A1"].hex == "0204" and window.play.active_tool.side is Side.US


@pytest.mark.parametrize("keys", [("space", "return", "ctrl+z"), ("escape", "d")])
def test_the_opponent_answers_in_blind_play_without_seeing_the_map(window, keys):
    pictures = []
    for hex in ("0204", "0101"):
        window.start(field("blind").replace("hex: 0204", f"hex: {hex}"))
        window.press("return", *keys)
        assert "For the USSR" in window.scene.text
        question = window.pixels()
        window.on_frame = lambda: pictures[-1].append(crc32(window.pixels()))
        pictures.append([])
        window.press("escape")
        assert isinstance(window.scene, Curtain)
        window.on_frame = lambda: None
        pictures[-1].append(question)
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("key", "words"), [("c", "USSR (Player 2) wins: the US concedes"), ("d", "A draw, by agreement")]
)
def test_a_game_is_ended_from_the_menu(window, key, words):
    game = window.start(field())
    window.press("escape", key)
    assert not game.outcome
    window.press("y")
    assert isinstance(window.scene, ResultScene) and verdict(window.play.table.host, game.view()) == words


def test_the_computer_is_heard_to_decline_a_draw(window):
    window.start(field(), ussr="recruit")
    window.press("escape", "d")
    assert "declines the draw" in window.play.notice[0]


def test_a_hint_needs_no_curtain_with_open_counters(window):
    window.start(field(mines="0505") + "    victory: {objectives: [{hex: 0605, points: 9}]}")
    window.press("i")
    assert window.play.adviser.decision and window.play.adviser.view.audience == "both"


def test_pass_until_keeps_a_side_out_of_the_seat(window):
    game = window.start(field("blind"))
    window.press("return", "space", "return")
    window.click_button("For turn 2's movement")
    window.press("return")
    while window.play.active_tool:
        window.press("space")
        window.go_ahead()
    window.press("h")
    assert isinstance(window.scene, Curtain) and (game.view().turn, game.view().phase) == (2, "movement")


def test_the_evasion_banner_keeps_clear_of_counters(window, monkeypatch):
    seen, draw = [], Canvas.chip

    def chip(canvas, text, *rest):
        before = list(canvas.taken)
        draw(canvas, text, *rest)
        if text.startswith("Nothing moves yet"):
            seen.append((canvas.chips[-1], before))

    monkeypatch.setattr(Canvas, "chip", chip)
    window.start(field(rules="evasive").replace("T1, type: t62, hex: 1004", "T1, type: t62, hex: 0701"))
    window.settle()
    banner, taken = seen[-1]
    assert len(taken) >= 4 and banner.collidelist(taken) < 0
