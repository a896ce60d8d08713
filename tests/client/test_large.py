"""The short cuts that keep large battles and long lists quick."""

import pygame
import pytest

from benchmarks.battles import battle
from firefight import Game
from firefight.client.overlay import mapview
from firefight.client.play.scene import PlayScene
from firefight.files import listed
from firefight.files.folders import home


def rest(window):
    window.settle()
    while not window.app.idle:
        window.frame()


def picture(window):
    return pygame.image.tobytes(window.app.surface, "RGB")


@pytest.mark.parametrize("keys", [(), ("v",), ("tab", "d"), ("home",), ("f7",)])
def test_a_frame_that_only_slides_the_map_looks_like_a_whole_one(window, monkeypatch, keys):
    window.start(Game(battle(60, 40, 20)))
    window.press(*keys)
    x, y = window.play.map.camera.viewport.center
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.hover((x, y)), button=pygame.BUTTON_MIDDLE)
    rest(window)
    slid, draw_slid, held = [], PlayScene.draw_slid, window.play.cursor.hex
    monkeypatch.setattr(PlayScene, "draw_slid", lambda *arguments: slid.append(1) or draw_slid(*arguments))
    for step in range(1, 9):
        for part in range(3):
            window.post(pygame.MOUSEMOTION, pos=(x + 39 * step + 13 * part, y), rel=(13, 11), buttons=(0, 1, 0))
            window.frame()
        quick = picture(window)
        window.frame()
        assert picture(window) == quick
    assert len(slid) > 16
    assert window.play.cursor.hex == held

    window.post(pygame.MOUSEBUTTONUP, pos=(x, y), button=pygame.BUTTON_MIDDLE)
    window.settle()
    assert window.play.cursor.hex == window.play.map.camera.hex_at((x, y))


def test_the_game_goes_on_in_view_while_the_map_is_dragged(window, monkeypatch):
    window.start(Game(battle(60, 40, 4)))
    x, y = window.play.map.camera.viewport.center
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.hover((x, y)), button=pygame.BUTTON_MIDDLE)
    window.post(pygame.MOUSEMOTION, pos=(x + 30, y), rel=(30, 0), buttons=(0, 1, 0))
    window.frame()
    monkeypatch.setattr(PlayScene, "draw_slid", None)
    window.play.guard = 1
    window.post(pygame.MOUSEMOTION, pos=(x + 40, y), rel=(10, 0), buttons=(0, 1, 0))
    window.frame()
    assert window.play.guard < 1


@pytest.mark.parametrize(("crowd", "worked_out"), [(400, True), (10, False)])
def test_a_crowd_in_view_is_not_labelled(window, monkeypatch, crowd, worked_out):
    captions = []
    monkeypatch.setattr(mapview, "_CROWD", crowd)
    monkeypatch.setattr(mapview.Canvas, "caption", lambda canvas, text, *_: captions.append(text))
    window.start(Game(battle(20, 12, 20)))
    assert any("%" in text for text in captions) == worked_out


def test_the_picker_reads_only_the_battles_in_view(window, monkeypatch):
    (folder := home() / "scenarios").mkdir(parents=True, exist_ok=True)
    for number in range(100):
        text = f"name: 'Mine {number}'  # mine\nminutes: {200 - number}\nmap: {{size: [5, {5 * bool(number)}]}}\n"
        (folder / f"own-{number:03}.yaml").write_text(text)
    read, read_scenario = [], listed.read_scenario
    monkeypatch.setattr(listed, "read_scenario", lambda path, rules: read.append(path) or read_scenario(path, rules))
    window.click_button("New battle")
    rest(window)
    assert len(read) == len(window.scene.shown()) < 30
    assert window.scene.labels()[-3:] == ["Mine 2", "Mine 1", "Mine 0"]
    window.press("end")
    rest(window)
    assert window.scene.labels()[-3:] == ["Mine 2", "Mine 1", "Errors: own-000"]
    assert len(read) == len(set(read)) == 2 * len(window.scene.shown())
