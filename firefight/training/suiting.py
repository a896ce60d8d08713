"""Whether a drill that was written for the shipped rules still teaches the truth under a ruleset."""

import re
from collections.abc import Iterator

from msgspec import structs

from firefight.engine.words import Result
from firefight.rules import RULES
from firefight.rules.base.going import allowance
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Attacked
from firefight.training.attempt import Attempt, Standing
from firefight.training.drill import Drill

_NUMBER_WORDS = {1: "one", 2: "two|double|twice", 3: "three|third", 4: "four", 5: "five", 6: "six", 10: "ten"}
_FIGURE = re.compile(r"(?<![\w.])(?:[1-9][0-9]?|0|½|two|three|four|five|six|ten|double)(?!\w)", re.IGNORECASE)
_TURN = re.compile(r"\b[Tt]urn [0-9]+")


def why_unsuited(drill: Drill, as_written: Drill | None) -> str | None:
    """``as_written`` is the same file without the ruleset, if it can be read so."""
    lesson = drill.lesson
    plans = (lesson.solution, (), *lesson.wrong_plans)
    attempts = [_played(drill, plan) for plan in plans]
    if attempts[0].refusals:
        return f"Its solution is refused: {attempts[0].refusals[0].text}"
    if attempts[0].verdict.standing is not Standing.PASSED:
        return f"Its solution no longer works: {attempts[0].verdict.text}"
    if any(attempt.verdict.standing is Standing.PASSED for attempt in attempts[1:]):
        return "The mistake that it warns of is no mistake under these rules."
    if as_written is None:
        return None
    words = _TURN.sub("", " ".join(_words(drill)))
    if quoted := next(_changed_numbers(drill, as_written, words), None):
        return f"It quotes {quoted}."
    for attempt, plan in zip(attempts, plans, strict=True) if _FIGURE.search(words) else ():
        for old, new in zip(_figures(_played(as_written, plan)), _figures(attempt), strict=False):
            if old != new:
                return f"Its figures are the shipped ones: '{old}' is now '{new}'."
    return None


def _played(drill: Drill, plan: tuple[str, ...]) -> Attempt:
    attempt = Attempt(drill)
    attempt.follow(plan)
    return attempt


def _words(drill: Drill) -> Iterator[str]:
    lesson = drill.lesson
    yield from (drill.name, lesson.task, lesson.when_selected, lesson.moral, *lesson.hints)
    yield from (condition.say for condition in (*lesson.goal, *lesson.mistakes))


def _changed_numbers(drill: Drill, as_written: Drill, words: str) -> Iterator[str]:
    """Those of the drill's own rules whose old values it names."""
    for rule in RULES:
        if rule.numbers and any(rule.id in (taught, taught[0]) for taught in drill.rules):
            old, new = (structs.asdict(rule.numbers.of(one.scenario)) for one in (as_written, drill))
            for key, value in old.items():
                if value != new[key] and not isinstance(value, bool) and _names(words, value):
                    yield f"the shipped {rule.numbers.key}: {key}, which the ruleset changes"


def _names(words: str, value: object) -> bool:
    if not isinstance(value, int | float):
        return bool(_FIGURE.search(words))
    spellings = "|".join(filter(None, (re.escape(f"{abs(value):g}"), _NUMBER_WORDS.get(int(abs(value))))))
    return bool(re.search(rf"(?<![\w.])(?:{spellings})(?!\w)", words, re.IGNORECASE))


def _figures(attempt: Attempt) -> Iterator[str]:
    """What the learner meets on the way, which the drill's words may quote."""
    entries = attempt.game.entries
    events = [event for entry in entries[attempt.first_entry :] for event in entry.events]
    state = attempt.game.state
    for unit in state.counters(attempt.side):
        if unit.moved_on > 0:
            yield f"{unit.id} has {allowance(state, unit):g} MP"
    for event in events:
        if isinstance(event, Attacked):
            yield event.odds.in_words() + ("" if event.result is Result.NONE else f": {event.result}")
        elif isinstance(event, Entered):
            yield f"{event.unit} pays {event.cost:g} MP"
    yield from (refusal.text for refusal in attempt.refusals)
    yield f"it ends in turn {state.turn}"
