"""What does this rule change? The same shot or move with a rule on and off, side by side."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.inset import inset
from firefight.client.hud.cards import card_height, draw_card, fitting
from firefight.client.rulebook.scene import Rulebook
from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.style import DIM, GOLD, Metrics
from firefight.client.ui.text import write, write_paragraph
from firefight.engine.cards import Card, Note, Row, half_points
from firefight.engine.shots import Odds
from firefight.engine.words import Term
from firefight.training import compare

if TYPE_CHECKING:
    from firefight.client.app import App

_LEAST_MAP, _MOST_MAP = 90, 340


class Comparing(ListPage):
    def __init__(self, app: App, subjects: Sequence[compare.Subject], rule: str = "") -> None:
        super().__init__(app)
        self._subjects, self._number, self._rule = subjects, -1, rule
        self._insets: dict[object, pygame.Surface] = {}
        self._next_subject()

    def _next_subject(self) -> None:
        self._number = (self._number + 1) % len(self._subjects)
        subject = self._subjects[self._number]
        self.title = f"What does a rule change in {subject.description}?"
        self.comparisons = compare.comparisons(subject)
        asked = (n for n, one in enumerate(self.comparisons) if one.rule in (self._rule, self._rule[:1]))
        self.chosen = next(asked, 0)

    def labels(self) -> list[str]:
        return [f"{one.rule} {one.title}{' •' if one.differs else ''}" for one in self.comparisons]

    def layout(self) -> list[Placed]:
        more = [Command("Next shot or move", self._next_subject, "n")] if len(self._subjects) > 1 else []
        read = Command("Read the rule", lambda: self.open_rulebook(self.comparisons[self.chosen].rule), "f1")
        return self.rows() + self.footer([], [*more, read])

    def open_rulebook(self, rule: str | None = None) -> None:
        self.app.push(Rulebook(self.app, self._subjects[0].scenario, rule))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, area, shown = self.px, self.detail, self.comparisons[self.chosen]
        verdict = (
            f"Rule {shown.rule} {'changes this' if shown.differs else 'makes no difference here'}. {shown.supposing}"
        )
        top = write_paragraph(surface, verdict, px.font(16), GOLD if shown.differs else DIM, area) + px(10)
        write(surface, "• makes a difference", px.font(13), DIM, bottomleft=self.list_area.move(0, px(8)).bottomleft)
        width = (area.width - px(16)) // 2
        larger = Metrics(round(min(px.scale * 1.3, max(px.scale, width / 330)), 2))
        both = [_card(shown.on), _card(shown.off)]
        larger = fitting(larger, both, (width, area.bottom - top - px.font(18, bold=True).get_height() - px(6)))
        cards = max(card_height(larger, card, width) for card in both)
        for left, on, working in ((area.x, True, shown.on), (area.right - width, False, shown.off)):
            heading = f"{shown.rule} {'on' if on else 'off'}{', as in this game' if on == shown.in_force else ''}"
            y = write(surface, heading, px.font(18, bold=True), topleft=(left, top)).bottom + px(6)
            card, height = _card(working), min(area.bottom - y - cards - px(6), px(_MOST_MAP))
            if height >= px(_LEAST_MAP):
                y = surface.blit(self._inset(shown.rule, on, working, (width, height)), (left, y)).bottom + px(6)
            room = pygame.Rect(left, y, width, min(card_height(larger, card, width), area.bottom - y))
            draw_card(surface, larger, card, room, self.links)

    def _inset(self, rule: str, on: bool, working: compare.Working, size: tuple[int, int]) -> pygame.Surface:
        key = self._number, rule, on, size
        if key not in self._insets:
            self._insets[key] = inset(self.px, self._subjects[self._number], working, size)
        return self._insets[key]


def _figure(term: Term, odds: Odds | None) -> str:
    if odds and term in odds.shifts:
        return f"{term.value:+}"
    if odds and odds.on_table and term in odds.halvings:
        return f"d6 {term.value}+"
    return half_points(term.value)


def _card(working: compare.Working) -> Card:
    rows = [Row(term.label, _figure(term, working.odds), term.rule) for term in working.terms]
    rows += [Row("Refused by rule", rule=working.refused_by)] if working.refused_by else []
    notes = [Note(note, warning=bool(working.refused_by)) for note in working.notes]
    return Card(working.headline, rows=rows, chances=working.chances, notes=notes)
