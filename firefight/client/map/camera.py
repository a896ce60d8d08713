"""Which part of the map the window shows, and the glides from one view to the next."""

from __future__ import annotations

import math
from collections.abc import Collection

import pygame
from pygame.typing import Point as Position

from firefight.art import layout
from firefight.art.layout import Point
from firefight.board.hexes import Hex
from firefight.board.terrain import Board

CLOSEST_SCALE = 140.0
_RUNG_RATIO = 1.25
_GLIDE_RATE = 16.0
"""A glide closes all but 1/e of what is left this many times a second."""
_ARRIVED_PIXELS = 0.75
_REVEAL_ROOM = 2.0
_HEXES_NUMBERED = 25
"""From this scale each hex bears its number, so the whole map needs no room for those in the margin."""
_NEAT_LINE = 0.22


class Camera:
    """Turns world points into window pixels. ``scale`` is a hex's radius in pixels."""

    def __init__(self, board: Board, viewport: pygame.Rect) -> None:
        self.board = board
        self.viewport = pygame.Rect(viewport)
        self._sheet = self._paper_shown()
        self._ladder = self._zoom_levels()
        self._rung = 0.0
        self.scale = self._ladder[0]
        self._middle = self._goal = self._framed((0, 0))

    @property
    def target_scale(self) -> float:
        """The zoom level on which the camera rests, or will."""
        return self._ladder[round(self._rung)]

    @property
    def whole_scale(self) -> float:
        return self._ladder[0]

    @property
    def filling_scale(self) -> float:
        """The least at which the sheet leaves no bare table."""
        _, _, width, height = self._sheet
        return max(self.viewport.width / width, self.viewport.height / height)

    @property
    def moving(self) -> bool:
        return self.scale != self.target_scale or self._middle != self._goal

    @property
    def origin(self) -> tuple[int, int]:
        """Where the world's (0, 0) is on screen. It is a whole pixel so that counters never swim over the terrain."""
        x, y = self.viewport.center
        return x - round(self._middle[0] * self.scale), y - round(self._middle[1] * self.scale)

    @property
    def view(self) -> pygame.Rect:
        """The viewport in pixels from the world's origin."""
        return self._view_of(self._middle, self.scale)

    @property
    def target_view(self) -> pygame.Rect:
        """What ``view`` will be when the glide ends."""
        return self._view_of(self._goal, self.target_scale)

    def to_screen(self, point: Point) -> pygame.Vector2:
        x, y = self.origin
        return pygame.Vector2(x + point[0] * self.scale, y + point[1] * self.scale)

    def to_world(self, pos: Position) -> Point:
        x, y = self.origin
        return (pos[0] - x) / self.scale, (pos[1] - y) / self.scale

    def at(self, hex: Hex) -> pygame.Vector2:
        return self.to_screen(layout.centre(hex))

    def hex_at(self, pos: Position) -> Hex | None:
        if not self.viewport.collidepoint(pos):
            return None
        hex = layout.hex_at(self.to_world(pos))
        return hex if hex in self.board else None

    def visible_hexes(self) -> list[Hex]:
        left, top = self.to_world(self.viewport.topleft)
        width, height = self.viewport.size
        return layout.hexes_in(self.board, (left, top, width / self.scale, height / self.scale))

    def pan(self, dx: float, dy: float) -> None:
        """Drag the map this many pixels right and down."""
        x, y = self._middle
        self._middle = self._goal = self._on_sheet((x - dx / self.scale, y - dy / self.scale))

    def zoom(self, steps: float, anchor_pos: Position) -> None:
        """Glide in (positive) or out about a pixel. Fractions add up, and the last step out centres the whole map."""
        self._rung = min(max(self._rung + steps, 0), len(self._ladder) - 1)
        if round(self._rung) == 0 and steps < 0:
            self._goal = self._framed(self._middle)
            return
        shift = 1 / self.scale - 1 / self.target_scale
        across, down = anchor_pos[0] - self.viewport.centerx, anchor_pos[1] - self.viewport.centery
        self._goal = self._on_sheet((self._middle[0] + across * shift, self._middle[1] + down * shift))

    def fit(self) -> None:
        self._rung = 0
        self._goal = self._framed(self._middle)
        self.settle()

    def zoom_to(self, scale: float) -> None:
        """Glide to the first zoom level that is at least that close."""
        self._rung = next((rung for rung, level in enumerate(self._ladder) if level >= scale), len(self._ladder) - 1)
        self._goal = self._framed(self._goal)

    def centre_on(self, point: Point) -> None:
        self._goal = self._framed(point)

    def look_at(self, hex: Hex, glide: bool = True) -> None:
        """Bring a hex as near the middle as it can come without showing bare table."""
        self.centre_on(layout.centre(hex))
        if not glide:
            self.settle()

    def reveal(self, hexes: Collection[Hex]) -> None:
        """Glide, and zoom out if need be, to show these hexes; do nothing if the view will hold them anyway."""
        if all(map(self.will_show, hexes)):
            return
        xs, ys = zip(*map(layout.centre, hexes), strict=True)
        width, height = max(xs) - min(xs) + 2 * _REVEAL_ROOM, max(ys) - min(ys) + 2 * _REVEAL_ROOM
        closest = min(self.viewport.width / width, self.viewport.height / height, self.target_scale)
        self._rung = max((rung for rung, scale in enumerate(self._ladder) if scale <= closest), default=0)
        self._goal = self._framed(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))

    def resize(self, viewport: pygame.Rect) -> None:
        """A view of the whole map stays one; any other keeps its middle and about its scale."""
        if viewport == self.viewport:
            return
        scale, whole = self.target_scale, round(self._rung) == 0
        self.viewport = pygame.Rect(viewport)
        self._sheet = self._paper_shown()
        self._ladder = self._zoom_levels()
        self._rung = 0 if whole else min(range(len(self._ladder)), key=lambda rung: abs(self._ladder[rung] - scale))
        if round(self._rung) == 0:
            self._goal = self._framed(self._goal)
        self.settle()

    def update(self, seconds: float) -> bool:
        """Advance any glide, and say whether the view changed."""
        if not self.moving:
            return False
        # Easing the middle and 1/scale by the same share is what holds a zoom's anchor still.
        share = 1 - math.exp(-_GLIDE_RATE * seconds)
        (x, y), (goal_x, goal_y) = self._middle, self._goal
        self._middle = x + (goal_x - x) * share, y + (goal_y - y) * share
        self.scale = 1 / ((1 - share) / self.scale + share / self.target_scale)
        zoom_left = abs(self.scale / self.target_scale - 1) * max(self.viewport.size) / 2
        if math.dist(self._middle, self._goal) * self.scale + zoom_left < _ARRIVED_PIXELS:
            self.settle()
        return True

    def settle(self) -> None:
        self._middle, self.scale = self._goal, self.target_scale

    def _zoom_levels(self) -> list[float]:
        """From the whole map to the closest, evenly but for one that is moved to where the map fills the room."""
        whole = self._fitting(self._sheet)
        steps = round(math.log(CLOSEST_SCALE / whole, _RUNG_RATIO))
        closer = [whole * (CLOSEST_SCALE / whole) ** (step / steps) for step in range(1, steps + 1)]
        if whole * 1.03 < (filling := self.filling_scale) < CLOSEST_SCALE and len(closer) > 1:
            closer[min(range(steps - 1), key=lambda step: abs(closer[step] - filling))] = filling
        return [whole, *closer]

    def _paper_shown(self) -> layout.Box:
        sheet = layout.sheet(self.board)
        return sheet if self._fitting(sheet) < _HEXES_NUMBERED else layout.grown(layout.extent(self.board), _NEAT_LINE)

    def _fitting(self, box: layout.Box) -> float:
        return min(max(self.viewport.width, 1) / box[2], max(self.viewport.height, 1) / box[3])

    def _view_of(self, middle: Point, scale: float) -> pygame.Rect:
        return self.viewport.move_to(center=(round(middle[0] * scale), round(middle[1] * scale)))

    def will_show(self, hex: Hex) -> bool:
        """Whether all of the hex is in view once the glide ends."""
        scale, middle = self.target_scale, layout.centre(hex)
        return self.target_view.inflate(-1.9 * scale, -1.7 * scale).collidepoint(middle[0] * scale, middle[1] * scale)

    def _on_sheet(self, middle: Point) -> Point:
        """The map cannot be lost while the middle of the view is on the paper."""
        left, top, width, height = self._sheet
        return _kept_inside(middle[0], left, width, 0), _kept_inside(middle[1], top, height, 0)

    def _framed(self, middle: Point) -> Point:
        """The nearest middle at which the sheet fills as much of the view as it can."""
        left, top, width, height = self._sheet
        return (
            _kept_inside(middle[0], left, width, self.viewport.width / 2 / self.target_scale),
            _kept_inside(middle[1], top, height, self.viewport.height / 2 / self.target_scale),
        )


def _kept_inside(value: float, start: float, length: float, inset: float) -> float:
    inset = min(inset, length / 2)
    return min(max(value, start + inset), start + length - inset)
