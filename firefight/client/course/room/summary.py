"""The close of a round: what to teach next, and the leader board if there is one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.room import bars, names
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.style import GOLD
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import count_of, listed
from firefight.training.room import Bar, Round

if TYPE_CHECKING:
    from firefight.client.app import App

_MOST_RULES = 3


class SummaryPage(Page):
    def __init__(self, app: App, round: Round, closed: Callable[[], object]) -> None:
        super().__init__(app)
        self._round, self._closed = round, closed
        self._results, self._leaders = round.by_rule(), round.leaders()
        right, answers = (
            sum(counts) for counts in zip(*((one.right, one.answers) for one in self._results), strict=True)
        )
        self.title = f"The round: {count_of(round.asked, 'question')}, and {right} of {answers} answers right"
        self._grid, self._page = names.NameGrid(), 0
        self._shaky = [one.rule for one in self._results if one.is_shaky]
        self._next = (self._shaky or round.book.results.teach_next(round.players()))[:_MOST_RULES]

    def close(self) -> None:
        self._closed()

    def _named(self, rule: str) -> str:
        return f"{rule} {self._round.book.syllabus.taught.get(rule, '')}".strip()

    @property
    def advice(self) -> str:
        if not self._next:
            return "Everything is mastered."
        rules = listed([self._named(rule) for rule in self._next])
        return f"Teach next: {rules}." if self._shaky else f"That went well. Not yet mastered: {rules}."

    @property
    def _rules_area(self) -> pygame.Rect:
        below = self.body.move(0, self.px(68)).clip(self.body)
        return below.move_to(width=below.width // 2 - self.px(12)) if self._round.plan.leader_board else below

    def _bars(self) -> tuple[int, list[list[Bar]]]:
        each = [
            Bar(
                self._named(one.rule),
                not one.is_shaky,
                one.mistake and f"Commonest mistake: {one.mistake}",
                one.right,
                one.answers,
            )
            for one in self._results
        ]
        return bars.paged(self.px, each, self._rules_area)

    def layout(self) -> list[Placed]:
        left = [Command("Rulebook", partial(self.open_rulebook, next(iter(self._next), None)), "f1")]
        if (pages := len(self._bars()[1])) > 1:
            left.append(Command(f"Rules {self._page % pages + 1}/{pages}", self._turn_page, "page down"))
        return self.footer(left, [Command("Back to the room", self.app.pop, "return", primary=True)])

    def _turn_page(self) -> None:
        self._page += 1

    def press(self, key: str) -> None:
        if key == "page down":
            self._grid.turn_page()
        super().press(key)

    def handle(self, event: pygame.Event) -> None:
        self._grid.clicked(event)
        super().handle(event)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, area = self.px, self.body, self._rules_area
        write_fitted(surface, px, self.advice, 24, GOLD, body.move_to(height=px(62)), middle=True)
        size, pages = self._bars()
        bars.draw_bars(
            surface, px, pages[self._page % len(pages)], size, area, lambda bar: f"{bar.given} of {bar.among} right"
        )
        if self._round.plan.leader_board:
            board = area.move_to(right=body.right)
            write(surface, "Leader board", px.font(18, bold=True), topleft=board.topleft)
            tiles = [
                names.Tile(f"{one.place}. {one.name}", names.DONE if one.place == 1 else names.WAITING, str(one.points))
                for one in self._leaders
                if one.points
            ]
            self._grid.draw(surface, px, board.move(0, px(32)).clip(board), tiles)
