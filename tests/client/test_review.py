from firefight.client.course.drilling import DrillScene
from firefight.client.course.reviewing import ReviewScene
from firefight.client.replay.scene import open_replay
from firefight.files.saves import Save
from firefight.training.gradebook import Gradebook
from tests.coach.kit import FLANK_AND_FRONT, TANK, battle


def test_a_mistake_is_reviewed_and_tried_again_by_clicking_and_the_miss_is_recorded(window):
    game = battle(TANK, FLANK_AND_FRONT, "fire A1 T2", dice="attack: [12]")
    while game.deciding != "us":
        game.play("pass")
    game.play("concede")
    window.start(game)
    window.click_button("Review")
    review = window.scene
    while review.working:
        window.frame()
    window.settle()
    assert any("The wrong target" in label for label in window.labels())
    window.click_button("Try again")
    window.click_button("New player")
    window.type("Ann")
    window.press("return")
    for target, word in (("T2", "Not quite"), ("T1", "Passed")):
        assert isinstance(window.scene, DrillScene)
        window.click(window.counter("A1"))
        window.click(window.counter(target))
        assert window.scene.message().word == word
        window.click_button("Try again")
    window.click_button("Leave")
    assert window.scene is review and isinstance(review, ReviewScene)
    assert [one.outcome for one in Gradebook().results.tries_of("Ann", "H4")] == ["Missed", "Helped"]


def test_an_unfinished_game_with_secrets_has_no_review_in_the_window(window):
    open_replay(window.app, Save(battle(TANK, FLANK_AND_FRONT, "pass", hidden="face_down")), None, print)
    window.settle()
    window.press("u")
    replay = window.scene
    window.press("r")
    window.click_button("Review")
    assert window.scene is replay
