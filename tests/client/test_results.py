"""The trainer's table, a player's tries and worksheets, worked through the window."""

import pytest

from firefight.client.course import exhibit
from firefight.client.course.misses import TriesPage
from firefight.files.folders import saves_folder
from firefight.training.asked import exhibit_for
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import question_on
from tests.client.test_training import DRILLS, follow, open_drill
from tests.training.test_results import RELEASED

pytestmark = pytest.mark.usefixtures("unpainted_widgets")


def outcomes(player="Player 1"):
    return [one.outcome for one in Gradebook().results.tries_of(player)]


@pytest.mark.parametrize(
    "keys", [["i", "ctrl+z"], ["i"] * (len(DRILLS["h4-1-flank-shot"].lesson.hints) + 1) + ["escape"]]
)
def test_starting_again_or_leaving_does_not_wipe_out_the_help(window, keys):
    open_drill(window, "h4-1-flank-shot")
    window.press(*keys)
    if keys[-1] == "escape":
        open_drill(window, "h4-1-flank-shot")
    follow(window, DRILLS["h4-1-flank-shot"].lesson.solution)
    assert outcomes() == ["Missed", "Helped"]


def test_a_drill_that_is_only_looked_at_is_not_recorded(window):
    open_drill(window, "h4-1-flank-shot")
    window.press("ctrl+z", "escape")
    assert outcomes() == []


def test_a_cell_opens_its_misses_and_one_can_be_deleted(window):
    question = question_on("H4", 1)
    Gradebook().record_answer("Player 1", question, question.choices[question.answer - 1].text)
    open_drill(window, "h4-4-defilade")
    follow(window, DRILLS["h4-4-defilade"].lesson.wrong_plans[2])
    window.press("escape", "t", "t")
    window.click(window.scene.cells["Player 1", "H4"].center)
    page = window.scene
    assert isinstance(page, TriesPage) and page._picture and "front" in page.boxes[0].html_text
    window.press("down")
    assert page._picture and question.text[:20] in page.boxes[0].html_text
    window.press("delete", "escape", "delete", "d")
    assert [one.kind for one in Gradebook().results.tries] == ["drill"]


def test_a_player_of_the_first_release_is_opened_renamed_and_joined_to_another(window):
    Gradebook().take_in([RELEASED])
    window.press("t", "t")
    window.click(window.scene.cells["Élève 2", None].center)
    assert "H4/1" in window.scene.boxes[0].html_text
    window.press("n")
    window.type("player 1")
    window.press("return")
    assert len(Gradebook().results.roster) == 2
    window.press("j", "escape")
    assert {player for player, _ in window.scene.cells} == {"player 1"} and len(outcomes()) == 10


def test_a_worksheet_for_each_player_is_on_what_was_taught_and_its_marks_can_be_entered_and_mended(window):
    book, question = Gradebook(), question_on("H5", 0)
    book.record_answers(question, dict.fromkeys(("Player 1", "Player 2"), question.choices[0].text))
    window.press("t", "t", "w", "d")
    window.click_button("4")
    window.press("return", "escape")
    assert next(saves_folder().glob("worksheet-*.pdf")).read_bytes().startswith(b"%PDF")
    book.rename("Player 1", "Player 0")
    window.press("escape", "escape", "escape", "t", "t", "w", "m", "return")
    first = window.scene.questions
    right, wrong = (["abcd"[(one.answer + slip) % len(one.choices)] for one in first] for slip in (0, 1))
    window.press(right[0], wrong[1], "space", right[3], "return")
    assert {one.rule for one in first} == {"H5"} and first[0].key != window.scene.questions[0].key
    assert outcomes("Player 0")[1:] == ["Right", "Missed", "Right"] and len(outcomes("Player 2")) == 1
    window.press("up", right[0], right[1], "escape")
    assert outcomes("Player 0")[1:] == ["Right"] * 3


def test_the_picture_of_a_question_keeps_its_counters_in_view(window, monkeypatch):
    framed = []
    monkeypatch.setattr(exhibit, "close_in", lambda camera, px, hexes: framed.extend(hexes))
    question = next(one for seed in range(50) if (one := question_on("H1", seed)).rings and not one.path)
    exhibit.picture_of(window.scene.px, exhibit_for(question), (300, 300))
    assert {unit.hex for unit in question.view.counters()} <= set(framed)
