"""The sides' colours and the units' symbols. US counters are pale and Soviet ones dark, so they differ in grey too."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from firefight.engine.silhouettes import LINES, SOLIDS, Silhouette
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side
from firefight.reports.drawing.marks import WHITE, Box, Mark, Pen, Shape, line, oval, polygon


class Livery(NamedTuple):
    face: str
    ink: str
    line: str


LIVERY = {Side.US: Livery("#cfe2f7", "#10294a", "#1c56a0"), Side.USSR: Livery("#a32e24", WHITE, "#a32e24")}

CLASS_NAMES = {
    UnitClass.TANK: "Tank",
    UnitClass.APC: "APC",
    UnitClass.BRIDGE_LAYER: "Bridge layer",
    UnitClass.FOOT: "Foot team",
    UnitClass.DECOY: "Dummy",
}


@cache
def symbol(kind: UnitClass, ink: str, own: Silhouette | None = None) -> Sequence[Mark]:
    """A type's own picture, or else the military map symbol of its class: about 48 by 28, around 0."""
    if own:
        solids, lines = (
            [[0.58 * complex(x - 50, y - 25) for x, y in shape] for shape in shapes.get(own, ())]
            for shapes in (SOLIDS, LINES)
        )
        return [*(polygon(Pen(fill=ink), shape) for shape in solids), *(line(Pen(ink, 2.6), *shape) for shape in lines)]
    pen, corners = Pen(ink, 2.6), Box.centred(0, 48, 28).corners
    marks: list[Mark] = [polygon(pen._replace(dashes=(4, 6)) if kind is UnitClass.DECOY else pen, corners)]
    if kind in (UnitClass.FOOT, UnitClass.APC):
        marks.append(Shape([corners[::2], corners[1::2]], pen))
    if kind in (UnitClass.TANK, UnitClass.APC):
        marks.append(oval(pen._replace(fill=ink if kind is UnitClass.TANK else None), 0, 17, 8))
    if kind is UnitClass.BRIDGE_LAYER:
        marks.append(Shape([(-17 + 9j * way, -11 + 4j * way, 11 + 4j * way, 17 + 9j * way) for way in (1, -1)], pen))
    return marks
