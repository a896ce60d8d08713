"""The symbols of a turn's map, in map units. The maps and their legend are both drawn with these."""

from collections.abc import Iterator, Sequence
from functools import cache

from firefight.board import Direction
from firefight.engine.silhouettes import Silhouette
from firefight.engine.tables import UnitClass
from firefight.engine.words import Result, Side
from firefight.reports.drawing.lettering import fitted, width_of
from firefight.reports.drawing.marks import (
    INK,
    WHITE,
    Box,
    Group,
    Label,
    Mark,
    Pen,
    Run,
    Shape,
    Type,
    line,
    oval,
    polygon,
    star,
    towards,
)
from firefight.reports.map.counters import LIVERY, symbol
from firefight.reports.map.lattice import turned_to

COUNTER = 68
_BLAST = "#e8791a"
_POINTER: Sequence[Mark] = (polygon(Pen(WHITE, 2, INK), (-59j, 15 - 36j, -15 - 36j)),)


def _cross(reach: float) -> list[Run]:
    return [(-reach * way, reach * way) for way in (1 + 1j, 1 - 1j)]


@cache
def _face(side: Side, kind: UnitClass, own: Silhouette | None) -> Sequence[Mark]:
    livery = LIVERY[side]
    return (
        polygon(Pen(INK, 2.5, livery.face), Box.centred(0, COUNTER, COUNTER).corners),
        Group(symbol(kind, livery.ink, own), -15j, 0.85),
    )


def counter(
    side: Side,
    kind: UnitClass,
    name: str,
    facing: Direction | None = None,
    status: str = "",
    lost: bool = False,
    own: Silhouette | None = None,
) -> list[Mark]:
    marks: list[Mark] = [Group(_POINTER, factor=turned_to(facing), reused=True)] if facing and not lost else []
    marks += [
        Group(_face(side, kind, own), reused=True),
        fitted(name, 26j, Type(27, LIVERY[side].ink, True), COUNTER - 6),
    ]
    if lost:
        marks.append(Group(_STRUCK_OUT, -15j, reused=True))
    elif status:
        marks += _tag(status, 45j, 18)
    return marks


def _tag(text: str, centre: complex, size: float) -> list[Mark]:
    type = Type(size, bold=True)
    plate = Box.centred(centre, width_of(text, type) + 8, size * 1.2)
    return [polygon(Pen(INK, 1.5, "#fff3b8"), plate.corners), Label(text, centre + 0.36j * size, type)]


def move(side: Side, points: Run, size: float = 1) -> Iterator[Mark]:
    """From a spot in the colour of the mover's counter to an arrowhead that stops short of the counter itself."""
    livery, way = LIVERY[side], towards(points[-2], points[-1])
    tip = points[-1] - way * 36
    run = [*points[:-1], tip - way * 14]
    yield Shape([run], Pen(WHITE, 13 * size), smooth=True)
    yield Shape([run], Pen(livery.line, 8 * size), smooth=True)
    yield _arrowhead(Pen(WHITE, 2, livery.line), tip, way * size * 1.25)
    yield oval(Pen(livery.line, 4 * size, livery.face), points[0], 11 * size)


def shot(side: Side, start: complex, end: complex, result: Result | None, size: float = 1) -> Iterator[Mark]:
    """Solid if it had an effect and dashed if not. Area fire ends in a ring."""
    way, colour, hit = towards(start, end), LIVERY[side].line, result not in (None, Result.NONE)
    tip = end - way * min(40 * size, abs(end - start) / 2.5)
    yield line(Pen(colour, 3 * size, dashes=() if hit else (9 * size, 9 * size)), start, tip - way * 16 * size)
    yield _arrowhead(Pen(colour, 2.5 * size, colour if hit else WHITE), tip, way * size * 0.8)
    if result is None:
        yield oval(Pen(colour, 3 * size, dashes=(3 * size, 8 * size)), end, 40)


def result_tag(start: complex, end: complex, result: str, size: float = 1) -> Group:
    back = min(105 * size, abs(end - start) / 2)
    return Group(_tag(result, 0, 22), end - towards(start, end) * back, size)


def _arrowhead(pen: Pen, tip: complex, way: complex) -> Shape:
    return polygon(pen, [tip + way * point for point in (0, -24 + 12j, -24 - 12j)])


def barrage(outlines: list[Run]) -> Shape:
    return Shape(outlines, Pen(_BLAST, 5, _BLAST + "30"), closed=True)


_STRUCK_OUT: Sequence[Mark] = (Shape(_cross(20), Pen(WHITE, 13)), Shape(_cross(20), Pen(INK, 7)))
WRECK: Sequence[Mark] = (Shape(_cross(13), Pen(WHITE, 10)), Shape(_cross(13), Pen("#4d4a45", 5)))
SHELLBURST: Sequence[Mark] = (star(Pen(INK, 2, _BLAST), 0, 44, 19, 9),)
MINE_STRIKE: Sequence[Mark] = (star(Pen(INK, 2, "#ffd23e"), 0, 50, 29, 12),)
