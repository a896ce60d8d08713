"""Choosing a worksheet's rules and length, and whether each player gets a paper of their own."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.marking import open_marks
from firefight.client.scenes.page import Page
from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import DIM, WARNING
from firefight.client.ui.text import write
from firefight.engine.words import count_of
from firefight.files.folders import saves_folder
from firefight.files.games import fresh_seed
from firefight.training.gradebook import Gradebook
from firefight.training.sheets import MOST_QUESTIONS, keep_sheet, kept_sheets, personal_sheet, shared_sheet

if TYPE_CHECKING:
    from firefight.client.app import App

_LENGTHS = (4, 8, 12, 16, 20, 30, 40)
_LABELS, _ROW, _RULE_WIDTH = 110, 38, 225


class WorksheetPage(Page):
    title = "Worksheet"

    def __init__(self, app: App, book: Gradebook) -> None:
        super().__init__(app)
        self._book, self._titles = book, book.syllabus.taught
        self._met, self._roster = book.results.taught(), book.results.roster
        self.rules = {*(self._met or (rule for rule in self._titles if rule[0] == "H"))}
        self.length, self.personal, self._page = 12, False, 0

    def _row(self, number: int) -> pygame.Rect:
        px, body = self.px, self.body
        return pygame.Rect(body.x + px(_LABELS), body.y + number * px(_ROW + 4), body.width - px(_LABELS), px(32))

    def layout(self) -> list[Placed]:
        px, area = self.px, self._row(3)
        lengths = [Command(str(n), partial(setattr, self, "length", n), chosen=n == self.length) for n in _LENGTHS]
        papers = [
            Command("The same for all", partial(setattr, self, "personal", False), "s", not self.personal),
            Command(
                "Different for each player",
                partial(setattr, self, "personal", True),
                "d",
                self.personal,
                enabled=bool(self._roster),
            ),
        ]
        across = max(1, area.width // px(_RULE_WIDTH))
        pages = paged(list(self._titles), across * max(1, (self.body.bottom - px(16) - area.y) // px(_ROW)))
        page, step = min(self._page, len(pages) - 1), area.width // across
        rules = [
            (
                Command(
                    f"{rule} {self._titles[rule]}",
                    partial(self._choose, self.rules ^ {rule}),
                    chosen=rule in self.rules,
                    row=True,
                ),
                area.move_to(x=area.x + n % across * step, y=area.y + n // across * px(_ROW), width=step - px(6)),
            )
            for n, rule in enumerate(pages[page])
        ]
        sets = [
            Command("Taught so far", partial(self._choose, self._met), "t", enabled=bool(self._met)),
            Command("All", partial(self._choose, self._titles), "a"),
            Command("None", partial(self._choose, ()), "n"),
            *page_buttons(page, len(pages), partial(setattr, self, "_page")),
        ]
        ends = [
            Command("Enter marks", self._choose_sheet, "m"),
            Command("Write the PDF", self._write, "return", primary=True, enabled=not self._objection()),
        ]
        rows = [placed for n, row in enumerate((lengths, papers, sets)) for placed in flow(px, row, self._row(n))]
        return rows + rules + self.footer([], ends)

    def _choose(self, rules: Iterable[str]) -> None:
        self.rules = set(rules)

    def _objection(self) -> str:
        if self.personal and self.length * len(self._roster) > MOST_QUESTIONS:
            return f"That is over {MOST_QUESTIONS} questions in all. Choose fewer, or the same paper for all."
        return "" if self.rules else "Choose at least one rule."

    def _write(self) -> None:
        seed, results = fresh_seed() % 10**6, self._book.results
        rules = [rule for rule in self._titles if rule in self.rules]

        def pdf() -> bytes:
            from firefight.reports.worksheet import worksheet_pdf  # Slow to import, and seldom wanted.

            if self.personal:
                sheet = personal_sheet(seed, self.length, rules, results)
            else:
                sheet = shared_sheet(seed, self.length, rules, self._roster, results.syllabus)
            keep_sheet(sheet, results if self.personal else None)
            return worksheet_pdf(sheet)

        write_and_tell(self.app, saves_folder(), f"worksheet-{seed}", ".pdf", pdf)

    def _choose_sheet(self) -> None:
        choices = [
            Command(
                f"{path.stem.rpartition('-')[0]}, of {datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M}",
                partial(open_marks, self.app, self._book, path),
                "" if number else "return",
                primary=not number,
            )
            for number, path in enumerate(kept_sheets())
        ]
        text = "Its number is at the top of each page." if choices else "None has been written on this computer yet."
        self.app.push(Dialog(self.app, "Which worksheet?", text, choices))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, objection = self.px, self.body, self._objection()
        for number, label in enumerate(("Questions", "Papers", "Rules")):
            write(surface, label, px.font(16, bold=True), midleft=(body.x, self._row(number).centery))
        about = "A copy for each player, and one answer key."
        if self.personal:
            about = "Each paper has more on the rules that its player needs, and a key of its own."
        line = objection or f"{self.length} questions on the {count_of(len(self.rules), 'lit rule')}. {about}"
        corner = body.x, body.bottom + px(6)
        write(surface, line, px.font(14), WARNING if objection else DIM, width=body.width, bottomleft=corner)
