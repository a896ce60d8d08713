"""Paints any patch of the sheet at any scale, layer upon layer."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from firefight.art import margin, shapes, symbols
from firefight.art.features import Features
from firefight.art.ground import Ground
from firefight.art.lettering import Lettering
from firefight.art.palette import DAY, NIGHT
from firefight.art.patch import Patch
from firefight.art.trees import Trees
from firefight.art.underlay import Underlay
from firefight.board.terrain import Board


class Painter:
    def __init__(self, board: Board, night: bool = False, underlay: Underlay | None = None) -> None:
        self._board, self._night, self._underlay = board, night, underlay
        self.palette = NIGHT if night else DAY
        self._features = Features(board, self.palette)
        self._ground = Ground(board, self.palette, Trees(self.palette, self._features))
        self._lettering = Lettering(board, self.palette)

    def steps(self, patch: Patch, numbered: bool = True) -> Iterator[None]:
        """Paint a patch in steps of a millisecond or so, between which the caller may stop to show a frame."""
        margin.paint(patch, self._board, self.palette)
        area = patch.area.clip(margin.terrain_pixels(self._board, patch.scale))
        if not area:
            return
        terrain, underlay = patch.part(area), self._underlay
        if not (underlay and underlay.hides(terrain.box)):
            yield from self._paint_terrain(terrain, numbered)
        if underlay:
            underlay.paint(terrain, self._night)
            yield

    def _paint_terrain(self, terrain: Patch, numbered: bool) -> Iterator[None]:
        yield from self._ground.paint(terrain)
        yield
        yield from self._features.paint(terrain)
        yield
        if numbered:
            yield from self._lettering.paint_numbers(terrain)
        yield from self._lettering.paint_names(terrain)

    def paint(self, patch: Patch, numbered: bool = True) -> None:
        for _ in self.steps(patch, numbered):
            pass


@lru_cache(maxsize=8)
def _painter(board: Board, night: bool, underlay: Underlay | None) -> Painter:
    return Painter(board, night, underlay)


def jpeg_of(
    board: Board, night: bool, scale: float, area: tuple[int, int, int, int], underlay: Underlay | None = None
) -> bytes:
    """A picture of these pixels of the sheet."""
    painter, patch, file = _painter(board, night, underlay), Patch.blank(pygame.Rect(area), scale), io.BytesIO()
    patch.surface.fill(painter.palette.table)
    painter.paint(patch)
    pygame.image.save(patch.surface, file, "jpg")
    return file.getvalue()


def draw_bridge(
    surface: pygame.Surface,
    ends: tuple[pygame.Vector2, pygame.Vector2],
    scale: float,
    laid: bool = False,
    night: bool = False,
) -> None:
    """Draw a bridge across the hexside whose corners are at these pixels."""
    start, end = ends
    picture = _bridge_picture(round((end - start).as_polar()[1]) % 180, round(scale, 1), laid, night)
    x, y = (start + end) / 2
    surface.blit(picture, picture.get_rect(center=(round(x), round(y))), special_flags=pygame.BLEND_PREMULTIPLIED)


@lru_cache(maxsize=24)
def _bridge_picture(degrees: int, scale: float, laid: bool, night: bool) -> pygame.Surface:
    half = math.ceil(symbols.BRIDGE_REACH * scale) + 1
    area = pygame.Rect(-half, -half, 2 * half, 2 * half)
    patch = Patch(pygame.Surface(area.size, pygame.SRCALPHA), area, scale)
    start, end = shapes.Frame((0, 0), math.radians(degrees)).points((-0.5, 0), (0.5, 0))
    symbol = symbols.laid_bridge if laid else symbols.bridge
    for _ in shapes.draw(patch, symbol((start, end), NIGHT if night else DAY)):
        pass
    return patch.surface
