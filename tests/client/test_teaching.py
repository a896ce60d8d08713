"""Making drills and questions of a position, and a course that follows a ruleset, worked through the window."""

import pytest

from firefight.client.course.drilling import DrillScene
from firefight.client.replay.scene import ReplayScene
from firefight.client.settings import Settings
from firefight.engine.words import Audience
from firefight.files.folders import rulesets_folder
from firefight.files.saves import Save
from firefight.training.course import drill_files, flaws, read_drill
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import question_on
from firefight.training.quiz.stored import own_questions
from tests.client.hands import Mouse
from tests.client.test_training import DRILLS, follow
from tests.support import game_of

DUEL = """
    map: {size: [9, 9]}
    options: {house_rules: [facing], hidden: none}
    dice: {first: [1], attack: [12]}
    us: {units: [{id: A1, type: m60a1, hex: 0502, facing: S}]}
    ussr: {units: [{id: T1, type: t62, hex: 0508, facing: S}]}
"""
CLUB = "name: %s\nclub_rules: [{id: C1, name: Hull down, when: {target: {terrain: woods}}, shift: %d}]\n"


@pytest.fixture(autouse=True)
def short_course(monkeypatch, unpainted_widgets):
    kept = ("own-", "lesson-1", "h4-1")
    monkeypatch.setattr(
        "firefight.training.course.drill_files", lambda: [p for p in drill_files() if p.stem.startswith(kept)]
    )


def open_duel(window):
    game = game_of(DUEL)
    game.play("fire A1 T1")
    window.app.push(ReplayScene(window.app, Save(game), None, Audience.UMPIRE, lambda save: None))
    window.settle()


def open_topic(window, rule):
    window.app.home()
    window.press("t")
    window.scene.choose(next(n for n, label in enumerate(window.scene.labels()) if f" {rule} " in label))
    window.settle()


def test_a_moment_of_a_replay_becomes_a_drill_in_the_course(window):
    open_duel(window)
    window.press("h", "u")
    Mouse(window).give("fire A1 T1")
    window.press("i", "d")
    window.click_button("Required")
    window.press("return")
    assert "Task" in window.scene.problem
    window.click_button("Not required")
    window.press("return", "escape")
    assert isinstance(window.scene, ReplayScene)
    (drill,) = (read_drill(path) for path in drill_files() if path.stem not in DRILLS)
    assert drill.rules == ("H4",) and drill.lesson.solution == ("fire A1 T1",) and not flaws(drill)
    open_topic(window, "H4")
    window.click_button("Your drill")
    assert isinstance(window.scene, DrillScene) and follow(window, ["fire A1 T1"]).word == "Passed"


def test_a_shot_in_a_replay_becomes_a_question_that_the_engine_marks(window):
    open_duel(window)
    window.press("e", "h", "l", "return")
    (question,) = own_questions().questions
    assert question.right_replies == (str(game_of(DUEL).preview("fire A1 T1").column),)
    open_topic(window, question.rule)
    window.click_button("Your question")
    assert window.scene.question.text == question.text


def test_a_question_in_the_trainers_words_is_refused_until_it_is_whole(window):
    open_duel(window)
    window.press("h", "w")
    for number, text in {0: "Who: <b>A1</b> #1?", 1: "no", 2: "NO", 5: "Because."}.items():
        window.scene.fields[number].set_text(text)
    window.press("return")
    assert "rule" in window.scene.problem
    window.click_button("Choose the rule")
    window.click_button("H6")
    window.press("return")
    assert "same" in window.scene.problem
    window.scene.fields[2].set_text("0502")
    window.press("return")
    (question,) = own_questions().questions
    assert (question.rule, question.text) == ("H6", "Who: <b>A1</b> #1?")
    assert question.judge("no").correct and not question.judge("0502").correct


def test_the_course_remembers_its_ruleset_and_keeps_two_clubs_c1_apart(window):
    rulesets_folder().mkdir(parents=True)
    (rulesets_folder() / "east.yaml").write_text(CLUB % ("East", -1))
    (rulesets_folder() / "west.yaml").write_text(CLUB % ("West", -2) + "tables: {facing: {flank_shift: 0}}")
    window.press("t", "u")
    window.click_button("East")
    book = window.scene.book
    question = question_on("C1", 0, book.syllabus)
    book.record_answer("Player 1", question, question.right_replies[0])
    assert book.results.table()["Player 1"]["C1"].answers == 1
    window.press("u")
    window.click_button("West")
    window.app.settings = Settings.load()
    open_topic(window, "H4")
    assert any(label.startswith("Set aside") for label in window.labels())
    assert window.scene.book.results.table()["Player 1"]["C1"].answers == 0
    assert "C1" not in Gradebook().results.table()["Player 1"]
    (rulesets_folder() / "west.yaml").unlink()
    window.press("escape", "t")
    assert "cannot be read" in window.scene.title
