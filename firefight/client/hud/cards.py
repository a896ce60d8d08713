"""The cards of the side panel, and how one is drawn."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from firefight.client.ui.links import Links
from firefight.client.ui.style import CARD, DIM, INK, RESULT_COLOURS, RULE_ID, RULE_LINE, SMALL, TEXT, WARNING, Metrics
from firefight.client.ui.text import paragraph_height, write, write_paragraph
from firefight.engine.words import Refused, Result

_PADDING = 10
_ROW = 20
_BAR = 20


class Row(NamedTuple):
    label: str
    value: str = ""
    rule: str = ""
    total: bool = False


class Note(NamedTuple):
    text: str
    warning: bool = False


@dataclass
class Card:
    title: str
    subtitle: str = ""
    rows: list[Row] = field(default_factory=list)
    chances: Mapping[Result, float] | None = None
    notes: list[Note] = field(default_factory=list)


def refusal_card(title: str, refusal: Refused) -> Card:
    return Card(title, rows=[Row("Not allowed", rule=refusal.rule)], notes=[Note(refusal.reason, warning=True)])


def card_height(px: Metrics, card: Card, width: int) -> int:
    inner, small = width - px(2 * _PADDING), px.font(SMALL)
    height = paragraph_height(card.title, px.font(15, bold=True), inner) + len(card.rows) * px(_ROW)
    height += sum(paragraph_height(text, small, inner) for text in _paragraphs(card))
    return height + (px(_BAR + 8) if card.chances else 0) + px(2 * _PADDING - 4)


def _paragraphs(card: Card) -> list[str]:
    return [text for text in (card.subtitle, _chances_in_words(card), *(note.text for note in card.notes)) if text]


def _chances_in_words(card: Card) -> str:
    """The bar's labels, in full, since a thin part of the bar has no room for its own."""
    names = {result: "miss" if result is Result.NONE else result for result in Result}
    return " · ".join(f"{names[result]}\xa0{ways / 36:.0%}" for result, ways in (card.chances or {}).items() if ways)


def draw_card(surface: pygame.Surface, px: Metrics, card: Card, area: pygame.Rect, links: Links) -> None:
    pygame.draw.rect(surface, CARD, area, border_radius=px(7))
    inner, small = area.inflate(-px(2 * _PADDING), -px(2 * _PADDING - 6)), px.font(SMALL)

    def below(y: int) -> pygame.Rect:
        return pygame.Rect(inner.x, y, inner.width, area.bottom - y)

    y = write_paragraph(surface, card.title, px.font(15, bold=True), TEXT, below(inner.y))
    if card.subtitle:
        y = write_paragraph(surface, card.subtitle, small, DIM, below(y))
    for row in card.rows:
        if y + px(_ROW) <= area.bottom:
            _draw_row(surface, px, row, pygame.Rect(inner.x, y, inner.width, px(_ROW)), links)
        y += px(_ROW)
    if card.chances and y + px(_BAR + 4) <= area.bottom:
        _draw_chances(surface, px, card.chances, pygame.Rect(inner.x, y + px(4), inner.width, px(_BAR)))
        y = write_paragraph(surface, _chances_in_words(card), small, TEXT, below(y + px(_BAR + 8)))
    for note in card.notes:
        top, y = y, write_paragraph(surface, note.text, small, WARNING if note.warning else DIM, below(y))
        links.add_cited(pygame.Rect(inner.x, top, inner.width, y - top), note.text)


def _draw_row(surface: pygame.Surface, px: Metrics, row: Row, area: pygame.Rect, links: Links) -> None:
    if row.total:
        pygame.draw.line(surface, RULE_LINE, area.topleft, area.topright)
    value = write(surface, row.value, px.font(14, bold=True), width=area.width * 2 // 3, midright=area.midright)
    right = min(value.left - px(6), area.right - px(32)) if row.value else area.right
    if row.rule:
        cited = write(surface, row.rule, px.font(12), RULE_ID, midright=(right, area.centery))
        links.add(cited, row.rule)
        right = cited.left - px(4)
    write(surface, row.label, px.font(14, bold=row.total), width=right - area.x, midleft=area.midleft)


def _draw_chances(surface: pygame.Surface, px: Metrics, chances: Mapping[Result, float], area: pygame.Rect) -> None:
    passed, face = 0, px.font(12, bold=True)
    for result, ways in chances.items():
        left, right = (area.x + area.width * count // 36 for count in (passed, passed + ways))
        part, name = (
            pygame.Rect(left, area.y, right - left - 1, area.height),
            "miss" if result is Result.NONE else result,
        )
        passed += ways
        if ways:
            pygame.draw.rect(surface, RESULT_COLOURS[result], part)
            if face.size(name)[0] <= part.width:
                write(surface, name, face, INK, center=part.center)
