"""Naming, deleting and listing saves."""

import os

import pytest

from firefight.client.scenes import saved
from firefight.engine.words import Side
from firefight.files import shelf
from firefight.files.autosave import Autosave
from firefight.files.errors import FileError
from firefight.files.folders import own_saves
from firefight.files.games import open_file
from firefight.files.saves import Save, save_bytes
from firefight.rules.base.victory import points
from firefight.seat.listing import read_listing, standing_of
from tests.files.samples import DUEL, written
from tests.support import game_of

UNSEEN_CLAIM = """
    turns: 4
    map: {size: [12, 8], woods: [0204, 1004]}
    options: {hidden: %s}
    victory: {objectives: [{hex: 0204, points: 5}]}
    us: {units: [{id: F1, type: m60a1, hex: 0204}]}
    ussr: {points: 2, units: [{id: T1, type: t62, hex: 1004}]}
"""


def saves(home, count):
    """The newest first."""
    data = save_bytes(Save(game_of(DUEL), {Side.US: "Player 1"}))
    paths = [written(home, data, f"saves/{number}.yaml") for number in range(count)]
    for age, path in enumerate(paths):
        os.utime(path, (10**9 - age, 10**9 - age))
    return paths


@pytest.mark.parametrize("title", ["Club night", "<b>Zoë</b>: #1", "0101", "null"])
def test_a_name_shows_in_the_list_and_on_continue(window, home, title):
    [path] = saves(home, 1)
    window.press("r", "n")
    window.type(title)
    window.press("return")
    assert window.scene.listing(path).name == title
    window.press("escape")
    assert f"Continue: {title}" in window.labels()


def test_naming_keeps_the_game_and_its_place_in_the_list(home):
    paths = saves(home, 2)
    before = open_file(paths[1]).game.entries
    shelf.rename(paths[1], "Older")
    assert own_saves() == paths
    assert open_file(paths[1]).game.entries == before
    shelf.rename(paths[1], "")
    listing = read_listing(paths[1])
    assert (listing.name, listing.players) == ("Café duel", "Player 1 v USSR")


def test_deleting_asks_first_and_takes_only_the_chosen_save(window, home):
    paths = saves(home, 2)
    window.press("r", "down", "d", "return", "escape")
    assert own_saves() == paths
    window.press("d", "y")
    assert list((home / "saves").iterdir()) == paths[:1]
    window.press("d")
    assert isinstance(window.scene, saved.SavedGames), "an example is now chosen"


@pytest.mark.parametrize("change", [shelf.delete, lambda path: shelf.rename(path, "New")])
def test_a_running_game_an_example_and_a_scenario_are_left_alone(change, home, tmp_path, monkeypatch):
    running = Autosave(Save(game_of(DUEL)))
    running.write()
    example = written(tmp_path, running.path.read_bytes(), "example-duel.yaml")
    monkeypatch.setattr(shelf, "examples", lambda: [example.resolve()])
    scenario = written(home, DUEL, "saves/duel.yaml")
    for path, reason in ((running.path, "being played"), (example, "comes with"), (scenario, "is a scenario")):
        before = path.read_bytes()
        with pytest.raises(FileError, match=reason):
            change(path)
        assert path.read_bytes() == before


def test_a_damaged_save_is_listed_and_can_be_deleted(home):
    [path] = saves(home, 1)
    path.write_bytes(path.read_bytes()[:300])
    assert (read_listing(path).standing, shelf.title_of(path)) == ("Cannot be opened", "")
    shelf.delete(path)
    assert not own_saves()


@pytest.mark.parametrize(
    ("hidden", "score"), [("open", "US 5 : 2 USSR"), ("face_down", "US 0 : 2 USSR"), ("blind", "score hidden")]
)
def test_a_row_gives_only_the_score_that_both_sides_know(hidden, score):
    game = game_of(UNSEEN_CLAIM % hidden)
    assert points(game.state, Side.US) == 5
    assert standing_of(game) == f"Turn 1 of 4 · {score}"


def test_only_the_rows_in_view_are_read(window, home, monkeypatch):
    paths, read = saves(home, 60), []
    monkeypatch.setattr(saved, "read_listing", lambda path: read.append(path) or read_listing(path))
    window.press("r")
    while window.scene.update(0):
        window.frame()
    assert read == paths[1 : len(window.scene.shown())]
    assert window.scene.listing(read[-1]).standing == "Turn 1 of 500 · US 0 : 0 USSR"
