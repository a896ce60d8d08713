"""The question that starts a battle."""

import pytest

from firefight.client.scenes.opening import play_opened
from firefight.client.scenes.seating import SeatingBox
from firefight.files.folders import own_saves
from firefight.files.games import open_file
from tests.files.samples import DUEL, written


def offered(window, folder, hidden, more=""):
    play_opened(window.app, open_file(written(folder, DUEL.replace("hidden: none", f"hidden: {hidden}") + more)))
    window.settle()
    assert isinstance(window.scene, SeatingBox)


@pytest.mark.parametrize(
    ("own", "clicks", "played", "computers"),
    [
        ("face_down", ["One screen"], "open", {}),
        ("blind", ["One screen"], "open", {}),
        ("none", ["One screen"], "none", {}),
        ("face_down", ["Face down", "One screen"], "face_down", {}),
        ("face_down", ["Blind", "One screen"], "blind", {}),
        ("blind", ["Face down", "Recruit", "Against the computer"], "blind", {"ussr": "recruit"}),
        ("face_down", ["You play USSR", "Against the computer"], "face_down", {"us": "veteran"}),
    ],
)
def test_the_answer_sets_the_hiding_and_the_players(window, tmp_path, own, clicks, played, computers):
    offered(window, tmp_path, own)
    for label in clicks:
        window.click_button(label)
    assert (window.game.scenario.options.hidden, window.play.table.host.save.computers) == (played, computers)


def test_enter_starts_a_shipped_battle_with_open_counters(window):
    window.press("n")
    window.click_button("The Tongs")
    window.press("return", "return")
    assert window.game.scenario.options.hidden == "open"


def test_a_scenarios_orders_stand_against_the_computer_too(window, tmp_path):
    offered(window, tmp_path, "face_down", "orders: [watch Ä1 hold]")
    assert "Open counters" not in window.labels()
    window.click_button("Against the computer")
    assert (window.orders[0], window.game.scenario.options.hidden) == ("watch Ä1 hold", "face_down")
    assert open_file(own_saves()[0]).save.computers == {"ussr": "veteran"}


def test_cancelling_starts_nothing(window, tmp_path):
    offered(window, tmp_path, "face_down")
    window.press("escape")
    assert len(window.app.scenes) == 1 and not own_saves()
