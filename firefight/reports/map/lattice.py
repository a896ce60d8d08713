"""Where each hex lies. Map units make a hex 100 across its flats, with the map's top left corner at 0."""

from cmath import rect
from collections.abc import Iterator
from math import ceil, floor, sqrt, tau

from hexalattice.hexalattice import create_hex_grid

from firefight.board import Board, Direction, Hex, Place
from firefight.reports.drawing.marks import Box

ACROSS = 100
RADIUS = ACROSS / sqrt(3)
COLUMN_PITCH = 1.5 * RADIUS
CORNERS = tuple(rect(RADIUS, (step - 2) * tau / 6) for step in range(6))
"""From a hex's centre, clockwise. Side ``n`` runs from corner ``n`` to the next."""

_BEYOND = 8
"""Hexes kept past each edge, for terrain that runs off the map. An even number keeps even columns low."""


def turned_to(direction: Direction) -> complex:
    """The factor that turns something drawn facing north."""
    return rect(1, direction.number * tau / 6)


class Lattice:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._rows = board.rows + 2 * _BEYOND
        # hexalattice shifts every second row of pointy-topped hexes, so its rows are our columns and its x our y.
        grid, _ = create_hex_grid(
            nx=self._rows, ny=board.columns + 2 * _BEYOND, min_diam=ACROSS, align_to_origin=False, do_plot=False
        )
        centres = grid[:, 1] + 1j * grid[:, 0]
        first = centres[_BEYOND * self._rows + _BEYOND]
        self._centres: list[complex] = (centres - first + complex(RADIUS, ACROSS / 2)).tolist()
        height = ACROSS * (board.rows + (0.5 if board.columns > 1 else 0))
        self.frame = Box(0, 0, COLUMN_PITCH * (board.columns - 1) + 2 * RADIUS, height)

    def centre(self, hex: Hex) -> complex:
        # A shell can scatter further off the map than the lattice goes.
        column = min(max(hex.column, 1 - _BEYOND), self.board.columns + _BEYOND)
        row = min(max(hex.row, 1 - _BEYOND), self.board.rows + _BEYOND)
        return self._centres[(column - 1 + _BEYOND) * self._rows + row - 1 + _BEYOND]

    def middle(self, place: Place) -> complex:
        """Of a hex or a hexside."""
        return sum(map(self.centre, place.hexes)) / len(place.hexes)

    def corners(self, hex: Hex, share: float = 1) -> list[complex]:
        centre = self.centre(hex)
        return [centre + corner * share for corner in CORNERS]

    def hexes_in(self, view: Box) -> Iterator[Hex]:
        """Every hex that reaches into the view, whether on the map or not."""
        columns = range(floor((view.left - RADIUS) / COLUMN_PITCH) + 1, ceil((view.right - RADIUS) / COLUMN_PITCH) + 2)
        rows = range(floor(view.top / ACROSS), ceil(view.bottom / ACROSS) + 1)
        return (Hex.at(column, row) for column in columns for row in rows)

    def nearest_on_map(self, hex: Hex) -> Hex:
        return Hex.at(min(max(hex.column, 1), self.board.columns), min(max(hex.row, 1), self.board.rows))
