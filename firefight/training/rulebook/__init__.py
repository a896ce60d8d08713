"""The rulebook. One source text gives the game its pages, and the manual docs/rules.md."""

from firefight.training.rulebook.blocks import Block, BookPage, Paragraph, Ruling, Span, TableBlock, unstyled
from firefight.training.rulebook.book import Book, Hit, markdown, rule_ids
from firefight.training.rulebook.diagrams import Diagram

__all__ = [
    "Block",
    "Book",
    "BookPage",
    "Diagram",
    "Hit",
    "Paragraph",
    "Ruling",
    "Span",
    "TableBlock",
    "markdown",
    "rule_ids",
    "unstyled",
]
