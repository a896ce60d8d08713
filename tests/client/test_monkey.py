"""Seeded random clicks, keys and resizes: nothing may crash or trap the player."""

from random import Random

import pygame
import pytest

from firefight.client.scenes.menu import Menu
from firefight.game.game import Game
from tests.properties.battles import random_battle, random_options

KEYS = [
    *"abcdefghijklmnoprstuvwx123456/-",
    *("tab", "return", "space", "up", "down", "left", "right") * 4,
    *(
        "escape",
        "home",
        "f1",
        "f2",
        "f3",
        "f4",
        "f5",
        "page up",
        "page down",
        "shift+tab",
        "shift+return",
        "shift+p",
        "ctrl+z",
    ),
]
SIZES = [(1280, 720), (1100, 900), (1500, 560), (400, 300)]


def poke(window, dice):
    width, height = window.app.surface.size
    spot, scene = (dice.randrange(width), dice.randrange(height)), window.scene
    if hasattr(scene, "map") and dice.random() < 0.6 and (pieces := scene.map.pieces(scene.view)):
        spot = window.at(dice.choice(dice.choice(pieces).hex.within(dice.choice([0, 0, 2]))))
    buttons = [area for command, area in window.app.buttons.placed if command.label not in ("Quit", "Save and leave")]
    match dice.choices(["key", "click", "button", "drag", "wheel", "type", "resize"], [40, 25, 20, 10, 2, 2, 1])[0]:
        case "key":
            window.press(dice.choice(KEYS))
        case "click":
            window.click(spot, dice.choice([1, 1, 1, 1, 3]))
        case "button" if buttons:
            window.click(dice.choice(buttons).center)
        case "drag":
            window.drag(
                spot, (spot[0] + dice.randint(-90, 90), spot[1] + dice.randint(-90, 90)), dice.choice([1, 1, 3])
            )
        case "wheel":
            window.post(pygame.MOUSEWHEEL, x=0, y=dice.choice([-2, 1, 2]), flipped=False)
        case "type":
            window.type(dice.choice(["pass", "<b>&", "é\u200b", "move A1 9999"]))
        case "resize":
            pygame.display.set_mode(size := dice.choice(SIZES), pygame.RESIZABLE)
            window.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])


def run(window, seed, pokes):
    dice = Random(seed)
    if seed % 4:
        window.start(Game(random_battle(seed, random_options(dice, ["none", "face_down", "blind"][seed % 3]))))
    elif seed % 8:
        window.press("t")
    for _ in range(pokes):
        poke(window, dice)
    for _ in range(12):
        if not isinstance(window.scene, Menu):
            ways_out = [c.key for c, _ in window.app.buttons.placed if "eave" in c.label or "Discard" in c.label]
            window.press(next(filter(None, ways_out), "escape"))
    assert isinstance(window.scene, Menu)


@pytest.mark.parametrize("seed", range(5))
def test_random_input_never_crashes_or_traps(window, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(window, seed, pokes=150)
