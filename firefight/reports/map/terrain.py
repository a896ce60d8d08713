"""The map as a survey sheet. Every kind of ground has a pattern or a figure of its own, as well as a colour."""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from math import tau

from firefight.board import Hex, Hexside
from firefight.reports.drawing.lettering import fitted, width_of
from firefight.reports.drawing.marks import INK, Box, Group, Label, Mark, Pen, Run, Shape, Type, polygon, towards
from firefight.reports.map import farmland
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.map.tracing import flowing_outlines, ways_across, ways_along, wobble

PAPER = "#fbf8ec"
_HILL_TINTS = ("#f3ead0", "#ebdcb6", "#e2ce9f", "#d9c08b", "#d0b27a")
_CONTOUR = "#a87c45"
_EARTH = "#6e4a22"
_WOODS = Pen("#6c9557", 2, "#b9d5a0")
_TREES = Pen("#8db574", 13)
_TOWN = Pen(None, fill="#e3d8cc")
_HOUSES = Pen(None, fill="#7b5a4e")
_BANK = "#3f7fae"
_WATER = "#a9d0ea"
_ROCK = Pen("#55504c", 3, "#c9c4be")
_GRID = Pen("#4a40305c", 1.1)
_NUMBER = Type(12.5, "#5b5445")
_LEVEL = Type(12.5, _EARTH, bold=True)
_NAME = Type(23, INK, bold=True, halo=PAPER)

_SURROUNDINGS = 3 * ACROSS
"""Traced beyond the view, so that no line bends where the view happens to end."""

_LONGEST_NAME = 5 * ACROSS


def survey_sheet(lattice: Lattice, view: Box, numbered_every: int = 1) -> Group:
    """The terrain, grid and hex numbers within the view. With ``numbered_every`` 0 it is a bare overview."""
    board, detailed = lattice.board, numbered_every > 0
    near = set(lattice.hexes_in(view.grown(_SURROUNDINGS)))
    shown = [hex for hex in lattice.hexes_in(view) if hex in board]
    # Ground at the edge carries on past it.
    like = {hex: lattice.nearest_on_map(hex) for hex in near}

    def sides(hexsides: Iterable[Hexside]) -> list[Hexside]:
        return sorted(side for side in hexsides if side.low in near)

    woods = {hex for hex in near if like[hex] in board.woods}
    town = {hex for hex in near if like[hex] in board.town} - woods
    water = {hex for hex in near if like[hex] in board.water}
    rock = {hex for hex in near if like[hex] in board.impassable}
    uses = {hex: board.fields[like[hex]] for hex in near if like[hex] in board.fields}
    hills = list(_hills(lattice, {hex: board.level(like[hex]) for hex in near}))
    marks: list[Mark] = [
        polygon(Pen(fill=PAPER), view.corners),
        *hills,
        *farmland.fields(lattice, uses, shown if detailed else ()),
        Shape(flowing_outlines(lattice, town, 0.1, 3), _TOWN, closed=True, smooth=True),
        Shape(flowing_outlines(lattice, woods, 0.15, 7), _WOODS, closed=True, smooth=True),
        *(hill._replace(pen=Pen(_CONTOUR, 1.8)) for hill in hills),
        Shape(flowing_outlines(lattice, rock, 0, 5), _ROCK, closed=True),
        Shape(flowing_outlines(lattice, water, 0.1, 3), Pen(_BANK, 2.5, _WATER), closed=True, smooth=True),
    ]
    if detailed:
        marks += [
            Shape([tree for hex in shown if hex in woods for tree in _trees(lattice, hex)], _TREES),
            Shape([house for hex in shown if hex in town for house in _houses(lattice, hex)], _HOUSES, closed=True),
            *(Group(_CRAGS, lattice.centre(hex), reused=True) for hex in shown if hex in rock),
            *(Group(_RIPPLES, lattice.centre(hex), reused=True) for hex in shown if hex in water),
            Shape(_grid(lattice, shown), _GRID),
        ]
    marks += [
        *_waters(ways_along(lattice, sides(board.rivers)), ways_along(lattice, sides(board.streams - board.rivers))),
        *(on_hexside(lattice, side, farmland.TREELINE) for side in sides(board.treelines)),
        *_roads(ways_across(lattice, sides(board.road_sides)), ways_across(lattice, sides(board.trail_sides))),
        *(on_hexside(lattice, side, BRIDGE) for side in sides(board.bridges)),
        *(on_hexside(lattice, side, _DEFILADE) for side in sides(board.defilade)),
        *(on_hexside(lattice, side, farmland.OBSTACLES[board.obstacles[side]]) for side in sides(board.obstacles)),
        *(Group(_IMPROVED, lattice.centre(hex), reused=True) for hex in shown if hex in board.improved),
    ]
    if detailed:
        numbered = [hex for hex in shown if hex.column % numbered_every == hex.row % numbered_every == 0]
        marks += [*_figures(lattice, numbered), *_names(lattice, view)]
    return Group([*marks, polygon(Pen(INK, 3), lattice.frame.grown(-1.5).corners)], clip=view.within(lattice.frame))


