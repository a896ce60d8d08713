"""Keeps the painted sheet as tiles, so that a frame costs a few blits and painting never holds one up."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

import pygame

from firefight.art import layout
from firefight.art.painter import Painter
from firefight.art.patch import Patch, pixels_of
from firefight.art.underlay import Underlay
from firefight.board.terrain import Board
from firefight.client.map.camera import Camera
from firefight.client.map.dissolve import Dissolve

TILE = 256
_SECONDS_MOVING = 0.004
_SECONDS_AT_REST = 0.009
_SECONDS_AHEAD = 0.002
_VIEWS_KEPT = 3
_FEWEST_KEPT = 128
_OVERVIEWS_KEPT = 4
_BACKDROP_PIXELS = 1_000_000
_BACKDROP_SCALE = 24.0
_MOST_SMOOTHED = 12
"""Smooth stretching is too slow for more stand-ins than this in one frame."""


class _Key(NamedTuple):
    scale: float
    column: int
    row: int

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect(self.column * TILE, self.row * TILE, TILE, TILE)


class TerrainLayer:
    """All of the map that never changes during a battle."""

    def __init__(self, board: Board, night: bool = False) -> None:
        self.board, self.night = board, night
        self._underlay: Underlay | None = None
        self._painter = Painter(board, night)
        self._tiles: OrderedDict[_Key, Patch] = OrderedDict()
        self._unfinished: tuple[_Key, Patch, Iterator[None]] | None = None
        self._blurs: dict[_Key, pygame.Surface] = {}
        self._overviews: dict[tuple[int, int], Patch] = {}
        self._last_sharp_scale: float | None = None
        self._last_view = pygame.Rect()
        self._dissolve = Dissolve()
        self._outdated: set[_Key] = set()
        self._backdrop: Patch | None = None
        self._outdated_backdrop: list[layout.Box] = []

    def lay(self, underlay: Underlay | None) -> None:
        """Show a picture of the map, or with ``None`` the painted ground alone."""
        if underlay is not self._underlay:
            self._underlay = underlay
            self.revise(self.board, [layout.sheet(self.board)])

    def revise(self, board: Board, changed: Sequence[layout.Box]) -> None:
        """For a map that differs only in these boxes. The old tiles are shown until they have been painted again."""
        self.board, self._painter = board, Painter(board, self.night, self._underlay)
        self._blurs = {}
        keys = [*self._tiles, *(self._unfinished[:1] if self._unfinished else ())]
        areas = {scale: [pixels_of(box, scale) for box in changed] for scale in {key.scale for key in keys}}
        self._outdated |= {key for key in keys if key.area.collidelist(areas[key.scale]) >= 0}
        self._outdated_backdrop += changed if self._backdrop else ()
        for overview in self._overviews.values() if changed else ():
            first, *others = (pixels_of(box, overview.scale) for box in changed)
            if area := first.unionall(others).clip(overview.area):
                self._painter.paint(overview.part(area), numbered=False)

    def draw(self, surface: pygame.Surface, camera: Camera) -> bool:
        """Paint the camera's viewport. True means that some of it is still blurred, so draw another frame soon."""
        view = camera.view
        seconds = _SECONDS_AT_REST if view == self._last_view else _SECONDS_MOVING
        self._last_view = view
        keys = self._keys(view, camera.scale)
        if camera.scale != camera.target_scale:
            # No tile of a passing scale is worth painting, but those that the zoom is heading for are.
            self._work(self._keys(camera.target_view, camera.target_scale), camera, _SECONDS_MOVING)
        elif not self._work(keys, camera, seconds):
            self._work(self._keys(view.inflate(TILE, TILE), camera.scale), camera, _SECONDS_AHEAD)
        owed = [key for key in keys if key not in self._tiles]
        clip = surface.get_clip()
        surface.set_clip(camera.viewport.clip(clip))
        self._show(surface, camera, keys, owed)
        fading = self._dissolve.soften(surface, camera, sharpening=bool(owed))
        surface.set_clip(clip)
        if not owed:
            self._last_sharp_scale = camera.scale
        return bool(owed) or fading or any(map(self._is_due, keys))

    def finish(self, camera: Camera) -> None:
        """Paint every tile that the camera's view lacks, however long it takes."""
        self._work(self._keys(camera.view, camera.scale), camera, math.inf)
        self._dissolve.stop()

    def overview(self, size: tuple[int, int]) -> pygame.Surface:
        """Exactly ``layout.extent(board)``, as large as fits this size. It is shared: copy it to draw on it."""
        if size not in self._overviews:
            if len(self._overviews) == _OVERVIEWS_KEPT:
                del self._overviews[next(iter(self._overviews))]
            _, _, width, height = box = layout.extent(self.board)
            room = max(size[0], 1), max(size[1], 1)
            scale = min(room[0] / width, room[1] / height)
            area = pixels_of(box, scale)
            area.size = max(1, round(width * scale)), max(1, round(height * scale))
            self._overviews[size] = self._painted(area, scale)
        return self._overviews[size].surface

    def _painted(self, area: pygame.Rect, scale: float) -> Patch:
        whole = Patch.blank(area, scale)
        whole.surface.fill(self._painter.palette.table)
        for key in self._keys(area, scale):
            self._painter.paint(whole.part(key.area.clip(area)), numbered=False)
        return whole

    def _keys(self, view: pygame.Rect, scale: float) -> list[_Key]:
        """The tiles of the sheet that lie in these pixels."""
        area = view.clip(pixels_of(layout.sheet(self.board), scale))
        if not area:
            return []
        return [
            _Key(scale, column, row)
            for row in range(area.top // TILE, (area.bottom - 1) // TILE + 1)
            for column in range(area.left // TILE, (area.right - 1) // TILE + 1)
        ]

    def _is_due(self, key: _Key) -> bool:
        return key not in self._tiles or key in self._outdated or bool(self._unfinished and self._unfinished[0] == key)

    def _work(self, wanted: list[_Key], camera: Camera, seconds: float) -> bool:
        """Paint missing tiles for a while, the middle ones first, and say whether any was missing."""
        missing = []
        for key in wanted:
            if key in self._tiles:
                self._tiles.move_to_end(key)
            if self._is_due(key):
                missing.append(key)
        if not missing:
            return False
        deadline = perf_counter() + seconds
        middle = wanted[0].area.union(wanted[-1].area).center
        begun = self._unfinished[0] if self._unfinished else None
        for key in sorted(missing, key=lambda key: (key != begun, math.dist(key.area.center, middle))):
            if self._unfinished is None or self._unfinished[0] != key:
                # A tile that is dropped half done is still to be done.
                self._outdated |= {self._unfinished[0]} & self._tiles.keys() if self._unfinished else set()
                self._outdated.discard(key)
                blank = Patch.blank(key.area, key.scale)
                self._unfinished = key, blank, self._painter.steps(blank)
            _, tile, steps = self._unfinished
            if any(perf_counter() > deadline for _ in steps):
                break
            self._tiles[key], self._unfinished = tile, None
        in_view = (camera.viewport.width // TILE + 2) * (camera.viewport.height // TILE + 2)
        while len(self._tiles) > max(_FEWEST_KEPT, _VIEWS_KEPT * in_view):
            self._tiles.popitem(last=False)
        return True

    def _show(self, surface: pygame.Surface, camera: Camera, keys: list[_Key], owed: list[_Key]) -> None:
        origin, view = camera.origin, camera.view
        sheet = pixels_of(layout.sheet(self.board), camera.scale)
        paper = sheet.move(origin).clip(camera.viewport)
        for strip in _around(paper, camera.viewport):
            surface.fill(self._painter.palette.table, strip)
        surface.set_clip(paper.clip(surface.get_clip()))
        if len(owed) > _MOST_SMOOTHED:
            self._stand_in(surface, camera, view.clip(sheet), smooth=False)
        elif self._last_sharp_scale == camera.scale:
            self._blurs = {key: self._blurs.get(key) or self._blur(key) for key in owed}
            surface.fblits([(blur, key.area.move(origin).topleft) for key, blur in self._blurs.items()])
        else:
            for key in owed:
                self._stand_in(surface, camera, key.area.clip(view).clip(sheet), smooth=True)
        surface.fblits(
            [(self._tiles[key].surface, key.area.move(origin).topleft) for key in keys if key in self._tiles]
        )

    def _blur(self, key: _Key) -> pygame.Surface:
        """A tile's stand-in from the small picture, which panning would otherwise stretch again for every frame."""
        blur = pygame.Surface((TILE, TILE))
        _stretch(self._fresh_backdrop(), blur, key.scale, (-key.area.x, -key.area.y), key.area, smooth=True)
        return blur

    def _stand_in(self, surface: pygame.Surface, camera: Camera, hole: pygame.Rect, smooth: bool) -> None:
        """Fill a hole from the tiles last seen sharp or, where they fall short, from a small picture of the sheet."""
        scale = self._last_sharp_scale or camera.scale
        keys = self._keys(_rescaled(hole, camera.scale, scale), scale)
        sources = [self._tiles[key] for key in keys if key in self._tiles] if scale != camera.scale else []
        covered = _rescaled(_solid_block(sources), scale, camera.scale).clip(hole)
        for strip in _around(covered, hole):
            if strip:
                _stretch(self._fresh_backdrop(), surface, camera.scale, camera.origin, strip, smooth)
        for source in sources:
            _stretch(source, surface, camera.scale, camera.origin, hole, smooth)

    def _fresh_backdrop(self) -> Patch:
        _, _, width, height = box = layout.sheet(self.board)
        scale = min(_BACKDROP_SCALE, math.sqrt(_BACKDROP_PIXELS / (width * height)))
        if self._backdrop is None:
            # The spare pixel all round keeps rounding from leaving a bare rim when this is stretched.
            self._backdrop = self._painted(pixels_of(box, scale).inflate(2, 2), scale)
        elif self._outdated_backdrop:
            areas = [pixels_of(changed, scale) for changed in self._outdated_backdrop]
            for key in self._keys(self._backdrop.area, scale):
                if key.area.collidelist(areas) >= 0:
                    self._painter.paint(self._backdrop.part(key.area.clip(self._backdrop.area)), numbered=False)
        self._outdated_backdrop = []
        return self._backdrop


def _stretch(
    source: Patch, surface: pygame.Surface, scale: float, origin: tuple[int, int], hole: pygame.Rect, smooth: bool
) -> None:
    """Show what a patch of another scale holds of a hole in the sheet, whose corner is at ``origin``."""
    area = _rescaled(hole, scale, source.scale).inflate(4, 4).clip(source.area)
    place = _rescaled(area, source.scale, scale)
    if shown := place.clip(hole):
        resize = pygame.transform.smoothscale if smooth else pygame.transform.scale
        stretched = resize(source.part(area).surface, place.size)
        surface.blit(stretched, shown.move(origin), shown.move(-place.left, -place.top))


def _solid_block(tiles: list[Patch]) -> pygame.Rect:
    """The rectangle that these tiles make up, or an empty one if they leave gaps."""
    block = tiles[0].area.unionall([tile.area for tile in tiles]) if tiles else pygame.Rect()
    return block if block.width * block.height == len(tiles) * TILE * TILE else pygame.Rect()


def _rescaled(area: pygame.Rect, scale: float, new_scale: float) -> pygame.Rect:
    return pixels_of((area.left, area.top, area.width, area.height), new_scale / scale)


def _around(inner: pygame.Rect, outer: pygame.Rect) -> list[pygame.Rect]:
    """The strips of one rectangle that another within it leaves bare."""
    return [
        pygame.Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        pygame.Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        pygame.Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        pygame.Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    ]
