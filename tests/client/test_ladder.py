import pygame

from firefight.client.replay.scene import ReplayScene
from firefight.engine.words import Side
from firefight.ladder.book import Ladder
from firefight.training.gradebook import Gradebook
from tests.client.test_seating_question import offered
from tests.ladder.test_ladder import FIXTURE


def test_a_game_is_given_players_rated_replayed_struck_out_and_played_again(unpainted_widgets, window, tmp_path):
    Gradebook().enrol("Ann")
    offered(window, tmp_path, "none")
    window.press("r")
    window.click_button("Ann")
    window.press("x", "r", "n")
    window.type("<b>Bo")
    window.press("return", "return", "i")
    assert window.play.adviser.view is None and "Hint" not in window.labels()
    window.press("escape", "c", "y", "l")
    assert [one.player for one in window.scene.season.standings] == ["<b>Bo", "Ann"]
    window.click_button("Games", 1)
    window.click_button("Replay")
    assert isinstance(window.scene, ReplayScene) and window.scene.save.players[Side.US] == "Ann"
    window.press("escape", "s", "y", "escape")
    assert not window.scene.season.standings and Ladder().season().games[0].is_struck
    window.press("escape", "r")
    assert window.play.table.host.save.ladder.players == {Side.US: "<b>Bo", Side.USSR: "Ann"}


def test_a_merge_shows_at_once(unpainted_widgets, window):
    window.press("l")
    window.post(pygame.DROPFILE, file=str(FIXTURE))
    window.settle()
    assert len(window.scene.season.standings) == 3 and window.scene.news == "Merged: 5 new games."


def test_a_game_is_casual_unless_players_are_chosen(unpainted_widgets, window, tmp_path):
    Gradebook().enrol("Player 1")
    offered(window, tmp_path, "none")
    window.press("return")
    assert window.play.table.host.save.ladder is None
