"""Entering what each player wrote on a worksheet. It is marked as it is typed."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import DIM, GOLD, TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.files.errors import FileError
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import QuizQuestion
from firefight.training.sheets import KeptSheet, read_sheet
from firefight.training.tries import Try

if TYPE_CHECKING:
    from firefight.client.app import App

_ROW, _BUTTON, _LEFT, _COLUMN = 36, 34, 76, 290
_RIGHT = (150, 220, 170)
_KEYS = "Type a, b, c or d for each question. Space leaves a blank, which is not counted. Backspace goes back."


def open_marks(app: App, book: Gradebook, path: Path) -> None:
    try:
        sheet = read_sheet(path)
    except FileError as error:
        app.push(Dialog(app, "That worksheet cannot be read", str(error)))
        return
    if sheet.by_player(book.results):
        app.push(MarksPage(app, book, sheet))
    else:
        app.push(Dialog(app, "There are no players", "Go back and add them, and then enter their marks."))


class MarksPage(ListPage):
    """A player's marks are recorded on turning to another player, or on leaving."""

    def __init__(self, app: App, book: Gradebook, sheet: KeptSheet) -> None:
        super().__init__(app)
        self.title = f"Marks for worksheet {sheet.number}"
        self._book, self._sheet, self._papers = book, sheet, sheet.by_player(book.results)
        self._take_up()

    @property
    def _player(self) -> str:
        return list(self._papers)[self.chosen]

    def _take_up(self) -> None:
        self.questions: list[QuizQuestion] = []
        self._problem, self._at = "", 0
        try:
            self.questions = self._papers[self._player].questions()
        except FileError as error:
            self._problem = str(error)
        given = {one.item: one.given for one in self._entered(self._player)}
        self._marks = {
            number: index
            for number, question in enumerate(self.questions)
            for index, choice in enumerate(question.choices)
            if given.get(question.key) == choice.text
        }
        self._recorded = dict(self._marks)

    def _entered(self, player: str) -> list[Try]:
        return [one for one in self._book.results.tries_of(player) if one.sheet == self._sheet.id]

    def _record(self) -> None:
        if self._marks != self._recorded:
            marks = [(self.questions[n], self.questions[n].choices[index]) for n, index in sorted(self._marks.items())]
            self._book.record_sheet(self._player, self._sheet.id, marks)
            self._recorded = dict(self._marks)

    def close(self) -> None:
        self._record()

    def choose(self, number: int) -> None:
        self._record()
        super().choose(number)
        self._take_up()

    def build(self) -> None:
        super().build()
        entered = {player: self._entered(player) for player in self._papers}
        self._labels = [
            f"{sum(one.right for one in tries)}/{len(tries)}  {player}" if tries else player
            for player, tries in entered.items()
        ]

    def labels(self) -> list[str]:
        return self._labels

    @property
    def list_area(self) -> pygame.Rect:
        return self.body.move_to(width=self.px(200))

    def _places(self) -> dict[int, pygame.Rect]:
        """Of the questions on the page that holds the next one to be entered."""
        px, area = self.px, self.detail
        down, across = max(1, (area.height - px(50)) // px(_ROW)), max(1, area.width // px(_COLUMN))
        first = max(0, min(self._at, len(self.questions) - 1))
        first -= first % (down * across)
        corner = pygame.Rect(area.x, area.y + px(34), px(_COLUMN - 10), px(_ROW - 2))
        return {
            number: corner.move(n // down * px(_COLUMN), n % down * px(_ROW))
            for n, number in enumerate(range(first, min(len(self.questions), first + down * across)))
        }

    def layout(self) -> list[Placed]:
        px, last = self.px, self.chosen == len(self._papers) - 1
        letters = [
            (
                Command(ascii_lowercase[n], partial(self._mark, number, n), chosen=self._marks.get(number) == n),
                pygame.Rect(row.x + px(_LEFT + n * _BUTTON), row.y + px(3), px(_BUTTON - 4), row.height - px(6)),
            )
            for number, row in self._places().items()
            for n in range(len(self.questions[number].choices))
        ]
        onward = self.app.pop if last else partial(self.choose, self.chosen + 1)
        ends = [
            Command("Blank", self._leave_blank, "space", enabled=self._at < len(self.questions)),
            Command("Finish" if last else "Next player", onward, "return", primary=True),
        ]
        return self.rows() + letters + self.footer([], ends)

    def _mark(self, number: int, index: int) -> None:
        choices = self.questions[number].choices
        if index < len(choices):
            self._marks[number], self._at, self._problem = index, number + 1, ""
        else:
            self._problem = f"Question {number + 1} has only {len(choices)} choices. Is this the right paper and line?"

    def _leave_blank(self) -> None:
        self._marks.pop(self._at, None)
        self._at, self._problem = self._at + 1, ""

    def press(self, key: str) -> None:
        letter = key.removeprefix("shift+")
        if letter in ("a", "b", "c", "d") and self._at < len(self.questions):
            self._mark(self._at, ascii_lowercase.index(letter))
        elif key == "backspace" and self._at:
            self._at, self._problem = self._at - 1, ""
            self._marks.pop(self._at, None)
        else:
            super().press(key)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, area, problem = self.px, self.detail, self._problem or self._book.problem
        right = {n: self.questions[n].choices[index].correct for n, index in self._marks.items()}
        heading = f"{self._player}: {sum(right.values())} right, {len(right)} of {len(self.questions)} entered"
        write(surface, heading, px.font(18, bold=True), width=area.width, topleft=area.topleft)
        for number, row in self._places().items():
            question = self.questions[number]
            if number == self._at:
                pygame.draw.rect(surface, GOLD, row, px(2), border_radius=px(6))
            label = f"{number + 1}. {question.rule}"
            write(surface, label, px.font(14), TEXT, width=px(_LEFT - 8), midleft=(row.x + px(6), row.centery))
            if number in right:
                word = "right" if right[number] else f"no: {ascii_lowercase[question.answer]}"
                colour, x = _RIGHT if right[number] else WARNING, row.x + px(_LEFT + 4 * _BUTTON + 4)
                write(surface, word, px.font(14, bold=True), colour, midleft=(x, row.centery))
        foot = area.move_to(y=area.bottom - px(14), height=px(22))
        write_fitted(surface, px, problem or _KEYS, 14, WARNING if problem else DIM, foot, middle=True)
