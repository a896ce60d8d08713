"""The picture for each ``Symbol``, in map units, for the report's maps and the printed one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from math import sqrt

from firefight.board import Hex, Hexside, Place
from firefight.engine.glyphs import Emblem, Glyph, Symbol, Tint
from firefight.engine.words import Side
from firefight.reports.drawing.lettering import fitted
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
)
from firefight.reports.map.counters import LIVERY
from firefight.reports.map.key import KeyEntry
from firefight.reports.map.lattice import CORNERS, Lattice
from firefight.reports.map.terrain import BRIDGE, on_hexside
from firefight.reports.map.tracing import flowing_outlines, outlines

TINTS: dict[Tint, str] = {
    "plain": WHITE,
    "danger": "#f5c9a0",
    "warning": "#fff0a0",
    "light": "#fff0a0",
    "smoke": "#d8d8dc",
}

_TIMBER = "#7a4a1c"
_SMOKE = Pen("#55555a", 3, "#9a9aa288", (1, 9))
_LIGHT = Pen("#b98a00", 4, "#ffe95c40", (26, 12))
_PIPS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j, -1j, 1j)
_BAR: Sequence[Mark] = (line(Pen(WHITE, 13), -29j, 29j), line(Pen(INK, 8), -29j, 29j))
_ON_HEXSIDE: dict[Symbol, Sequence[Mark]] = {
    "disc": _BAR,
    "mines": _BAR,
    "gate": (line(Pen(WHITE, 18), -12j, 12j), Shape([(post, post + 18) for post in (-16j, 16j)], Pen(_TIMBER, 7))),
    "gap": (
        star(Pen(INK, 1.5, WHITE), 0, 24, 16, 8),
        *(oval(Pen(fill=INK), at, 3) for at in (-9 - 7j, 8 - 9j, 3 + 11j)),
    ),
    "bridge": (*BRIDGE, Shape([(along - 9j, along + 9j) for along in (-11, 0, 11)], Pen(INK, 3))),
    "span": (Shape([(rail - 24, rail + 24) for rail in (-11j, 11j)], Pen(INK, 4, dashes=(7, 7))),),
}
_KEY_ENDINGS: dict[Symbol, str] = {
    "mines": ", in their owner’s shade",
    "flare": ", and the hexes it lights",
    "flames": ", with its domino",
}


def areas(lattice: Lattice, glyphs: Sequence[Glyph]) -> Iterator[Mark]:
    """The ground that they light, hide or affect."""
    if lit := {hex for glyph in glyphs if glyph.symbol == "flare" for hex in glyph.area}:
        yield Shape(outlines(lattice, lit), _LIGHT, closed=True)
    if smoke := {hex for glyph in glyphs if glyph.symbol == "cloud" for hex in glyph.place.hexes}:
        yield Shape(flowing_outlines(lattice, smoke, 0.05, 6), _SMOKE, closed=True, smooth=True)
    for glyph in glyphs:
        if glyph.area and glyph.symbol in ("area", "disc"):
            yield _border(outlines(lattice, set(glyph.area)), glyph.side)


def _border(runs: list[Run], side: Side | None) -> Shape:
    return Shape(runs, Pen(_line_colour(side), 5, dashes=(16, 14)), closed=True)


def _line_colour(side: Side | None) -> str:
    return LIVERY[side].line if side else INK


def stamps(
    lattice: Lattice, glyphs: Iterable[Glyph], size: float = 1, occupied: Collection[Hex] = ()
) -> Iterator[Mark]:
    """A disc stands at the edge of a counter, and above any other disc in its place."""
    discs: Counter[Place] = Counter()
    for glyph in glyphs:
        place, at = glyph.place, lattice.middle(glyph.place)
        if isinstance(place, Hexside) and glyph.symbol in _ON_HEXSIDE:
            yield on_hexside(lattice, place, _ON_HEXSIDE[glyph.symbol])
        if glyph.symbol == "disc":
            at += ((46 + 18j) * size if place in occupied else 0) - 36j * sqrt(size) * discs[place]
            discs[place] += 1
        if picture := _picture_of(glyph):
            yield Group(picture, at, size if glyph.symbol == "cross" else sqrt(size), reused=True)
        if glyph.caption and glyph.symbol in ("cross", "area", "disc", "aim"):
            type = Type(21, _line_colour(glyph.side), True, halo=WHITE)
            yield Group([fitted(glyph.caption, 44j, type, 240)], lattice.middle(place), size)


def glyph_key(glyphs: Iterable[Glyph]) -> Iterator[KeyEntry]:
    """An entry for each kind among them."""
    patch: list[Run] = [[corner * 0.95 for corner in CORNERS]]
    for (name, is_side), glyph in {(each.name, isinstance(each.place, Hexside)): each for each in glyphs}.items():
        grounds: dict[Symbol, Mark] = {
            "cloud": Shape(patch, _SMOKE, closed=True, smooth=True),
            "flare": Shape(patch, _LIGHT, closed=True),
            "area": _border(patch, glyph.side),
        }
        marks = [grounds[glyph.symbol]] if glyph.symbol in grounds else []
        if is_side:
            marks.append(Group(_ON_HEXSIDE.get(glyph.symbol, ()), factor=1.4))
            name += " on a hexside" if glyph.symbol in ("mines", "disc", "wire") else ""
        if glyph.side or glyph.area or glyph.pips:
            name += _KEY_ENDINGS.get(glyph.symbol, "")
        yield KeyEntry(name, [*marks, *_picture_of(glyph)])


def _picture_of(glyph: Glyph) -> Sequence[Mark]:
    return picture(glyph.symbol, glyph.side, glyph.tint, glyph.letters, glyph.pips, glyph.emblem)


@cache
def picture(
    symbol: Symbol,
    side: Side | None = None,
    tint: Tint = "plain",
    letters: str = "",
    pips: tuple[int, ...] = (),
    emblem: Emblem = (),
) -> Sequence[Mark]:
    face, ink = (LIVERY[side].face, LIVERY[side].ink) if side else (WHITE, INK)
    rim, stroke = Pen(INK, 2.5, face), Pen(_line_colour(side), 5)
    match symbol:
        case "disc":
            if tint != "plain":
                rim, ink = rim._replace(fill=TINTS[tint]), INK
            if emblem:
                shapes = [[29 * complex(*point) for point in outline] for outline in emblem]
                return oval(rim, 0, 29), Shape(shapes, Pen(fill=ink), closed=True)
            size = 25 if len(letters) < 2 else 19
            return oval(rim, 0, 21), fitted(letters, 0.36j * size, Type(size, ink, bold=True), 36)
        case "mines":
            return star(rim, 0, 23, 17, 8), Label("M", 7j, Type(19, ink, bold=True))
        case "cross":
            return (Shape([(-22, 22), (-22j, 22j)], stroke),)
        case "aim":
            return oval(stroke, 0, 20), Shape([(12 * way, 28 * way) for way in (1, 1j, -1, -1j)], stroke)
        case "flare":
            return (star(Pen(INK, 2, "#fff27a"), 0, 34, 9, 4),)
        case "tremor":
            return oval(rim, 0, 22), line(Pen(ink, 3), -16, -9, -5 - 12j, 1 + 12j, 6 - 5j, 9, 16)
        case "wire":
            return line(Pen(INK, 3), -32, 32), oval(rim, 0, 16), star(Pen(fill=ink), 0, 13, 4, 4)
        case "flames":
            return star(Pen("#b02810", 3, "#fa921c"), 0, 56, 38, 11), *(_domino(pips, 36) if pips else ())
        case "planks":
            boards = [(-26 + down, 26 + down) for down in (28j, 40j)]
            return Shape(boards, Pen(WHITE, 15)), Shape(boards, Pen(_TIMBER, 8))
        case "area" | "cloud" | "bridge" | "span" | "gate" | "gap":
            return ()


def _domino(pips: tuple[int, ...], half: float) -> list[Mark]:
    """Two halves of that size, about its middle. SVG keeps only whole numbers, so it cannot be scaled up later."""
    marks: list[Mark] = [
        polygon(Pen(INK, 0.07 * half, WHITE), Box.centred(0, 2 * half, half).corners),
        line(Pen(INK, 0.06 * half), -0.4j * half, 0.4j * half),
    ]
    for middle, count in zip((-0.5, 0.5), pips, strict=True):
        spots = [*_PIPS[: count - count % 2], *[0j] * (count % 2)]
        marks += [oval(Pen(fill=INK), (middle + spot * 0.25) * half, 0.095 * half) for spot in spots]
    return marks
