"""A round of questions, with no window and no network."""

import pytest

from firefight.training.attempt import Attempt
from firefight.training.course import drill_files, read_drill
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Form
from firefight.training.room import Evening, Round, RoundPlan
from tests.room import question

PLAYERS = ["A", "B", "C", "D"]


def round_of(*questions, clock=lambda: 0, **plan):
    return Round(Gradebook(), lambda: PLAYERS, RoundPlan(questions=questions, **plan), clock=clock)


def play(round, *replies):
    for name, reply in zip(PLAYERS, replies, strict=False):
        round.answer(name, reply)
    round.reveal()


def test_nothing_is_marked_counted_or_recorded_before_reveal_and_nothing_changes_after_it():
    round = round_of(question(Form.CHOICE))
    round.answer("A", "Rear")
    round.answer("A", "Front")
    assert round.answered == {"A"}
    assert (round.marked("A"), round.bars(), round.leaders(), round.by_rule()) == (None, [], [], [])
    assert Gradebook().results.tries == []
    round.reveal()
    round.reveal()
    with pytest.raises(ValueError, match="too late"):
        round.answer("A", "Rear")
    assert [(one.player, one.right) for one in Gradebook().results.tries] == [("A", True)]


def test_each_answer_has_one_bar_however_it_was_spelt_and_each_wrong_one_its_reason():
    round = round_of(question(Form.NUMBER))
    play(round, "2,5", "2.50", "−2", "9")
    assert [bar[:4] for bar in round.bars()] == [
        ("5", True, "", 0),
        ("2.5", False, "Slip 3/0.", 2),
        ("-2", False, "Slip 2/0.", 1),
        ("9", False, "No usual slip leads to 9.", 1),
    ]


def test_a_reply_that_means_nothing_leaves_the_earlier_answer():
    round = round_of(question(Form.HEX))
    round.answer("A", "0303")
    for reply in ("9999", "here", ""):
        with pytest.raises(ValueError):
            round.answer("A", reply)
    round.reveal()
    assert round.marked("A").correct


def test_the_summary_puts_the_worst_rule_first_and_equal_points_share_a_place():
    round = round_of(question(Form.CHOICE, rule="H1"), question(Form.CHOICE, rule="H2"))
    play(round, "Front", "Front", "Front", "Front")
    round.go_on()
    play(round, "Rear", "Top", "Top", "Front")
    round.go_on()
    assert round.over
    assert [(*one, one.is_shaky) for one in round.by_rule()] == [
        ("H2", 1, 4, '"Top". Slip 3/0.', True),
        ("H1", 4, 4, "", False),
    ]
    assert round.leaders() == [(1, "D", 2), (2, "A", 1), (2, "B", 1), (2, "C", 1)]


def test_the_timer_runs_down_can_be_lengthened_and_starts_afresh():
    now = [0]
    round = round_of(question(Form.CHOICE), question(Form.HEX), seconds=30, clock=lambda: now[0])
    now[0] = 45
    assert round.seconds_left == 0
    round.add_time(20)
    assert round.seconds_left == 20
    round.reveal()
    assert round.seconds_left is None
    round.go_on()
    assert round.seconds_left == 30


def test_the_commonest_mistake_is_never_a_stray_number():
    round = round_of(question(Form.NUMBER))
    play(round, "9", "9", "9", "7")
    assert [(one.right, one.mistake) for one in round.by_rule()] == [(0, '"7". Slip 1/0.')]


@pytest.mark.parametrize("by_show_me", [False, True])
def test_a_drill_that_the_trainer_has_demonstrated_is_no_unaided_pass_on_a_phone(by_show_me):
    drill = read_drill(next(path for path in drill_files() if path.stem.startswith("h4-1")))
    book, shown = Gradebook(), Attempt(drill)
    if not by_show_me:
        shown.follow(drill.lesson.solution)
    book.record_drill(None, shown, saw_solution=by_show_me)
    exercise = Evening(book).set_drill(drill)
    exercise.current("A").follow(drill.lesson.solution)
    exercise.review("A")
    assert [(one.player, one.outcome) for one in book.results.tries] == [("A", "Helped")]
