"""Questions on a club's own rule, whatever its conditions and effect. The engine says where it applies."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from firefight.engine.cards import signed
from firefight.engine.shots import Odds
from firefight.rules.base.going import allowance
from firefight.rules.base.odds import odds_of
from firefight.rules.club.conditions import CLUB_RULES, ClubRule
from firefight.rules.club.wording import sentence
from firefight.rules.schema import MapPlan
from firefight.training.quiz.offering import Ruling, Scene, Slip, by_choice, by_number, odd_one_out, one_and_three
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.situations import Situation, changes, fitting
from firefight.training.quiz.staging import SIZE, Stage, Unfit, require, template
from firefight.training.quiz.sums import ask_column

_DRAWS = 20


def _rule(stage: Stage) -> ClubRule:
    return next(rule for rule in CLUB_RULES.of(stage.base) if rule.id == stage.rule)


def _says(stage: Stage) -> str:
    rule = _rule(stage)
    return f"{rule.name} ({rule.id}): {sentence(rule, stage.base.unit_types, stage.tables)}"


def _situation(stage: Stage, applies: bool) -> tuple[Situation, str]:
    """One in which the rule applies, or one that is a single change from that, with the change in words."""
    situation = fitting(stage, _rule(stage))
    require(situation.applies())
    if applies:
        return situation, ""
    misses = [(other, words) for other, words in changes(situation) if other.applies() is False]
    require(misses)
    return stage.dice.choice(misses)


def _scene(situation: Situation, question: str) -> Scene:
    return Scene(f"{situation.in_words()} {question}", situation.game(), "", situation.units)


@template("applies", "just misses")
def the_figure(stage: Stage) -> QuizQuestion:
    rule, applies = _rule(stage), stage.case == "applies"
    effect = rule.shift or rule.points
    require(effect)
    assert effect
    situation, change = _situation(stage, applies)
    lesson = _says(stage) if applies else f"{_says(stage)} It does not apply, since {change}."
    errors: list[Slip] = []
    if not applies:
        errors = [
            (effect, f"That applies {rule.name}, but {change}."),
            (-effect, f"That applies {rule.name} the wrong way round, and it does not apply at all."),
        ]
    game = situation.game()
    view = game.view("umpire")
    if rule.shift:
        odds: Odds = odds_of(view, situation.shot(view), situation.weapon)
        return ask_column(stage, game, odds, situation.in_words(), [rule.id], errors, lesson)
    unit = view.units[situation.units[0]]
    answer, usual = allowance(view, unit), stage.tables.mp(unit.type, unit.on_foot)
    require(answer >= 0)
    if applies:
        errors = [
            (-effect, f"That leaves out {rule.name}."),
            (-2 * effect, f"That applies {rule.name} the wrong way round."),
            (effect, f"That applies {rule.name} twice."),
            (-answer, f"That has {rule.name} stop it moving at all."),
        ]
    errors += [
        (
            stage.tables.profile(not unit.on_foot).movement.points - usual,
            f"That starts from the MP of {'a vehicle' if unit.on_foot else 'foot'}.",
        ),
        (usual / 2 - answer, "That halves its MP, which no rule does."),
    ]
    slips = [(answer + error, mistake) for error, mistake in errors]
    return by_number(
        stage, _scene(situation, "How many MP has it for this move?"), answer, f"It has {answer:g} MP. {lesson}", slips
    )


def _which_change(stage: Stage, applies: bool, wanted: bool, question: str) -> QuizQuestion:
    situation, _ = _situation(stage, applies)
    rulings = []
    for other, words in changes(situation):
        if (holds := other.applies()) is not None:
            verdict = (
                ("It would still apply." if applies else "It would then apply.")
                if holds
                else ("It would no longer apply." if applies else "It still would not apply.")
            )
            rulings.append(Ruling(f"If {words}", holds, f"{verdict} {_says(stage)}"))
    rule = _rule(stage)
    asked = f"{rule.name} ({rule.id}) {'applies' if applies else 'does not apply'}. {question}"
    return odd_one_out(stage, _scene(situation, asked), one_and_three(stage, rulings, wanted), wanted)


@template("lifts", "leaves")
def what_lifts_it(stage: Stage) -> QuizQuestion:
    if stage.case == "leaves":
        return _which_change(stage, True, True, "With which one change would it still?")
    return _which_change(stage, True, False, "With which one change would it not?")


@template()
def what_brings_it(stage: Stage) -> QuizQuestion:
    return _which_change(stage, False, True, "With which one change would it?")


def _effects(rule: ClubRule) -> Iterator[tuple[str, bool]]:
    """Its effect and others like it, each with whether it is the rule's."""
    if rule.is_about_moves:
        sizes = {rule.points or 0, -(rule.points or 0), -2, -1, 1, 2} - {0}
        yield from (
            (f"The unit has {abs(size):g} MP {'less' if size < 0 else 'more'}", size == rule.points)
            for size in sorted(sizes)
        )
        yield "The unit may not move", bool(rule.forbid)
    else:
        shifts = {rule.shift or 0, -(rule.shift or 0), -3, -2, -1, 1, 2} - {0}
        yield from ((f"The shot is shifted {signed(shift)}", shift == rule.shift) for shift in sorted(shifts))
        yield "The shot is forbidden", bool(rule.forbid)


@template()
def the_effect(stage: Stage) -> QuizQuestion:
    """It can do without a position, so it can be asked even of a rule that can never apply."""
    rule = _rule(stage)
    scene = Scene(f"What does {rule.name} ({rule.id}) do, where it applies?", stage.game(MapPlan(SIZE), []))
    for _ in range(_DRAWS):
        with suppress(Unfit):
            scene = _scene(_situation(stage, True)[0], f"{rule.name} ({rule.id}) applies. What does it do?")
            break
    effects = dict(_effects(rule))
    answer = next((text for text, is_its in effects.items() if is_its), "Nothing")
    return by_choice(
        stage, scene, answer, _says(stage), dict.fromkeys(effects, f"That misremembers its effect. {_says(stage)}")
    )
