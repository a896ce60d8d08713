"""Turning the engine's answer and the usual slips into four choices that give a guesser nothing to go on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, product
from typing import Any, NamedTuple

from firefight.board import Hex, Place
from firefight.engine.words import Refused
from firefight.game.game import Game
from firefight.training.quiz.question import MOST_CHOICES, Answer, Form, QuizQuestion
from firefight.training.quiz.staging import Stage, require

WRONG = MOST_CHOICES - 1
EITHER_WAY = "may", "may not"
"""The cases of a question that asks for the odd one out."""

_ALSO = " It also "
_LEEWAY = 2.5

Slip = tuple[float, str]
"""What a mistake leads to, and the mistake."""


class Scene(NamedTuple):
    """What is asked and shown. The fields are those of a ``QuizQuestion``."""

    text: str
    game: Game
    order: str = ""
    units: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()


def by_number(
    stage: Stage, scene: Scene, answer: float, why: str, slips: Iterable[Slip], least: float = 0
) -> QuizQuestion:
    usable = [(value, mistake) for value, mistake in slips if value >= least]
    return by_rank(stage, scene, answer, why, usable, lambda value: f"{value + 0:g}", Form.NUMBER)


def by_step(
    stage: Stage, scene: Scene, hexes: Sequence[Hex], answer: int, why: str, slips: Iterable[Slip]
) -> QuizQuestion:
    """The answer is one of a row of hexes. It and the slips are counted along the row."""
    usable = [(step, mistake) for step, mistake in slips if 0 <= step < len(hexes)]
    return by_rank(stage, scene, answer, why, usable, lambda step: hexes[int(step)], Form.HEX)


def by_rank(
    stage: Stage,
    scene: Scene,
    answer: float,
    why: str,
    slips: Iterable[Slip],
    label: Callable[[float], str],
    form: Form = Form.CHOICE,
) -> QuizQuestion:
    """For answers that have an order, so that the right one is as often the highest or lowest as between."""
    reasons = _reasons(slip for slip in slips if slip[0] != answer)
    offered = either_side(stage, answer, list(reasons))
    wrong = {value: Answer(label(value), False, mistake) for value, mistake in reasons.items()}
    others = [] if form is Form.CHOICE else [one for value, one in wrong.items() if value not in offered]
    return _question(stage, scene, form, Answer(label(answer), True, why), [wrong[value] for value in offered], others)


def either_side(stage: Stage, answer: float, values: Sequence[float]) -> list[float]:
    below, above = [value for value in values if value < answer], [value for value in values if value > answer]
    require(len(below) >= stage.rank and len(above) >= WRONG - stage.rank)

    def remoteness(value: float) -> float:
        # A far-fetched figure is seldom right in any question, so a guesser would learn to pass it over.
        return abs(value - answer) * stage.dice.uniform(1, _LEEWAY)

    return sorted(below, key=remoteness)[: stage.rank] + sorted(above, key=remoteness)[: WRONG - stage.rank]


def alone_and_together(*groups: Iterable[Slip]) -> list[Slip]:
    """Errors that add up. Each group is about one part of a sum, so two from different groups can both be made."""
    parts = [[(error, mistake) for error, mistake in group if error] for group in groups]
    alone = [slip for part in parts for slip in part]
    explained = {0, *(error for error, _ in alone)}
    together = {
        error + other: f"{mistake}{_ALSO}{second.removeprefix('That ')}"
        for one, two in combinations(parts, 2)
        for (error, mistake), (other, second) in product(one, two)
        if error * other > 0 and error + other not in explained and not second.startswith("That is")
    }
    return [*alone, *together.items()]


def by_choice(stage: Stage, scene: Scene, answer: str, why: str, mistakes: Mapping[str, str]) -> QuizQuestion:
    wrong = [Answer(text, False, mistake) for text, mistake in mistakes.items() if text != answer]
    require(len(wrong) >= WRONG)
    return _question(stage, scene, Form.CHOICE, Answer(answer, True, why), stage.dice.sample(wrong, WRONG))


def by_tap(
    stage: Stage, scene: Scene, right: Sequence[Hex], why: str, mistakes: Mapping[Hex, str], offered: Sequence[Hex] = ()
) -> QuizQuestion:
    """Any of ``right`` will do. The wrong choices are ``offered``, or else drawn from the mistakes."""
    wrong = {hex: Answer(hex, False, mistake) for hex, mistake in mistakes.items() if hex not in right}
    require(right and len(wrong) >= WRONG)
    shown, offered = stage.dice.choice(right), offered or stage.dice.sample(list(wrong), WRONG)
    others = [Answer(hex, True, why) for hex in right if hex != shown]
    others += [one for hex, one in wrong.items() if hex not in offered]
    return _question(stage, scene, Form.HEX, Answer(shown, True, why), [wrong[hex] for hex in offered], others)


class Ruling(NamedTuple):
    """The engine's verdict on one of four things, and why."""

    text: str
    holds: bool
    why: str


