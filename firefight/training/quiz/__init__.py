"""Quizzes that never run out: positions made from a seed, with the engine's own answer."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random

from firefight.training.quiz.making import make_question
from firefight.training.quiz.question import Answer, Form, QuizQuestion
from firefight.training.syllabus import STANDARD, Syllabus

__all__ = ["Answer", "Form", "QuizQuestion", "pick_rule", "question_on", "questions"]


def question_on(rule: str, seed: int, syllabus: Syllabus = STANDARD) -> QuizQuestion:
    """The same rule, seed and ruleset always give the same question."""
    if rule not in syllabus.taught:
        raise ValueError(f"there are no questions on {rule}")
    # Seed 0 gave one when the syllabus was drawn up, however little the ruleset leaves to ask.
    question = make_question(rule, seed, syllabus.base) or make_question(rule, 0, syllabus.base)
    assert question
    return question


def pick_rule(
    dice: Random,
    weights: Mapping[str, float],
    rules: Sequence[str] = (),
    last: str | None = None,
    syllabus: Syllabus = STANDARD,
) -> str:
    """``weights`` are ``Results.weights``. The ``last`` rule is not repeated while there is another."""
    choices = [rule for rule in rules or syllabus.taught if rule != last] or [*(rules or syllabus.taught)]
    return dice.choices(choices, [weights.get(rule, 1) for rule in choices])[0]


def questions(seed: int, rules: Sequence[str] = (), syllabus: Syllabus = STANDARD) -> Iterator[QuizQuestion]:
    """An endless paper. It asks about every rule before it asks about any again, and so with templates and cases."""
    dice = Random(seed)
    seeds = {rule: count(dice.getrandbits(32)) for rule in rules or syllabus.taught}
    while True:
        for rule in dice.sample(list(seeds), len(seeds)):
            yield question_on(rule, next(seeds[rule]), syllabus)
