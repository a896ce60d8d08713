import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from firefight.engine.words import Refused
from firefight.training.quiz import pick_rule, question_on
from firefight.training.syllabus import TAUGHT


@cache
def paper(rule):
    return [question_on(rule, seed) for seed in range(100)]


@pytest.mark.parametrize("rule", TAUGHT)
def test_questions_vary_and_have_one_right_answer_in_no_favourite_place(rule):
    for question in paper(rule):
        assert sum(choice.correct for choice in question.choices) == 1
        assert len({choice.text for choice in question.choices}) == len(question.choices) >= 2
        assert all(choice.why for choice in question.choices)
        assert all(place in question.view.board for place in question.places)
    assert len({(question.text, str(question.game.scenario)) for question in paper(rule)}) > 40
    assert max(Counter(question.answer for question in paper(rule)).values()) < 0.65 * len(paper(rule))
    assert question_on(rule, 7).choices == paper(rule)[7].choices


def test_the_right_column_has_no_favourite_rank():
    asked = [question for rule in TAUGHT for question in paper(rule) if question.kind == "column"]
    columns = [[int(choice.text.split()[1]) for choice in question.choices] for question in asked]
    ranks = Counter(sorted(row).index(row[question.answer]) for row, question in zip(columns, asked, strict=True))
    assert len(ranks) == 4 and max(ranks.values()) < len(asked) / 2


@pytest.mark.parametrize("rule", ["H2", "H3", "H4", "H5", "N1", "N2", "N3", "N5", "A2"])
def test_a_no_comes_from_the_rule_asked_about(rule):
    refusals = set()
    for question in paper(rule):
        if question.kind == "may" and question.choices[1].correct:
            with pytest.raises(Refused) as caught:
                question.game.preview(question.order)
            refusals.add(caught.value.rule)
    assert refusals == {"N2": {"N1"}, "N5": {"N1", "N3"}}.get(rule, {rule})


def test_the_bridge_comes_three_turns_after_the_last_lay_unless_a_kill_ends_it():
    for question in (question for question in paper("H2") if question.kind == "bridge"):
        turns = [int(turn) for turn in re.findall(r"in turn (\d+)", question.text)]
        expected = "Never" if "kill" in question.text else f"Turn {turns[-1] + 3}"
        assert question.choices[question.answer].text == expected


def test_the_picker_favours_weighty_rules_and_does_not_repeat():
    dice = Random(1)
    picks = Counter(pick_rule(dice, {"H3": 6}, last="H1") for _ in range(600))
    assert picks.most_common(1)[0][0] == "H3" and picks["H3"] > 3 * picks["H4"] > 0 and "H1" not in picks
    assert pick_rule(dice, {}, ["H1"], last="H1") == "H1"


def test_woods_never_deny_a_missile_the_opportunity_shot_that_is_asked_about():
    asked = [question for seed in range(1000, 1400) if "opportunity" in (question := question_on("H3", seed)).text]
    guided = [question for question in asked if question.view.board.woods and "rating of 7" in question.text]
    assert guided and all(question.game.preview(question.order).kind == "opportunity" for question in guided)


def asked(rule, kind):
    found = [question for question in paper(rule) if question.kind == kind]
    assert len(found) > 15
    return [(question.text, question.choices[question.answer].text, question) for question in found]


def test_night_halves_the_chance_and_leaves_the_column():
    for text, answer, _ in asked("N4", "chance"):
        assert answer == f"{int(re.search(r'([0-9]+) throws', text)[1]) / 2:g} in 36"
    for text, answer, question in asked("N4", "column"):
        shifts = sum(term.value for term in question.game.preview(question.order).shifts)
        assert answer == f"Column {min(10, int(re.search(r'rating of ([0-9]+)', text)[1]) + shifts)}"


def test_the_chance_is_halved_only_once_every_turn_of_fire_is_used():
    seen = set()
    for text, answer, _ in asked("A1", "chance"):
        turns, throws = (int(re.search(f"([0-9]+) {word}", text)[1]) for word in ("turn", "throws"))
        low = text.count("aimed fire") + 2 * text.count("area fire") >= turns
        assert answer == f"{throws / 2 if low else throws:g} in 36"
        seen.add(low)
    assert seen == {True, False}


@pytest.mark.parametrize("rule", ["N4", "A1"])
def test_a_kill_stands_only_if_every_die_shows_four_or_more(rule):
    for text, answer, _ in asked(rule, "may"):
        dice = [int(die) for die in re.findall(r"\ba ([1-6])", text)]
        assert len(dice) == ("night" in text) + ("low on" in text)
        assert answer == ("Yes" if min(dice) >= 4 else "No")
