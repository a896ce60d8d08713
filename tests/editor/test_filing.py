"""Saving, recovering and reloading lose nothing unasked; test play and the balance check come back."""

import multiprocessing
import time

import pytest

from firefight.client.editor.model.document import Document
from firefight.client.editor.model.drafts import abandoned
from firefight.client.editor.model.sampling import Sampling, balance_games
from firefight.client.play.scene import PlayScene
from firefight.client.scenes.menu import Menu
from firefight.files.folders import SHIPPED, own_saves
from firefight.files.games import read_scenario, save
from firefight.simulation.match import Match, play
from tests.files.samples import FORMAT_1, written
from tests.support import game_of

COMMENTED = "# Mine\nname: Old\nmap: {size: [9, 9]}  # square\n"


def open_commented(desk, tmp_path):
    path = tmp_path / "old.yaml"
    path.write_text(COMMENTED)
    desk.editor.filing.open(path)
    desk.window.settle()
    return path


def test_a_saved_battle_is_in_the_picker(desk, home, monkeypatch):
    # The shipped battles are slow to read.
    monkeypatch.setattr("firefight.files.folders.SHIPPED", home / "none")
    desk.press("f3", "tab")
    desk.type("Ours <b>")
    desk.press("return")
    desk.two_tanks()
    desk.press("ctrl+s", "return")
    assert read_scenario(home / "scenarios" / "ours-b.yaml") == desk.scenario
    desk.press("escape", "q", "n")
    assert "Ours <b>" in desk.window.scene.labels() and not abandoned()


def test_comments_are_not_dropped_unasked(desk, tmp_path):
    path = open_commented(desk, tmp_path)
    desk.click("0303")
    desk.press("ctrl+s")
    assert "# square" in desk.window.scene.text and "# Mine" not in desk.window.scene.text
    desk.press("escape")
    assert path.read_text() == COMMENTED
    desk.press("ctrl+s", "return")
    assert path.read_text().startswith("# Mine\n") and read_scenario(path) == desk.scenario


def test_unsaved_work_is_offered_after_a_crash(desk, tmp_path):
    path = open_commented(desk, tmp_path)
    desk.click("0303")
    work = desk.scenario
    assert not abandoned()
    desk.window.app.pop()
    desk.press("e")
    assert desk.title == "Recover unsaved work?"
    desk.press("return")
    assert (desk.scenario, desk.editor.bench.document.path, path.read_text()) == (work, path, COMMENTED)
    desk.press("escape", "q", "d")
    assert isinstance(desk.window.scene, Menu) and not abandoned()


def test_a_file_changed_outside_is_offered_and_never_overwritten_unasked(desk, tmp_path):
    path = open_commented(desk, tmp_path)
    desk.click("0303")
    path.write_text("name: Newer\nmap: {size: [5, 5]}")
    desk.window.settle()
    desk.press("escape", "ctrl+s")
    assert desk.title == "Replace the changed file?"
    desk.press("escape")
    path.write_text("map: [")
    desk.window.settle()
    desk.press("return")
    assert desk.title == "It cannot be reloaded"
    path.write_text("name: Newest\nmap: {size: [5, 5]}")
    desk.press("escape", "return")
    assert desk.scenario.name == "Newest" and not desk.editor.bench.document.modified
    desk.press("ctrl+z")
    assert desk.board.woods == {"0303"}


def test_a_broken_file_opens_once_it_is_mended_in_a_text_editor(desk, tmp_path):
    text = "map: {size: [5, 5]}\nus:\n  units: [{id: A, type: m114, hex: 0101}]"
    (path := tmp_path / "typo.yaml").write_text(text)
    desk.editor.filing.open(path)
    desk.window.settle()
    assert desk.window.labels()[:2] == ["A's type", "Use m113"]
    path.write_text(text.replace("m114", "m113"))
    desk.press("r")
    assert desk.editor.bench.document.path == path and desk.scenario.us.units[0].type == "m113"


def test_a_failed_save_keeps_the_work_and_another_file_is_not_replaced_unasked(desk, tmp_path):
    (other := tmp_path / "other.yaml").write_text("theirs")
    desk.click("0303")
    desk.save_as(other / "inside")
    assert desk.title == "It could not be saved" and desk.editor.bench.document.modified
    desk.press("escape")
    desk.save_as(other)
    desk.press("return", "escape")
    assert other.read_text() == "theirs"


def test_a_shipped_battle_is_saved_as_a_copy():
    document = Document.open("first-contact")
    assert document.path.is_relative_to(SHIPPED) and document.own_path is None


def test_test_play_comes_back_and_leaves_no_save(desk):
    desk.two_tanks()
    work = desk.scenario
    desk.press("f5", "return")
    assert isinstance(desk.window.scene, PlayScene)
    desk.window.app.home()
    desk.press("f5", "w")
    desk.window.settle()
    desk.button("Back to the editor")
    assert desk.window.scene is desk.editor and desk.scenario is work and not own_saves()


def test_the_balance_check_plays_the_simulators_games_and_can_be_stopped(desk):
    desk.two_tanks()
    others = set(multiprocessing.active_children())
    sampling = Sampling(balance_games(desk.scenario, 10_000))
    while sampling.running and not sampling.played:
        time.sleep(0.02)
    sampling.stop()
    sampling._thread.join(60)
    assert not (sampling.running or sampling.failure or set(multiprocessing.active_children()) - others)
    assert sampling.played[0] == play(Match(desk.scenario, "veteran", "veteran", 1))


def test_save_as_names_what_it_would_replace(desk, tmp_path):
    (game := tmp_path / "game.yaml").write_bytes(FORMAT_1.read_bytes())
    desk.save_as(game)
    assert "this is a saved game" in desk.window.scene.text
    desk.press("escape")
    assert game.read_bytes() == FORMAT_1.read_bytes()
    desk.save_as(game)
    desk.press("r")
    assert read_scenario(game) == desk.scenario


def test_a_write_protected_battle_is_replaced_only_on_request(desk, tmp_path):
    path = open_commented(desk, tmp_path)
    path.chmod(0o444)
    desk.click("0303")
    desk.press("ctrl+s")
    assert "write-protected" in desk.window.scene.text and path.read_text() == COMMENTED
    desk.press("r", "return")
    assert read_scenario(path) == desk.scenario


def test_a_battle_from_an_unfinished_save_is_shown_on_request_and_has_fresh_dice(desk, tmp_path):
    save(game_of("{name: Ours, map: {size: [5, 5]}, dice: {attack: [2]}}"), tmp_path / "game.yaml")
    desk.editor.filing.open(tmp_path / "game.yaml")
    desk.window.settle()
    assert desk.title == "Show secrets?" and desk.scenario.name != "Ours"
    desk.press("s")
    assert (desk.scenario.name, desk.scenario.seed, desk.scenario.dice.attack) == ("Ours", None, ())


@pytest.mark.parametrize(("extra", "fixed"), [("", False), ("seed: 0", True), ("dice: {attack: [2]}", True)])
def test_the_picker_says_when_the_dice_are_fixed(window, home, monkeypatch, extra, fixed):
    monkeypatch.setattr("firefight.files.folders.SHIPPED", home / "none")
    written(home / "scenarios", f"map: {{size: [5, 5]}}\n{extra}")
    window.press("n")
    assert ("Fixed dice" in window.scene.boxes[0].html_text) == fixed
