from math import sqrt

import pytest

from firefight.board import Board, Field, Hex, Hexside, Obstacle
from firefight.reports.drawing.marks import Box, Pen, Shape
from firefight.reports.drawing.svg import SvgWriter
from firefight.reports.map.key import SAMPLE, terrain_key
from firefight.reports.map.lattice import ACROSS, Lattice, turned_to
from firefight.reports.map.tracing import outlines, ways_across


@pytest.mark.parametrize("size", [(1, 1), (4, 5), (7, 2)])
def test_the_lattice_is_the_rules_own(size):
    lattice = Lattice(Board(*size))
    assert lattice.centre(Hex.at(1, 1)) == pytest.approx(complex(ACROSS / sqrt(3), ACROSS / 2))
    for hex in lattice.board:
        assert all(map(lattice.frame.grown(1e-6).holds, lattice.corners(hex)))
        for neighbour in hex.neighbours:
            step = -1j * ACROSS * turned_to(hex.direction_to(neighbour))
            assert lattice.centre(neighbour) - lattice.centre(hex) == pytest.approx(step)
    assert set(lattice.board) <= set(lattice.hexes_in(lattice.frame))


def test_a_clearing_is_traced_the_other_way_round():
    def area(run):
        return sum((one.conjugate() * other).imag for one, other in zip(run, [*run[1:], run[0]], strict=True)) / 2

    hex_area = ACROSS**2 * sqrt(3) / 2
    ring = outlines(Lattice(Board(5, 5)), set(Hex.at(3, 3).neighbours))
    assert sorted(area(run) / hex_area for run in ring) == pytest.approx([-1, 7])


def test_roads_meet_at_the_centre_of_a_junction():
    hub = Hex.at(4, 4)
    lattice = Lattice(Board(8, 8, roads=tuple((hub, spoke) for spoke in hub.neighbours[::2])))
    runs = ways_across(lattice, lattice.board.road_sides)
    assert [lattice.centre(hub) in (run[0], run[-1]) for run in runs] == [True] * 3


def test_svg_steps_on_from_where_a_closed_curve_began():
    squares = Shape([Box(0, 0, 10, 10).corners, Box(100, 0, 10, 10).corners], Pen(), closed=True, smooth=True)
    picture = SvgWriter().picture([squares], Box(0, 0, 110, 10), "")
    assert 'd="m0 5q' in picture
    assert "zm100 0q" in picture


def test_guest_terrain_is_drawn_and_keyed_only_where_a_map_has_it():
    svg = SvgWriter()
    hexes = Hex.at(3, 3).neighbours
    sides = [Hexside.between(Hex.at(3, 3), hex) for hex in hexes]
    fields, obstacles = dict(zip(hexes, Field, strict=False)), dict(zip(sides, Obstacle, strict=False))
    features = {use: {hex} for hex, use in fields.items()} | {f"{kind}s": {side} for side, kind in obstacles.items()}
    features["treelines"] = {sides[-1]}
    farm = Board(5, 5, features=features)
    usual, full = ({entry.meaning: entry.marks for entry in terrain_key(board)} for board in (Board(5, 5), farm))
    assert len(full) - len(usual) == len(Field) + len(Obstacle) + 1
    assert {"Ploughed (G6)", "Treeline (G6)", "Compound wall (G5)"} <= full.keys() - usual.keys()
    assert len({svg.picture(marks, SAMPLE, "") for marks in full.values()}) == len(full)
