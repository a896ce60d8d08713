"""Drawing counters. The USSR's have cut corners and a dark foot, so that colour is never the only sign of a side."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from firefight.art.fonts import font
from firefight.client.overlay.silhouettes import silhouette
from firefight.client.ui.style import INK, SIDE_COLOURS, TEXT, WHITE, Colour
from firefight.client.ui.text import write
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.seat.counters import silhouette_of
from firefight.seat.pieces import Piece

if TYPE_CHECKING:
    # The menu shows counters, and should not wait for all the map's art.
    from firefight.client.overlay.canvas import Canvas

_OVERSAMPLE = 3
_ROOM_FOR_TYPE = 46
_ROOM_FOR_PICTURE = 20
_ROOM_FOR_ID = 11


def _draw_shape(surface: pygame.Surface, side: Side, fill: Colour | pygame.Color, area: pygame.Rect) -> None:
    if side is Side.US:
        pygame.draw.rect(surface, fill, area, border_radius=area.width // 6)
    else:
        cut, (left, top), (right, bottom) = area.width * 0.19, area.topleft, (area.right - 1, area.bottom - 1)
        upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
        pygame.draw.polygon(surface, fill, [*upper, *[(x, top + bottom - y) for x, y in reversed(upper)]])


@lru_cache(maxsize=64)
def _blank(side: Side, size: int, spent: bool) -> pygame.Surface:
    large = pygame.Surface((size * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    colour = pygame.Color(SIDE_COLOURS[side]).lerp((96, 100, 108), 0.55 if spent else 0)
    rim = max(_OVERSAMPLE, large.width // 36)
    for inset, fill in ((0, INK), (rim, colour.lerp(WHITE, 0.45)), (2 * rim, colour)):
        _draw_shape(large, side, fill, large.get_rect().inflate(-2 * inset, -2 * inset))
    if side is Side.USSR:
        # In greyscale the two colours are alike, and a small counter's corners are easily hidden.
        large.fill((135, 135, 135), (0, large.height * 0.58, *large.size), pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=512)
def counter_face(
    side: Side, size: int, spent: bool = False, shape: str = "", name: str = "?", kind: str = ""
) -> pygame.Surface:
    """With no shape it is face down."""
    face = _blank(side, size, spent).copy()
    middle = size / 2
    if size < _ROOM_FOR_ID:
        return face
    if not shape:
        write(face, name, font(round(size * 0.56), bold=True), WHITE, center=(middle, middle))
        return face
    roomy = size >= _ROOM_FOR_TYPE
    picture = silhouette(shape, 2 * round(size * (0.32 if roomy else 0.36)))
    if size >= _ROOM_FOR_PICTURE:
        face.blit(picture, picture.get_rect(center=(middle, size * (0.47 if roomy else 0.3))))
    if roomy:
        write(face, kind, font(round(size * 0.19), bold=True), TEXT, width=size - 6, center=(middle, size * 0.18))
    height = max(9, round(size * (0.28 if roomy else 0.39)))
    while height > 7 and font(height, bold=True).size(name)[0] > size * 0.84:
        height -= 1
    down = 0.79 if roomy else 0.7
    write(face, name, font(height, bold=True), WHITE, width=size, center=(middle, size * down))
    return face


def face_of(view: View, unit: Unit, size: int, spent: bool = False) -> pygame.Surface:
    kind = unit.type.short or unit.type_id.upper()
    return counter_face(unit.side, size, spent, silhouette_of(unit, view.tables), unit.id, kind)


def window_icon() -> pygame.Surface:
    icon = _blank(Side.US, 64, False).copy()
    icon.blit(silhouette("tank", 52), (6, 17))
    return icon


def draw_counter(canvas: Canvas, view: View, piece: Piece, area: pygame.Rect) -> None:
    unit = piece.unit
    face = face_of(view, unit, area.width, piece.spent) if unit else counter_face(piece.side, area.width, piece.spent)
    canvas.surface.blit(face, area)


def draw_halo(canvas: Canvas, area: pygame.Rect, side: Side, colour: Colour, width: float = 3) -> None:
    halo = _halo(side, area.width, min(canvas.px(width), ceil(area.width * width / 30)), colour)
    canvas.surface.blit(halo, halo.get_rect(center=area.center))


@lru_cache(maxsize=32)
def _halo(side: Side, size: int, width: int, colour: Colour) -> pygame.Surface:
    outer = size + 2 * width + 2
    large = pygame.Surface((outer * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    _draw_shape(large, side, INK, large.get_rect())
    _draw_shape(large, side, colour, large.get_rect().inflate(-2 * _OVERSAMPLE, -2 * _OVERSAMPLE))
    return pygame.transform.smoothscale(large, (outer, outer))


def draw_wreck(canvas: Canvas, view: View, unit: Unit) -> None:
    """The USSR's is framed in a diamond."""
    centre, width = canvas.at(unit.hex), 2 * round(max(canvas.px(9), canvas.radius * 0.42))
    hulk = silhouette(silhouette_of(unit, view.tables), width).copy()
    hulk.fill((150, 150, 156) if canvas.night else (58, 54, 52), special_flags=pygame.BLEND_RGB_MULT)
    if unit.side is Side.USSR:
        corners = [centre + Vector2(0.66 * width, 0).rotate(90 * corner) for corner in range(5)]
        canvas.stroke(corners, SIDE_COLOURS[unit.side], max(2, width / 16), WHITE)
    canvas.surface.blit(hulk, hulk.get_rect(center=centre))
    for slant in (1, -1):
        arm = Vector2(0.3, 0.3 * slant) * width
        canvas.stroke([centre - arm, centre + arm], SIDE_COLOURS[unit.side], max(2, width / 11), WHITE)
