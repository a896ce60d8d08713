"""One player's tries, at one rule or at all: each on its board, with what was answered and what was wrong."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.exhibit import picture_of
from firefight.client.course.players import rename_prompt
from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import CARD, DIM, WARNING
from firefight.client.ui.text import write, write_paragraph
from firefight.files.errors import FileError
from firefight.training.asked import account_of, exhibit_of
from firefight.training.gradebook import Gradebook
from firefight.training.tries import Try

if TYPE_CHECKING:
    from firefight.client.app import App


class TriesPage(ListPage):
    def __init__(self, app: App, book: Gradebook, player: str, rule: str | None = None) -> None:
        super().__init__(app)
        self._book, self._player, self._rule = book, player, rule
        self._all = all(one.is_unaided_pass for one in book.results.tries_of(player, rule))
        self.tries: list[Try] = []
        self._picture: pygame.Surface | None = None
        self._rules = {book.results.key_of(rule): rule for rule in book.syllabus.taught}

    def build(self) -> None:
        super().build()
        results, rule = self._book.results, self._rule
        every = results.tries_of(self._player, rule)
        self.tries = [one for one in reversed(every) if self._all or not one.is_unaided_pass]
        self.chosen, self.title = max(0, min(self.chosen, len(self.tries) - 1)), self._player
        if rule:
            self.title += f", {rule} {self._book.syllabus.taught[rule]}: {results.score(self._player, rule).standing}"
        self._picture = None
        if self.tries:
            one, board = self.tries[self.chosen], self._board
            asked = results.asked.get(one.asked)
            with suppress(FileError, ValueError):
                self._picture = picture_of(self.px, exhibit_of(one, asked), board.size) if asked else None
            left = board.right + self.px(12)
            self.add_text_box(board.move_to(x=left, width=self.detail.right - left), account_of(one, asked))

    @property
    def list_area(self) -> pygame.Rect:
        return self.body.move_to(width=min(self.px(270), self.body.width * 3 // 10))

    @property
    def _board(self) -> pygame.Rect:
        return self.detail.move_to(width=self.detail.width * 3 // 5, height=self.detail.height - self.px(18))

    def labels(self) -> list[str]:
        return [self._label(one) for one in self.tries]

    def _label(self, one: Try) -> str:
        rule = next((f"{self._rules[key]} " for key in one.rules if key in self._rules), "")
        return f"{one.outcome}: {rule}{one.source}, {one.at.astimezone():%d %b}"

    def layout(self) -> list[Placed]:
        app = self.app
        left = [
            Command("Right ones too", self._toggle_all, "a", chosen=self._all),
            Command("Delete this try", self._ask_to_delete, "delete", enabled=bool(self.tries)),
        ]
        right = [
            Command("Rename", lambda: app.push(rename_prompt(app, self._book, self._player, self._renamed)), "n"),
            Command("Remove", self._ask_to_dismiss, "r"),
        ]
        return self.rows() + self.footer(left, right)

    def _toggle_all(self) -> None:
        self._all, self.chosen = not self._all, 0
        self.app.rebuild()

    def _renamed(self, name: str) -> None:
        self._player = name

    def _ask_to_delete(self) -> None:
        text = f"{self.labels()[self.chosen]}. It will count for nothing, and a merge will not bring it back."
        delete = Command("Delete it", partial(self._book.delete, self.tries[self.chosen]), "d")
        self.app.push(Dialog(self.app, "Delete this try?", text, [delete]))

    def _ask_to_dismiss(self) -> None:
        def dismiss() -> None:
            self._book.dismiss(self._player)
            self.app.remove(self)

        text = "Their results are kept, and return if the name is added again."
        self.app.push(Dialog(self.app, f"Take {self._player} off the roster?", text, [Command("Remove", dismiss, "r")]))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, board, problem = self.px, self._board, self._book.problem
        key = ""
        if self._picture:
            surface.blit(self._picture, board)
            key = "Solid green: the goal or a right hex. Dashed red: where it went wrong."
        elif self.tries:
            pygame.draw.rect(surface, CARD, board, border_radius=px(6))
            write_paragraph(
                surface, "No board was kept with this try.", px.font(), DIM, board.inflate(-px(32), -px(32))
            )
        else:
            write(surface, "No tries yet." if self._all else "No misses.", px.font(18), DIM, topleft=self.body.topleft)
        corner = board.x, board.bottom + px(4)
        write(
            surface, problem or key, px.font(13), WARNING if problem else DIM, width=self.detail.width, topleft=corner
        )
