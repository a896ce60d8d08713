"""The map as a whole: terrain, markers and counters for one view, under one camera."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.art.lettering import Lettering
from firefight.art.palette import DAY, NIGHT
from firefight.art.patch import pixels_of
from firefight.board import Board, Hex
from firefight.client.map.camera import Camera
from firefight.client.map.tiles import TerrainLayer
from firefight.client.overlay import counters, glyphs, goals, sightlines
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.effects import draw_effect, draw_fall_of_shot, is_rolling
from firefight.client.overlay.last_seen import draw_last_seen
from firefight.client.overlay.marks import Marks, draw_marks, marks_of
from firefight.client.overlay.names import Name, printed_names, stood_aside
from firefight.client.overlay.pieces import area_in_hex, area_on_sheet, counter_size
from firefight.client.ui.style import INK, SIDE_COLOURS, WHITE, Colour, Metrics
from firefight.engine import depiction
from firefight.engine.events import Line
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.seat.pieces import Piece, pieces_of
from firefight.seat.reel import Reel

_ROOM_TO_READ = 34
_MAGNIFIED = 76
_CROWD = 400

Drawing = Callable[[Canvas], None]


@dataclass
class Annotations:
    """What a screen adds to the map: drawings under and over the counters, and halos round some of them."""

    under: list[Drawing] = field(default_factory=list)
    over: list[Drawing] = field(default_factory=list)
    halos: dict[Piece, tuple[Colour, float]] = field(default_factory=dict)
    outlined: Callable[[Piece], bool] = lambda piece: False
    """Whether one with no halo gets a thin white one. It is asked only of those in view."""

    pointed_at: Hex | None = None
    buttons: list[pygame.Rect] = field(default_factory=list)
    """Those that lie over the map, which chips keep clear of."""

    unfinished: bool = False
    """Whether a drawing is still being worked out, and so needs another frame."""


def _wrecks(view: View) -> list[Unit]:
    return [unit for unit in view.units.values() if unit.destroyed and unit.can_be_found]


class MapView:
    """With ``names_move``, place names are not printed on the ground but drawn where no counter covers them."""

    def __init__(self, board: Board, night: bool, names_move: bool = False) -> None:
        self.board = board
        self.night = night
        self.camera = Camera(board, pygame.Rect(0, 0, 800, 600))
        self.terrain = TerrainLayer(replace(board, names={}) if names_move else board, night)
        self._names_move = names_move
        self.sharpening = False
        self._pieces: tuple[View | None, list[Piece]] = (None, [])
        self._glyphs: glyphs.Grouped = {}
        self._marks: dict[Piece, Marks] = {}
        self._names: tuple[object, list[Name]] = (None, [])
        self._occupied: set[Hex] = set()
        self._areas: tuple[object, list[pygame.Rect]] = (None, [])
        self._dots: tuple[object, pygame.Surface] | None = None

    def pieces(self, view: View) -> list[Piece]:
        if self._pieces[0] is not view:
            self._pieces = view, pieces_of(view)
            self._glyphs = glyphs.grouped(depiction.glyphs(view))
            self._marks = {piece: marks_of(view, piece) for piece in self._pieces[1]}
            self._occupied = {piece.hex for piece in self._pieces[1]}
            self._areas, self._dots = (None, []), None
        return self._pieces[1]

    def _laid_out(self, view: View, px: Metrics) -> Iterator[tuple[Piece, pygame.Rect]]:
        """Each piece with its area on the sheet, which panning does not change."""
        pieces, scale = self.pieces(view), self.camera.scale
        if self._areas[0] != (scale, px):
            self._areas = (scale, px), [area_on_sheet(piece, scale, px) for piece in pieces]
        return zip(pieces, self._areas[1], strict=True)

    def _in_sight(self, view: View, px: Metrics) -> list[tuple[Piece, pygame.Rect]]:
        """The pieces in or near the viewport, with their areas in the window."""
        camera = self.camera
        origin, near = camera.origin, camera.view.inflate(6 * camera.scale, 6 * camera.scale)
        return [(piece, area.move(origin)) for piece, area in self._laid_out(view, px) if near.colliderect(area)]

    def place_names(self, view: View, px: Metrics) -> list[Name]:
        """In the window."""
        camera, board = self.camera, self.camera.board
        scale = camera.scale if self._names_move else camera.target_scale
        key = scale, board.names, view if self._names_move else None
        if self._names[0] != key:
            names = printed_names(Lettering(board, NIGHT if self.night else DAY), scale)
            if self._names_move:
                wrecks = [area_on_sheet(Piece(u.hex, u.side, u, False, 0, 1), scale, px) for u in _wrecks(view)]
                names = list(stood_aside(names, [*wrecks, *(area for _, area in self._laid_out(view, px))], scale))
            self._names = key, names
        return [(name, area.move(camera.origin)) for name, area in self._names[1]]

    def piece_at(self, view: View, position: tuple[int, int], px: Metrics) -> Piece | None:
        point = Vector2(position) - self.camera.origin
        under = [(piece, area) for piece, area in self._laid_out(view, px) if area.collidepoint(point)]
        return min(under, key=lambda pair: point.distance_to(pair[1].center))[0] if under else None

    def draw(self, surface: pygame.Surface, px: Metrics, view: View, notes: Annotations, reel: Reel) -> None:
        canvas, moment = Canvas(surface, self.camera, px, self.night), reel.current
        shown, names = self._in_sight(view, px), self.place_names(view, px)
        canvas.taken += [area for _, area in (*shown, *names)]
        canvas.taken += notes.buttons
        canvas.chips += notes.buttons
        canvas.occupied, canvas.crowded = self._occupied, len(shown) > _CROWD
        self.sharpening = self.terrain.draw(surface, self.camera) or notes.unfinished
        surface.set_clip(self.camera.viewport)
        if self._names_move:
            surface.fblits(names)
        if self.night:
            sightlines.draw_flare_light(canvas, view)
        glyphs.draw_ground(canvas, self._glyphs)
        goals.draw_goals(canvas, view)
        for unit in _wrecks(view):
            counters.draw_wreck(canvas, view, unit)
        for drawing in notes.under:
            drawing(canvas)
        draw_last_seen(canvas, view, reel.lines)
        draw_fall_of_shot(canvas, view, reel.lines)
        if self.night:
            sightlines.draw_muzzle_flashes(canvas, view, shown)
        glyphs.draw_under(canvas, self._glyphs)
        goals.draw_flags(canvas, view)
        self._draw_counters(canvas, view, shown, notes, moment.line if moment else None, reel.progress)
        glyphs.draw_over(canvas, self._glyphs)
        for drawing in notes.over:
            drawing(canvas)
        if moment:
            draw_effect(canvas, moment.line, reel.progress)
        elif notes.pointed_at in self._occupied:
            self._magnify(canvas, view, [piece for piece, _ in shown if piece.hex == notes.pointed_at])
        surface.set_clip(None)

    def _draw_counters(
        self,
        canvas: Canvas,
        view: View,
        shown: list[tuple[Piece, pygame.Rect]],
        notes: Annotations,
        line: Line | None,
        progress: float,
    ) -> None:
        cue = line.cue if line else None
        if cue and cue.kind == "step" and cue.origin and cue.at:
            there = [(piece.unit, area) for piece, area in shown if piece.hex == cue.at]
            for area in [area for unit, area in there if (unit and unit.id) == cue.unit][-1:]:
                area.move_ip((canvas.at(cue.origin) - canvas.at(cue.at)) * (1 - progress))
        for piece, area in () if canvas.crowded else shown:
            if notes.outlined(piece) and piece not in notes.halos:
                counters.draw_halo(canvas, area, piece.side, WHITE, 2)
        halos = [(piece, area) for piece, area in shown if piece in notes.halos] if notes.halos else []
        for piece, area in sorted(halos, key=lambda pair: notes.halos[pair[0]][1]):
            counters.draw_halo(canvas, area, piece.side, *notes.halos[piece])
        for piece, area in shown:
            counters.draw_counter(canvas, view, piece, area)
        for piece, area in shown:
            # The view already holds a volley's result, which its badges would give away.
            if not (line and line.attack and cue and cue.at == piece.hex and is_rolling(line, progress)):
                draw_marks(canvas, piece, area, self._marks[piece])
            else:
                draw_marks(canvas, piece, area, Marks(self._marks[piece].facing))

    def _magnify(self, canvas: Canvas, view: View, stack: list[Piece]) -> None:
        """A stack that is too small to read is drawn again, large, in the corner furthest from it."""
        px, room = canvas.px, self.camera.viewport
        if len(stack) < 2 or counter_size(canvas.radius, len(stack)) >= px(_ROOM_TO_READ):
            return
        large = Canvas(canvas.surface, self.camera, px, self.night)
        large.radius = px(_MAGNIFIED)
        at, inset = canvas.at(stack[0].hex), large.radius + px(8)
        centre = Vector2(room.left + inset if at.x > room.centerx else room.right - inset, room.top + inset)
        corners = [centre + Vector2(large.radius + px(3), 0).rotate(60 * corner) for corner in range(7)]
        large.polygon(corners, (70, 78, 96) if self.night else DAY.paper)
        large.stroke(corners, INK, px(2), WHITE)
        areas = [area_in_hex(piece.place, piece.stack, large.radius).move(centre) for piece in stack]
        for piece, area in zip(stack, areas, strict=True):
            counters.draw_counter(large, view, piece, area)
            draw_marks(large, piece, area, self._marks[piece])

    @property
    def zoomed_in(self) -> bool:
        return not self.camera.view.contains(pixels_of(layout.extent(self.board), self.camera.scale))

    def minimap_area(self, room: pygame.Rect) -> pygame.Rect:
        return self.terrain.overview(room.size).get_rect(center=room.center)

    def draw_minimap(self, surface: pygame.Surface, px: Metrics, view: View, room: pygame.Rect) -> None:
        area, viewport, pieces = self.minimap_area(room), self.camera.viewport, self.pieces(view)
        if self._dots is None or self._dots[0] != (area.size, px):
            self._dots = (area.size, px), self._minimap_dots(pieces, area.size, px)
        surface.blit(self.terrain.overview(room.size), area)
        surface.blit(self._dots[1], self._dots[1].get_rect(center=area.center))
        corner, far = (
            self._on_minimap(area, self.camera.to_world(at)) for at in (viewport.topleft, viewport.bottomright)
        )
        pygame.draw.rect(surface, WHITE if self.night else INK, pygame.Rect(corner, far - corner).clip(area), px(2))

    def _minimap_dots(self, pieces: list[Piece], size: tuple[int, int], px: Metrics) -> pygame.Surface:
        area = pygame.Rect((px(6), px(6)), size)
        layer = pygame.Surface(area.inflate(2 * area.x, 2 * area.y).size, pygame.SRCALPHA)
        layer.fill((*WHITE[:3], 0))
        for piece in pieces:
            centre = self._on_minimap(area, layout.centre(piece.hex))
            for colour, radius in ((WHITE, px(4.5)), (SIDE_COLOURS[piece.side], px(3.2))):
                if piece.side is Side.US:
                    pygame.draw.aacircle(layer, colour, centre, radius)
                else:
                    diamond = [centre + Vector2(radius + 1, 0).rotate(90 * n) for n in range(4)]
                    pygame.draw.polygon(layer, colour, diamond)
        return layer

    def _on_minimap(self, area: pygame.Rect, point: layout.Point) -> Vector2:
        left, top, width, _ = layout.extent(self.board)
        return (Vector2(point) - (left, top)) * area.width / width + area.topleft

    def minimap_hex(self, room: pygame.Rect, position: tuple[int, int]) -> Hex:
        area, (left, top, width, _) = self.minimap_area(room), layout.extent(self.board)
        x, y = (Vector2(position) - area.topleft) * width / area.width + (left, top)
        return layout.hex_at((x, y))
