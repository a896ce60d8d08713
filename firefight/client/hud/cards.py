"""How a card is drawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pygame

from firefight.client.overlay.handfuls import draw_handfuls, handfuls_height
from firefight.client.ui.links import Links
from firefight.client.ui.style import CARD, DIM, INK, RESULT_COLOURS, RULE_ID, RULE_LINE, SMALL, TEXT, WARNING, Metrics
from firefight.client.ui.text import line_height, paragraph_height, printable, write, write_paragraph
from firefight.engine.cards import Card, Note, Row, Spread, percent
from firefight.engine.words import Result

_PADDING = 10
_ROW = 20
_TABLE_ROW = 15
_TABLE_LABEL = 84
_BAR = 20
_SPREAD = 56
_CITATION = 20
_CITED_LETTER = 7
_MOST_BARS = 9
_LEAST_SCALE = 0.8


def card_height(px: Metrics, card: Card, width: int) -> int:
    inner, small = width - px(2 * _PADDING), px.font(SMALL)
    height = paragraph_height(card.title, px.font(15, bold=True), inner)
    height += sum(_row_height(px, row, inner) for row in card.rows)
    height += sum(paragraph_height(text, small, inner) for text in (card.subtitle, _chances_in_words(card)) if text)
    height += sum(paragraph_height(note.text, small, _note_width(px, note, inner)) for note in card.notes if note.text)
    height += len(card.spreads) * px(_SPREAD) + (handfuls_height(px, card.dice, inner) + px(4) if card.dice else 0)
    height += len(card.table) * px(_TABLE_ROW) + (px(4) if card.table else 0)
    return height + (px(_BAR + 8) if card.chances else 0) + px(2 * _PADDING - 4)


def fitting(px: Metrics, cards: Sequence[Card], size: tuple[int, int]) -> Metrics:
    """The largest text, up to ``px``, at which each of the cards fits that room."""
    while px.scale > _LEAST_SCALE and any(card_height(px, card, size[0]) > size[1] for card in cards):
        px = Metrics(round(px.scale - 0.05, 2))
    return px


def _note_width(px: Metrics, note: Note, width: int) -> int:
    return width - px(_CITATION + _CITED_LETTER * max(0, len(note.rule) - 2)) if note.rule else width


def _chances_in_words(card: Card) -> str:
    """The bar's labels, in full, since a thin part of the bar has no room for its own."""
    names = {result: "miss" if result is Result.NONE else result for result in Result}
    return "\xa0· ".join(f"{names[result]}\xa0{ways / 36:.0%}" for result, ways in (card.chances or {}).items() if ways)


def draw_card(surface: pygame.Surface, px: Metrics, card: Card, area: pygame.Rect, links: Links) -> None:
    if card.spreads and card_height(px, card, area.width) > area.height:
        # In a small window the bars give way to the warnings below them.
        means = " and ".join(f"{spread.mean:.1f} {spread.label.lower()}" for spread in card.spreads)
        card = replace(card, spreads=[], notes=[Note(f"On average {means}."), *card.notes])
    pygame.draw.rect(surface, CARD, area, border_radius=px(7))
    inner, small = area.inflate(-px(2 * _PADDING), -px(2 * _PADDING - 6)), px.font(SMALL)

    def below(y: int) -> pygame.Rect:
        return pygame.Rect(inner.x, y, inner.width, area.bottom - y)

    y = write_paragraph(surface, card.title, px.font(15, bold=True), TEXT, below(inner.y))
    if card.subtitle:
        y = write_paragraph(surface, card.subtitle, small, DIM, below(y))
    for row in card.rows:
        height = _row_height(px, row, inner.width)
        if y + px(_ROW) <= area.bottom:
            _draw_row(surface, px, row, below(y).move_to(height=min(height, area.bottom - y)), links)
        y += height
    if card.chances and y + px(_BAR + 4) <= area.bottom:
        _draw_chances(surface, px, card.chances, pygame.Rect(inner.x, y + px(4), inner.width, px(_BAR)))
        y = write_paragraph(surface, _chances_in_words(card), small, TEXT, below(y + px(_BAR + 8)))
    for spread in card.spreads:
        if y + px(_SPREAD) <= area.bottom:
            _draw_spread(surface, px, spread, pygame.Rect(inner.x, y + px(2), inner.width, px(_SPREAD - 4)))
        y += px(_SPREAD)
    if card.dice:
        draw_handfuls(surface, px, card.dice, below(y + px(4)))
        y += handfuls_height(px, card.dice, inner.width) + px(4)
    for note in card.notes:
        room = below(y).move_to(width=_note_width(px, note, inner.width))
        top, y = y, write_paragraph(surface, note.text, small, WARNING if note.warning else DIM, room)
        if note.rule and y > top:
            links.add(write(surface, note.rule, px.font(12), RULE_ID, topright=(inner.right, top + px(1))), note.rule)
        links.add_cited(pygame.Rect(inner.x, top, inner.width, y - top), note.text)
    _draw_table(surface, px, card.table, below(y + px(4)))


