"""G6's fields. Each kind has a lightness and a pattern of its own, and the pattern coarsens rather than blurs."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Iterator

import numpy as np

from firefight.art import inks
from firefight.art.fields import Floats, Region, lattice, scatter
from firefight.art.palette import Colour, Palette, blend
from firefight.art.patch import Patch
from firefight.board import Board
from firefight.board import Field as Use

Pattern = Callable[[Patch, Colour, Colour], Iterator[tuple[Colour, Floats]]]
"""From a field's colour and its ink, the washes that make up its texture."""

_HEADLAND = 0.05
"""The bare strip between one field and the next."""
_OPACITY = 0.86
"""The tint of the hill beneath still shows."""
_SMALLEST_PATTERNS = 4


class Farmland:
    def __init__(self, board: Board, palette: Palette) -> None:
        self._palette = palette
        sown = {use: {hex: 1 for hex, grown in board.fields.items() if grown is use} for use in Use}
        self._regions = {
            use: Region(lattice(board, hexes) - 0.5, spread=0.62, clearance=0.45)
            for use, hexes in sown.items()
            if hexes
        }

    def paint(self, patch: Patch, wobble: Floats) -> Generator[None, None, Floats | None]:
        """Returns how much of each pixel is ploughed, where a dark line would pass for a furrow."""
        xs, ys = patch.axes(extra=1)
        ploughed = None
        for use, region in self._regions.items():
            if region.misses(xs, ys):
                continue
            colour, ink = getattr(self._palette, use)
            is_wild = use is Use.SCRUB
            depth = inks.pixels_inside(region.sample(xs, ys) - _HEADLAND + (0.09 if is_wild else 0.008) * wobble)
            cover = inks.filled(depth)
            if use is Use.PLOUGHED:
                ploughed = cover
            inks.wash(patch, colour, _OPACITY * cover)
            yield
            for shade, opacity in _PATTERNS[use](patch, colour, ink) if patch.scale >= _SMALLEST_PATTERNS else ():
                inks.wash(patch, shade, opacity * cover)
                yield
            inks.wash(patch, ink, (0.4 if is_wild else 0.7) * inks.outlined(depth, 0.45 + 0.012 * patch.scale))
            yield
        return ploughed


def _pitch(patch: Patch, units: float, least_pixels: float) -> float:
    """In pixels. It doubles as the map shrinks, so that what is left of a pattern keeps its place."""
    pixels = units * patch.scale
    return float(pixels * 2 ** max(0, math.ceil(math.log2(least_pixels / pixels))))


def _from_lines(patch: Patch, degrees: float, pitch: float) -> Floats:
    """Each pixel's signed distance from the nearest of some parallel lines."""
    xs, ys = (axis * (patch.scale / pitch) for axis in patch.axes())
    angle = math.radians(degrees)
    turns = (ys * math.cos(angle) % 1).astype(np.float32)[:, None] - (xs * math.sin(angle) % 1).astype(np.float32)
    distances: Floats = (turns - np.rint(turns)) * pitch
    return distances


def _from_plants(patch: Patch, pitch: float, salt: int) -> tuple[Floats, Floats, Floats]:
    """One plant stands in each square. Gives each pixel's offset from its plant, in squares, and the plant's luck."""
    xs, ys = (axis * (patch.scale / pitch) for axis in patch.axes())
    columns, rows = np.floor(xs).astype(int), np.floor(ys).astype(int)
    squares = np.arange(columns[0], columns[-1] + 1), np.arange(rows[0], rows[-1] + 1)
    across, down, luck = (
        scatter(*squares, salt + number).take(rows - rows[0], 0).take(columns - columns[0], 1) for number in range(3)
    )
    return (
        (xs - columns - 0.3).astype(np.float32)[None, :] - 0.4 * across,
        (ys - rows - 0.3).astype(np.float32)[:, None] - 0.4 * down,
        luck,
    )


def _furrows(patch: Patch, colour: Colour, ink: Colour) -> Iterator[tuple[Colour, Floats]]:
    pitch = _pitch(patch, 0.15, 3.4)
    offset = _from_lines(patch, 30, pitch)
    yield blend(colour, (255, 244, 220), 0.3), 0.6 * inks.outlined(offset - 0.3 * pitch, 0.2 * pitch)
    yield ink, 0.6 * inks.outlined(offset, 0.3 * pitch)


def _rows(patch: Patch, colour: Colour, ink: Colour) -> Iterator[tuple[Colour, Floats]]:
    pitch = _pitch(patch, 0.22, 4.4)
    across, along = _from_lines(patch, -30, pitch), _from_lines(patch, 60, 0.62 * pitch)
    yield ink, 0.22 * inks.outlined(across, 0.4 * pitch)
    yield ink, 0.75 * inks.filled(0.17 * pitch - np.hypot(across, 0.8 * along))


def _tufts(patch: Patch, colour: Colour, ink: Colour) -> Iterator[tuple[Colour, Floats]]:
    """Three blades from one root, as a survey sheet marks rough pasture."""
    pitch = _pitch(patch, 0.5, 9)
    across, down, luck = _from_plants(patch, pitch, salt=11)
    across, up = np.abs(across) * pitch, (0.14 - down) * pitch
    blades = np.minimum(across, np.abs(0.82 * across - 0.57 * up))
    length = inks.filled((0.24 + 0.1 * luck) * pitch - np.hypot(across, up)) * inks.filled(up)
    yield ink, 0.8 * inks.outlined(blades, 0.5 + 0.02 * pitch) * length * (luck > 0.15)


def _bushes(patch: Patch, colour: Colour, ink: Colour) -> Iterator[tuple[Colour, Floats]]:
    for units, least_pixels, salt in ((0.23, 5, 21), (0.47, 7, 31)):
        pitch = _pitch(patch, units, least_pixels)
        across, down, luck = _from_plants(patch, pitch, salt)
        radius = (0.1 + 0.15 * luck) * (1 + 0.1 * np.sin(5 * np.arctan2(down, across) + 40 * luck))
        grows = luck > 0.3
        yield ink, 0.9 * inks.filled((radius - np.hypot(across, down)) * pitch) * grows
        lit = 0.62 * radius - np.hypot(across + 0.22 * radius, down + 0.22 * radius)
        yield blend(ink, colour, 0.45), inks.filled(lit * pitch - 0.3) * grows


_PATTERNS: dict[Use, Pattern] = {Use.SCRUB: _bushes, Use.CROPS: _rows, Use.PLOUGHED: _furrows, Use.FALLOW: _tufts}