def odd_one_out(
    stage: Stage, scene: Scene, rulings: Sequence[Ruling], wanted: bool, form: Form = Form.CHOICE
) -> QuizQuestion:
    """The right choice is the one of them whose verdict is as ``wanted``."""
    right = [Answer(one.text, True, one.why) for one in rulings if one.holds == wanted]
    wrong = [Answer(one.text, False, one.why) for one in rulings if one.holds != wanted]
    require(len(right) == 1 and len(wrong) == WRONG)
    return _question(stage, scene, form, right[0], wrong)


def one_and_three(stage: Stage, rulings: Sequence[Ruling], wanted: bool) -> list[Ruling]:
    """Of many things that have been judged, four with an odd one out."""
    odd, rest = ([one for one in rulings if (one.holds == wanted) == is_odd] for is_odd in (True, False))
    require(odd and len(rest) >= WRONG)
    return [stage.dice.choice(odd), *stage.dice.sample(rest, WRONG)]


class Role(NamedTuple):
    """One of four units to compare: what is said of it, what is expected of it, and the keys of its plan."""

    story: str
    allowed: bool
    lesson: str
    plan: Mapping[str, Any] = {}

    def ruling(self, unit: str, refusal: Refused | None, allowed: str = "") -> Ruling:
        """Its lesson would be false if a club rule gave another verdict."""
        require((refusal is None) == self.allowed)
        fact = refusal.reason if refusal else allowed or f"{unit} may."
        return Ruling(f"{unit}, {self.story}", self.allowed, f"{fact} {self.lesson}".strip())


def cast(stage: Stage, roles: Sequence[Role]) -> list[Role]:
    """Four roles in any order. One is allowed if the case is ``may``, and otherwise one is not."""
    wanted = stage.case == "may"
    odd, rest = ([role for role in roles if (role.allowed == wanted) == is_odd] for is_odd in (True, False))
    require(odd and len(rest) >= WRONG)
    return stage.dice.sample([stage.dice.choice(odd), *stage.dice.sample(rest, WRONG)], MOST_CHOICES)


def _reasons(slips: Iterable[Slip]) -> dict[float, str]:
    found: dict[float, list[str]] = {}
    for value, mistake in dict.fromkeys(slips):
        found.setdefault(value, []).append(mistake)
    return {value: _either(mistakes) for value, mistakes in found.items()}


def _either(mistakes: list[str]) -> str:
    """Where two mistakes lead to one number, either may have been made. One is likelier than two at once."""
    first, *others = [mistake for mistake in mistakes if _ALSO not in mistake] or mistakes[:1]
    if not others:
        return first
    # A closing sentence that they share is said once.
    opening, _, lesson = first.partition(". ")
    second = others[0][0].lower() + others[0][1:]
    return f"{opening}. Or {second}" if lesson and second.endswith(lesson) else f"{first} Or {second}"


def _question(
    stage: Stage, scene: Scene, form: Form, right: Answer, wrong: Sequence[Answer], others: Sequence[Answer] = ()
) -> QuizQuestion:
    choices = stage.dice.sample([right, *wrong], MOST_CHOICES)
    require(len({choice.text for choice in choices}) == MOST_CHOICES)
    return QuizQuestion(
        form=form,
        text=" ".join(scene.text.split()),
        game=scene.game,
        order=scene.order,
        units=scene.units,
        places=scene.places,
        choices=tuple(choices),
        others=tuple(others),
        explanation=right.why,
    )
