"""Keeping a drill true under a ruleset: its words take the ruleset's numbers, or else it is set aside."""

import re
from collections.abc import Iterator

from msgspec import Struct, structs

from firefight.engine.scenario import Fault, Scenario
from firefight.engine.spelling import remedy
from firefight.training.attempt import Attempt, Standing
from firefight.training.drill import Condition, Drill, Lesson
from firefight.training.rulebook.numbers import BookNumbers

_SLOT = re.compile(r"\$\{([^}]*?)(?::\+)?\}")


def value_at(scenario: Scenario, path: str) -> object:
    """``path`` is keys of ``tables``, or ``options`` and a key, with dots between. Raises ``ValueError``."""
    value: object = structs.asdict(scenario.tables) | {"options": scenario.options}
    for step in path.split("."):
        keys = structs.asdict(value) if isinstance(value, Struct) else value if isinstance(value, dict) else {}
        if step not in keys:
            mend = remedy(step, [*map(str, keys)]) if keys else "take it off"
            raise ValueError(f"'{path}' names nothing in the tables, which have no '{step}' there; {mend}")
        value = keys[step]
    return value


def number_faults(lesson: Lesson, scenario: Scenario) -> Iterator[Fault]:
    slots = [(key, path) for key, words in _words(lesson) for path in _SLOT.findall(words)]
    for key, path in (*slots, *(("assumes", path) for path in lesson.assumes)):
        try:
            if not isinstance(value_at(scenario, path), int | float | str) and key != "assumes":
                yield Fault((key,), f"'{path}' is more than one number; add a dot and the key that is meant")
        except ValueError as error:
            yield Fault((key,), str(error))


def _words(lesson: Lesson) -> Iterator[tuple[str, str]]:
    yield from ((key, getattr(lesson, key)) for key in ("task", "when_selected", "moral"))
    yield from (("hints", hint) for hint in lesson.hints)
    yield from ((key, condition.say) for key in ("goal", "mistakes") for condition in getattr(lesson, key))


def with_numbers(lesson: Lesson, scenario: Scenario) -> Lesson:
    """Each slot, such as ``${facing.flank_shift:+}``, is filled as the rulebook's are."""
    fill = BookNumbers.of(scenario).fill

    def filled(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
        return tuple(structs.replace(condition, say=fill(condition.say)) for condition in conditions)

    return structs.replace(
        lesson,
        task=fill(lesson.task),
        when_selected=fill(lesson.when_selected),
        moral=fill(lesson.moral),
        hints=tuple(map(fill, lesson.hints)),
        goal=filled(lesson.goal),
        mistakes=filled(lesson.mistakes),
    )


def why_unsuited(drill: Drill, as_written: Drill | None) -> str | None:
    """``as_written`` is the same file without the ruleset, if it can be read so."""
    lesson = drill.lesson
    for path in lesson.assumes:
        if as_written and value_at(drill.scenario, path) != value_at(as_written.scenario, path):
            return f"It relies on the usual '{path}', which the ruleset changes."
    attempt = Attempt(drill)
    verdict = attempt.follow(lesson.solution)
    if attempt.refusals or verdict.standing is not Standing.PASSED:
        # What follows the fact is the drill's advice, which no longer holds.
        fact = [*attempt.refusals, verdict][0].text
        for condition in (*lesson.goal, *lesson.mistakes):
            fact = fact.removesuffix(condition.say).strip()
        return f"Its solution no longer works. {fact}"
    if any(Attempt(drill).follow(plan).standing is Standing.PASSED for plan in ((), *lesson.wrong_plans)):
        return "The mistake that it warns of is no mistake under these rules."
    return None
