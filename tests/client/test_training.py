"""The course, the rulebook and the trainer's screens, worked through the window."""

import pytest

from firefight.client.course.comparing import Comparing
from firefight.client.course.drilling import DrillScene
from firefight.client.course.home import CourseHome
from firefight.client.course.quizzing import QuizScene
from firefight.client.overlay.canvas import Canvas
from firefight.client.rulebook.scene import Rulebook
from firefight.client.rulebook.typeset import TypesetPage
from firefight.client.ui.dialog import Prompt
from firefight.files.folders import saves_folder
from firefight.game.game import read_order
from firefight.game.verify import first_difference
from firefight.rules.ammunition import Supply
from firefight.rules.base.turn import Pass, Until
from firefight.rules.night import shows_muzzle_flash
from firefight.training.course import read_course
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Form, question_on
from firefight.training.rulebook import Book
from tests.client.hands import Keyboard, Mouse

DRILLS = {drill.key: drill for drill in read_course().drills}
DUEL = """
    map: {size: [9, 9]}
    options: {house_rules: [facing], hidden: none, staging: %s}
    tables: {shifts: {area: -7}}
    dice: {first: [1]}
    us: {units: [{id: A1, type: m60a1, hex: 0502, facing: S}]}
    ussr: {units: [{id: T1, type: t62, hex: 0508, facing: S}]}
"""


def open_drill(window, key):
    window.app.push(DrillScene(window.app, [DRILLS[key]], Gradebook(), "Player 1"))
    window.settle()
    return window.scene


def follow(window, plan):
    scene, mouse = window.scene, Mouse(window)
    for text in plan:
        order = read_order(text, scene.attempt.view)
        while isinstance(order, Until) and not (order.reached(scene.attempt.view) or scene.table.finished):
            mouse.give(Pass())
        if not (isinstance(order, Until) or scene.table.finished):
            mouse.give(order)
    while not (scene.table.finished or scene.table.refusal):
        mouse.give(Pass())
    return scene.message()


@pytest.mark.parametrize("key", DRILLS)
def test_each_drill_can_be_passed_with_the_mouse(window, key):
    open_drill(window, key)
    assert follow(window, DRILLS[key].lesson.solution).word == "Passed"
    assert Gradebook().results.drills_passed("Player 1") == {key}


def test_the_first_lesson_leads_from_step_to_step(window):
    window.press("t", "return")
    for drill in read_course().first_lesson:
        assert follow(window, drill.lesson.solution).word == "Passed"
        window.press("return")
    assert isinstance(window.scene, CourseHome) and window.scene.labels()[0].startswith("5/5")
    assert "H1" in window.scene.labels()[window.scene.chosen]


def test_a_demonstration_is_charged_to_nobody_on_the_roster(window):
    Gradebook().enrol("Player 1")
    window.press("t", "return")
    assert follow(window, read_course().first_lesson[0].lesson.solution).word == "Passed"
    assert Gradebook().results.tries == []


def test_a_failed_try_says_what_was_wanted_and_can_be_taken_back(window):
    scene = open_drill(window, "lesson-1-move")
    assert "s" not in [command.key for command, _ in scene.layout()]
    assert follow(window, ["move A1 0304"]).text.startswith("A1 is in 0304 instead of 0604.")
    window.press("ctrl+z")
    assert window.scene is not scene and not window.scene.table.finished


def test_a_wrong_shot_is_blamed_on_the_side_that_it_crossed(window):
    scene = open_drill(window, "h4-4-defilade")
    assert "through T1's front" in follow(window, scene.attempt.drill.lesson.wrong_plans[2]).text
    assert scene.cards_for(None)[-1].rows[-1].value == "7"


def test_the_soviet_0_stays_in_its_drills_log(window):
    scene = open_drill(window, "h6-2-the-soviet-0")
    assert any("USSR rolls 6" in line.text for _, line in scene.log._shown)


def test_a_click_is_all_that_the_first_fpf_needs(window):
    scene = open_drill(window, "h5-1-plot-an-fpf")
    window.click(window.at(scene.attempt.drill.lesson.goal[0].targets.fpf[1]))
    window.press("space")
    assert scene.message().word == "Passed"


def test_a_question_is_shown_whole_and_its_log_waits_for_the_answer(window):
    for rule in ("A1", "H4", "N4"):
        window.app.push(QuizScene(window.app, Gradebook(), "Player 1", questions=[question_on(rule, 0)]))
        window.settle()
        scene = window.scene
        assert all(scene.frame.map.collidepoint(scene.map.camera.at(unit.hex)) for unit in scene.view.counters())
        assert not scene.reel.lines
        if scene.question.form is Form.CHOICE:
            window.press("a")
        elif scene.question.form is Form.NUMBER:
            window.type("1")
            window.press("return")
        else:
            window.click(scene.frame.map.center)
        assert scene.reel.lines


def test_a_wrong_try_names_the_rule_and_the_solution_can_be_watched(window):
    scene = open_drill(window, "h4-4-defilade")
    message = follow(window, scene.attempt.drill.lesson.wrong_plans[1])
    assert (message.word, message.rule) == ("Not quite", "H4") and "0504/0505" in scene.attempt.verdict.places
    window.click_button("Show me")
    assert window.scene.message().word == "Like that"
    assert Gradebook().results.drills_passed("Player 1") == set()