def on_hexside(lattice: Lattice, side: Hexside, marks: Sequence[Mark]) -> Group:
    """Marks drawn for an upright hexside through 0."""
    return Group(marks, lattice.middle(side), towards(lattice.centre(side.low), lattice.centre(side.high)), reused=True)


def _hills(lattice: Lattice, levels: dict[Hex, int]) -> Iterator[Shape]:
    for level in sorted(set(levels.values()) - {0}):
        contours = flowing_outlines(lattice, {hex for hex in levels if levels[hex] >= level}, 0.42, 4)
        yield Shape(contours, Pen(fill=_HILL_TINTS[min(level, len(_HILL_TINTS)) - 1]), closed=True, smooth=True)


def _trees(lattice: Lattice, hex: Hex) -> Iterator[Run]:
    """Each is a dot made by a round pen. They keep clear of the hex's number and level."""
    for spot in (-32 - 6j, -6 - 14j, 20 - 14j, -15 + 24j, 14 + 22j):
        at = lattice.centre(hex) + spot + 6 * wobble(hex, spot)
        yield at, at + 1


def _houses(lattice: Lattice, hex: Hex) -> Iterator[Run]:
    for spot in (-36 - 2j, -14 - 17j, 18 - 16j, 20 + 17j, 3 + 34j, -19 + 19j):
        chance = wobble(hex, spot)
        at, turn = lattice.centre(hex) + spot + 2 * chance, rect(1, chance.real * 0.6)
        yield [at + turn * corner for corner in Box.centred(0, 15 + 3 * chance.imag, 10).corners]


def _grid(lattice: Lattice, hexes: Iterable[Hex]) -> list[Run]:
    """A hex draws its upper three sides, and the others only where no neighbour will."""
    runs: list[Run] = []
    for hex in hexes:
        corners = lattice.corners(hex)
        runs.append([corners[5], *corners[:3]])
        runs += [corners[side : side + 2] for side in (2, 3, 4) if hex.neighbours[side] not in lattice.board]
    return runs


def _waters(rivers: list[Run], streams: list[Run]) -> Iterator[Shape]:
    yield Shape(streams, Pen(_BANK, 5), smooth=True)
    yield Shape(rivers, Pen(_BANK, 20), smooth=True)
    yield Shape(rivers, Pen(_WATER, 15), smooth=True)


def _roads(roads: list[Run], trails: list[Run]) -> Iterator[Shape]:
    yield Shape(trails, Pen(_EARTH, 3, dashes=(10, 9)), smooth=True)
    yield Shape(roads, Pen(_EARTH, 11), smooth=True)
    yield Shape(roads, Pen("#f0c074", 7), smooth=True)


def _figures(lattice: Lattice, hexes: Sequence[Hex]) -> Iterator[Label]:
    yield from (Label(hex, lattice.centre(hex) - 35j, _NUMBER) for hex in hexes)
    for hex in hexes:
        if level := lattice.board.level(hex):
            yield Label(f"+{level}", lattice.centre(hex) + 38 + 4.5j, _LEVEL)


def _names(lattice: Lattice, view: Box) -> Iterator[Label]:
    reach, frame = view.grown(_LONGEST_NAME), lattice.frame
    for hex, name in lattice.board.names.items():
        if reach.holds(at := lattice.centre(hex) + 42j):
            label = fitted(name, at, _NAME, min(_LONGEST_NAME, frame.width - 16))
            half = width_of(label.text, label.type) / 2 + 8
            yield label._replace(at=complex(min(max(at.real, half), frame.right - half), at.imag))


BRIDGE: Sequence[Mark] = (
    polygon(Pen(fill="#f4efe4"), Box.centred(0, 36, 18).corners),
    Shape([(-24 + 15j * way, -17 + 9j * way, 17 + 9j * way, 24 + 15j * way) for way in (1, -1)], Pen(INK, 3.5)),
)
_CRAGS: Sequence[Mark] = (
    Shape(
        [(at - 10 + 7j, at - 9j, at + 10 + 7j) for at in (-24 - 8j, 10 - 12j, -12 + 22j, 20 + 18j)], Pen("#55504c", 2.5)
    ),
)
_RIPPLES: Sequence[Mark] = (
    Shape(
        [[at + 8 * step + 4j * (-1) ** step for step in range(5)] for at in (-34 - 10j, 2j, -22 + 24j)],
        Pen(_BANK, 1.8),
        smooth=True,
    ),
)
_DEFILADE: Sequence[Mark] = (
    Shape([(-27j, 27j)], Pen(_EARTH, 4.5)),
    Shape([(complex(-7, down), complex(7, down)) for down in range(-22, 23, 11)], Pen(_EARTH, 2.5)),
)
_IMPROVED: Sequence[Mark] = (
    polygon(
        Pen(INK, 2.5),
        [
            rect(radius, (tooth + along) * tau / 10)
            for tooth in range(10)
            for radius, along in ((24, 0), (31, 0), (31, 0.5), (24, 0.5))
        ],
    ),
)
