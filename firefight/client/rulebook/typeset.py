"""Sets a page of the rulebook on one tall picture. A ruling has a bar and a label, to keep it apart from the rule."""

from __future__ import annotations

import re
from collections.abc import Sequence

import pygame

from firefight.art import layout
from firefight.art.fonts import font
from firefight.client.rulebook.diagram import diagram_picture
from firefight.client.ui.links import Links
from firefight.client.ui.style import BODY, CARD, DIM, GOLD, PANEL, RULE_ID, SMALL, TEXT, Colour, Metrics
from firefight.client.ui.text import line_height, rendered
from firefight.training.rulebook import BookPage, Diagram, Paragraph, Ruling, Span, TableBlock, unstyled

_DIAGRAM_HEIGHT = 300
_FOUND = (96, 80, 24)


class TypesetPage:
    """``tops`` is the y of each block. Words that begin with one of the ``sought`` are highlighted."""

    def __init__(self, px: Metrics, page: BookPage, width: int, sought: str = "") -> None:
        self._sought = tuple(sought.casefold().split())
        self.found: list[pygame.Rect] = []
        self.links = Links()
        self.tops: list[int] = []
        self._px, self._width = px, width
        self._grounds: list[tuple[Colour, pygame.Rect]] = []
        self._pictures: list[tuple[pygame.Surface, tuple[int, int]]] = []
        y = self._text([Span(heading_of(page), "bold")], 0, 0, width, 22) + px(8)
        self._beside: tuple[int, int] | None = None
        for block in page.blocks:
            self.tops.append(y)
            self._beside = self._beside if isinstance(block, Diagram) else None
            match block:
                case Paragraph():
                    y = self._paragraph(block, y)
                case Ruling():
                    y = self._ruling(block, y)
                case TableBlock():
                    y = self._table(block, y)
                case Diagram():
                    y = self._diagram(block, y)
            y += px(9)
        self.picture = pygame.Surface((width, y))
        self.picture.fill(PANEL)
        for colour, area in self._grounds:
            self.picture.fill(colour, area)
        for area in self.found:
            pygame.draw.rect(self.picture, _FOUND, area, border_radius=px(3))
        self.picture.fblits(self._pictures)

    def _text(
        self, pieces: Sequence[Span], left: int, top: int, width: int, size: int = BODY, colour: Colour = TEXT
    ) -> int:
        """Set some text, and return the y below it."""
        x, y, step = left, top, line_height(self._px.font(size))
        for piece in pieces:
            face = font(self._px(size), piece.style == "bold" or bool(piece.rule), piece.style == "italic")
            ink = GOLD if piece.style == "code" else colour
            for word in re.findall(r"\S+\s*|\s+", piece.text):
                picture = rendered(word, face, RULE_ID if piece.rule else ink)
                if x > left and word[0] not in ".,;:)" and x + face.size(word.rstrip())[0] > left + width - step // 2:
                    x, y = left, y + step
                self._pictures.append((picture, (x, y)))
                if word.casefold().lstrip("(").startswith(self._sought):
                    self.found.append(pygame.Rect((x, y), face.size(word.rstrip())))
                self.links.add(picture.get_rect(topleft=(x, y)), piece.rule)
                x += picture.width
        return y + step

    def _paragraph(self, block: Paragraph, y: int) -> int:
        indent = self._px(18) if block.bullet else 0
        if block.bullet:
            self._text([Span("•")], self._px(4), y, indent)
        return self._text(block.text, indent, y, self._width - indent)

    def _ruling(self, block: Ruling, y: int) -> int:
        px = self._px
        bottom = self._text([Span("Ruling: ", "bold"), *block.text], px(14), y + px(4), self._width - px(20)) + px(5)
        self._grounds += [
            (CARD, pygame.Rect(0, y, self._width, bottom - y)),
            (GOLD, pygame.Rect(0, y, px(4), bottom - y)),
        ]
        return bottom

    def _table(self, block: TableBlock, y: int) -> int:
        px, face, rows = self._px, self._px.font(SMALL, bold=True), (block.header, *block.rows)
        columns = [list(map(unstyled, column)) for column in zip(*rows, strict=True)]
        least = [
            max(face.size(word)[0] for cell in column for word in (*cell.split(), "M")) + px(24) for column in columns
        ]
        extra = [
            max(face.size(cell)[0] for cell in column) + px(24) - need
            for column, need in zip(columns, least, strict=True)
        ]
        share = min(1, max(0, self._width - sum(least)) / max(1, sum(extra)))
        widths = [need + int(max(0, more) * share) for need, more in zip(least, extra, strict=True)]
        for number, row in enumerate(rows):
            cells = [cell if number else [Span(unstyled(cell), "bold")] for cell in row]
            bottoms = [
                self._text(cell, sum(widths[:column]) + px(6), y + px(2), widths[column] - px(8), SMALL)
                for column, cell in enumerate(cells)
            ]
            if number % 2 == 0:
                self._grounds.append((CARD, pygame.Rect(0, y, sum(widths), max(bottoms) + px(3) - y)))
            y = max(bottoms) + px(3)
        return y

    def _diagram(self, block: Diagram, y: int) -> int:
        """Set a diagram beside the one before it if there is room, and return the y below it."""
        _, _, across, down = layout.sheet(block.view.board)
        scale = min(self._width / across, self._px(_DIAGRAM_HEIGHT) / down)
        picture = diagram_picture(self._px, block, (int(across * scale), int(down * scale)))
        left, top = self._beside if self._beside and self._beside[0] + picture.width <= self._width else (0, y)
        self._pictures.append((picture, (left, top)))
        self._beside, self.tops[-1] = (left + picture.width + self._px(16), top), top
        below = top + picture.height + self._px(4)
        return max(y, self._text([Span(block.caption, "italic")], left, below, picture.width, SMALL, DIM))


def heading_of(page: BookPage) -> str:
    return f"{page.id}  {page.title}" if page.id[0].isupper() else page.title
