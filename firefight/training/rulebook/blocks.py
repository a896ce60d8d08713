"""The rulebook's pages as typed blocks, made from the syntax tree of its Markdown."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from itertools import dropwhile
from typing import Literal, NamedTuple

from markdown_it.tree import SyntaxTreeNode

from firefight.training.rulebook.diagrams import Diagram, read_diagram
from firefight.training.rulebook.numbers import BookNumbers

_RULE_ID = re.compile(r"\b([A-Z][0-9]+)\b")

Style = Literal["plain", "bold", "italic", "code"]
_STYLES: dict[str, Style] = {"strong": "bold", "em": "italic", "code_inline": "code"}


class Span(NamedTuple):
    text: str
    style: Style = "plain"
    rule: str | None = None
    """The page that it links to."""


Text = tuple[Span, ...]


class Paragraph(NamedTuple):
    text: Text
    bullet: bool = False


class Ruling(NamedTuple):
    """This project's answer to what a published rule leaves open. Show it apart from the rule."""

    text: Text


class TableBlock(NamedTuple):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


Block = Paragraph | Ruling | TableBlock | Diagram


class BookPage(NamedTuple):
    id: str
    title: str
    blocks: tuple[Block, ...]


def unstyled(text: Text) -> str:
    return "".join(span.text for span in text)


def plain_text(block: Block) -> str:
    if isinstance(block, Diagram):
        return block.caption
    if isinstance(block, TableBlock):
        return " ".join(unstyled(cell) for row in (block.header, *block.rows) for cell in row)
    return unstyled(block.text)


def read_blocks(node: SyntaxTreeNode, numbers: BookNumbers, rules: Container[str]) -> Iterator[Block]:
    """The blocks of one top-level node. Each id among ``rules`` becomes a link."""
    if node.info == "diagram":
        yield read_diagram(node.content, numbers)
    elif node.type == "table":
        rows = (row for part in node.children for row in part.children)
        header, *body = (tuple(tuple(_spans(cell, rules)) for cell in row.children) for row in rows)
        yield TableBlock(header, tuple(body))
    elif node.type in ("bullet_list", "ordered_list"):
        yield from (_item(tuple(_spans(item, rules))) for item in node.children)
    else:
        yield Paragraph(tuple(_spans(node, rules)))


def _spans(node: SyntaxTreeNode, rules: Container[str], style: Style = "plain") -> Iterator[Span]:
    style = _STYLES.get(node.type, style)
    if node.children:
        for child in node.children:
            yield from _spans(child, rules, style)
    elif node.type in ("softbreak", "hardbreak"):
        yield Span(" ", style)
    else:
        pieces = filter(None, _RULE_ID.split(node.content))
        yield from (Span(piece, style, piece if piece in rules else None) for piece in pieces)


def _item(text: Text) -> Paragraph | Ruling:
    if text[0] != Span("Ruling:", "italic"):
        return Paragraph(text, bullet=True)
    first, *rest = dropwhile(lambda span: span.text.isspace(), text[1:])
    opening = first.text.lstrip()
    return Ruling((first._replace(text=opening[0].upper() + opening[1:]), *rest))
