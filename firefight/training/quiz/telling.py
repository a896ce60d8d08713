"""A question's board in words, for where there is no picture."""

from collections.abc import Iterator

from firefight.engine.depiction import glyphs
from firefight.engine.words import listed
from firefight.training.quiz.question import QuizQuestion


def self_contained(question: QuizQuestion) -> str:
    """Its text, with whatever the board would have shown."""
    if not question.needs_board:
        return question.text
    return f"{question.text} On the board: {'; '.join(_facts(question))}."


def _facts(question: QuizQuestion) -> Iterator[str]:
    view = question.puzzle
    board = view.board
    yield from (
        f"{unit.id} in {unit.hex}{f', facing {unit.facing}' if unit.facing else ''}" for unit in view.counters()
    )
    places: dict[str, list[str]] = {"woods": [*board.woods], "town": [*board.town], "defilade": [*board.defilade]}
    for hex, level in board.levels.items():
        places.setdefault(f"level {level}", []).append(hex)
    for glyph in glyphs(view):
        places.setdefault(glyph.name.lower(), []).append(glyph.place)
    places["rings"] = [*question.rings]
    yield from (f"{what} at {listed(sorted(where))}" for what, where in places.items() if where)
