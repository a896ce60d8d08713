"""Sheets of paper, and what is printed on the edge of each."""

from typing import NamedTuple

from firefight.reports.drawing.lettering import fitted
from firefight.reports.drawing.marks import GREY, INK, Box, Label, Mark, Pen, Shape, Type
from firefight.reports.drawing.pdf import INCH, MM, Page

MARGIN = 12 * MM
SMALL_PRINT = Type(6.5, GREY, anchor="start")


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Paper":
        return Paper(self.height, self.width)

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).grown(-MARGIN)

    @property
    def body(self) -> Box:
        """What a title leaves."""
        left, top, width, height = self.printable
        return Box(left, top + 26, width, height - 26)

    def page(self, marks: list[Mark]) -> Page:
        return Page(self.width, self.height, marks)

    def titled(self, title: str, marks: list[Mark]) -> Page:
        area = self.printable
        heading = fitted(title, area.origin + 13j, Type(15, bold=True, anchor="start"), area.width)
        rule = Shape([(area.origin + 19j, area.origin + area.width + 19j)], Pen(INK, 1.2))
        return self.page([heading, rule, *marks])

    def scale_check(self) -> list[Mark]:
        """In the bottom margin, to show whether the printer has shrunk the page."""
        start = complex(MARGIN + 5 * MM, self.height - MARGIN + 5 * MM)
        marks: list[Mark] = []
        for caption, step, steps in (("50 mm", 10 * MM, 5), ("2 inches. Print at 100%.", INCH / 2, 4)):
            end = start + step * steps
            ticks = [(start + step * tick, start + step * tick - 4j) for tick in range(steps + 1)]
            marks += [Shape([(start, end), *ticks], Pen(INK, 0.5)), Label(caption, end + 3, SMALL_PRINT)]
            start = end + 13 * MM
        return marks


PAPERS = {"a4": Paper(210 * MM, 297 * MM), "letter": Paper(8.5 * INCH, 11 * INCH)}
