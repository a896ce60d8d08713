"""The guest rules' ground in the window's map."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from firefight.art import layout
from firefight.art.painter import Painter
from firefight.art.patch import Patch, pixels_of
from firefight.board import Board, Direction, Field, Hex, Obstacle

MIDDLE = Hex.at(3, 3)
SIDE = MIDDLE.side(Direction.SE)
AREAS = {use: Board(5, 5, features={use: {MIDDLE}}) for use in Field} | {
    "woods": Board(5, 5, woods=frozenset({MIDDLE}))
}
LINES = {kind: Board(5, 5, features={f"{kind}s": {SIDE}}) for kind in Obstacle} | {
    "treelines": Board(5, 5, features={"treelines": {SIDE}}),
    **{name: Board(5, 5, **{name: frozenset({SIDE})}) for name in ("defilade", "streams")},
}


def greys(board, scale, night):
    x, y = layout.centre(MIDDLE)
    patch = Patch.blank(pixels_of((x - 1.5, y - 1.5, 3, 3), scale), scale)
    Painter(board, night).paint(patch, numbered=False)
    return pygame.surfarray.array_red(pygame.transform.grayscale(patch.surface)).astype(int)


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("scale", [7, 20, 60])
@pytest.mark.parametrize("boards", [AREAS, LINES], ids=["areas", "lines"])
def test_each_kind_differs_from_the_others_in_greyscale(boards, scale, night):
    pictures = {name: greys(board, scale, night) for name, board in (boards | {"clear": Board(5, 5)}).items()}
    for one, other in combinations(pictures, 2):
        square_units = (np.abs(pictures[one] - pictures[other]) > 12).sum() / scale**2
        assert square_units > (0.15 if boards is AREAS else 0.04), (one, other)


@pytest.mark.parametrize("scale", [11, 47])
def test_fields_and_boundaries_meet_across_patches(scale):
    fields = {use: {hex for hex in Board(5, 5) if hex.row % 4 == row} for row, use in enumerate(Field)}
    sides = [MIDDLE.side(direction) for direction in Direction]
    obstacles = {f"{kind}s": {side} for side, kind in zip(sides, Obstacle, strict=False)}
    board = Board(5, 5, features=fields | obstacles | {"treelines": set(sides[4:])})
    area, painter = pixels_of(layout.extent(board), scale), Painter(board)
    whole, halves = Patch.blank(area, scale), Patch.blank(area, scale)
    painter.paint(whole, numbered=False)
    for half in (area.move_to(width=area.width // 2), area.move(area.width // 2, 0).clip(area)):
        painter.paint(halves.part(half), numbered=False)
    one, other = (pygame.surfarray.array3d(patch.surface).astype(int) for patch in (whole, halves))
    assert (np.abs(one - other).max(axis=2) > 8).sum() <= 4
