"""Drawings as SVG for one HTML page. No id, attribute or markup is ever made from a drawing's text."""

from cmath import phase
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import degrees

from markupsafe import Markup, escape

from firefight.reports.drawing.marks import Box, Group, Label, Mark, Pen, Shape, Type


class SvgWriter:
    """Writes a page's pictures, and gathers what they share for ``definitions``, which the page must also hold."""

    def __init__(self) -> None:
        self._definitions: list[str] = []
        # Each sequence is kept so that its id() cannot pass to another.
        self._reused: dict[int, tuple[str, Sequence[Mark]]] = {}

    def picture(self, marks: Sequence[Mark], view: Box, description: str) -> Markup:
        frame = " ".join(f"{side:.0f}" for side in view)
        return Markup(f'<svg viewBox="{frame}" role="img" aria-label="{escape(description)}">{self._all(marks)}</svg>')

    def definitions(self) -> Markup:
        return Markup(f'<svg class="shared" aria-hidden="true"><defs>{"".join(self._definitions)}</defs></svg>')

    def _all(self, marks: Sequence[Mark]) -> str:
        return "".join(self._elements(marks))

    def _elements(self, marks: Sequence[Mark]) -> Iterator[str]:
        for type, alike in groupby(marks, lambda mark: mark.type if isinstance(mark, Label) else None):
            elements = "".join(map(self._element, alike))
            yield f"<g{_type(type)}>{elements}</g>" if type else elements

    def _element(self, mark: Mark) -> str:
        if isinstance(mark, Label):
            return f'<text x="{mark.at.real:.0f}" y="{mark.at.imag:.0f}">{escape(mark.text)}</text>'
        if isinstance(mark, Shape):
            return f'<path d="{_path(mark)}"{_pen(mark.pen)}/>' if mark.runs else ""
        if mark.reused and not mark.clip:
            return f'<use href="#{self._name(mark.marks)}"{_transform(mark)}/>'
        clip = f' clip-path="url(#{self._clip(mark.clip)})"' if mark.clip else ""
        return f"<g{_transform(mark)}{clip}>{self._all(mark.marks)}</g>"

    def _name(self, marks: Sequence[Mark]) -> str:
        if id(marks) not in self._reused:
            self._reused[id(marks)] = self._define("g", self._all(marks)), marks
        return self._reused[id(marks)][0]

    def _clip(self, box: Box) -> str:
        return self._define("clipPath", f'<path d="{_path(Shape([box.corners], Pen(), closed=True))}"/>')

    def _define(self, tag: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}">{content}</{tag}>')
        return name


def _path(shape: Shape) -> str:
    """In whole units and relative steps, which halves the size of a large map."""
    words, x, y = [], 0, 0
    for verb, points in shape.steps():
        rounded = [(round(point.real), round(point.imag)) for point in points]
        words.append(verb.lower() + ("" if verb == "Z" else " ".join(f"{a - x} {b - y}" for a, b in rounded)))
        x, y = rounded[-1]
    return "".join(words).replace(" -", "-")


def _pen(pen: Pen) -> str:
    stroke = f' stroke="{pen.stroke}" stroke-width="{pen.width:.3g}"' if pen.stroke else ""
    dashes = f' stroke-dasharray="{" ".join(f"{dash:.3g}" for dash in pen.dashes)}"' if pen.dashes else ""
    return f' fill="{pen.fill or "none"}"{stroke}{dashes}'


def _type(type: Type) -> str:
    weight = ' font-weight="bold"' if type.bold else ""
    halo = f' stroke="{type.halo}" stroke-width="{type.size / 4:.3g}" paint-order="stroke"' if type.halo else ""
    return f' font-size="{type.size:.3g}" fill="{type.colour}" text-anchor="{type.anchor}"{weight}{halo}'


def _transform(group: Group) -> str:
    scale, angle = abs(group.factor), round(degrees(phase(group.factor)))
    steps = [
        f"translate({group.at.real:.0f} {group.at.imag:.0f})" if group.at else "",
        f"rotate({angle})" if angle else "",
        f"scale({scale:.3g})" if round(scale, 3) != 1 else "",
    ]
    return f' transform="{"".join(steps)}"' if any(steps) else ""
