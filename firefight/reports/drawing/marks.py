"""The marks that a drawing is made of. A point is a complex number, with x to the right and y down."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import tau
from typing import Literal, NamedTuple

Run = Sequence[complex]
Anchor = Literal["start", "middle", "end"]

INK = "#23211d"
GREY = "#666055"
WHITE = "#ffffff"


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[complex]) -> Box:
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def centred(cls, centre: complex, width: float, height: float) -> Box:
        return cls(centre.real - width / 2, centre.imag - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def origin(self) -> complex:
        return complex(self.left, self.top)

    @property
    def centre(self) -> complex:
        return complex(self.left + self.width / 2, self.top + self.height / 2)

    @property
    def corners(self) -> list[complex]:
        return [
            self.origin,
            complex(self.right, self.top),
            complex(self.right, self.bottom),
            self.origin + 1j * self.height,
        ]

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def within(self, other: Box) -> Box:
        """The part that lies inside the other."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right) - left, min(self.bottom, other.bottom) - top)


class Pen(NamedTuple):
    stroke: str | None = None
    width: float = 1
    fill: str | None = None
    dashes: tuple[float, ...] = ()


class Type(NamedTuple):
    size: float
    colour: str = INK
    bold: bool = False
    anchor: Anchor = "middle"
    halo: str | None = None


class Shape(NamedTuple):
    """Runs of points. A smooth run bends towards each point, and passes through the middle of each leg."""

    runs: Sequence[Run]
    pen: Pen
    closed: bool = False
    smooth: bool = False

    def steps(self) -> Iterator[tuple[Literal["M", "L", "Q", "Z"], Run]]:
        """Move, line, quadratic curve and close, as both SVG and PDF understand them."""
        for run in self.runs:
            curved = self.smooth and len(run) > 2
            start = (run[-1] + run[0]) / 2 if curved and self.closed else run[0]
            yield "M", (start,)
            if not curved:
                yield from (("L", (point,)) for point in run[1:])
            elif self.closed:
                for bend, following in zip(run, [*run[1:], run[0]], strict=True):
                    yield "Q", (bend, (bend + following) / 2)
            else:
                yield "L", ((run[0] + run[1]) / 2,)
                for bend, following in pairwise(run[1:]):
                    yield "Q", (bend, (bend + following) / 2)
                yield "L", run[-1:]
            if self.closed:
                yield "Z", (start,)


class Label(NamedTuple):
    """One line of plain text. ``at`` is on its baseline."""

    text: str
    at: complex
    type: Type


@dataclass(frozen=True)
class Group:
    """Marks multiplied by ``factor``, which scales and turns them, then moved to ``at``.

    ``clip`` is in the marks' own units. ``reused`` marks are written once in a page, however many groups hold that
    same sequence.
    """

    marks: Sequence[Mark]
    at: complex = 0
    factor: complex = 1
    clip: Box | None = None
    reused: bool = False


Mark = Shape | Label | Group


def line(pen: Pen, *points: complex) -> Shape:
    return Shape([points], pen)


def polygon(pen: Pen, points: Run) -> Shape:
    return Shape([points], pen, closed=True)


def oval(pen: Pen, centre: complex, across: float, down: float | None = None) -> Shape:
    """From its two radii, or a circle from one."""
    ring = [rect(1.08, step * tau / 8) for step in range(8)]  # The curve passes inside its points.
    points = [centre + complex(point.real * across, point.imag * (down or across)) for point in ring]
    return Shape([points], pen, closed=True, smooth=True)


def star(pen: Pen, centre: complex, outer: float, inner: float, points: int) -> Shape:
    radii = [outer, inner] * points
    return polygon(pen, [centre - 1j * rect(radius, step * tau / len(radii)) for step, radius in enumerate(radii)])


def towards(start: complex, end: complex) -> complex:
    """A step of length 1."""
    return (end - start) / abs(end - start) if end != start else -1j
