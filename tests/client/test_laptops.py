"""Other keyboards, trackpads and dense screens, by the events that they post."""

from unittest.mock import Mock

import pygame
import pytest

from firefight.board import Hex
from firefight.client.ui import keys
from firefight.client.ui.commands import Command
from firefight.client.window import Placing, Window, desktop_sizes, placing_for
from tests.client.test_orders import MOVING, battle

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


def strike(window, code, scancode, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        window.post(kind, key=code, scancode=scancode, mod=mod, unicode="")
    window.settle()


def scroll(window, across, down, at=None):
    window.hover(at or window.scene.frame.map.center)
    window.post(pygame.MOUSEWHEEL, x=int(across), y=int(down), precise_x=across, precise_y=down)
    window.settle()


@pytest.mark.parametrize(
    ("sign", "place", "mod", "name"),
    [
        ("я", "Z", CTRL, "ctrl+z"),
        ("ζ", "Z", pygame.KMOD_LMETA, "ctrl+z"),
        (";", "Q", 0, "q"),
        ("z", "Y", 0, "z"),
        (",", "M", 0, ","),
        ("é", "2", 0, "2"),
        ("&", "1", SHIFT, "1"),
        ("7", "7", SHIFT, "/"),
        (".", "SLASH", 0, "/"),
        ("-", "SLASH", 0, "-"),
        ("=", "EQUALS", SHIFT, "+"),
        ("ö", "SEMICOLON", 0, ""),
        ("х", "LEFTBRACKET", 0, "["),
        ("+", "RIGHTBRACKET", 0, "+"),
        ("1", "1", CTRL, "f1"),
    ],
)
def test_a_key_is_named_by_its_letter_or_else_by_its_place(window, sign, place, mod, name):
    code = keys.latin_key(ord(sign), getattr(pygame, f"KSCAN_{place}"))
    assert keys.key_name(pygame.Event(pygame.KEYDOWN, key=code, mod=mod)) == name


def test_a_move_is_undone_on_a_russian_keyboard(window):
    game = window.start(battle(MOVING))
    window.drag(window.counter("A1"), window.at(Hex.parse("0502")))
    assert game.state.units["A1"].hex == "0502"
    strike(window, ord("я"), pygame.KSCAN_Z, CTRL)
    assert game.state.units["A1"].hex == "0503"


@pytest.mark.parametrize(("held", "text"), [([pygame.K_LCTRL], ""), ([pygame.K_LCTRL, pygame.K_RALT], "с")])
def test_a_shortcut_types_no_letter_but_alt_gr_does(window, held, text):
    window.press("r", "f", "t")
    for code in held:
        window.key_down(code)
    window.post(pygame.KEYDOWN, key=ord("с"), scancode=pygame.KSCAN_C, mod=CTRL, unicode="")
    window.post(pygame.TEXTINPUT, text="с")
    window.settle()
    assert window.scene.fields[0].get_text() == text


def test_a_macs_captions_name_its_own_keys(monkeypatch):
    monkeypatch.setattr(keys, "IS_MAC", True)
    captions = [Command("Do", print, key).caption for key in ("ctrl+z", "f7", "f11", "backspace")]
    assert captions == ["Do (Cmd+Z)", "Do (Cmd+7)", "Do (Cmd+F)", "Do (Delete)"]


def test_a_macs_delete_key_does_what_delete_does(window):
    dropped = []
    window.app.buttons.show([(Command("Drop", lambda: dropped.append(1), "delete"), pygame.Rect(0, 0, 90, 30))])
    window.scene.press("backspace")
    assert dropped == [1]


def test_text_input_is_on_only_in_a_text_box(window, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    window.start(battle([]))
    assert calls == []
    window.press("/")
    assert calls == ["on"]
    window.press("escape")
    assert calls == ["on", "off"]


def test_a_wheel_zooms_two_fingers_pan_and_ctrl_or_a_pinch_zooms(window):
    window.start(battle([]))
    camera, hex = window.play.map.camera, Hex.parse("0503")
    scales = [camera.scale]
    scroll(window, 0, 3)
    scales.append(camera.scale)
    before = camera.at(hex)
    scroll(window, 0.5, -0.25)
    assert (camera.scale, list(map(round, camera.at(hex) - before))) == (scales[-1], [-20, -10])
    window.post(pygame.MULTIGESTURE, num_fingers=2, pinched=-0.05)
    window.settle()
    scales.append(camera.scale)
    window.key_down(pygame.K_LCTRL)
    scroll(window, 0, 1.2)
    assert scales[0] < scales[1] > scales[2] < camera.scale


def test_in_the_editor_fingers_change_no_tool_and_alt_drag_pans(window):
    window.press("e", "+", "+", "+")
    editor, hex = window.scene, Hex.parse("0503")
    first, scenario = editor.toolbox.tool, editor.scenario
    scroll(window, 0, -1, editor.frame.panel.center)
    second = editor.toolbox.tool
    scroll(window, 0, -1.5, editor.frame.panel.center)
    assert first is not second is editor.toolbox.tool
    before, (x, y) = editor.map.camera.at(hex), editor.frame.map.center
    window.key_down(pygame.K_LALT)
    window.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    window.post(pygame.MOUSEMOTION, pos=(x + 30, y), rel=(30, 0), buttons=(1, 0, 0))
    window.post(pygame.MOUSEBUTTONUP, pos=(x + 30, y), button=1)
    window.settle()
    assert (round((editor.map.camera.at(hex) - before).x), editor.scenario) == (30, scenario)


def test_on_a_dense_screen_clicks_come_in_points(window, monkeypatch):
    monkeypatch.setattr(Window, "density", 1.5)
    window.app.refit()
    game = window.start(battle(MOVING))
    window.drag(pygame.Vector2(window.counter("A1")) / 1.5, window.at(Hex.parse("0502")) / 1.5)
    assert game.state.units["A1"].hex == "0502"
    undo = next(area for command, area in window.app.buttons.placed if command.label == "Undo")
    window.click(pygame.Vector2(undo.center) / 1.5)
    assert game.state.units["A1"].hex == "0503"


@pytest.mark.parametrize(("desktop", "maximized"), [((1280, 720), True), ((1536, 864), True), ((1920, 1080), False)])
def test_a_first_window_leaves_room_for_its_title_bar_and_the_task_bar(desktop, maximized):
    placing = placing_for([desktop], None)
    assert (placing.size[1] <= desktop[1] - 140, placing.maximized) == (True, maximized)


def test_a_1080p_windows_laptop_at_150_percent_is_a_small_screen(monkeypatch):
    probe = Mock(size=(400, 200), get_surface=lambda: pygame.Surface((600, 300)))
    monkeypatch.setattr("firefight.client.window.IS_WINDOWS", True)
    monkeypatch.setattr(pygame, "Window", Mock(return_value=probe))
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    left_at_100_percent = Placing([(1920, 1080)], (1536, 864))
    assert placing_for(desktop_sizes(), left_at_100_percent) == Placing([(1280, 720)], (1024, 576), maximized=True)


def test_a_place_is_remembered_only_while_the_screens_are_the_same():
    two = [(1920, 1080), (1280, 720)]
    Placing(two, (1000, 600), (2000, -40)).store()
    last = Placing.load()
    assert placing_for(two, last).position == (2000, -40)
    assert placing_for(two[:1], last).position is None


def test_the_window_has_a_least_size_and_f11_fills_the_screen(window):
    window.resize((800, 450))
    assert window.app.surface.size == (960, 540)
    window.press("f11")
    assert window.app.surface.size == pygame.display.get_desktop_sizes()[0]
    window.press("ctrl+f")
    assert window.app.surface.size == (960, 540)


def test_a_maximised_window_is_maximised_again_after_full_screen(window, monkeypatch):
    system = Mock()
    placed = window.app.window
    placed.placing.maximized = True
    monkeypatch.setattr(placed, "system", system)
    placed.set_full_screen(True)
    placed.set_full_screen(False)
    assert [call[0] for call in system.method_calls] == ["set_fullscreen", "set_windowed", "maximize"]


def test_the_file_browser_reaches_another_drive(window, monkeypatch, tmp_path):
    (tmp_path / "club.yaml").touch()
    monkeypatch.setattr("firefight.client.scenes.browse.drives", lambda: [tmp_path])
    window.press("r", "f", "d", "tab", "return")
    assert "club.yaml" in window.labels()
