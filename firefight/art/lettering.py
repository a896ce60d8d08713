"""Hex numbers, heights and place names."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import pygame

from firefight.art import layout
from firefight.art.fonts import font
from firefight.art.palette import Colour, Palette, blend
from firefight.art.patch import Patch
from firefight.board.hexes import Direction, Hex
from firefight.board.terrain import Board

_SMALLEST_NUMBERS = 25
_SMALLEST_HEIGHTS = 40
_SMALLEST_NAMES = 9
_BELOW_COUNTER = 0.6
_UPWARDS = (Direction.NW, Direction.N, Direction.NE)


class Lettering:
    def __init__(self, board: Board, palette: Palette) -> None:
        self._board, self._palette = board, palette
        self._names = sorted(board.names.items())
        self._drawn_sides = board.road_sides.union(
            board.trail_sides,
            board.rivers,
            board.streams,
            board.bridges,
            board.defilade,
            board.treelines,
            board.obstacles,
        )

    def paint_numbers(self, patch: Patch) -> Iterator[None]:
        """Each hex's number at its top, followed close up by its level."""
        if patch.scale < _SMALLEST_NUMBERS:
            return
        size = round(6.3 + 0.095 * patch.scale)
        for hex in layout.hexes_in(self._board, patch.box):
            x, y = layout.centre(hex)
            inset = layout.HALF_HEIGHT - 0.04 - 0.58 * size / patch.scale
            level = self._board.level(hex)
            text = f"{hex} {level:+}" if level and patch.scale >= _SMALLEST_HEIGHTS else hex
            patch.stamp(self._small_print(hex, text, font(size)), (x, y - inset))
            yield

    def paint_names(self, patch: Patch) -> Iterator[None]:
        for label, (x, y) in self.names_at(patch.scale):
            if patch.area.top - 2 * label.height < y * patch.scale < patch.area.bottom + 2 * label.height:
                patch.stamp(label, (x, y))
                yield

    def names_at(self, scale: float) -> Iterator[tuple[pygame.Surface, layout.Point]]:
        """Each place name, and where its middle lies."""
        if scale < _SMALLEST_NAMES:
            return
        size = round(9 + 0.17 * scale)
        left, top, width, height = layout.extent(self._board)
        for hex, name in self._names:
            if name:
                (x, y), em = layout.centre(hex), size / scale
                label = _name(name, size, hex in self._board.town, self._palette)
                half = min(label.width / scale, width) / 2
                x = min(max(x, left + half), left + width - half)
                yield label, (x, min(y + _BELOW_COUNTER + 0.45 * em, top + height - 0.4 * em))

    def _small_print(self, hex: Hex, text: str, face: pygame.font.Font) -> pygame.Surface:
        """A halo is slow, so only a number with something drawn under it gets one."""
        board, palette = self._board, self._palette
        by_trees = any(near in board.woods for near in (hex, *map(hex.neighbour, _UPWARDS)))
        if not (by_trees or hex in board.town or hex in board.fields or hex.side(Direction.N) in self._drawn_sides):
            return face.render(text, True, blend(palette.number, palette.text, 0.4 if board.level(hex) else 0))
        halo = blend(palette.woods, palette.paper, 0.65) if hex in board.woods else palette.verge
        return _haloed(text, face, blend(palette.number, palette.text, 0.5), halo, 1)


@lru_cache(maxsize=128)
def _name(text: str, size: int, is_town: bool, palette: Palette) -> pygame.Surface:
    """Towns are upright and natural features italic, as a survey has them."""
    return _haloed(text, font(size, bold=True, italic=not is_town), palette.text, palette.paper, 2 if size > 13 else 1)


def _haloed(text: str, face: pygame.font.Font, colour: Colour, halo: Colour, reach: int) -> pygame.Surface:
    glow = face.render(text, True, halo)
    label = pygame.Surface((glow.width + 2 * reach, glow.height + 2 * reach), pygame.SRCALPHA)
    shifts = range(-reach, reach + 1)
    label.fblits([(glow, (reach + x, reach + y)) for x in shifts for y in shifts if x * x + y * y <= reach * reach + 1])
    label.blit(face.render(text, True, colour), (reach, reach))
    return label
