"""The pages for a game's own rules. They are made as blocks, not Markdown, so that a club's words stay text."""

from collections.abc import Iterator
from typing import Any

from firefight.engine.scenario import Scenario
from firefight.engine.tables import UnitClass
from firefight.files.layout import flow
from firefight.files.reader import type_info
from firefight.files.rulesets import changed_values
from firefight.files.tidy import written
from firefight.rules.club.conditions import RULESET_NAME, ClubRule, Who
from firefight.rules.club.effects import Club, clubs_of
from firefight.training.rulebook.blocks import Block, BookPage, Paragraph, Span, TableBlock

CLUB = "club"
"""The id of the page that lists all that this game changes."""

_MOST_CHANGES = 60


def club_pages(scenario: Scenario) -> list[BookPage]:
    """None for a game that has no ruleset and no club rules."""
    name, clubs = RULESET_NAME.of(scenario), clubs_of(scenario)
    if not (name or clubs):
        return []
    played_by = f"This game is played by the ruleset {name}." if name else "This game has rules of its own."
    blocks: list[Block] = [_plain(f"{played_by} Every page of this book gives the numbers that are in force.")]
    for club in clubs:
        text = Span(club.id, "bold", club.id), Span(f" {club.title}.", "bold"), Span(f" {club.summary}")
        blocks.append(Paragraph(text, bullet=True))
    if changes := list(_leaves(changed_values(scenario), "")):
        rows = tuple(((Span(key, "code"),), (Span(value),)) for key, value in changes[:_MOST_CHANGES])
        blocks.append(TableBlock(((Span("differs from the shipped rules"),), (Span("in this game"),)), rows))
        if len(changes) > _MOST_CHANGES:
            blocks.append(_plain(f"There are {len(changes) - _MOST_CHANGES} more."))
    return [BookPage(CLUB, name or "This game's own rules", tuple(blocks)), *map(_page, clubs)]


def _plain(text: str) -> Paragraph:
    return Paragraph((Span(text),))


def _leaves(data: dict[Any, Any], above: str) -> Iterator[tuple[str, str]]:
    """Each value with the keys that lead to it. Range bands, whose values are plain numbers, stay together."""
    for key, value in data.items():
        if isinstance(value, dict) and not any(isinstance(band, int) for band in value):
            yield from _leaves(value, f"{above}{key}: ")
        else:
            yield f"{above}{key}", flow(value)


def _page(club: Club) -> BookPage:
    notes = [Paragraph(tuple(_cited(note)), bullet=True) for note in _notes(club.written)]
    as_written = (
        Span("This is a club's own rule, written "),
        Span(flow(written(club.written, type_info(ClubRule))), "code"),
    )
    return BookPage(club.id, club.title, (Paragraph((Span(club.summary, "bold"),)), *notes, Paragraph(as_written)))


def _cited(note: tuple[str, str]) -> Iterator[Span]:
    text, rule = note
    yield from (Span(f"{text} ("), Span(rule, rule=rule), Span(")."))


def _notes(rule: ClubRule) -> Iterator[tuple[str, str]]:
    """How it fits with the other rules, each with the one to read."""
    if rule.is_about_moves:
        yield "The unit is judged where it stands as its move begins", "B7"
        if rule.points is None:
            yield "It cannot pivot either, but it may fire, and unload where it is", "B9"
        else:
            yield "This adds to any other change in its movement points, which never go below 0", "B7"
        return
    if rule.shift is not None:
        yield "It adds to cover and to every other shift", "B5"
        yield "A firefight has no column, so it is not shifted", "G4"
    else:
        yield "A unit may still use any weapon or shot that the rule does not describe", "B5"
    if not rule.when.kinds:
        yield "It holds for reaction fire too, but not for overruns, mines, shells or flame", "B8"
    target = rule.when.target
    if target != Who() and UnitClass.FOOT in (target.classes or tuple(UnitClass)) and not rule.when.kinds:
        yield "The target of area fire counts as enemy foot in that hex, of which nothing else is known", "B5"
