"""The arrow, tick and badges of a counter. Each is fitted inside its hex, clear of the rest of the stack."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.art.fonts import font
from firefight.board import Direction
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.overlay.pieces import area_in_hex
from firefight.client.ui.style import GOLD, INK, TEXT, WARNING, WHITE, Colour
from firefight.engine.view import View
from firefight.seat.counters import OFF_MAP, states_on
from firefight.seat.pieces import Piece, is_spotted

_OVERSAMPLE = 3
_SMALLEST_MARKED = 12
_ROOM_FOR_FIGURES = 24
_ROOM_FOR_WORDS = 44
# The ways from the counter's middle that a mark may take, in degrees clockwise from north.
_WAYS = (180, 0, 270, 90, 315, 45, 225, 135)


class Badge(NamedTuple):
    text: str
    colour: Colour
    people: bool = False


class Marks(NamedTuple):
    """All that a counter shows besides its face."""

    facing: Direction | None = None
    acted: bool = False
    spotted: bool = False
    states: tuple[tuple[str, str], ...] = ()
    """Each as a word and as a few letters."""

    load: Badge | None = None
    """Its passengers, or a team's fit figures."""

    supply: Badge | None = None


def marks_of(view: View, piece: Piece) -> Marks:
    unit = piece.unit
    if unit is None:
        return Marks(acted=piece.spent, states=(OFF_MAP,) * piece.off_map)
    remarks, load, supply = unit.remarks(view), None, None
    if unit.passengers:
        load = Badge(f"+{len(unit.passengers)}", TEXT)
    if team := next((remark for remark in remarks if remark.counts_people), None):
        load = Badge(team.figure, WARNING if team.low else TEXT, people=True)
    if counts := [remark for remark in remarks if remark.figure and remark is not team]:
        low = any(remark.low for remark in counts)
        supply = Badge(" ".join(remark.figure for remark in counts), WARNING if low else TEXT)
    return Marks(unit.facing, piece.spent, bool(is_spotted(view, unit)), states_on(unit, remarks), load, supply)


def draw_marks(canvas: Canvas, piece: Piece, area: pygame.Rect, marks: Marks, arrow: Colour | None = None) -> None:
    colours = (arrow, INK) if arrow else (TEXT, INK) if canvas.night else (INK, WHITE)
    for picture, offset in _laid_out(marks, piece.place, piece.stack, int(canvas.radius), colours):
        canvas.surface.blit(picture, area.center + offset)


