"""Keeping what a question or a drill asked, and showing a try again on its board."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import structs

from firefight.board import Hex, Place
from firefight.engine.orders import BadOrder
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.files.games import open_scenario
from firefight.files.nodes import parse
from firefight.files.scenarios import scenario_from
from firefight.files.tidy import scenario_text
from firefight.game.game import read_order
from firefight.rules.base.movement import Move
from firefight.training.drill import Drill, Lesson
from firefight.training.goals import goal_places
from firefight.training.quiz import Form, QuizQuestion
from firefight.training.quiz.stored import question_from, question_text
from firefight.training.tries import Asked, Try
from firefight.training.working import attack_in

_BOARD = Path("board")


class Exhibit(NamedTuple):
    """A position, and what to draw on it."""

    view: View
    paths: tuple[tuple[Hex, ...], ...] = ()
    lines: tuple[tuple[Hex, ...], ...] = ()
    rings: tuple[Place, ...] = ()
    right: tuple[Place, ...] = ()
    wrong: tuple[Place, ...] = ()
    named: tuple[Hex, ...] = ()
    """Where the units stand that the words speak of. Nothing is drawn there, but they must be in the picture."""


def asked_by_question(question: QuizQuestion) -> Asked:
    answer = question.choices[question.answer].text
    return _named(Asked(question.text, answer, question.explanation, question_text(question)))


def asked_by_drill(drill: Drill) -> Asked:
    lesson = drill.lesson
    text, goal = (
        f"{drill.name}. {lesson.task}",
        tuple(str(place) for goal in lesson.goal for place in goal_places(goal)),
    )
    return _named(
        Asked(text, ", ".join(lesson.solution), lesson.moral, scenario_text(drill.scenario), goal, lesson.side)
    )


def _named(asked: Asked) -> Asked:
    """By its content, so that it is kept once however many answer it."""
    return structs.replace(asked, id=sha256(msgspec.json.encode(asked)).hexdigest()[:16])


def account_of(one: Try, asked: Asked | None) -> str:
    """In words: what was asked and answered, what was wrong, and the right answer."""
    when = f"{one.outcome}, {one.at.astimezone():%d %B %Y at %H:%M}."
    if asked is None:
        return f"{when}\n\nThe {one.kind} was {one.item}. The first release kept no more than that."
    given, answer = ("Played", "A solution") if one.kind == "drill" else ("Answered", "The answer")
    parts = [when, asked.text, f"{given}: {one.given or 'nothing'}", one.why]
    if not one.is_unaided_pass:
        parts.append(f"{answer}: {asked.answer}")
    return "\n\n".join(filter(None, [*parts, "" if asked.explanation in one.why else asked.explanation]))


def exhibit_of(one: Try, asked: Asked) -> Exhibit:
    """Raises ``FileError`` or ``ValueError`` if the records are damaged."""
    return _at_drill(one, asked) if one.kind == "drill" else _at_question(one, question_from(asked.board, _BOARD))


def exhibit_for(question: QuizQuestion) -> Exhibit:
    """With its answer, if that is a hex."""
    right = tuple(map(Hex.parse, question.right_replies)) if question.form is Form.HEX else ()
    named = tuple(unit.hex for unit in question.view.counters())
    return Exhibit(question.view, (question.path,), (question.line,), question.rings, right, named=named)


def _at_question(one: Try, question: QuizQuestion) -> Exhibit:
    tapped = question.form is Form.HEX and one.given and not one.right
    return exhibit_for(question)._replace(wrong=(Hex.parse(one.given),) if tapped else ())


def _at_drill(one: Try, asked: Asked) -> Exhibit:
    scenario = scenario_from(parse(asked.board, str(_BOARD)), _BOARD)
    lesson = Lesson(rules=(), side=asked.side, task="", goal=(), solution=())
    right, wrong = (tuple(map(Place.parse, places)) for places in (asked.goal, one.marked))
    return exhibit_of_play(Drill(_BOARD, scenario, lesson), one.orders)._replace(right=right, wrong=wrong)


def exhibit_of_play(drill: Drill, orders: Iterable[str]) -> Exhibit:
    """The opening position, with the moves and shots of both sides' orders."""
    game = open_scenario(drill.without_luck(), _BOARD, seed=0).game
    opening, paths, lines = game.view("umpire"), [], []
    # A later release may refuse an order that was once legal. What came before it is still shown.
    with suppress(Refused, BadOrder):
        for text in orders:
            view = game.view("umpire")
            order = read_order(text, view)
            attacks = filter(None, map(attack_in, game.play(order)))
            lines += [(odds.origin, odds.at) for odds in attacks if odds.origin and isinstance(odds.at, Hex)]
            if isinstance(order, Move):
                paths.append((view.units[order.unit].hex, *(step.hex for step in order.path)))
    return Exhibit(opening, tuple(paths), tuple(lines))
