"""The edge of the sheet: a chequered neat line, column and row numbers, and the table beyond."""

from __future__ import annotations

import pygame

from firefight.art import layout
from firefight.art.fonts import font
from firefight.art.layout import BLEED, COLUMN_STEP, HALF_HEIGHT, MARGIN
from firefight.art.palette import Palette
from firefight.art.patch import Patch, pixels_of
from firefight.board.terrain import Board

_SMALLEST_FIGURES = 14
_BAND = 0.09


def terrain_pixels(board: Board, scale: float) -> pygame.Rect:
    """The part of the sheet within the neat line."""
    return pixels_of(layout.grown(layout.extent(board), BLEED), scale)


def paint(patch: Patch, board: Board, palette: Palette) -> None:
    """Paint all that lies outside the terrain, before the terrain is painted."""
    inner = terrain_pixels(board, patch.scale)
    if inner.contains(patch.area):
        return
    patch.surface.fill(palette.table)
    patch.fill(palette.paper, pixels_of(layout.sheet(board), patch.scale))
    if patch.scale < _SMALLEST_FIGURES:
        patch.fill(palette.number, inner.inflate(2, 2))
        return
    band = 2 * max(3, round(_BAND * patch.scale))
    patch.fill(palette.number, inner.inflate(band + 2, band + 2))
    _chequer(patch, board, palette, inner.inflate(band, band))
    patch.fill(palette.number, inner.inflate(2, 2))
    _number(patch, board, palette)


def _chequer(patch: Patch, board: Board, palette: Palette, outer: pygame.Rect) -> None:
    """Leave every other column and row white, so that the border doubles as a scale."""
    for column in range(1, board.columns + 1, 2):
        bar = pixels_of(((column - 0.5) * COLUMN_STEP, 0, COLUMN_STEP, 0), patch.scale)
        patch.fill(palette.paper, pygame.Rect(bar.left, outer.top, bar.width, outer.height))
    for row in range(1, board.rows + 1, 2):
        bar = pixels_of((0, (2 * row - 1) * HALF_HEIGHT, 0, 2 * HALF_HEIGHT), patch.scale)
        patch.fill(palette.paper, pygame.Rect(outer.left, bar.top, outer.width, bar.height).clip(outer))


def _number(patch: Patch, board: Board, palette: Palette) -> None:
    left, top, width, height = layout.grown(layout.extent(board), BLEED + (MARGIN + _BAND) / 2 + 0.01)
    columns = [(n, (n * COLUMN_STEP, y)) for n in range(1, board.columns + 1) for y in (top, top + height)]
    rows = [(n, (left, 2 * n * HALF_HEIGHT)) for n in range(1, board.rows + 1)]
    last_column_drop = (1 - board.columns % 2) * HALF_HEIGHT
    rows += [(n, (left + width, y + last_column_drop)) for n, (_, y) in rows]
    near = pygame.FRect(layout.grown(patch.box, 1))
    face = font(max(9, round(3.5 + 0.19 * patch.scale)))
    for number, place in columns + rows:
        if near.collidepoint(place):
            patch.stamp(face.render(f"{number:02}", True, palette.number), place)
