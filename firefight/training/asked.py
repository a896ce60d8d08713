"""What a question or a drill asked, kept with the results so that a miss can be shown on any computer, years later."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import structs

from firefight.engine.frozen import Frozen
from firefight.files.games import open_scenario
from firefight.files.nodes import parse
from firefight.files.scenarios import scenario_from
from firefight.files.tidy import scenario_text
from firefight.game.game import Game

if TYPE_CHECKING:
    from firefight.training.attempt import Attempt
    from firefight.training.quiz import QuizQuestion


class Asked(Frozen, omit_defaults=True):
    text: str
    answer: str
    explanation: str
    board: str
    """A scenario, with the orders that lead to the position."""

    order: str = ""
    """The order that is asked about."""

    units: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    id: str = ""

    def game(self) -> Game:
        """Raises ``FileError`` if the board cannot be read."""
        path = Path("board")
        return open_scenario(scenario_from(parse(self.board, str(path)), path), path, seed=0).game


def asked_by_question(question: QuizQuestion) -> Asked:
    game, answer = question.game, question.choices[question.answer].text
    board = scenario_text(structs.replace(game.scenario, orders=tuple(entry.order for entry in game.entries[1:])))
    places = tuple(map(str, question.places))
    return _named(Asked(question.text, answer, question.explanation, board, question.order, question.units, places))


def asked_by_drill(attempt: Attempt) -> Asked:
    drill, lesson = attempt.drill, attempt.drill.lesson
    text, places = f"{drill.name}: {lesson.task}", tuple(map(str, attempt.marked))
    return _named(Asked(text, ", ".join(lesson.solution), lesson.moral, scenario_text(drill.scenario), places=places))


def _named(asked: Asked) -> Asked:
    """By its content, so that it is kept once however many answer it."""
    return structs.replace(asked, id=sha256(msgspec.json.encode(asked)).hexdigest()[:16])