def _draw_table(surface: pygame.Surface, px: Metrics, table: list[list[str]], area: pygame.Rect) -> None:
    step = px(_TABLE_ROW)
    for number, (label, *cells) in enumerate(table[: max(0, area.height // step)]):
        y, face = area.y + number * step + step // 2, px.font(12, bold=not cells)
        write(surface, label, face, DIM if cells else TEXT, width=area.width, midleft=(area.x, y))
        for column, cell in enumerate(cells, 1):
            x = area.x + px(_TABLE_LABEL) + (area.width - px(_TABLE_LABEL)) * column // len(cells)
            write(surface, cell, face, TEXT if number else DIM, midright=(x, y))


def _row_ends(px: Metrics, row: Row, width: int) -> tuple[int, int]:
    """How far from the left its label and its rule may reach."""
    value = min(px.font(14, bold=True).size(printable(row.value))[0], width * 2 // 3)
    rule = width - max(value + px(6), px(32)) if row.value else width
    return rule - px.font(12).size(row.rule)[0] - px(4) if row.rule else rule, rule


def _row_height(px: Metrics, row: Row, width: int) -> int:
    """A label that is too long for one line goes on to more."""
    face = px.font(14, bold=row.total)
    return px(_ROW) + paragraph_height(row.label, face, _row_ends(px, row, width)[0]) - line_height(face)


def _draw_row(surface: pygame.Surface, px: Metrics, row: Row, area: pygame.Rect, links: Links) -> None:
    if row.total:
        pygame.draw.line(surface, RULE_LINE, area.topleft, area.topright)
    (label, rule), middle, face = _row_ends(px, row, area.width), area.y + px(_ROW) // 2, px.font(14, bold=row.total)
    write(surface, row.value, px.font(14, bold=True), width=area.width * 2 // 3, midright=(area.right, middle))
    if row.rule:
        links.add(write(surface, row.rule, px.font(12), RULE_ID, midright=(area.x + rule, middle)), row.rule)
    write_paragraph(surface, row.label, face, TEXT, area.move_to(y=middle - face.get_height() // 2, width=label))


def _draw_chances(surface: pygame.Surface, px: Metrics, chances: Mapping[Result, float], area: pygame.Rect) -> None:
    passed, face = 0.0, px.font(12, bold=True)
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


def _draw_spread(surface: pygame.Surface, px: Metrics, spread: Spread, area: pygame.Rect) -> None:
    """A bar for each number, under its chance in 100. Of a long run, the two tails are each gathered into one."""
    chances, mean, small = spread.chances, spread.mean, px.font(11)
    write(surface, spread.label, px.font(13, bold=True), topleft=(area.x, area.y + px(8)))
    write(surface, f"mean {mean:.1f}", small, DIM, topleft=(area.x, area.y + px(26)))
    first = max(0, min(round(mean) - _MOST_BARS // 2, len(chances) - _MOST_BARS))
    bars = [(str(number), chances[number]) for number in range(first, min(first + _MOST_BARS, len(chances)))]
    if first:
        bars[0] = f"0–{first}", sum(chances[: first + 1])
    if (last := first + _MOST_BARS - 1) < len(chances) - 1:
        bars[-1] = f"{last}+", sum(chances[last:])
    left, floor, tallest = area.x + px(76), area.bottom - px(14), max(chance for _, chance in bars)
    pitch = min(px(38), (area.right - left) // len(bars))
    for number, (name, chance) in enumerate(bars):
        height = max(1, round((area.height - px(29)) * chance / tallest))
        bar = pygame.Rect(left + number * pitch + px(2), floor - height, pitch - px(4), height)
        pygame.draw.rect(surface, RESULT_COLOURS[Result.NONE if name == "0" else Result.KF], bar)
        figure = percent(chance) if pitch >= px(30) else percent(chance).removesuffix("%")
        write(surface, figure, small, TEXT, midbottom=bar.midtop)
        write(surface, name, small, DIM, midtop=bar.midbottom)
