"""Sounds follow the screen, tell no secret, and need no device."""

import os
import subprocess
import sys
from itertools import islice
from types import SimpleNamespace
from typing import get_args

import numpy as np
import pygame
import pytest

from firefight.client.settings import Settings
from firefight.client.sounds.announcer import Announcer
from firefight.client.sounds.speaker import Speaker
from firefight.client.sounds.waves import RATE, Sound, samples
from firefight.files.saves import Save
from firefight.game.game import Game, read_order
from firefight.seat.host import Host
from firefight.seat.table import Table
from tests.files.samples import DUEL, ROOT
from tests.properties.twins import SECRETS, Twins
from tests.support import game_of

OPEN_SECRETS = ("mines", "target lists", "missions")


@pytest.mark.parametrize("sound", get_args(Sound))
def test_a_sound_is_short_and_quiet_and_does_not_click(sound):
    wave = samples(sound) / 32767
    assert len(wave) < RATE
    assert 0.1 < np.abs(wave).max() <= 0.5
    assert wave[0] == wave[-1] == 0


def test_the_volume_is_applied_and_zero_opens_no_device():
    pygame.mixer.quit()
    settings = Settings(volume=0)
    speaker = Speaker(settings)
    speaker.play("shell")
    assert pygame.mixer.get_init() is None
    settings.volume = 50
    speaker.play("shell")
    playing = pygame.mixer.Channel(0).get_sound()
    assert (playing.get_volume(), playing.get_length()) == (0.25, pytest.approx(0.9))
    pygame.mixer.quit()


def test_without_a_device_nothing_is_said(tmp_path):
    code = """
import pygame
from firefight.client.settings import Settings
from firefight.client.sounds.speaker import Speaker
Speaker(Settings()).play("shot")
assert pygame.mixer.get_init() is None
"""
    (tmp_path / "no-cards.conf").touch()
    env = os.environ | {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "no-cards.conf")}
    done = subprocess.run([sys.executable, "-c", code], env=env, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_shot_is_heard_then_its_dice_and_hit_then_the_other_sides_turn(window, monkeypatch):
    heard = []
    game = window.start(
        DUEL.replace("[12]}", "[2]}").replace("hex: 0505}", "hex: 0505}\n    - {id: T2, type: t62, hex: 0606}")
    )
    monkeypatch.setattr(window.app.speaker, "play", heard.append)
    window.app.settings.animation = "normal"
    window.play.table.give(game.deciding, read_order("fire Ä1 T1", game.view()))
    window.settle()
    assert heard == ["shot", "dice", "hit", "hit", "your_turn"]


def test_against_the_computer_the_chime_follows_its_turn_and_not_a_free_order(window, monkeypatch):
    heard = []
    game = window.start(DUEL.replace("t62, hex: 0505}", "t62, hex: 0505, status: [firepower_kill]}"), ussr="recruit")
    monkeypatch.setattr(window.app.speaker, "play", heard.append)
    for order, sounds in (("watch Ä1 hold", []), ("pass", ["your_turn"])):
        window.play.table.give(game.deciding, read_order(order, game.view()))
        window.settle()
        assert heard == sounds


def soundtrack(game, steps):
    """All that is heard in the room, whoever is looking, with the step that it came in."""
    table, heard = Table(Host(Save(game), saved=False), SimpleNamespace(auto_pass=False)), []
    table.automatic_order = lambda: None  # The steps hold every pass.
    announcer = Announcer(SimpleNamespace(play=heard.append))
    for number, orders in enumerate(steps):
        for _ in range(1000):
            if table.awaiting or table.finished:
                break
            table.reel.advance(0.1)
            table.step()
            announcer.follow_game(table)
            if table.curtain:
                table.lift_curtain()
            elif table.handing_over:
                table.hand_over()
        assert table.awaiting or table.finished, "the screen never came to rest"
        heard.append(number)
        for order in orders:
            table.give(game.deciding, order)
    return heard


@pytest.mark.parametrize("hidden", ["open", "face_down", "blind"])
def test_twin_games_sound_alike(hidden):
    sounds = set()
    for seed in range(4):
        twins = Twins(seed, hidden, OPEN_SECRETS if hidden == "open" else SECRETS)
        steps = list(islice(twins.lock_step(), 1, 60))
        one, other = (soundtrack(Game(twins.scenarios[twin]), [step[twin] for step in steps]) for twin in (0, 1))
        assert one == other
        sounds |= set(one) & set(get_args(Sound))
    assert sounds == {"your_turn"} if hidden == "blind" else sounds > {"your_turn", "dice"}


def test_a_shot_in_blind_play_is_not_overheard():
    game = game_of(DUEL.replace("hidden: none", "hidden: blind"))
    shot = read_order("fire Ä1 T1", game.view())
    assert "shot" not in soundtrack(game, [[shot], []])
