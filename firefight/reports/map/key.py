"""The key to the terrain. Each sample is cut from a tiny map, so it cannot differ from the real one."""

from collections.abc import Iterator
from typing import NamedTuple

from firefight.board import Board, Field, Hex, Hexside, Obstacle
from firefight.reports.drawing.marks import Box, Group, Mark
from firefight.reports.map.goals import objective_mark
from firefight.reports.map.lattice import Lattice
from firefight.reports.map.terrain import survey_sheet

SAMPLE = Box.centred(0, 150, 104)


class KeyEntry(NamedTuple):
    """Its marks lie within ``SAMPLE``."""

    meaning: str
    marks: list[Mark]


def terrain_key(shown: Board) -> Iterator[KeyEntry]:
    """Water, impassable hexes and the guest rules' ground are listed only where this map has them."""
    middle = Hex.at(3, 3)
    here, way = frozenset({middle}), ((Hex.at(2, 3), middle, Hex.at(4, 2)),)
    side = Hexside.between(middle, Hex.at(4, 3))
    bank = frozenset(Hex.at(3, row).side(middle.direction_to(Hex.at(4, far))) for row in (2, 3, 4) for far in (2, 3))
    samples = {
        "Woods": (Board(5, 5, woods=here), middle),
        "Town": (Board(5, 5, town=here), middle),
        "Hill, with its level": (Board(5, 5, levels={middle: 1}), middle),
        "Improved position": (Board(5, 5, improved=here), middle),
        "Road": (Board(5, 5, roads=way), middle),
        "Trail": (Board(5, 5, trails=way), middle),
        "River and bridge": (Board(5, 5, rivers=bank, bridges=frozenset({side})), side),
        "Stream": (Board(5, 5, streams=bank), side),
        "Defilade": (Board(5, 5, defilade=frozenset({side})), side),
    }
    if shown.water:
        samples["Water"] = Board(5, 5, water=here), middle
    if shown.impassable:
        samples["Impassable"] = Board(5, 5, impassable=here), middle
    for use in (use for use in Field if use in shown.fields.values()):
        samples[f"{use.capitalize()} (G6)"] = Board(5, 5, features={use: here}), middle
    if shown.treelines:
        samples["Treeline (G6)"] = Board(5, 5, features={"treelines": frozenset({side})}), side
    for kind in (kind for kind in Obstacle if kind in shown.obstacles.values()):
        samples[f"{kind.replace('_', ' ').capitalize()} (G5)"] = (
            Board(5, 5, features={f"{kind}s": frozenset({side})}),
            side,
        )
    for meaning, (board, place) in samples.items():
        lattice = Lattice(board)
        centre = lattice.middle(place)
        yield KeyEntry(meaning, [Group([survey_sheet(lattice, Box.centred(centre, *SAMPLE[2:]))], -centre)])
    yield KeyEntry("Objective, with its points", [Group(objective_mark(5), factor=1.3)])
