"""A round of questions. Answers from phones and answers that are typed in meet here."""

from __future__ import annotations

import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from firefight.engine.words import listed
from firefight.files.games import fresh_seed
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Answer, Dealer, Form, QuizQuestion

_SHAKY_BELOW = 0.8
_MOST_LISTED = 4


@dataclass(frozen=True)
class RoundPlan:
    rules: Sequence[str] = ()
    """With none, whatever the players need most."""

    questions: Sequence[QuizQuestion] = ()
    """These are asked, in place of generated ones."""

    length: int | None = 10
    seconds: int | None = None
    leader_board: bool = False
    recorded: bool = True


class Bar(NamedTuple):
    """An answer, and how many gave it. ``reason`` is the mistake behind a wrong one."""

    text: str
    correct: bool
    reason: str
    given: int
    among: int


class Leader(NamedTuple):
    place: int
    name: str
    points: int


class RuleResult(NamedTuple):
    rule: str
    right: int
    answers: int
    mistake: str
    """The commonest: an answer that was given, and what is wrong with it."""

    @property
    def is_shaky(self) -> bool:
        return self.right < _SHAKY_BELOW * self.answers


class _Revealed(NamedTuple):
    question: QuizQuestion
    answers: dict[str, Answer]


def reason_for(question: QuizQuestion, answer: Answer) -> str:
    """The mistake behind a wrong answer, without the explanation that is shown beside it anyway."""
    return "" if answer.correct else answer.why.removesuffix(question.explanation).strip()


def right_answer(question: QuizQuestion) -> str:
    replies = question.right_replies
    return listed(replies, "or") if len(replies) <= _MOST_LISTED else f"any of the {len(replies)} green hexes"


class Round:
    """Until ``reveal``, it tells only who has answered. Bars and points are made from revealed questions alone."""

    def __init__(
        self,
        book: Gradebook,
        players: Callable[[], Sequence[str]],
        plan: RoundPlan,
        changed: Callable[[], object] = lambda: None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.book, self.players, self.plan = book, players, plan
        self.id = secrets.token_hex(8)
        self.length = len(plan.questions) or plan.length
        self.number = 0
        self.over = False
        self.deadline: float | None = None
        self._changed, self._clock = changed, clock
        self._dealer = Dealer(Random(fresh_seed()), plan.rules, book.syllabus)
        self._past: list[_Revealed] = []
        self._ask()

    def _ask(self) -> None:
        if self.plan.questions:
            self.question = self.plan.questions[self.number]
        else:
            self.question = self._dealer.by_need(self.book.results.weights(self.players()))
        self.number += 1
        self.revealed = False
        self._answers: dict[str, Answer] = {}
        self.typed: set[str] = set()
        """The players whose answers were entered at the laptop."""

        self.deadline = self._clock() + self.plan.seconds if self.plan.seconds else None

    @property
    def question_id(self) -> str:
        """Unlike the question's key, it cannot be turned into the answer."""
        return f"{self.id}-{self.number}"

    @property
    def title(self) -> str:
        return f"Question {self.number} of {self.length}" if self.length else f"Question {self.number}"

    @property
    def is_last(self) -> bool:
        return self.number == self.length

    @property
    def is_open(self) -> bool:
        return not (self.revealed or self.over)

    @property
    def seconds_left(self) -> float | None:
        return max(0, self.deadline - self._clock()) if self.deadline is not None and self.is_open else None

    def add_time(self, seconds: int) -> None:
        self.deadline = self._clock() + (self.seconds_left or 0) + seconds
        self._changed()

    def answer(self, player: str, reply: str, typed: bool = False) -> str:
        """Give or change an answer, and return its usual spelling. Raises ``ValueError``.

        The timer only stops a phone from taking a tap: one that was made in time may be held up on the way.
        """
        if not self.is_open:
            raise ValueError("That came too late: the question is closed.")
        self._answers[player] = answer = self.question.judge(reply)
        self.typed = self.typed | {player} if typed else self.typed - {player}
        self._changed()
        return answer.text

    def withdraw(self, player: str) -> None:
        if self.is_open and player in self._answers:
            del self._answers[player]
            self._changed()

    @property
    def answered(self) -> set[str]:
        return set(self._answers)

    def reveal(self) -> None:
        if self.is_open:
            self.revealed = True
            self._past.append(_Revealed(self.question, self._answers))
            if self.plan.recorded and self._answers:
                self.book.record_answers(self.question, {name: one.text for name, one in self._answers.items()})
            self._changed()

    def go_on(self) -> None:
        """To the next question, or after the last to the summary."""
        if self.is_last:
            self.over = True
        else:
            self._ask()
        self._changed()

    def finish(self) -> None:
        self.over = True
        self._changed()

    def marked(self, player: str) -> Answer | None:
        return self._answers.get(player) if self.revealed else None

    def bars(self) -> list[Bar]:
        """The right answer first, given or not, and then the commonest. Every choice that was shown has one."""
        if not self.revealed:
            return []
        question, given = self.question, Counter(self._answers.values())
        if question.form is Form.CHOICE:
            given.update(dict.fromkeys(question.choices, 0))
        elif not any(answer.correct for answer in given):
            given[question.choices[question.answer]] = 0
        bars = [
            Bar(answer.text, answer.correct, reason_for(question, answer) if count else "", count, len(self._answers))
            for answer, count in given.items()
        ]
        return sorted(bars, key=lambda bar: (not bar.correct, -bar.given, bar.text))

    @property
    def asked(self) -> int:
        """The number of questions revealed."""
        return len(self._past)

    def leaders(self) -> list[Leader]:
        """Everyone who has answered, with a point for each right answer. Equal points share a place."""
        points: Counter[str] = Counter()
        for past in self._past:
            points.update({name: int(answer.correct) for name, answer in past.answers.items()})
        ranked = sorted(points, key=lambda name: (-points[name], name.casefold()))
        return [
            Leader(1 + sum(other > points[name] for other in points.values()), name, points[name]) for name in ranked
        ]

    def by_rule(self, player: str | None = None) -> list[RuleResult]:
        """How the room or one player did, with the worst rule first."""
        reasons: dict[str, list[str | None]] = {}
        examples: dict[tuple[str, str | None], str] = {}
        for question, answers in self._past:
            for name, answer in answers.items():
                if player in (None, name):
                    # A stray number or hex names no mistake to teach against.
                    is_known = answer in (*question.choices, *question.others)
                    reason = None if answer.correct else reason_for(question, answer) if is_known else ""
                    reasons.setdefault(question.rule, []).append(reason)
                    examples[question.rule, reason] = answer.text
        results = []
        for rule, given in reasons.items():
            mistakes = Counter(filter(None, given))
            commonest = max(mistakes, key=given.count, default="")
            mistake = commonest and f'"{examples[rule, commonest]}". {commonest}'
            results.append(RuleResult(rule, given.count(None), len(given), mistake))
        return sorted(results, key=lambda result: result.right / result.answers)
