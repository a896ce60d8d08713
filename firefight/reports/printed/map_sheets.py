"""The map at playing size, a sheet at a time. It shows nothing that either side keeps secret."""

from collections.abc import Iterator

from firefight.engine.glyphs import Glyph
from firefight.engine.scenario import Scenario
from firefight.reports.drawing.lettering import fitted
from firefight.reports.drawing.marks import INK, Box, Group, Label, Mark, Pen, Shape, Type, oval
from firefight.reports.drawing.pdf import MM, Page
from firefight.reports.map import goals
from firefight.reports.map.glyphs import areas, stamps
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.map.terrain import survey_sheet
from firefight.reports.printed.paper import SMALL_PRINT
from firefight.reports.printed.tiling import SCALE, Tile, Tiling

_HAIRLINE = Pen(INK, 0.4)
_JOIN_MARK: list[Mark] = [oval(Pen(INK, 2), 0, 9), Shape([(-15, 15), (-15j, 15j)], Pen(INK, 2))]
_EDGE_NOTE = SMALL_PRINT._replace(anchor="middle")
_GLYPH_SIZE = 0.35
"""Small enough to leave the hex's number clear."""


def map_sheets(scenario: Scenario, lattice: Lattice, glyphs: list[Glyph], tiling: Tiling) -> Iterator[Page]:
    shared = [*goals.zones(lattice, scenario), *goals.objectives(lattice, scenario), *goals.exits(lattice, scenario)]
    shared += [*areas(lattice, glyphs), *stamps(lattice, glyphs, _GLYPH_SIZE)]
    for tile in tiling.tiles:
        area, reach = tiling.paper.printable, tile.view.grown(2 * ACROSS)
        window = Box(area.left, area.top, tile.view.width * SCALE, tile.view.height * SCALE)
        ground = [
            survey_sheet(lattice, tile.view),
            *(mark for mark in shared if isinstance(mark, Shape) or reach.holds(mark.at)),
            *_join_marks(tiling, tile),
        ]
        title = f"Map sheet {tile.number} of {len(tiling.tiles)} · {scenario.name}"
        yield tiling.paper.page(
            [
                Group(ground, window.origin - tile.view.origin * SCALE, SCALE, clip=tile.view),
                fitted(title, area.origin + complex(5, -4.5) * MM, Type(8, bold=True, anchor="start"), area.width - 30),
                _crop_marks(window),
                *_edge_notes(tiling, tile, window),
                *tiling.paper.scale_check(),
            ]
        )


def _join_marks(tiling: Tiling, tile: Tile) -> Iterator[Group]:
    """On each line where a cut edge will lie. The cut halves one mark, and the sheet beneath completes it."""
    own = tile.own
    for share in (0.2, 0.8):
        x, y = own.left + own.width * share, own.top + own.height * share
        seams = {(-1, 0): (own.left, y), (1, 0): (own.right, y), (0, -1): (x, own.top), (0, 1): (x, own.bottom)}
        yield from (Group(_JOIN_MARK, complex(*at)) for way, at in seams.items() if tiling.beside(tile, *way))


def _crop_marks(window: Box) -> Shape:
    outward = (-1, -1j), (1, -1j), (1, 1j), (-1, 1j)
    corners = zip(window.corners, outward, strict=True)
    return Shape([(corner + way * MM, corner + way * 6 * MM) for corner, ways in corners for way in ways], _HAIRLINE)


def _edge_notes(tiling: Tiling, tile: Tile, window: Box) -> Iterator[Mark]:
    across, down = window.centre.real, window.centre.imag
    edges = (
        ((-1, 0), "cut along this edge, and lay it over sheet", complex(window.left - 3, down), -1j),
        ((0, -1), "cut along this edge, and lay it over sheet", complex(across, window.top - 3), 1),
        ((1, 0), "this edge goes under sheet", complex(window.right + 3, down), 1j),
        ((0, 1), "this edge goes under sheet", complex(across, window.bottom + 7), 1),
    )
    for way, advice, at, turn in edges:
        if neighbour := tiling.beside(tile, *way):
            yield Group([Label(f"{advice} {neighbour.number}", 0, _EDGE_NOTE)], at, turn)
