"""Quizzes that never run out: positions made from a seed, with the engine's own answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from firefight.training.quiz import bridges, columns, darkness, halving, permissions
from firefight.training.quiz.question import Answer, DraftQuestion, Form, QuizQuestion
from firefight.training.syllabus import STANDARD, Syllabus

__all__ = ["Answer", "Form", "QuizQuestion", "pick_rule", "question_on", "questions"]

_MAKERS: Mapping[str, tuple[Callable[[Random], DraftQuestion], ...]] = {
    "H1": (permissions.pass_the_mines, permissions.pass_the_mines, permissions.deliver_mines),
    "H2": (bridges.when, bridges.when, bridges.lay_after_a_hit),
    "H3": (columns.evading, permissions.while_evading, permissions.while_evading),
    "H4": (columns.facing, columns.facing, permissions.turn_and_reverse),
    "H5": (permissions.plot_fpf, permissions.plot_another),
    "H6": (permissions.go_on_with_the_chain,),
    "N1": (darkness.by_the_sky,),
    "N2": (darkness.by_the_flash,),
    "N3": (darkness.by_a_flare,),
    "N4": (columns.at_night, halving.chance_at_night, halving.stands_at_night),
    "N5": (darkness.by_night_sights,),
    "A1": (halving.chance_when_short, halving.chance_when_short, halving.stands_when_low),
    "A2": (permissions.fire_a_round,),
}


def question_on(rule: str, seed: int, syllabus: Syllabus = STANDARD) -> QuizQuestion:
    """The same rule and seed always give the same question."""
    dice = Random(f"{rule}/{seed}")
    return QuizQuestion(rule=rule, key=f"{rule}/{seed}", **dice.choice(_MAKERS[rule])(dice)._asdict())


def pick_rule(
    dice: Random,
    weights: Mapping[str, float],
    rules: Sequence[str] = (),
    last: str | None = None,
    syllabus: Syllabus = STANDARD,
) -> str:
    """``weights`` are ``Results.weights``. The ``last`` rule is not repeated while there is another."""
    choices = [rule for rule in rules or syllabus.taught if rule != last] or [*rules]
    return dice.choices(choices, [weights.get(rule, 1) for rule in choices])[0]


def questions(seed: int, rules: Sequence[str] = (), syllabus: Syllabus = STANDARD) -> Iterator[QuizQuestion]:
    """An endless paper, which asks about every rule once before it asks about any again."""
    dice, choices = Random(seed), [*(rules or syllabus.taught)]
    while True:
        for rule in dice.sample(choices, len(choices)):
            yield question_on(rule, dice.getrandbits(32), syllabus)
