"""The end of a game: who won, and on what."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.reviewing import open_review
from firefight.client.hud.cards import card_height, draw_card
from firefight.client.scenes.page import Page
from firefight.client.scenes.preview import draw_preview
from firefight.client.scenes.writing import write_report
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.links import Links
from firefight.client.ui.style import CARD, GOLD, SIDE_COLOURS, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import Side
from firefight.seat.result import score_card, verdict
from firefight.seat.table import Table

if TYPE_CHECKING:
    from firefight.client.app import App


class ResultScene(Page):
    def __init__(self, app: App, table: Table, onward: Command, replay: Callable[[], None]) -> None:
        super().__init__(app)
        self._table, self._onward, self._replay = table, onward, replay
        self._view = table.view
        self._sharpening = False
        effect = table.host.ladder_effect()
        self._ladder = table.host.save.ladder and (f"Club ladder. {effect}" if effect else table.host.warning)
        played_out = self._view.outcome and self._view.outcome.by == "points"
        self.title = f"{table.scenario.name}: the result {'after' if played_out else 'in'} turn {self._view.turn}"
        if gone := [
            side.label for side in Side if table.scenario.force(side).units and not any(self._view.in_play(side))
        ]:
            self.title += f", with no {' or '.join(gone)} units left"

    def layout(self) -> list[Placed]:
        report = Command("Report", partial(write_report, self.app, self._table.host.save), "x")
        review = Command("Review", partial(open_review, self.app, self._table.host.save), "v")
        ladder = [Command("Ladder", self._open_ladder, "l")] if self._ladder else []
        return self.footer(
            [Command("Menu", self.app.home, "m"), *ladder],
            [review, report, Command("Replay", self._replay, "w"), self._onward],
        )

    def _open_ladder(self) -> None:
        from firefight.client.scenes.ladder import LadderPage  # Its replays can start games, which end here.

        self.app.push(LadderPage(self.app))

    def update(self, seconds: float) -> bool:
        return self._sharpening

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, outcome = self.px, self.body, self._view.outcome
        assert outcome
        banner = body.move_to(height=px(60))
        pygame.draw.rect(surface, SIDE_COLOURS[outcome.winner] if outcome.winner else CARD, banner, border_radius=px(8))
        words = verdict(self._table.host, self._view)
        size = next(
            (size for size in (30, 24, 19) if px.font(size, bold=True).size(words)[0] < banner.width - px(20)), 15
        )
        write(surface, words, px.font(size, bold=True), WHITE, width=banner.width - px(20), center=banner.center)
        if self._ladder:
            banner = banner.move_to(y=banner.bottom + px(4), height=px(40 if self._table.host.warning else 22))
            write_fitted(surface, px, self._ladder, 15, GOLD, banner, middle=True)
        top, width = banner.bottom + px(10), min(px(360), body.width * 2 // 5)
        for side in Side:
            card = score_card(self._table.host, self._view, side)
            height = min(card_height(px, card, width), (body.bottom - banner.bottom) // 2 - px(10))
            draw_card(surface, px, card, pygame.Rect(body.x, top, width, height), Links())
            top += height + px(10)
        room = pygame.Rect(body.x + width + px(14), banner.bottom + px(10), body.width - width - px(14), 0)
        self._sharpening = draw_preview(surface, px, self._view, room.move_to(height=body.bottom - room.y))
