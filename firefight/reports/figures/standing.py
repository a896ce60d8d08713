"""The result, or how the game stands, with each side's points item by item."""

from typing import NamedTuple

from firefight.engine.position import Position
from firefight.engine.words import Phase, Side, Term
from firefight.rules.base.victory import describe_outcome, score


class Standing(NamedTuple):
    headline: str
    when: str
    points: dict[Side, int]
    items: dict[Side, list[Term]]


def standing(state: Position) -> Standing:
    items = {side: score(state, side) for side in Side}
    points = {side: int(sum(term.value for term in items[side])) for side in Side}
    of_all = f"turn {state.turn} of {state.rules.length}"
    if state.outcome is None:
        when = "Set-up is under way" if state.phase is Phase.SETUP else f"In the {state.phase} phase of {of_all}"
        return Standing(f"Unfinished: {_lead(points)}", when, points, items)
    for side, recorded in state.outcome.points.items():
        # The recorded result stands, even for a game that another version scored differently.
        if recorded != points[side]:
            items[side].append(Term("other", recorded - points[side], "B12", "Other points, as recorded"))
    when = f"Ended {'after' if state.outcome.by == 'points' else 'in'} {of_all}"
    return Standing(describe_outcome(state.outcome), when, points | state.outcome.points, items)


def _lead(points: dict[Side, int]) -> str:
    leader = max(Side, key=points.__getitem__)
    most, least = points[leader], points[leader.enemy]
    return f"level at {most} all" if most == least else f"the {leader.label} leads, {most} to {least}"
