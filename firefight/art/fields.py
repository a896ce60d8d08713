"""Smooth functions over the map, which let hills and woods flow across hexes and stay sharp at any zoom.

Each is a sum of bell curves on a lattice. A bell is a curve in x times a curve in y, so a whole patch of pixels
costs two small matrix products. Arrays are indexed [y, x].
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firefight.art.layout import COLUMN_STEP, HALF_HEIGHT
from firefight.board.hexes import Hex
from firefight.board.terrain import Board

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

_PAD = 8
"""Lattice points past each edge of the map, so that terrain runs off the sheet instead of fading."""
_REACH = 3.6
"""A bell ends this many spreads from its middle."""
_FITTING_ROUNDS = 8


def scatter(columns: Integers, rows: Integers, salt: int) -> Floats:
    """A fixed number from 0 to 1 for every row and column, with no pattern to see."""
    mixed = (columns[None, :] * 73_856_093 + rows[:, None] * 19_349_663 + salt * 83_492_791).astype(np.uint32)
    for factor in (0x7FEB352D, 0x846CA68B):
        mixed = (mixed ^ (mixed >> np.uint32(16))) * np.uint32(factor)
    return (mixed >> np.uint32(8)).astype(np.float32) / np.float32(1 << 24)


def noise(xs: Floats, ys: Floats, wavelength: float, salt: int) -> Floats:
    """Gentle bumps, within about 1 of zero."""
    spread = 0.55 * wavelength
    columns, rows = _near(xs, wavelength, spread), _near(ys, wavelength, spread)
    return _summed(
        _bells(ys, rows, wavelength, spread),
        2 * scatter(columns, rows, salt) - 1,
        _bells(xs, columns, wavelength, spread),
    )


def lattice(board: Board, values: Mapping[Hex, int]) -> Floats:
    """Values by doubled coordinates, 0 unless given, with the edge hexes repeated outwards."""
    table = np.zeros((board.rows + 1, board.columns + 1), np.float32)
    for hex, value in values.items():
        if hex in board:
            table[hex.row, hex.column] = value
    columns = np.arange(-_PAD, board.columns + _PAD + 1).clip(1, board.columns)
    rows = (np.arange(-_PAD, 2 * board.rows + _PAD + 2) // 2).clip(1, board.rows)
    return table.take(rows, axis=0).take(columns, axis=1)


class Field:
    """A lattice of hex values, blurred over about ``spread`` world units."""

    def __init__(self, values: Floats, spread: float) -> None:
        self._spread = spread
        height, width = values.shape
        is_centre = np.add.outer(np.arange(height), np.arange(width)) % 2 == 1
        hex_area = 2 * COLUMN_STEP * HALF_HEIGHT
        self._shares = is_centre * np.float32(hex_area / (math.tau * spread**2))
        self._weights: Floats = values * self._shares

    def sample(self, xs: Floats, ys: Floats) -> Floats:
        columns, rows, weights = self._window(xs, ys)
        down, across = _bells(ys, rows, HALF_HEIGHT, self._spread), _bells(xs, columns, COLUMN_STEP, self._spread)
        return _summed(down, weights, across)

    def _window(self, xs: Floats, ys: Floats) -> tuple[Integers, Integers, Floats]:
        height, width = self._weights.shape
        columns, rows = _near(xs, COLUMN_STEP, self._spread), _near(ys, HALF_HEIGHT, self._spread)
        return (
            columns,
            rows,
            self._weights[np.ix_((rows + _PAD).clip(0, height - 1), (columns + _PAD).clip(0, width - 1))],
        )


class Region(Field):
    """Positive over the hexes with positive values and negative over the rest; its outline is where it is zero.

    Blurring alone would swallow a lone hex, so weights are raised until every centre is ``clearance`` from zero.
    """

    def __init__(self, values: Floats, spread: float, clearance: float) -> None:
        super().__init__(values, spread)
        signs = np.sign(values)
        for _ in range(_FITTING_ROUNDS):
            at_centres = _blurred(_blurred(self._weights, HALF_HEIGHT, spread, 0), COLUMN_STEP, spread, 1)
            self._weights += 1.4 * self._shares * signs * np.maximum(clearance - signs * at_centres, 0)

    def misses(self, xs: Floats, ys: Floats) -> bool:
        return bool(self._window(xs, ys)[2].max() <= 0)

    def covers(self, xs: Floats, ys: Floats) -> bool:
        return bool(self._window(xs, ys)[2].min() >= 0)


def _near(positions: Floats, step: float, spread: float) -> Integers:
    """The lattice lines whose bells reach these ascending positions."""
    reach = _REACH * spread
    return np.arange(math.ceil((positions[0] - reach) / step), math.floor((positions[-1] + reach) / step) + 1)


def _bells(positions: Floats, lines: Integers, step: float, spread: float) -> Floats:
    distances = ((positions[None, :] - step * lines[:, None]) / spread).astype(np.float32)
    heights: Floats = np.maximum(np.exp(-(distances**2) / 2) - math.exp(-(_REACH**2) / 2), 0)
    return heights


def _summed(down: Floats, weights: Floats, across: Floats) -> Floats:
    # einsum rather than @: waking the linear algebra library's threads can cost a whole frame.
    total: Floats = np.einsum("yc,cx->yx", np.einsum("ry,rc->yc", down, weights), across)
    return total


def _blurred(weights: Floats, step: float, spread: float, axis: int) -> Floats:
    total = weights.copy()
    for offset in range(1, math.floor(_REACH * spread / step) + 1):
        share = math.exp(-((offset * step / spread) ** 2) / 2)
        total += share * (np.roll(weights, offset, axis) + np.roll(weights, -offset, axis))
    return total
