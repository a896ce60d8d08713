"""Seeded random input in the editor: no crash, and whatever it makes can be saved, read back and undone."""

from pathlib import Path
from random import Random

import pytest

from firefight.client.editor.model.paths import with_value
from firefight.client.editor.model.sampling import Sampling
from firefight.client.scenes.browse import Browse
from firefight.files.folders import find
from firefight.files.sources import source_of
from firefight.game.presets import PRESETS
from tests.client.monkey import poke

KEYS = [*"grumoxseb", "tab", "tab", "tab", "delete", "backspace", "shift+return", "ctrl+y", "ctrl+s", "f3"]
KEYS += ["c", "h", "j", "d", "t", "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+v", "y"]


def run(desk, seed, battle, pokes, monkeypatch):
    monkeypatch.setattr(Sampling, "_run", lambda self, scenario: None)
    # It must not wander out of its own folder, and save over what it finds.
    monkeypatch.setattr(Browse, "_enter", lambda self, folder, enter=Browse._enter: enter(self, Path.cwd()))
    dice, window, editor = Random(seed), desk.window, desk.editor
    editor.filing.open(find(battle))
    if seed % 2:
        editor.bench.change("", with_value(editor.scenario, ("options",), PRESETS[-1].over(editor.scenario.options)))
    for _ in range(pokes):
        if editor not in window.app.scenes:
            window.app.push(editor)
            window.settle()
        if window.scene is not editor and dice.random() < 0.15:
            window.app.pop()
        if dice.random() < 0.2:
            window.press(dice.choice(KEYS))
        else:
            poke(window, dice)
    document = editor.bench.document
    while True:
        assert source_of(document.source.text(document.scenario), Path()).scenario == document.scenario
        if not document.can_undo:
            break
        document.undo()


@pytest.mark.parametrize("seed", [1])
def test_random_input_never_crashes_or_spoils_the_battle(desk, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(desk, seed, "first-contact", 100, monkeypatch)
