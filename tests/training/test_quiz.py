import re
from collections import Counter
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from random import Random

import pytest

from benchmarks.mastery import measure
from firefight.files.errors import FileError
from firefight.training.quiz import Dealer, Form, question_on, questions
from firefight.training.quiz.moments import questions_about
from firefight.training.quiz.stored import question_from, question_text
from firefight.training.quiz.telling import self_contained
from firefight.training.quiz.topics import TEMPLATES
from firefight.training.syllabus import TAUGHT


@cache
def paper(rule):
    """As long as it takes to come to every case."""
    templates = TEMPLATES[rule]
    return list(islice(questions(1, [rule]), len(templates) * max(4, *(len(one.cases) for one in templates))))


def asked(rule, template):
    found = [question for question in paper(rule) if question.template.startswith(template)]
    assert found
    return [(question.text, question.choices[question.answer].text, question) for question in found]


def numbers(pattern, text):
    return [int(number) for number in re.findall(pattern, text)]


@pytest.mark.parametrize("rule", TAUGHT)
def test_a_paper_comes_to_every_case_with_four_choices_that_each_have_a_reason(rule):
    cases = {f"{one.make.__name__}: {case}".removesuffix(": ") for one in TEMPLATES[rule] for case in one.cases}
    assert {question.template for question in paper(rule)} == cases
    assert len(TEMPLATES[rule]) >= (4 if rule[0] == "H" else 2)
    for question in paper(rule):
        assert sum(choice.correct for choice in question.choices) == 1
        assert len({choice.text for choice in question.choices}) == 4 and question.guess_chance == 0.25
        assert all(question.judge(choice.text) == choice and choice.why for choice in question.choices)
        assert all(place in question.view.board for place in question.places)
    assert question_on(rule, 7).choices == question_on(rule, 7).choices


def test_no_way_of_guessing_does_much_better_than_chance():
    def by_value(choice):
        return [float(number) for number in re.findall(r"-?[0-9.]*[0-9]", choice.text)]

    every, wins = [question for rule in TAUGHT for question in paper(rule)], Counter()
    for question in every:
        right = question.choices[question.answer]
        wins["place", question.answer] += 1
        wins["value", sorted(question.choices, key=by_value).index(right)] += 1
        wins["length", sorted(question.choices, key=lambda choice: len(choice.text)).index(right)] += 1
        wins["text", right.text] += 1
    assert max(wins.values()) < len(every) / 3


def test_the_flank_shift_is_awarded_in_the_cases_that_earn_it():
    shifted = {question.template: "flank +2" in question.explanation for _, _, question in asked("H4", "column")}
    assert all(shifted[f"column: {case}"] for case in ("flank", "rear", "beside defilade", "as it moves"))
    assert not any(shifted[f"column: {case}"] for case in ("front", "across defilade"))


def test_defilade_that_the_shot_does_not_cross_is_not_listed_and_counting_it_is_named():
    for text, answer, question in asked("H4", "column: beside defilade"):
        (rating,) = numbers("rating of ([0-9]+)", text)
        assert "−2" not in text and answer == str(rating + 2)
        assert "cross the defilade" in question.judge(str(rating - 2)).why


def test_answers_agree_with_the_published_numbers():
    for text, answer, _ in asked("H2", "when_it_appears"):
        ordered = numbers("turn ([0-9]+) it is ordered", text) or numbers("in turn ([0-9]+)", text)
        assert int(answer) == ordered[0] + 3 or "pivots" in text
    for text, answer, _ in asked("H2", "when_it_appears: pivot"):
        assert int(answer) == numbers("turn ([0-9]+) it lays again", text)[0] + 3
    for text, answer, _ in asked("H6", "one_roll"):
        row = (2, 2, 1, 1, 1, 0) if "USSR" in text else (3, 2, 2, 2, 1, 1)
        assert int(answer) == row[numbers("rolls ([1-6])", text)[0] - 1]
    for text, answer, _ in asked("N4", "chance_at_night"):
        assert int(answer) == numbers("K is ([0-9]+) in", text)[0] * numbers("Of ([0-9]+) shots", text)[0] / 72
    for text, answer, _ in [*asked("N4", "confirmed"), *asked("A1", "confirmed")]:
        assert int(answer) == sum(not set(throw) & set("123") for throw in text.partition(":")[2].split(","))
    for text, answer, _ in asked("B5", "at_range"):
        bands, (distance,) = re.findall("([0-9]+) out to ([0-9]+)", text), numbers("is ([0-9]+) hex", text)
        assert answer == next(rating for rating, limit in bands if distance <= int(limit))
    for text, answer, _ in asked("A1", "turns_left"):
        turns, aimed, area = numbers("([0-9]+) turn", text)
        assert int(answer) == turns - aimed - 2 * area
    for text, answer, question in asked("B11", "when_it_lands"):
        assert int(answer) == numbers("In turn ([0-9]+)", text)[0] + (1 if ": listed" in question.template else 3)


