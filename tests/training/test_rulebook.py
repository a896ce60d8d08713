from itertools import pairwise
from pathlib import Path

import pygame
import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from firefight.client.ui.links import Links
from firefight.rules import RULES
from firefight.training.rulebook import Book, Diagram, Ruling, Span, TableBlock, markdown, rule_ids, unstyled
from firefight.training.rulebook.blocks import plain_text, read_blocks
from firefight.training.rulebook.numbers import BookNumbers
from firefight.training.syllabus import GUESTS, TAUGHT
from tests.support import scenario_of

BOOK = Book()


def text_of(page):
    return " ".join(map(plain_text, page.blocks))


def test_the_book_opens_for_a_game_that_lacks_a_type_that_it_quotes():
    scenario = scenario_of("map: {size: [3, 3]}")
    slot = "${unit_types.gun_dog.armour_shift}"
    assert BookNumbers(scenario.tables, {}).fill(slot) == BookNumbers.of(scenario).fill(slot)


def test_the_manual_is_current():
    assert (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8") == markdown()


def test_every_rule_has_a_page_with_no_markup_left():
    for rule in {*TAUGHT, *(rule.id for rule in RULES)}:
        text = text_of(BOOK.page(rule.lower()))
        assert text and not set(text) & set("$*`|")
    assert {rule: BOOK.page(rule).title for rule in TAUGHT | GUESTS} == TAUGHT | GUESTS
    assert BOOK.page("H9") is None


def test_rulings_stand_apart_and_sources_are_credited():
    rulings = [block for page in BOOK.pages for block in page.blocks if isinstance(block, Ruling)]
    assert len(rulings) == markdown().count("- *Ruling:*")
    assert all(source in text_of(BOOK.credits) for source in ("SPI", "FireForce", "house rules"))


def test_each_guest_rule_is_called_an_adaptation_and_credited():
    sources = {"G3": "Geoff Titchener", "G7": "Michael White"} | dict.fromkeys(
        ["G4", "G5", "G6", "G15", "G16"], "Force on Force"
    )
    for rule in GUESTS:
        source = sources.get(rule, "FireForce")
        opening = plain_text(BOOK.page(rule).blocks[0])
        assert opening.startswith("An adaptation") and source in opening


def test_a_scenarios_numbers_and_names_show():
    book = Book(
        scenario_of("""
        map: {size: [3, 3]}
        options: {ammo: 4}
        tables: {mines: {column: 9}, weapons: {tow: {name: "A | *B* [c](d) <i> &lt; _e_ `f`", tank: {33: 2}}}}
        """)
    )
    assert "column 9" in text_of(book.page("B10")) and "has 4 turns" in text_of(book.page("A1"))
    weapons = next(block for block in book.page("B5").blocks if isinstance(block, TableBlock))
    assert ["A | *B* [c](d) <i> &lt; _e_ `f`, guided", "2", "2 to 33"] in [
        list(map(unstyled, row[:3])) for row in weapons.rows
    ]


@pytest.mark.parametrize(
    ("query", "first"), [("b1", "B1"), ("FLANK", "H4"), ("final protective", "H5"), ("glare", "N3")]
)
def test_search_puts_the_best_page_first(query, first):
    assert BOOK.search(query)[0].page.id == first


def test_search_needs_every_word():
    assert BOOK.search("flank zeppelin") == BOOK.search(" ") == BOOK.search("(((") == []


def test_spans_carry_styles_and_links():
    [node] = SyntaxTreeNode(MarkdownIt().parse("**Halt** (B12) `T1`")).children
    [block] = read_blocks(node, BookNumbers.of(None), {"B12"})
    assert block.text == (Span("Halt", "bold"), Span(" ("), Span("B12", rule="B12"), Span(") "), Span("T1", "code"))


def test_diagrams_mark_only_what_is_on_their_maps():
    diagrams = [block for page in BOOK.pages for block in page.blocks if isinstance(block, Diagram)]
    assert len(diagrams) > 15
    for diagram in diagrams:
        marks, view = diagram.marks, diagram.view
        units = {*marks.arcs, *(unit for line in marks.fire for unit in line), marks.sight} - {None}
        places = [*marks.places, *(hex for run in marks.routes + marks.rulers for hex in run)]
        assert units <= set(view.units) and all(place in view.board for place in places)
        assert all(a.distance(b) == 1 for run in marks.routes for a, b in pairwise(run))


def test_a_cited_rule_is_a_link_if_it_has_a_page():
    assert rule_ids() == tuple(page.id for page in Book().pages if page.id[-1].isdigit())
    links = Links()
    for rule in (*rule_ids(), "G99", "T1", "north"):
        links.add_cited(pygame.Rect(0, 0, 9, 9), f"It cannot ({rule}).")
    assert links.rules == list(rule_ids())
