"""The rulebook. One source text gives the game its pages, and the manual docs/rules.md."""

from firefight.training.rulebook.blocks import Block, Page, Paragraph, Ruling, Span, Table, unstyled
from firefight.training.rulebook.book import Book, Hit, markdown, rule_ids
from firefight.training.rulebook.diagrams import Diagram

__all__ = [
    "Block",
    "Book",
    "Diagram",
    "Hit",
    "Page",
    "Paragraph",
    "Ruling",
    "Span",
    "Table",
    "markdown",
    "rule_ids",
    "unstyled",
]