def test_any_hex_at_the_limit_is_right_for_the_fpf_and_every_other_has_its_reason():
    _, _, question = asked("H5", "furthest_fpf")[0]
    here = question.view.units[question.units[0]].hex
    assert question.form is Form.HEX
    for hex in question.view.board:
        verdict = question.judge(hex)
        assert verdict.correct == (hex.distance(here) == 3)
        assert verdict.correct or f"That is {hex.distance(here)} hex" in verdict.why
    assert here in self_contained(question)


def test_replies_are_read_as_people_type_them():
    _, answer, question = asked("B7", "cost: woods")[0]
    assert all(question.judge(typed).correct for typed in (f" {answer} ", f"{answer}.0", f"+{answer}", f"{answer},0"))
    assert question.judge("99½") == ("99.5", False, f"No usual slip leads to 99.5. {question.explanation}")
    ringed = asked("B3", "what_blocks")[0][2]
    for asking, typed in ((question, "seven"), (question, "nan"), (question, ""), (ringed, "0101"), (ringed, "9999")):
        with pytest.raises(ValueError):
            asking.judge(typed)


@pytest.mark.parametrize("rule", TAUGHT)
def test_a_stored_question_comes_back_on_its_board(rule):
    for question in paper(rule)[: len(TEMPLATES[rule])]:
        back = question_from(question_text(question), Path("kept"))
        for part in ("rule", "text", "form", "choices", "explanation", "path", "line", "rings"):
            assert getattr(back, part) == getattr(question, part)
        assert set(back.others) == set(question.others)
        assert [unit.hex for unit in back.view.counters()] == [unit.hex for unit in question.view.counters()]


_OWN = """\
map: {size: [9, 7]}
us: {units: [{id: W1, type: m150, hex: 0202}]}
question:
  rule: h4
  text: Where?
  answer_by: hex
  units: [w1]
  choices:
    - {text: 0305, right: yes}
    - {text: 0306, why: That is its front.}
  why: That is its flank.
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0306, why", "0306, right: yes, why", "own.yaml:9: 2 choices are marked right"),
        ("0306", "305", "own.yaml:10: '305' is given twice"),
        ("0306", "2020", "own.yaml:10: 2020 is off the map"),
        ("[w1]", "[W2]", "own.yaml:7: 'W2' is not a unit"),
        ("question:", "quest:", "own.yaml:1: 'question' is missing"),
    ],
)
def test_a_trainers_question_is_checked(old, new, message):
    assert question_from(_OWN, Path("own.yaml")).judge("306").why == "That is its front."
    with pytest.raises(FileError, match=message):
        question_from(_OWN.replace(old, new), Path("own.yaml"))


def test_any_shot_or_move_makes_questions_with_the_engines_answer():
    for rule, template in (("H4", "column: flank"), ("B7", "cost: woods")):
        _, answer, source = asked(rule, template)[0]
        figure, allowed = questions_about(source.game, source.order)
        assert (figure.rule, figure.right_replies, allowed.right_replies) == (rule, (answer,), ("Yes",))
    (refused,) = questions_about(source.game, f"move {source.units[0]} 0101")
    assert refused.right_replies == ("No",) and "is not next to" in refused.explanation


def test_the_dealer_favours_weighty_rules_and_asks_none_twice_running():
    dealer = Dealer(Random(1), ["H1", "H3", "H6", "N1"])
    rules = [dealer.by_need({"H3": 9}).rule for _ in range(40)]
    assert Counter(rules).most_common(1)[0][0] == "H3" and len(set(rules)) == 4
    assert all(one != following for one, following in pairwise(rules))


@pytest.mark.parametrize("seed", range(3))
def test_a_sitting_goes_through_the_templates_and_repeats_no_question(seed):
    dealer = Dealer(Random(seed), ["H6"])
    dealt = [dealer.by_need({}) for _ in range(20)]
    assert list(Counter(question.template.partition(":")[0] for question in dealt).values()) == [4] * 5
    assert len({question.text for question in dealt}) == 20


@pytest.mark.parametrize("rule", ["N1", "N4", "A1", "B5"])
def test_answers_cannot_be_learnt_by_heart_where_a_table_has_few_of_them(rule):
    assert measure(rule, questions=120, sessions=20).guessed < 0.5
