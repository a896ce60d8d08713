"""Headings, paragraphs and tables, set to a width and stacked down a column."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from firefight.reports.drawing.lettering import fitted, width_of, wrapped
from firefight.reports.drawing.marks import INK, Box, Group, Label, Mark, Pen, Type, line, polygon

BODY = Type(7.5, anchor="start")
STRONG = BODY._replace(bold=True)
LEADING = 9.6
_PADDING = 2.5
_ROW_GAP = 1.6
_RULING = Pen("#b9b3a4", 0.35)
_HEAD = Pen(fill="#ebe6d6")


class Block(NamedTuple):
    """Marks that hang from 0. A block that ``leads`` is never the last on its page."""

    marks: Sequence[Mark]
    height: float
    leads: bool = False


def heading(text: str, width: float) -> Block:
    return Block([fitted(text, 14j, STRONG._replace(size=9), width), line(Pen(INK, 0.6), 17j, width + 17j)], 19, True)


def paragraph(text: str, width: float, type: Type = BODY) -> list[Block]:
    """A block for each line, so that it can run over a page."""
    leading = LEADING * type.size / BODY.size
    lines = [row for part in text.splitlines() for row in wrapped(part, type, width)]
    return [*(Block([Label(row, 0.85j * leading, type)], leading) for row in lines), Block([], 2.5)]


def table(
    head: Sequence[str],
    rows: Iterable[Sequence[object]],
    width: float,
    centred: bool = False,
    tints: Mapping[str, str] | None = None,
    first: float | None = None,
) -> list[Block]:
    """A block for each row. ``centred`` spares the first column, and ``tints`` shade cells by their text.

    ``first`` fixes the width of the first column.
    """
    cells = [[str(cell) for cell in row] for row in rows]
    needs = [
        max([width_of(title, STRONG), *(width_of(row[column], BODY) for row in cells)]) + 2 * _PADDING
        for column, title in enumerate(head)
    ]
    needs[0] = first or needs[0]
    if tints:  # A grid of results reads best with even columns.
        needs[1:] = [(width - needs[0]) / len(needs[1:])] * len(needs[1:])
    widths = _shared_out(needs, width)
    top = _row(head, widths, STRONG, centred, {})
    shading = polygon(_HEAD, Box(0, 0, width, top.height).corners)
    return [
        Block([shading, *top.marks], top.height, True),
        *(_row(row, widths, BODY, centred, tints or {}) for row in cells),
        Block([], 3),
    ]


def _shared_out(needs: list[float], width: float) -> list[float]:
    """When room is short, narrow columns get what they need and the wide ones wrap."""
    widths, left = list(needs), width
    for served, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], left / (len(needs) - served))
        left -= widths[column]
    return [each + left / len(needs) for each in widths]


def _row(cells: Sequence[str], widths: list[float], type: Type, centred: bool, tints: Mapping[str, str]) -> Block:
    marks: list[Mark] = []
    left, depth = 0.0, 1
    for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
        lines = [cell] if cell in tints else wrapped(cell, type, width - 2 * _PADDING)
        if cell in tints:
            marks.append(polygon(Pen(fill=tints[cell]), Box(left, 0, width, LEADING + _ROW_GAP).corners))
        x, style = (left + width / 2, type._replace(anchor="middle")) if centred and column else (left + _PADDING, type)
        marks += [Label(text, complex(x, 8.2 + LEADING * number), style) for number, text in enumerate(lines)]
        left, depth = left + width, max(depth, len(lines))
    height = depth * LEADING + _ROW_GAP
    return Block([*marks, line(_RULING, 1j * height, left + 1j * height)], height)


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def stacked(blocks: Iterable[Block], at: complex) -> list[Mark]:
    marks: list[Mark] = []
    for block in blocks:
        marks.append(Group(block.marks, at))
        at += 1j * block.height
    return marks


def paged(blocks: Iterable[Block], area: Box) -> Iterator[list[Mark]]:
    page: list[Block] = []
    for block in blocks:
        if block.marks and page and height_of(page) + block.height > area.height:
            carried: list[Block] = []
            while len(page) > 1 and page[-1].leads:
                carried.insert(0, page.pop())
            yield stacked(page, area.origin)
            page = carried
        page.append(block)
    yield stacked(page, area.origin)
