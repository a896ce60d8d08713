"""A question as a file: a scenario with a ``question:`` block. It keeps a miss, or a trainer's own question."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import field, structs

from firefight.board import Hex, Place
from firefight.engine.frozen import Data
from firefight.engine.orders import BadOrder
from firefight.engine.scenario import Fault
from firefight.engine.spelling import plain, remedy
from firefight.files import folders
from firefight.files.errors import FileError, Problem, file_error
from firefight.files.games import open_scenario
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.scenarios import child, scenario_and_order_lines
from firefight.files.text import read_text
from firefight.files.tidy import scenario_text, written
from firefight.game.game import Game, read_order
from firefight.game.snapshot import position_as_scenario
from firefight.training.quiz.question import MOST_CHOICES, Answer, Form, QuizQuestion, number_in


class _Choice(Data):
    text: str
    right: bool = False
    why: str = ""


class _Others(Data):
    replies: tuple[str, ...]
    right: bool = False
    why: str = ""


class _Block(Data, kw_only=True):
    rule: str
    text: str
    form: Form = field(name="answer_by", default=Form.CHOICE)
    order: str = ""
    units: tuple[str, ...] = ()
    show: tuple[Place, ...] = ()
    choices: tuple[_Choice, ...]
    others: tuple[_Others, ...] = ()
    why: str


class OwnQuestions(NamedTuple):
    questions: list[QuizQuestion]
    problems: list[Problem]


def questions_folder() -> Path:
    return folders.home() / "scenarios/questions"


def own_questions(paths: list[Path] | None = None) -> OwnQuestions:
    """The trainer's own, and the faults of the files that had to be left out."""
    found = OwnQuestions([], [])
    for path in folders.yaml_files(questions_folder()) if paths is None else paths:
        try:
            found.questions.append(question_from(read_text(path), path))
        except FileError as error:
            found.problems.extend(error.problems)
    return found


def question_text(question: QuizQuestion) -> str:
    """It holds the position and every word, so it owes nothing to the code that made the question."""

    def own_reason(answer: Answer) -> str:
        return "" if answer.why == question.explanation else answer.why

    alike: dict[tuple[bool, str], list[str]] = {}
    for one in question.others:
        alike.setdefault((one.correct, own_reason(one)), []).append(one.text)
    block = _Block(
        rule=question.rule,
        text=question.text,
        form=question.form,
        order=question.order,
        units=question.units,
        show=question.places,
        choices=tuple(_Choice(one.text, one.correct, own_reason(one)) for one in question.choices),
        others=tuple(_Others(tuple(replies), *verdict) for verdict, replies in alike.items()),
        why=question.explanation,
    )
    game = question.game
    position = structs.replace(position_as_scenario(game, len(game.entries) - 1), name=game.scenario.name)
    return scenario_text(position, {"question": written(block, type_info(_Block))})


def question_from(text: str, path: Path) -> QuizQuestion:
    """``path`` names it in messages, and its stem is the key. Raises ``FileError``."""
    root, reader, block = parse(text, str(path)), Reader(str(path)), None
    node = child(root, "question")
    if node is None or not isinstance(root.value, tuple):
        raise file_error(path, 1, "'question' is missing; add a question block with rule, text, choices and why")
    with suppress(Unusable):
        block = reader.read(node, type_info(_Block), ("question",))
    try:
        game = _game(Node(tuple(pair for pair in root.value if plain(str(pair[0].value)) != "question"), 1), path)
    except FileError as error:
        raise FileError([*reader.problems, *error.problems]) from None
    if block and not reader.problems:
        reader.problems += [Problem(*reader.where(("question", *at)), why) for at, why in _faults(block, game)]
    if reader.problems or not block:
        raise FileError(reader.problems)
    return _question(block, game, path.stem)


def _game(root: Node, path: Path) -> Game:
    scenario, lines = scenario_and_order_lines(root, path)
    opened = open_scenario(scenario, path, scenario.seed or 0)
    if opened.refused:
        number, order, refusal = opened.refused
        raise file_error(path, lines[number - 1], f"'{order}' is refused: {refusal}; mend or remove it")
    return opened.game


def _spelt(form: Form, reply: str) -> str:
    """Raises ``ValueError``."""
    if form is Form.HEX:
        return Hex.parse(reply)
    if form is Form.CHOICE:
        return reply.capitalize() if reply.casefold() in ("yes", "no") else reply
    try:
        return number_in(reply)
    except ValueError:
        raise ValueError(f"'{reply}' is not a number; write one such as 7, or remove 'answer_by'") from None


def _faults(block: _Block, game: Game) -> Iterator[Fault]:
    view = game.view("umpire")
    yield from (
        Fault((key,), f"'{key}' is empty; fill it in") for key in ("rule", "text", "why") if not getattr(block, key)
    )
    if not 2 <= len(block.choices) <= MOST_CHOICES:
        yield Fault(("choices",), f"there are {len(block.choices)} choices; give from 2 to {MOST_CHOICES}")
    if (right := sum(choice.right for choice in block.choices)) != 1:
        yield Fault(("choices",), f"{right} choices are marked right; put 'right: yes' on exactly one")
    if block.others and block.form is Form.CHOICE:
        yield Fault(
            ("others",), "only a number or a hex can be other than the choices; set 'answer_by', or remove this"
        )
    replies = [(("choices", index), choice.text) for index, choice in enumerate(block.choices)]
    replies += [(("others", index), reply) for index, others in enumerate(block.others) for reply in others.replies]
    seen = set()
    for at, reply in replies:
        try:
            spelt = _spelt(block.form, reply)
        except ValueError as error:
            yield Fault(at, str(error))
            continue
        if not spelt or spelt.casefold() in seen:
            yield Fault(at, f"'{reply}' is {'given twice' if spelt else 'empty'}; change or remove it")
        if isinstance(spelt, Hex) and spelt not in view.board:
            yield Fault(at, f"{spelt} is off the map; name a hex that is on it")
        seen.add(spelt.casefold())
    on_map = [unit.id for unit in view.units.values() if unit.in_play]
    for unit in block.units:
        if unit.casefold() not in map(str.casefold, on_map):
            yield Fault(("units",), f"'{unit}' is not a unit on the map; {remedy(unit, on_map)}")
    for place in block.show:
        if place not in view.board:
            yield Fault(("show",), f"{place} is off the map; name a place that is on it")
    try:
        if block.order:
            read_order(block.order, view)
    except BadOrder as error:
        yield Fault(("order",), str(error))


def _question(block: _Block, game: Game, key: str) -> QuizQuestion:
    def answer(reply: str, verdict: _Choice | _Others) -> Answer:
        return Answer(_spelt(block.form, reply), verdict.right, verdict.why or block.why)

    ids = {name.casefold(): name for name in game.view("umpire").units}
    return QuizQuestion(
        rule=block.rule.upper(),
        key=key,
        form=block.form,
        text=block.text,
        game=game,
        order=block.order,
        units=tuple(ids[unit.casefold()] for unit in block.units),
        places=block.show,
        choices=tuple(answer(choice.text, choice) for choice in block.choices),
        others=tuple(answer(reply, others) for others in block.others for reply in others.replies),
        explanation=block.why,
    )
