"""Drawing on the map in terms of hexes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.board import DIRECTIONS, Direction, Hex, Hexside, Place
from firefight.client.map.camera import Camera
from firefight.client.map.wash import wash
from firefight.client.overlay.pieces import counter_size
from firefight.client.ui.style import DANGER, INK, TEXT, WHITE, Colour, Metrics
from firefight.client.ui.text import rendered, shortened

# In order of preference, in steps that just clear a counter.
_CAPTION_SPOTS = ((0, -1), (1, 0), (-1, 0), (0.5, -1), (-0.5, -1), (0, 1), (1, -1), (-1, -1), (0, 1.65), (0, -1.65))
_LEGEND_SPOTS = ("midbottom", "bottomright", "bottomleft", "topleft", "topright", "midtop")
_CHIP_ROWS = (0, -1, 1, -2, 2, -3, 3)


class Canvas:
    def __init__(self, surface: pygame.Surface, camera: Camera, px: Metrics, night: bool) -> None:
        self.surface = surface
        self.camera = camera
        self.px = px
        self.night = night
        self.radius = camera.scale
        self._near_view = camera.viewport.inflate(px(300), 4 * self.radius + px(60))
        self.taken: list[pygame.Rect] = []
        """Where counters and chips lie, which captions keep clear of."""

        self.chips: list[pygame.Rect] = []
        self.occupied: Collection[Hex] = ()
        """The hexes that have counters, for which glyphs stand aside."""

        self.crowded = False
        """Whether too many counters are in view for an outline or a label on each to be read, or worked out in time."""

        self.discs: set[tuple[float, ...]] = set()

    def at(self, place: Place) -> Vector2:
        """The middle of a hex or of a hexside."""
        if isinstance(place, Hex):
            return self.camera.at(place)
        return sum((self.camera.at(hex) for hex in place.hexes), Vector2()) / len(place.hexes)

    def ends(self, hexside: Hexside) -> tuple[Vector2, Vector2]:
        one, other = layout.hexside_ends(hexside)
        return self.camera.to_screen(one), self.camera.to_screen(other)

    def side(self, hex: Hex, direction: Direction, reach: float = 1) -> tuple[Vector2, Vector2]:
        """One side of a hex, drawn ``reach`` of the way out from its centre."""
        centre, (one, other) = self.at(hex), self.ends(hex.side(direction))
        return centre + (one - centre) * reach, centre + (other - centre) * reach

    def weight(self, share: float, least: float = 2) -> float:
        """A line's width as a share of a hex's radius, but never too thin to see."""
        return max(self.px(least), self.radius * share)

    def tint(self, hexes: frozenset[Hex], colour: Colour, hatched: bool = False) -> None:
        if hexes:
            wash(hexes, colour, hatched, self.radius).draw(self.surface, self.camera)

    def outline(self, hexes: Collection[Hex], colour: Colour, width: float, dashed: bool = False) -> None:
        """The border of a region."""
        for hex, direction in border(frozenset(hexes)):
            one, other = self.side(hex, direction)
            self.stroke([one.lerp(other, 0.2), one.lerp(other, 0.8)] if dashed else [one, other], colour, width)

    def ring(self, place: Place, colour: Colour, width: float, edged: bool = True) -> None:
        """Mark one hex or hexside."""
        if isinstance(place, Hexside):
            self.stroke(self.ends(place), colour, 2 * width, INK if edged else None)
        else:
            points = [self.camera.to_screen(corner) for corner in layout.corners(place.hexes[0])]
            self.stroke([*points, points[0]], colour, width, INK if edged else None)

    def ring_fault(self, place: Place, width: float) -> None:
        """Mark a wrong answer. It is dashed, so that it is told from a right one by more than its colour."""
        if isinstance(place, Hexside):
            sides, width = [self.ends(place)], 1.5 * width
        else:
            points = [self.camera.to_screen(corner) for corner in layout.corners(place.hexes[0])]
            sides = list(pairwise([*points, points[0]]))
        for one, other in sides:
            for start, end in ((0, 0.2), (0.8, 1)):
                self.stroke([one.lerp(other, start), one.lerp(other, end)], DANGER, width, INK)

    def stroke(self, points: Sequence[Vector2], colour: Colour, width: float, edge: Colour | None = None) -> None:
        if edge:
            self.stroke(points, edge, width + self.px(2))
        for one, other in pairwise(points):
            if one != other:
                across = (other - one).normalize().rotate(90) * (width - 1) / 2
                self.polygon([one + across, other + across, other - across, one - across], colour)
        for point in points if width > 3 else ():
            pygame.draw.aacircle(self.surface, colour, point, width / 2)

    def dashes(self, one: Vector2, other: Vector2, colour: Colour, width: float, edge: Colour | None = None) -> None:
        count = max(1, min(200, round(one.distance_to(other) / (4 * width + 4))))
        for dash in range(count):
            self.stroke([one.lerp(other, dash / count), one.lerp(other, (dash + 0.55) / count)], colour, width, edge)

    def polygon(self, points: Sequence[Vector2], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def arrowhead(self, tip: Vector2, way: Vector2, size: float, colour: Colour, edge: Colour = INK) -> None:
        along = way.normalize()
        for fill, point, length in ((edge, tip + along * self.px(2), size + self.px(3)), (colour, tip, size)):
            base, across = point - along * length, along.rotate(90) * length * 0.68
            self.polygon([point, base + across, base - across], fill)

    def disc(self, centre: Vector2, radius: float, colour: Colour, edge: Colour = WHITE) -> None:
        pygame.draw.aacircle(self.surface, edge, centre, radius + self.px(1.5))
        pygame.draw.aacircle(self.surface, colour, centre, radius)

    def label(self, text: str, centre: Vector2, size: float, colour: Colour) -> None:
        picture = rendered(text, self.px.font(size, bold=True), colour)
        self.surface.blit(picture, picture.get_rect(center=centre))

    def chip(self, text: str, centre: Vector2, size: float = 12, colour: Colour = TEXT, ground: Colour = INK) -> None:
        """A label on its own ground. It moves in from the map's edge, and up or down off any other."""
        face = self.px.font(size, bold=True)
        picture = rendered(shortened(text, face, self.camera.viewport.width - self.px(size)), face, colour)
        area = picture.get_rect(center=centre).inflate(self.px(size * 0.7), 0)
        if area.colliderect(self.camera.viewport):
            spots = (area.move(0, rows * area.height).clamp(self.camera.viewport) for rows in _CHIP_ROWS)
            if (wanted := next(spots)).collidelist(self.chips) < 0:
                area = wanted
            elif free := [spot for spot in spots if spot.collidelist(self.chips) < 0]:
                area = self._clearest(free)
            else:
                return
            self.chips.append(area)
            self.taken.append(area)
            pygame.draw.rect(self.surface, ground, area, border_radius=self.px(4))
            self.surface.blit(picture, picture.get_rect(center=area.center))

    def legend(self, text: str, ground: Colour, size: float = 12, colour: Colour = WHITE) -> None:
        """Says what the marks on the map mean, at the foot or the head of it, wherever it covers least."""
        area = self.camera.viewport.inflate(-self.px(12), -self.px(10))
        box = rendered(text, self.px.font(size, bold=True), colour).get_rect().inflate(self.px(size * 0.7), 0)
        best = min((box.move_to(**{spot: getattr(area, spot)}) for spot in _LEGEND_SPOTS), key=self._covered)
        self.chip(text, Vector2(best.center), size, colour, ground)

    def caption(self, text: str, hex: Hex, size: float, colour: Colour, ground: Colour) -> None:
        """A chip that names what is in a hex, on whichever side of it covers least."""
        if not self.is_near_view(hex):
            return
        centre, face = self.at(hex), self.px.font(size, bold=True)
        text = shortened(text, face, self.px(260))
        box = rendered(text, face, colour).get_rect().inflate(self.px(size * 0.7), 0)
        # A counter's badges stand out beyond its edge.
        clear = centre.y - self.above(hex, 6 if hex in self.occupied else 1).y
        across, down = clear + box.width / 2, clear + box.height / 2
        best = self._clearest(box.move_to(center=centre + Vector2(x * across, y * down)) for x, y in _CAPTION_SPOTS)
        self.chip(text, Vector2(best.center), size, colour, ground)

    def reserve(self, points: Sequence[Vector2]) -> None:
        """Captions will keep off the line through these points."""
        dot = pygame.Rect(0, 0, self.px(8), self.px(8))
        for one, other in pairwise(points):
            count = max(1, round(one.distance_to(other) / dot.width))
            self.taken += [dot.move_to(center=one.lerp(other, step / count)) for step in range(count + 1)]

    def is_near_view(self, hex: Hex) -> bool:
        """Whether a caption for the hex could show."""
        return self._near_view.collidepoint(self.at(hex))

    def _clearest(self, spots: Iterable[pygame.Rect]) -> pygame.Rect:
        """The first of those that cover least."""
        tried = []
        for spot in spots:
            if spot.collidelist(self.taken) < 0:
                return spot
            tried.append(spot)
        return min(tried, key=self._covered)

    def _covered(self, area: pygame.Rect) -> int:
        covered = 0
        for number in area.collidelistall(self.taken):
            width, height = area.clip(self.taken[number]).size
            covered += width * height
        return covered

    def above(self, hex: Hex, gap: float = 10) -> Vector2:
        """Just clear of the top of a counter in that hex."""
        return self.at(hex) - (0, counter_size(self.radius) / 2 + self.px(gap + 1))

    def below(self, counter: pygame.Rect) -> Vector2:
        return Vector2(counter.centerx, counter.bottom + self.px(5))


def toward(direction: Direction) -> Vector2:
    return Vector2(layout.heading(direction))


def rays(centre: Vector2, reach: float, waist: float, count: int = 8) -> list[Vector2]:
    """The outline of a star, whose notches are ``waist`` of the way out."""
    reaches = [reach, reach * waist] * count
    return [centre + Vector2(0, out).rotate(step * 180 / count) for step, out in enumerate(reaches)]


@lru_cache(maxsize=32)
def border(hexes: frozenset[Hex]) -> list[tuple[Hex, Direction]]:
    return [(hex, side) for hex in sorted(hexes) for side in DIRECTIONS if hex.neighbour(side) not in hexes]
