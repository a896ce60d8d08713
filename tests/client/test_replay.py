"""Watching, annotating and branching a recorded game."""

from pathlib import Path
from random import Random

import pytest

from firefight import load, save
from firefight.client.course.comparing import Comparing
from firefight.client.replay.scene import ReplayScene
from firefight.client.scenes.opening import open_path, replay_opened
from firefight.client.ui.dialog import Dialog
from firefight.engine.words import Audience
from firefight.files.folders import battles, examples, own_saves
from firefight.files.games import open_file
from firefight.game.game import Game
from firefight.seat.timeline import Timeline
from tests.properties.battles import random_battle, random_options
from tests.support import game_of, play_at_random


def watch(window, path):
    open_path(window.app, path, replay_opened)
    window.settle()
    return window.scene


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_bytes(examples()[0].read_bytes())
    return path


@pytest.mark.parametrize("hidden", ["face_down", "blind"])
def test_a_sides_replay_shows_exactly_what_it_saw_live(hidden):
    dice = Random(3)
    game, live = Game(random_battle(3, random_options(dice, hidden))), []
    while game.deciding and len(live) < 90:
        live.append((game.view("us"), game.log("us")))
        play_at_random(game, dice, orders=1)
    timeline = Timeline(game, Audience.US)
    stops = [number for number, stop in enumerate(timeline.stops) if stop.orders < len(live)]
    assert 30 < len(stops) < len(live)
    for number in dice.sample(stops, len(stops)):
        assert (timeline.view(number), timeline.lines(number)) == live[timeline.stops[number].orders]


def test_the_menu_lists_the_examples_and_steps_go_both_ways(window):
    window.press("r", "return")
    scene = window.scene
    assert isinstance(scene, ReplayScene) and scene.save.notes
    window.press("right", "right", "left")
    assert scene.stop == 1
    window.press("down", "down")
    assert scene.view.turn == 3
    window.press("up")
    assert scene.view.turn == 2
    window.press("e")
    assert scene.view.outcome and any(line.milestone == "loss" for _, line in scene.timeline.marks)
    window.click(scene.track.center)
    assert abs(scene.stop - scene.timeline.last / 2) <= 1


def test_playing_runs_on_until_it_is_paused(window, example):
    scene = watch(window, example)
    window.press("space")
    for _ in range(80):
        window.frame()
    window.press("space")
    reached = scene.stop
    for _ in range(10):
        window.frame()
    assert scene.stop == reached > 2


def test_an_attack_is_picked_for_its_working_and_compared(window, example):
    scene = watch(window, example)
    window.press("e", "k")
    assert scene.inspection_cards()[0].rows[-1].label == f"Rolled {scene.log.picked.attack.roll}"
    scene.go_to(scene.timeline.marks[0][0])
    window.press("d")
    assert isinstance(window.scene, Comparing)


def test_an_unfinished_games_secrets_are_not_shown_unasked(window, tmp_path):
    save(load("river-crossing", 1), tmp_path / "open.yaml")
    assert isinstance(watch(window, tmp_path / "open.yaml"), Dialog)
    window.press("u")
    assert {unit.side for unit in window.scene.view.units.values()} == {"us"}


def test_a_note_is_kept_in_the_file_but_never_in_a_shipped_example(window, example):
    shipped = examples()[0].read_bytes()
    for path in (example, examples()[0]):
        scene = watch(window, path)
        window.press("e", "left", "n")
        window.scene.fields[0].set_text("")
        window.type("<b>Käse</b> & more")
        window.press("return")
        assert open_file(scene.path).save.notes[scene.orders] == "<b>Käse</b> & more"
        assert (scene.path == path) == (path == example)
    assert examples()[0].read_bytes() == shipped


def test_taking_over_starts_a_new_game_and_leaves_the_original(window, example):
    before = example.read_bytes()
    watch(window, example)
    window.press("down", "t", "4", "d", "return")
    assert window.game.view().turn == 2 and "facing" not in window.game.scenario.options.house_rules
    window.press("space")
    assert example.read_bytes() == before and len(own_saves()) == 1


def test_an_exported_position_appears_among_the_battles(window, example):
    scene = watch(window, example)
    window.press("down", "x", "p")
    assert load(battles()[-1]).view("umpire").units["A1"].hex == scene.view.units["A1"].hex


COMEBACK = """
    turns: 1
    map: {size: [14, 10]}
    options: {house_rules: none, hidden: none}
    dice: {first: [6], attack: [2, 2]}
    us: {units: [{id: A1, type: m60a1, hex: 0305}, {id: P1, type: m113, hex: 0306}], points: %d}
    ussr: {units: [{id: T1, type: t62, hex: 0805}, {id: T2, type: t62, hex: 0806}]}
"""


@pytest.mark.parametrize(("head_start", "why"), [(0, "takes the lead here"), (9, "always leads")])
def test_the_turning_point_is_where_the_winner_went_ahead_or_gained_most(window, head_start, why):
    game = game_of(COMEBACK % head_start, 1)
    for order in ("fire T1 P1", "fire A1 T2"):
        game.play(order)
    while game.deciding:
        game.play("pass")
    window.start(game)
    window.press("w", "g")
    timeline = window.scene.timeline
    assert [stop.lead - head_start for stop in timeline.stops[:3]] == [0, -2, 1]
    assert window.scene.stop == 2 and why in timeline.turning_point.why


def test_the_result_writes_the_report_and_offers_to_open_it(window, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    game = game_of(COMEBACK % 0, 1)
    while game.deciding:
        game.play("pass")
    window.start(game)
    window.click_button("Report")
    path = Path(window.scene.text)
    window.click_button("Open it")
    assert "<svg" in path.read_text() and opened == [path.as_uri()]
    assert window.scene.title == "No browser was found"
