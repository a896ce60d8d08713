"""A question, and the two ways of offering choices."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple

from msgspec import structs

from firefight.board import Place
from firefight.engine.units import NEVER, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.game.game import Game, read_order
from firefight.rules.base.movement import Move
from firefight.training.quiz.optional import without_ammunition_shown

Kind = Literal["column", "chance", "may", "bridge"]


class Answer(NamedTuple):
    text: str
    correct: bool
    why: str
    """For a wrong choice, the mistake that leads to it."""


class DraftQuestion(NamedTuple):
    kind: Kind
    text: str
    game: Game
    order: str
    units: tuple[str, ...]
    places: tuple[Place, ...]
    choices: tuple[Answer, ...]
    explanation: str


@dataclass(frozen=True)
class QuizQuestion:
    """Draw ``puzzle``, pick out ``units`` and ``places``, and show no odds or shading until the answer is given."""

    rule: str
    seed: int
    kind: Kind
    text: str
    game: Game
    order: str
    """The order that is asked about."""

    units: tuple[str, ...]
    """The one that acts, and then its target."""

    places: tuple[Place, ...]
    """For a move, its hexes in order."""

    choices: tuple[Answer, ...]
    explanation: str

    @property
    def view(self) -> View:
        return self.game.view("umpire")

    @property
    def puzzle(self) -> View:
        """The view without the marks that do the learner's work: the chain, ammunition, and N2's flash."""

        def unmarked(unit: Unit) -> Unit:
            return structs.replace(
                without_ammunition_shown(unit), fired_on=NEVER if self.rule == "N2" else unit.fired_on
            )

        view = self.view
        return replace(view, chain=None, units={name: unmarked(unit) for name, unit in view.units.items()})

    @property
    def answer(self) -> int:
        return next(index for index, choice in enumerate(self.choices) if choice.correct)

    @property
    def is_move(self) -> bool:
        return isinstance(read_order(self.order, self.view), Move)

    @property
    def key(self) -> str:
        return f"{self.rule}/{self.seed}"


class Case(NamedTuple):
    """Something that a unit might do. ``rule`` states the rule, and the other two the mistake behind a wrong answer."""

    text: str
    game: Game
    order: str
    units: tuple[str, ...]
    places: tuple[Place, ...]
    rule: str
    wrong_yes: str
    wrong_no: str


Judgement = tuple[bool, str]


def legality(case: Case) -> Judgement:
    try:
        case.game.preview(case.order)
    except Refused as refusal:
        return False, refusal.reason
    return True, ""


def yes_or_no(dice: Random, make: Callable[[], Case], decide: Callable[[Case], Judgement] = legality) -> DraftQuestion:
    """A coin picks the answer, and cases are made until the engine gives it, so that neither is the better guess."""
    wanted = dice.random() < 0.5
    while (ruling := decide(case := make()))[0] != wanted:
        pass
    explanation = " ".join(filter(None, ("Yes." if wanted else "No.", ruling[1], case.rule)))
    yes = Answer("Yes", wanted, explanation if wanted else case.wrong_yes)
    no = Answer("No", not wanted, case.wrong_no if wanted else explanation)
    return DraftQuestion("may", case.text, case.game, case.order, case.units, case.places, (yes, no), explanation)


def among(dice: Random, answer: str, explanation: str, mistakes: Mapping[str, str]) -> tuple[Answer, ...]:
    """The answer and up to three of the mistakes, shuffled."""
    wrong = [Answer(text, False, why) for text, why in mistakes.items() if text != answer]
    choices = [Answer(answer, True, explanation), *dice.sample(wrong, min(3, len(wrong)))]
    dice.shuffle(choices)
    return tuple(choices)
