"""Can a guesser master a rule, and can someone who knows it? python -m benchmarks.mastery [RULE...]

The guesser has studied past questions, and for each template knows which blind tactic does best: a place in the list,
the longest or shortest choice, a rank among the numbers, the words that are most often right, or typing the
commonest number. They also leave a question unanswered whenever that helps. They are then tried on fresh questions.
Exits with 1 if they do too well.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, partial
from itertools import count
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from firefight.training.mastery import GOAL, Progress
from firefight.training.quiz import Form, QuizQuestion, question_on
from firefight.training.syllabus import STANDARD
from firefight.training.tries import Try

SESSION, QUESTIONS, SESSIONS, KNOWN = 20, 400, 20_000, 0.9
NOW = datetime.now(UTC)

Tactic = Callable[[Sequence[str]], str]
Group = tuple[str, int]


class Guess(NamedTuple):
    group: Group
    right: bool


class Figures(NamedTuple):
    guessed: float
    """The share of answers that the guesser gets right."""

    mastered: float
    """The share of the guesser's sessions in which the rule is mastered at any point."""

    usual: float
    slow: float
    """The questions that someone who knows the rule needs: the median, and the 95th percentile."""


def _group(question: QuizQuestion) -> Group:
    # What follows the colon is the case, and to tell that is to know the rule.
    return question.template.partition(":")[0], int(1 / question.guess_chance)


def _size(text: str) -> tuple[float, str]:
    try:
        return float(text.split()[0].replace("−", "-")), text
    except ValueError:
        return len(text), text


def _is_right(tactic: Tactic, question: QuizQuestion) -> bool:
    return question.judge(tactic([choice.text for choice in question.choices])).correct


def _best_tactic(studied: Sequence[QuizQuestion]) -> Tactic:
    offered = Counter(choice.text for question in studied for choice in question.choices)
    right = Counter(question.choices[question.answer].text for question in studied)
    tactics: list[Tactic] = [
        partial(max, key=len),
        partial(min, key=len),
        *(lambda texts, n=n: texts[n % len(texts)] for n in range(4)),
        *(lambda texts, n=n: sorted(texts, key=_size)[n % len(texts)] for n in range(4)),
        partial(max, key=lambda text: (right[text] + 1) / (offered[text] + 4)),
    ]
    if studied[0].form is Form.NUMBER:
        tactics.append(lambda _: right.most_common(1)[0][0])
    return max(tactics, key=lambda tactic: sum(_is_right(tactic, question) for question in studied))


def _try(number: int, right: bool, choices: int) -> Try:
    return Try("", NOW, "", "quiz", str(number), (), right, choices=choices)


def _when_to_answer(guesses: Sequence[Guess]) -> Callable[[int, int, Group], bool]:
    """The best choice, given the points, the questions left, and how well this template can be guessed."""
    shares = Counter(guess.group for guess in guesses)
    odds = {group: fmean(guess.right for guess in guesses if guess.group == group) for group in shares}

    @cache
    def answering(points: int, left: int, group: Group) -> float:
        after = {right: Progress(points) for right in (True, False)}
        for right, progress in after.items():
            progress.take(_try(0, right, group[1]))
        win, lose = (chance(progress.points, left - 1) for progress in after.values())
        return odds[group] * win + (1 - odds[group]) * lose

    @cache
    def chance(points: int, left: int) -> float:
        if points == GOAL or not left:
            return points == GOAL
        best = (
            share * max(answering(points, left, group), chance(points, left - 1)) for group, share in shares.items()
        )
        return sum(best) / len(guesses)

    return lambda points, left, group: answering(points, left, group) >= chance(points, left - 1)


def measure(rule: str, questions: int = QUESTIONS, sessions: int = SESSIONS) -> Figures:
    dice, studied = Random(rule), defaultdict(list)
    for question in (question_on(rule, seed) for seed in range(questions)):
        studied[_group(question)].append(question)
    tactics = defaultdict(lambda: min, {group: _best_tactic(some) for group, some in studied.items()})
    fresh = (question_on(rule, seed) for seed in range(questions, 2 * questions))
    guesses = [Guess(_group(question), _is_right(tactics[_group(question)], question)) for question in fresh]
    worth_answering = _when_to_answer(guesses)

    def guesser_masters() -> bool:
        progress = Progress()
        for number, guess in enumerate(dice.choices(guesses, k=SESSION)):
            if worth_answering(progress.points, SESSION - number, guess.group):
                progress.take(_try(number, guess.right, guess.group[1]))
            if progress.points == GOAL:
                return True
        return False

    def knower_needs() -> int:
        progress, numbers = Progress(), count()
        while progress.points < GOAL:
            progress.take(_try(next(numbers), dice.random() < KNOWN, dice.choice(guesses).group[1]))
        return next(numbers)

    needed = quantiles((knower_needs() for _ in range(sessions // 10)), n=20)
    mastered = fmean(guesser_masters() for _ in range(sessions))
    return Figures(fmean(guess.right for guess in guesses), mastered, needed[9], needed[18])


def main() -> int:
    print("| rule | guessed right | sessions mastered by guessing | questions needed: median | 95th percentile |")
    print("|---|---|---|---|---|")
    worst = 0.0
    for rule in sys.argv[1:] or STANDARD.taught:
        guessed, mastered, usual, slow = measure(rule)
        print(f"| {rule} | {guessed:.0%} | {mastered:.2%} | {usual:.0f} | {slow:.0f} |", flush=True)
        worst = max(worst, mastered)
    return worst >= 0.01


if __name__ == "__main__":
    sys.exit(main())
