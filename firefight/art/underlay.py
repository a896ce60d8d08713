"""A picture of the map, lined up with the hexes and laid over the painted ground."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from firefight.art import layout
from firefight.art.layout import Box, Point
from firefight.art.patch import Patch
from firefight.board import Hex
from firefight.engine.scenario import Picture
from firefight.files.locks import Stamp, stamp_of
from firefight.files.pictures import BadPicture, path_of, read_picture

Matrix = NDArray[np.float64]
"""Takes (x, y, 1) from one plane to another, as a camera would."""

MOST_ANCHORS = 4
_MOST_STRETCH = 1.6
_SMALLEST_HEX = 2.0
_SMALLEST_COPY = 64
_MOONLIGHT = (92, 108, 156)


def fitted(anchors: Mapping[Hex, Point]) -> Matrix:
    """From the world to the picture's pixels. Raises ``BadPicture``.

    Two hexes give its place, size and turn, a third its stretch and skew, and a fourth a photograph's perspective.
    """
    if not 2 <= len(anchors) <= MOST_ANCHORS:
        raise BadPicture(f"It must be lined up by two to {MOST_ANCHORS} hexes.")
    pairs = [(layout.centre(hex), pixel) for hex, pixel in anchors.items()]
    if len(pairs) == 2:
        # A third corner, at a right angle in both planes, leaves no room for stretch.
        (one, first), (other, second) = pairs
        pairs.append((_square_to(one, other), _square_to(first, second)))
    rows = [
        row
        for (x, y), (u, v) in pairs
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    equations = np.array(rows)[:, : 2 * len(pairs)]
    if np.linalg.matrix_rank(equations) < len(rows):
        raise BadPicture("Three of those hexes are in a line. Choose them near different corners of the map.")
    solved = np.linalg.solve(equations, np.ravel([pixel for _, pixel in pairs]))
    matrix = np.append(solved, [1] if len(pairs) == MOST_ANCHORS else [0, 0, 1]).reshape(3, 3)
    for point, _ in pairs[: len(anchors)]:
        _require_hex_shape(matrix, point)
    return matrix


def _square_to(one: Point, other: Point) -> Point:
    return one[0] - (other[1] - one[1]), one[1] + (other[0] - one[0])


def _require_hex_shape(matrix: Matrix, point: Point) -> None:
    here, east, south = mapped(matrix, np.add(point, [(0, 0), (1, 0), (0, 1)]))
    steps = np.array([east - here, south - here])
    if not np.isfinite(steps).all() or (sizes := np.linalg.svd(steps, compute_uv=False))[0] < _SMALLEST_HEX:
        raise BadPicture("Those points are too close together. Choose hexes far apart, and check their numbers.")
    if np.linalg.det(steps) <= 0 or sizes[0] > _MOST_STRETCH * sizes[1]:
        raise BadPicture("That would pull the hexes out of shape. Check their numbers: the column comes first.")


def mapped(matrix: Matrix, points: NDArray[np.float64]) -> NDArray[np.float64]:
    seen = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    with np.errstate(all="ignore"):
        return np.asarray(seen[:, :2] / seen[:, 2:])


def inverse(matrix: Matrix) -> Matrix:
    return np.asarray(np.linalg.inv(matrix), dtype=np.float64)


def scaling(factor: float, left: float = 0, top: float = 0) -> Matrix:
    return np.array([[factor, 0, left], [0, factor, top], [0, 0, 1]])


class Scan:
    """A picture with copies at half, a quarter and so on of its size, which keep it smooth when it is drawn small."""

    def __init__(self, image: Image.Image, reduction: float) -> None:
        self.size = image.width / reduction, image.height / reduction
        self._reduction, self._copies = reduction, [image]
        while min(self._copies[-1].size) > _SMALLEST_COPY:
            self._copies.append(self._copies[-1].reduce(2))

    def drawn(self, size: tuple[int, int], to_picture: Matrix) -> pygame.Surface:
        """A surface whose pixels are taken from where the matrix says. Beyond the picture it is transparent."""
        here, beside = mapped(to_picture, np.array([(0, 0), (1, 0)]) + np.array(size) / 2)
        step = np.nan_to_num(np.hypot(*(beside - here))) * self._reduction
        level = int(np.clip(np.log2(max(step, 1)) + 0.3, 0, len(self._copies) - 1))
        matrix = scaling(self._reduction / 2**level) @ to_picture
        terms, copy = tuple((matrix / matrix[2, 2]).ravel()[:8]), self._copies[level]
        image = copy.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)
        image.putalpha(self._reach(size, matrix, copy.size))
        return pygame.image.frombytes(image.tobytes(), size, "RGBA")

    @staticmethod
    def _reach(size: tuple[int, int], matrix: Matrix, limits: tuple[int, int]) -> Image.Image:
        """White where the picture is, found by drawing a single white pixel stretched to its size."""
        to_dot = np.diag([1 / limits[0], 1 / limits[1], 1]) @ matrix
        terms = tuple((to_dot / to_dot[2, 2]).ravel()[:8])
        return Image.new("L", (1, 1), 255).transform(size, Image.Transform.PERSPECTIVE, terms)


def scan_of(picture: Picture) -> Scan:
    """Raises ``BadPicture``."""
    path = path_of(picture)
    return _scan(path, stamp_of(path), picture.file)


@lru_cache(maxsize=1)
def _scan(path: Path, _: Stamp | None, name: str) -> Scan:
    return Scan(*read_picture(path, name))


@dataclass(frozen=True, eq=False)
class Underlay:
    scan: Scan
    matrix: Matrix
    strength: float = 1
    """From 0, for the painted ground alone, to 1, for the picture alone."""

    @staticmethod
    def of(picture: Picture) -> Underlay:
        """Raises ``BadPicture``."""
        return Underlay(scan_of(picture), fitted(picture.anchors))

    def hides(self, box: Box) -> bool:
        """Whether nothing that is painted there would show."""
        left, top, width, height = layout.grown(box, 0.1)
        corners = mapped(self.matrix, np.array([(x, y) for x in (left, left + width) for y in (top, top + height)]))
        return self.strength == 1 and bool(((corners >= 0) & (corners <= self.scan.size)).all())

    def paint(self, patch: Patch, night: bool) -> None:
        left, top, _, _ = patch.box
        surface = self.scan.drawn(patch.area.size, self.matrix @ scaling(1 / patch.scale, left, top))
        if night:
            surface.fill(_MOONLIGHT, special_flags=pygame.BLEND_RGB_MULT)
        surface.set_alpha(round(255 * self.strength))
        patch.surface.blit(surface)
