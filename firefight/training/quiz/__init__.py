"""Quizzes that never run out: positions made from a seed, with the engine's own answer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from random import Random

from firefight.training.quiz.making import make_question, seeds_like
from firefight.training.quiz.question import Answer, Form, QuizQuestion
from firefight.training.syllabus import STANDARD, Syllabus

__all__ = ["Answer", "Dealer", "Form", "QuizQuestion", "question_on", "questions"]

_DRAWS_FOR_A_NEW_ONE = 6


def question_on(rule: str, seed: int, syllabus: Syllabus = STANDARD) -> QuizQuestion:
    """The same rule, seed and ruleset always give the same question."""
    if rule not in syllabus.taught:
        raise ValueError(f"there are no questions on {rule}")
    # Seed 0 gave one when the syllabus was drawn up, however little the ruleset leaves to ask.
    question = make_question(rule, seed, syllabus.base) or make_question(rule, 0, syllabus.base)
    assert question
    return question


class Dealer:
    """One sitting's questions. A rule's go through its templates and cases in turn, and repeat only if they must."""

    def __init__(self, dice: Random, rules: Sequence[str] = (), syllabus: Syllabus = STANDARD) -> None:
        self._dice, self._syllabus = dice, syllabus
        self._seeds = {rule: count(dice.getrandbits(32)) for rule in rules or syllabus.taught}
        self._dealt: Counter[str] = Counter()
        self._seen: set[tuple[str, str]] = set()
        self._last = ""

    def on(self, rule: str) -> QuizQuestion:
        for seed in islice(seeds_like(rule, next(self._seeds[rule])), _DRAWS_FOR_A_NEW_ONE):
            question = question_on(rule, seed, self._syllabus)
            if (gist := (question.text, question.choices[question.answer].text)) not in self._seen:
                break
        self._seen.add(gist)
        self._dealt[rule] += 1
        self._last = rule
        return question

    def by_need(self, weights: Mapping[str, float]) -> QuizQuestion:
        """``weights`` are ``Results.weights``. No rule comes twice running while there is another."""
        rules = [rule for rule in self._seeds if rule != self._last] or [self._last]
        # Each miss adds weight, so that without this a round would never leave its first few rules.
        shares = [weights.get(rule, 1) / (1 + self._dealt[rule]) for rule in rules]
        return self.on(self._dice.choices(rules, shares)[0])


def questions(seed: int, rules: Sequence[str] = (), syllabus: Syllabus = STANDARD) -> Iterator[QuizQuestion]:
    """An endless paper. It asks about every rule before it asks about any again."""
    dice, each = Random(seed), list(dict.fromkeys(rules or syllabus.taught))
    dealer = Dealer(dice, each, syllabus)
    while True:
        yield from map(dealer.on, dice.sample(each, len(each)))
