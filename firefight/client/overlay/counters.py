"""Drawing counters. The USSR's have cut corners and a dark foot, so that colour is never the only sign of a side."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Vector2

from firefight.art.fonts import font
from firefight.board import Direction
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.overlay.pieces import overlaps
from firefight.client.overlay.silhouettes import silhouette, silhouette_of
from firefight.client.ui.style import GOLD, INK, SIDE_COLOURS, TEXT, WARNING, WHITE, Colour
from firefight.client.ui.text import rendered, write
from firefight.engine.units import Action, Remark, Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.seat.pieces import Piece

_OVERSAMPLE = 3
_ROOM_FOR_TYPE = 46
_ROOM_FOR_WORDS = 40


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
    if not shape:
        write(face, name, font(round(size * 0.56), bold=True), WHITE, center=(middle, middle))
        return face
    roomy = size >= _ROOM_FOR_TYPE
    picture = silhouette(shape, 2 * round(size * (0.32 if roomy else 0.36)))
    face.blit(picture, picture.get_rect(center=(middle, size * (0.47 if roomy else 0.32))))
    if roomy:
        write(face, kind, font(round(size * 0.19), bold=True), TEXT, width=size - 6, center=(middle, size * 0.18))
    height = round(size * (0.28 if roomy else 0.39))
    while height > 8 and font(height, bold=True).size(name)[0] > size * 0.84:
        height -= 1
    write(face, name, font(height, bold=True), WHITE, width=size - 2, center=(middle, size * (0.79 if roomy else 0.73)))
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


def draw_facing(canvas: Canvas, area: pygame.Rect, facing: Direction, colour: Colour | None = None) -> None:
    fill, rim = (colour, INK) if colour else (TEXT, INK) if canvas.night else (INK, WHITE)
    dart, offset = _dart(area.width, facing, fill, rim)
    canvas.surface.blit(dart, dart.get_rect(center=area.center + offset))


@lru_cache(maxsize=96)
def _dart(size: int, facing: Direction, fill: Colour, rim: Colour) -> tuple[pygame.Surface, Vector2]:
    """The mark for a counter of that size, and where it lies from the counter's middle."""
    way, rim_width = toward(facing), max(1.2, size / 30)
    edge = size / 2 / max(abs(way.x), abs(way.y)) ** 0.7
    # The id is at the foot of the counter.
    ahead_of_edge = 0.16 if facing is Direction.S else 0.1
    side = round(size * 0.66 + 2 * rim_width)
    large = pygame.Surface((side * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill((*rim[:3], 0))
    # Notched, since a plain triangle points three ways at once.
    dart = [(0.24, 0), (-0.16, 0.24), (-0.05, 0), (-0.16, -0.24)]
    points = [(way * ahead + way.rotate(90) * aside) * size + Vector2(side / 2) for ahead, aside in dart]
    for angle in range(0, 360, 30):
        shift = Vector2(rim_width, 0).rotate(angle)
        pygame.draw.polygon(large, rim, [(point + shift) * _OVERSAMPLE for point in points])
    pygame.draw.polygon(large, fill, [point * _OVERSAMPLE for point in points])
    return pygame.transform.smoothscale(large, (side, side)), way * (edge + ahead_of_edge * size)


def draw_halo(canvas: Canvas, area: pygame.Rect, side: Side, colour: Colour, width: float = 3) -> None:
    halo = _halo(side, area.width, canvas.px(width), colour)
    canvas.surface.blit(halo, halo.get_rect(center=area.center))


@lru_cache(maxsize=32)
def _halo(side: Side, size: int, width: int, colour: Colour) -> pygame.Surface:
    outer = size + 2 * width + 2
    large = pygame.Surface((outer * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    _draw_shape(large, side, INK, large.get_rect())
    _draw_shape(large, side, colour, large.get_rect().inflate(-2 * _OVERSAMPLE, -2 * _OVERSAMPLE))
    return pygame.transform.smoothscale(large, (outer, outer))


def draw_badges(canvas: Canvas, piece: Piece, area: pygame.Rect, remarks: list[Remark]) -> None:
    """State below the counter, passengers and figures above it, and a tick once it has acted."""
    unit, size = piece.unit, round(max(min(canvas.px(9), area.width * 0.36), area.width * 0.2))
    facing = unit and unit.facing
    # Below and to the left of it is the id of the counter that it lies on.
    on_top = piece.place == 1 and overlaps(piece, canvas.radius, canvas.px)
    if piece.spent:
        corner = area.bottomright if facing is Direction.SW else area.bottomleft
        _tick(canvas, Vector2(area.topright if on_top else corner) - (0, 2), size * 0.55)
    if unit is None:
        return
    if states := _states(unit, remarks):
        # A badge that has no customary letters is spelt out wherever it stands alone.
        roomy = area.width >= canvas.px(_ROOM_FOR_WORDS) or any(remark.badge and not remark.short for remark in remarks)
        wordy = roomy and len(states) == 1 and piece.stack == 1
        text = " ".join(word if wordy else letters for word, letters in states)
        past_arrow = area.height * 0.44 * (unit.facing is Direction.S)
        if on_top:
            _badge(canvas, text, size, GOLD, midleft=(area.right - 4, area.bottom))
        else:
            _badge(canvas, text, size, GOLD, midtop=(area.centerx, area.bottom - 2 + past_arrow))
    if unit.passengers:
        x = area.right + size * 0.3 if facing is Direction.NW else area.left - size * 0.3
        _badge(canvas, f"+{len(unit.passengers)}", size, TEXT, center=(x, area.top + area.height * 0.3))
    if team := next((remark for remark in remarks if remark.counts_people), None):
        _figures(canvas, team, size, Vector2(area.left - size * 0.1, area.top + size * 0.2))
    if counts := [remark for remark in remarks if remark.figure and remark is not team]:
        _badge(
            canvas,
            "".join(remark.figure for remark in counts),
            size,
            WARNING if any(remark.low for remark in counts) else TEXT,
            bottomleft=(area.centerx + area.width * (0.24 if facing is Direction.N else 0), area.top + size // 3),
        )


def _states(unit: Unit, remarks: list[Remark]) -> list[tuple[str, str]]:
    flags = {
        ("SUPPR", "S"): unit.suppressed,
        ("NO GUN", "Kf"): unit.firepower_kill,
        ("IMMOB", "Km"): unit.mobility_kill,
    }
    states = [state for state, holds in flags.items() if holds]
    states += [(remark.badge, remark.letters) for remark in remarks if remark.badge]
    return states or ([("FIRED", "F")] if unit.action is Action.FIRED else [])


def _badge(canvas: Canvas, text: str, size: int, colour: Colour, **anchor: tuple[float, float]) -> None:
    picture = rendered(text, font(size, bold=True), colour)
    area = pygame.Rect(0, 0, picture.width + size // 2, round(size * 1.2)).move_to(**anchor)
    pygame.draw.rect(canvas.surface, INK, area, border_radius=size // 3)
    canvas.surface.blit(picture, picture.get_rect(center=area.center))


def _figures(canvas: Canvas, team: Remark, size: int, centre: Vector2) -> None:
    """A head and shoulders, and how many are fit."""
    colour = WARNING if team.low else TEXT
    picture = rendered(team.figure, font(size, bold=True), colour)
    area = pygame.Rect(0, 0, picture.width + round(size * 1.1), round(size * 1.2)).move_to(center=centre)
    pygame.draw.rect(canvas.surface, INK, area, border_radius=size // 3)
    neck = Vector2(area.x + size * 0.48, area.centery)
    pygame.draw.aacircle(canvas.surface, colour, neck - (0, size * 0.22), size * 0.15)
    shoulders = ((-0.14, 0.04), (0.14, 0.04), (0.24, 0.36), (-0.24, 0.36))
    canvas.polygon([neck + Vector2(point) * size for point in shoulders], colour)
    canvas.surface.blit(picture, picture.get_rect(midright=(area.right - size * 0.2, area.centery)))


def _tick(canvas: Canvas, centre: Vector2, radius: float) -> None:
    canvas.disc(centre, radius, INK, INK)
    canvas.stroke(
        [centre + Vector2(x, y) * radius for x, y in ((-0.6, 0), (-0.15, 0.5), (0.6, -0.5))], WHITE, max(2, radius / 3)
    )


def draw_wreck(canvas: Canvas, view: View, unit: Unit) -> None:
    centre, width = canvas.at(unit.hex), 2 * round(max(canvas.px(9), canvas.radius * 0.42))
    hulk = silhouette(silhouette_of(unit, view.tables), width).copy()
    hulk.fill((150, 150, 156) if canvas.night else (58, 54, 52), special_flags=pygame.BLEND_RGB_MULT)
    canvas.surface.blit(hulk, hulk.get_rect(center=centre))
    for slant in (1, -1):
        arm = Vector2(0.3, 0.3 * slant) * width
        canvas.stroke([centre - arm, centre + arm], SIDE_COLOURS[unit.side], max(2, width / 11), WHITE)
