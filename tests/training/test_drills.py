import re
from collections import Counter
from pathlib import Path

import pytest

from firefight.files.errors import FileError
from firefight.training.attempt import Attempt, Standing
from firefight.training.course import flaws, read_course, read_drill
from firefight.training.syllabus import GUESTS, TAUGHT

ROOT = Path(__file__).parents[2]
COURSE = read_course(sorted((ROOT / "scenarios/drills").glob("*.yaml")))
DRILLS = {drill.key: drill for drill in COURSE.drills}
EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/training.md").read_text("utf-8"), re.DOTALL)[1]


def written(folder, text, name="own.yaml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_the_course_is_sound_and_covers_every_rule():
    assert COURSE.problems == []
    assert COURSE.drills[:5] == COURSE.first_lesson
    counts = Counter({rule: len(COURSE.on(rule)) for rule in TAUGHT | GUESTS})
    assert counts.total() >= 26
    assert all(count >= (2 if rule[0] == "H" else 1) for rule, count in counts.items())
    assert all(drill.lesson.wrong_plans for drill in COURSE.drills if drill.lesson.level == 3)


@pytest.mark.parametrize("key", DRILLS)
def test_the_solution_passes_and_idleness_and_wrong_plans_fail_whatever_the_seed(key):
    assert [flaw for seed in range(6) for flaw in flaws(DRILLS[key], seed)] == []


@pytest.mark.parametrize("key", DRILLS)
def test_a_failure_names_a_rule_and_shows_a_place(key):
    for plan in ((), *DRILLS[key].lesson.wrong_plans):
        verdict = Attempt(DRILLS[key]).follow(plan)
        assert verdict.rule and verdict.text and verdict.places


@pytest.mark.parametrize(
    ("key", "plan"),
    [
        ("h1-2-the-open-side", ["move A2 0702 0703 0704 0604"]),
        ("h2-1-lay-a-bridge", ["lay 601 0504/0603"]),
        ("h4-4-defilade", ["move W1 0605 0506 0405 0305 0205", "fire W1 T1"]),
        ("h6-1-a-chain", ["fire A3 T1", "fire A1 T2", "fire A2 T3"]),
    ],
)
def test_another_legal_solution_passes(key, plan):
    assert Attempt(DRILLS[key]).follow(plan).standing is Standing.PASSED


def test_a_refusal_teaches_and_the_try_goes_on():
    attempt = Attempt(DRILLS["h5-1-plot-an-fpf"])
    verdict = attempt.play("plot AB 0804 fpf")
    assert (verdict.standing, verdict.rule, verdict.places) == (Standing.REFUSED, "H5", ("0804",))
    assert attempt.follow(attempt.drill.lesson.solution).standing is Standing.PASSED


def test_a_mistake_fails_at_once_and_shows_the_hexside():
    verdict = Attempt(DRILLS["h1-2-the-open-side"]).play("move A1 0505 0604")
    assert (verdict.standing, verdict.rule, verdict.places) == (Standing.FAILED, "H1", ("0505/0604",))


def test_the_other_side_plays_one_order_at_a_time():
    attempt = Attempt(DRILLS["lesson-5-react"])
    assert not attempt.learners_turn
    assert str(attempt.next_order()) == "move T1 0804 0704 0604"
    attempt.advance()
    assert attempt.learners_turn and attempt.view.units["T1"].hex == "0804"


def test_hints_come_one_by_one_and_run_out():
    attempt = Attempt(DRILLS["h4-4-defilade"])
    assert [attempt.hint() for _ in range(3)] == [*attempt.drill.lesson.hints, None]


def test_the_manuals_drill_works_from_a_trainers_folder_beside_a_faulty_one(home):
    written(home / "scenarios/drills", EXAMPLE)
    written(home / "scenarios/drills", "map: {size: [5, 5]}", "faulty.yaml")
    course = read_course()
    assert flaws(next(drill for drill in course.on("H4") if drill.key == "own")) == []
    assert [Path(problem.file).name for problem in course.problems] == ["faulty.yaml"]


@pytest.mark.parametrize(
    ("right", "wrong", "remedy"),
    [
        ("hints:", "hnits:", "did you mean 'hints'"),
        ("[H4]", "[H44]", "did you mean 'H4'"),
        ("at: T1", "at: T11", "did you mean 'T1'"),
        ("fire W1 T1]\n  wrong", "fier W1 T1]\n  wrong", "did you mean 'fire'"),
        ("turn: 2", "turn: 30", "raise 'turns'"),
        ("type: t62", "type: t63", "did you mean 't62'"),
        ("attack: {by: W1, at: T1, column: 9}", "unit: {id: W1, in: 2020}", "off the map"),
        ("attack: {by: W1, at: T1, column: 9}", "rule: H4", "exactly one of"),
        ("start: {phase: movement}", "orders: [move W1 0909]", "mend or remove it"),
    ],
)
def test_a_faulty_drill_gives_its_line_and_a_remedy(tmp_path, right, wrong, remedy):
    path, line = written(tmp_path, EXAMPLE.replace(right, wrong)), EXAMPLE[: EXAMPLE.index(right)].count("\n") + 1
    with pytest.raises(FileError, match=f"own.yaml:{line}: .*{remedy}"):
        read_drill(path)


@pytest.mark.parametrize(
    ("right", "wrong", "flaw"),
    [
        ("0203 0204 0205", "0203", "the solution does not pass"),
        ("attack: {by: W1, at: T1, column: 9}", "unit: {id: W1}", "doing nothing passes"),
        ("column: 9}", "column: 7}", "wrong plan 1 passes"),
    ],
)
def test_a_drill_that_does_not_work_is_found_out(tmp_path, right, wrong, flaw):
    found = flaws(read_drill(written(tmp_path, EXAMPLE.replace(right, wrong))))
    assert any(flaw in problem.message for problem in found)
