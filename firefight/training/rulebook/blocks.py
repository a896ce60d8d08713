"""The rulebook's pages as typed blocks, read from the small part of Markdown that its source uses."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from firefight.training.rulebook.diagrams import Diagram, read_diagram
from firefight.training.rulebook.numbers import Numbers

DIAGRAM = re.compile(r"```diagram\n(.*?)```\n*", re.DOTALL)

_RULING = "*Ruling:* "
_STYLED = re.compile(r"\*\*(?P<bold>.+?)\*\*|\*(?P<italic>.+?)\*|`(?P<code>.+?)`")
_RULE_ID = re.compile(r"\b(B1[0-2]|B[1-9]|H[1-6]|N[1-5]|A[12]|G[1-7])\b")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]+\)")

Style = Literal["plain", "bold", "italic", "code"]


class Paragraph(NamedTuple):
    text: str
    bullet: bool = False


class Ruling(NamedTuple):
    """This project's answer to what a published rule leaves open. Show it apart from the rule."""

    text: str


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Block = Paragraph | Ruling | Table | Diagram


class Page(NamedTuple):
    id: str
    title: str
    blocks: tuple[Block, ...]


class Span(NamedTuple):
    text: str
    style: Style = "plain"
    rule: str | None = None
    """The page that it links to."""


def spans(text: str) -> list[Span]:
    """A block's text, or a table's cell, cut at each change of style and each rule's id."""
    styles: tuple[Style, ...] = ("plain", "bold", "italic", "code")
    runs = [(run, styles[index % len(styles)]) for index, run in enumerate(_STYLED.split(text)) if run]
    return [
        Span(piece, style, piece if index % 2 else None)
        for run, style in runs
        for index, piece in enumerate(_RULE_ID.split(run))
        if piece
    ]


def plain_text(block: Block) -> str:
    if isinstance(block, Diagram):
        return block.caption
    text = (
        " ".join(cell for row in (block.header, *block.rows) for cell in row)
        if isinstance(block, Table)
        else block.text
    )
    return "".join(span.text for span in spans(text))


def read_blocks(text: str, numbers: Numbers) -> Iterator[Block]:
    for index, piece in enumerate(DIAGRAM.split(text)):
        if index % 2:
            yield read_diagram(piece, numbers)
            continue
        for chunk in filter(None, map(str.strip, _LINK.sub(r"\1", piece).split("\n\n"))):
            if chunk.startswith("|"):
                header, _, *rows = (tuple(map(str.strip, row.split("|")[1:-1])) for row in chunk.split("\n"))
                yield Table(header, tuple(rows))
            elif chunk.startswith("- "):
                yield from (_item(" ".join(item.split())) for item in chunk[2:].split("\n- "))
            else:
                yield Paragraph(" ".join(chunk.split()))


def _item(text: str) -> Paragraph | Ruling:
    ruling = text.removeprefix(_RULING)
    return Paragraph(text, bullet=True) if ruling == text else Ruling(ruling[0].upper() + ruling[1:])