def test_a_shot_in_a_drill_is_shown_with_the_rule_on_and_off(window):
    open_drill(window, "h4-1-flank-shot")
    window.hover(window.counter("T2"))
    window.settle()
    window.click_button("Rule on/off")
    shown = window.scene.comparisons[window.scene.chosen]
    assert isinstance(window.scene, Comparing) and shown.rule == "H4"
    assert shown.on.odds.column == shown.off.odds.column + 2


def test_a_rule_id_in_the_odds_the_log_or_a_refusal_opens_its_page(window):
    def opened():
        assert isinstance(window.scene, Rulebook)
        page = window.scene.hits[window.scene.chosen].page.id
        window.press("escape")
        return page

    window.start(DUEL % "no")
    window.press("tab", "n", "f1")
    assert opened() == "H4"
    window.click(next(area for area, rule in window.play.links if rule == "B2").center)
    assert opened() == "B2"
    window.press("n", "a", "return", "f1")
    assert "column" in window.play.notice[0] and opened() == "B5"


def test_the_rulebook_is_searched_from_the_keyboard(window):
    window.press("f1", "/")
    window.type("defilade flank")
    assert window.scene.hits[0].page.id == "H4" and window.scene._sheet.found
    window.type(" zzz")
    assert window.scene.hits == []


def test_every_page_of_the_rulebook_fits_its_width(window):
    for page in Book().pages:
        sheet = TypesetPage(window.app.px, page, 640)
        assert len(sheet.tops) == len(page.blocks)
        assert all(area.right <= 650 for area, _ in sheet.links)


def test_a_questions_counters_do_not_give_its_answer_away():
    def marks(view):
        return [unit.tag(Supply) or shows_muzzle_flash(view, unit) for unit in view.units.values()]

    for rule in ("A1", "A2", "N2"):
        asked = [question_on(rule, seed) for seed in range(4)]
        assert any(any(marks(question.view)) for question in asked)
        assert not any(any(marks(question.puzzle)) for question in asked)


def test_drills_count_for_a_player_whom_the_trainer_has_just_added(window):
    window.press("t", "t", "a")
    window.type("Player 7")
    window.press("return", "escape", "p")
    window.click_button("Player 7")
    window.press("return")
    assert window.scene.message().word == "For Player 7"
    follow(window, read_course().first_lesson[0].lesson.solution)
    assert Gradebook().results.drills_passed("Player 7")


def test_a_trainers_round_with_three_names_is_kept_and_exported(window):
    window.press("t", "t")
    for name in ("=Player 1", "Player 2", "Plåyer <3>"):
        window.press("a")
        window.type(name)
        window.press("return")
    window.press("return", "return")
    window.click_button("H4")
    window.press("return")
    question = window.scene.question
    right, wrong = "abcd"[question.answer], "abcd"[1 if question.answer == 0 else 0]
    window.press(right, wrong, right)
    assert Gradebook().results.tries == []
    window.press("return")
    assert [scores["H4"].summary for scores in Gradebook().results.table().values()] == ["1/1", "0/1", "1/1"]
    window.press("return")
    assert window.scene.question is not question
    window.press("escape", "y", "return", "escape", "c")
    assert "'=Player 1" in (saves_folder() / "training-results.csv").read_text(encoding="utf-8-sig")


def test_a_merge_says_how_much_was_new(window, tmp_path):
    other = tmp_path / "other.json"
    open_drill(window, "lesson-3-fire")
    follow(window, ["fire A1 T1"])
    Gradebook().path.rename(other)
    window.press("escape", "t", "t")
    for news in ("Merged: 1 new result.", "Merged: 0 new results."):
        window.press("m", "t")
        window.scene.fields[0].set_text(str(tmp_path))
        window.press("return")
        window.click_button("other.json")
        assert window.scene.news == news


def test_a_trainer_moves_a_unit_and_sets_a_die_by_hand(window):
    game = window.start(DUEL % "yes")
    window.press("f3")
    window.drag(window.counter("T1"), window.at(game.view().units["T1"].hex.neighbours[0]))
    window.press("r", "f3", "f4", "a")
    window.type("12")
    window.press("return")
    Keyboard(window).give("fire A1 T1")
    assert window.orders[:4] == ["stage T1 0507", "stage T1 0507 face SW", "roll attack 12", "fire A1 T1"]
    assert sum(line.text.startswith("By hand") for line in game.log()) == 3


def test_real_dice_are_asked_for_and_used(window):
    game = window.start(DUEL % "yes")
    window.press("f5")
    Mouse(window).give("fire A1 T1")
    assert isinstance(window.scene, Prompt) and window.orders == []
    window.type("13")
    window.press("return")
    assert "2 to 12" in window.scene.problem
    window.press("backspace", "backspace")
    window.type("11")
    window.press("return")
    assert [line.attack.roll for line in game.log() if line.attack] == [11]
    assert first_difference(game) is None


def test_a_drill_labels_no_target_with_its_chance_and_gives_each_key_one_job(window, monkeypatch):
    captions = []
    monkeypatch.setattr(Canvas, "caption", lambda canvas, text, *rest: captions.append(text))
    scene = open_drill(window, "h4-1-flank-shot")
    window.press("tab")
    window.pixels()
    assert scene.tool.context.selected == "W1" and not any("kill" in text for text in captions)
    keys = [command.key for command, _ in scene.layout() if command.key]
    assert len(keys) == len(set(keys))
