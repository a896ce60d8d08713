"""Choosing a template and a case from a seed, and drawing positions until one makes a fair question."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from firefight.engine.words import SIDES, Refused
from firefight.rules.schema import Scenario
from firefight.training.quiz.question import MOST_CHOICES, QuizQuestion
from firefight.training.quiz.staging import Stage, Template, Unfit
from firefight.training.quiz.topics import templates_for

_DRAWS_FOR_A_RANK = 12
_FAR = 1000
"""Laps, so that a seed drawn in another's place is not one that the sitting will come to."""


def make_question(rule: str, seed: int, base: Scenario) -> QuizQuestion | None:
    """Seeds that follow one another go through the templates, and through each template's cases, in turn."""
    dice = Random(f"{rule}/{seed}")
    ranks = dice.sample(range(MOST_CHOICES), MOST_CHOICES)
    for chosen, case in _in_turn(templates_for(rule), seed):
        for rank in (rank for rank in ranks for _ in range(_DRAWS_FOR_A_RANK)):
            # A ruleset may forbid what a template stages.
            with suppress(Unfit, Refused):
                question = chosen.make(Stage(base, rule, dice, dice.choice(SIDES), case, rank))
                name = f"{chosen.make.__name__}: {case}" if case else chosen.make.__name__
                return replace(question, rule=rule, key=f"{rule}/{seed}", template=name, needs_board=chosen.needs_board)
    return None


def seeds_like(rule: str, seed: int) -> Iterator[int]:
    """It, and the others that give the same template and case."""
    templates = templates_for(rule)
    return count(seed, _FAR * len(templates) * len(templates[seed % len(templates)].cases))


def _in_turn(templates: Sequence[Template], seed: int) -> Iterator[tuple[Template, str]]:
    """The seed's own, and then those to fall back on."""
    lap, first = divmod(seed, len(templates))
    for step in range(max(len(chosen.cases) for chosen in templates)):
        for chosen in (*templates[first:], *templates[:first]):
            if step < len(chosen.cases):
                yield chosen, chosen.cases[(lap + step) % len(chosen.cases)]