@lru_cache(maxsize=1024)
def _laid_out(
    marks: Marks, place: int, stack: int, radius: int, arrow: tuple[Colour, Colour]
) -> list[tuple[pygame.Surface, Vector2]]:
    """Each picture, and where its corner lies from the counter's middle. The most urgent are placed first."""
    room = _Room(place, stack, radius)
    size = room.counter.width
    if size < _SMALLEST_MARKED:
        return []
    if marks.facing and stack == 1:
        room.put_arrow(_dart(round(size * 0.37), marks.facing, *arrow), marks.facing)
    elif marks.facing:
        # At the edge that it faces, it could be taken for the next counter's.
        room.put([_dart(max(7, round(size * 0.3)), marks.facing, *arrow)], 60 * marks.facing.number)
    height = max(8, round(size * 0.2), min(11, round(size * 0.31)))
    if marks.states:
        room.put(_state_badges(marks.states, height, wordy=size >= _ROOM_FOR_WORDS), 180)
    if marks.spotted:
        room.put([_eye(max(min(11, size // 2), round(size * 0.32)))], 0)
    # A small counter that has acted is only greyed, and its figures are left to its card.
    if size >= _ROOM_FOR_FIGURES:
        for badge, way in ((marks.load, 270), (marks.supply, 45)):
            if badge:
                room.put([_badge(badge, smaller) for smaller in (height, height * 3 // 4)], way)
        if marks.acted:
            room.put([_tick(round(height * 1.2))], 90)
    return [(picture, Vector2(area.topleft) - room.counter.center) for picture, area in room.placed]


class _Room:
    """One counter's share of its hex, in pixels from the hex's middle."""

    def __init__(self, place: int, stack: int, radius: int) -> None:
        self.counter = area_in_hex(place, stack, radius)
        self.placed: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._others = [area_in_hex(other, stack, radius).inflate(2, 2) for other in range(stack) if other != place]
        self._radius = radius - 1
        size = self.counter.width
        self._id = pygame.Rect(0, 0, size * 0.7, size * 0.34).move_to(center=self.counter.center).move(0, size * 0.25)
        self._symbol = self._id.move(0, -size * 0.43).inflate(-size * 0.1, 0)

    def _in_hex(self, x: float, y: float) -> bool:
        half_height = layout.HALF_HEIGHT
        return max(abs(y), abs(x) * half_height + abs(y) / 2) <= self._radius * half_height

    def _outermost(self, picture: pygame.Surface, way: Vector2, outline: list[tuple[int, int]]) -> pygame.Rect | None:
        """As far that way as the hex and the stack allow, while it still touches its counter."""
        overhang = 0 if self._others else picture.height * 0.6
        reach = (self.counter.width + overhang) / 2 / max(abs(way.x), abs(way.y))
        for distance in range(round(reach), -1, -1):
            area = picture.get_rect(center=self.counter.center + way * distance)
            if area.collidelist(self._others) < 0 and all(self._in_hex(area.x + x, area.y + y) for x, y in outline):
                return area
        return None

    def put_arrow(self, dart: pygame.Surface, facing: Direction) -> None:
        way = toward(facing)
        if facing in (Direction.SE, Direction.SW):
            # Slid along its hexside, clear of the id.
            way = Vector2(way.x, way.y * 0.3).normalize()
        if area := self._outermost(dart, way, pygame.mask.from_surface(dart, 40).outline()):
            self.placed.append((dart, area))

    def put(self, pictures: Iterator[pygame.Surface] | list[pygame.Surface], usual: int) -> None:
        """The first of the pictures that fits, in its usual place unless another covers much less."""
        for picture in pictures:
            width, height = picture.size
            corners = [(1, 1), (width - 1, 1), (1, height - 1), (width - 1, height - 1)]
            spots = [self._outermost(picture, Vector2(0, -1).rotate(way), corners) for way in (usual, *_WAYS)]
            if fitting := [spot for spot in spots if spot]:
                best = min(fitting, key=lambda spot: self._covered(spot) * 8 // (width * height))
                self.placed.append((picture, best))
                return

    def _covered(self, spot: pygame.Rect) -> int:
        overlaps = [spot.clip(area) for area in (self._id, *(area for _, area in self.placed))]
        # The symbol can be read with a corner hidden, so it counts for half.
        symbol = spot.clip(self._symbol)
        return sum(overlap.width * overlap.height for overlap in overlaps) + symbol.width * symbol.height // 2


def _state_badges(states: tuple[tuple[str, str], ...], height: int, wordy: bool) -> Iterator[pygame.Surface]:
    """From the fullest to the briefest."""
    if wordy and len(states) == 1:
        yield _badge(Badge(states[0][0], GOLD), height)
    first = states[0][1]
    for text in (" ".join(letters for _, letters in states), f"{first}+" if states[1:] else first[0], "!"):
        yield _badge(Badge(text, GOLD), height)


@lru_cache(maxsize=256)
def _badge(badge: Badge, height: int) -> pygame.Surface:
    words = font(height, bold=True).render(badge.text, True, badge.colour)
    indent = round(height * 0.6) if badge.people else 0
    picture = pygame.Surface((words.width + indent + height // 3, round(height * 1.15)), pygame.SRCALPHA)
    pygame.draw.rect(picture, INK, picture.get_rect(), border_radius=height // 3)
    picture.blit(words, words.get_rect(center=((picture.width + indent) / 2, picture.height / 2)))
    if badge.people:
        neck = Vector2(height * 0.42, picture.height / 2)
        pygame.draw.aacircle(picture, badge.colour, neck - (0, height * 0.22), height * 0.15)
        shoulders = ((-0.14, 0.04), (0.14, 0.04), (0.24, 0.36), (-0.24, 0.36))
        pygame.draw.polygon(picture, badge.colour, [neck + Vector2(point) * height for point in shoulders])
    return picture


def _sheet(width: int, height: int, rim: Colour) -> pygame.Surface:
    """To draw on large and then shrink, which smooths the edges."""
    large = pygame.Surface((width * _OVERSAMPLE, height * _OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*rim[:3], 0))
    return large


@lru_cache(maxsize=96)
def _dart(length: int, facing: Direction, fill: Colour, rim: Colour) -> pygame.Surface:
    large, way = _sheet(2 * length, 2 * length, rim), toward(facing)
    # Narrow and notched, since a plain triangle points three ways at once.
    dart = [(0.58, 0), (-0.5, 0.36), (-0.26, 0), (-0.5, -0.36)]
    points = [(way * ahead + way.rotate(90) * aside + (1, 1)) * length * _OVERSAMPLE for ahead, aside in dart]
    for angle in range(0, 360, 30):
        shift = Vector2(max(1.2, length / 8) * _OVERSAMPLE, 0).rotate(angle)
        pygame.draw.polygon(large, rim, [point + shift for point in points])
    pygame.draw.polygon(large, fill, points)
    small = pygame.transform.smoothscale(large, (2 * length, 2 * length))
    return small.subsurface(small.get_bounding_rect(40))


@lru_cache(maxsize=32)
def _eye(width: int) -> pygame.Surface:
    height = round(width * 0.68)
    large = _sheet(width, height, INK)
    whole, rim = large.get_rect(), 2 * max(_OVERSAMPLE, large.width // 14)
    pygame.draw.ellipse(large, INK, whole)
    pygame.draw.ellipse(large, GOLD, whole.inflate(-rim, -rim))
    pygame.draw.circle(large, INK, whole.center, large.height * 0.24)
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=32)
def _tick(size: int) -> pygame.Surface:
    large = _sheet(size, size, INK)
    half = large.width / 2
    pygame.draw.circle(large, INK, (half, half), half)
    stroke = [Vector2(1 + x, 1 + y) * half for x, y in ((-0.55, 0), (-0.15, 0.45), (0.55, -0.45))]
    pygame.draw.lines(large, WHITE, False, stroke, round(half / 2.6))
    return pygame.transform.smoothscale(large, (size, size))
