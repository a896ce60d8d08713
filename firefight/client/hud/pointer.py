"""Where the player points on the map, with the mouse or the arrow keys."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import Rect, Vector2

from firefight.art import layout
from firefight.board import DIRECTIONS, Direction, Hex, Place
from firefight.client.app import App
from firefight.client.overlay.canvas import toward
from firefight.client.overlay.mapview import MapView
from firefight.engine.view import View
from firefight.seat.pieces import Piece

_DOUBLE_CLICK_SLIP = 6


@dataclass(frozen=True)
class Cursor:
    """Where the mouse or the arrow keys point. ``side`` is set near a hexside, or by the keys 1 to 6."""

    hex: Hex
    side: Direction | None = None
    position: tuple[int, int] | None = None
    again: bool = False
    """Whether this is the second click of a double click."""

    @property
    def place(self) -> Place:
        return self.hex.side(self.side) if self.side else self.hex

    @property
    def keyed_side(self) -> Direction | None:
        return None if self.position else self.side


@dataclass
class Drag:
    button: int
    start: tuple[int, int]
    cursor: Cursor | None
    moved: bool = False


class Pointer:
    def __init__(self, app: App, map: MapView, view: Callable[[], View]) -> None:
        self._app, self.map, self._view = app, map, view
        self.cursor: Cursor | None = None
        self.drag: Drag | None = None
        self.shades_danger = False
        self._pressed = Vector2()

    def press(self, cursor: Cursor | None, clicks: int) -> None:
        """SDL counts two quick clicks as double even a hex apart, so the distance is checked here."""
        if cursor and cursor.position:
            near = self._pressed.distance_to(cursor.position) <= self._app.px(_DOUBLE_CLICK_SLIP)
            self._pressed = Vector2(cursor.position)
            cursor = replace(cursor, again=clicks > 1 and near)
        self.cursor = cursor

    @property
    def shift_held(self) -> bool:
        return self._app.shift_held

    def pieces(self) -> list[Piece]:
        return self.map.pieces(self._view())

    def piece_at(self, cursor: Cursor) -> Piece | None:
        """The counter that the mouse is on."""
        return self.map.piece_at(self._view(), cursor.position, self._app.px) if cursor.position else None

    def piece_under(self, cursor: Cursor | None) -> Piece | None:
        """The counter under the mouse, or else the first in the cursor's hex."""
        if cursor is None:
            return None
        return self.piece_at(cursor) or next((piece for piece in self.pieces() if piece.hex == cursor.hex), None)

    def box(self, start: Cursor, end: Cursor | None) -> Rect:
        """What a drag spans in the window. One that has left the map ends at the mouse."""
        corner = Vector2(start.position or self.map.camera.at(start.hex))
        box = Rect(corner, Vector2(end.position if end and end.position else self._app.mouse) - corner)
        box.normalize()
        return box

    def boxed(self, start: Cursor, end: Cursor | None) -> list[Piece]:
        """The counters in every hex whose middle is within a drag."""
        box = self.box(start, end)
        return [piece for piece in self.pieces() if box.collidepoint(self.map.camera.at(piece.hex))]

    def point_at(self, hex: Hex) -> None:
        self.cursor = Cursor(hex)
        self.map.camera.reveal([hex])

    def spot(self, cursor: Cursor) -> layout.Point:
        """Where the cursor is in the world."""
        if cursor.position:
            return self.map.camera.to_world(cursor.position)
        x, y = Vector2(layout.centre(cursor.hex)) + (
            toward(cursor.side) * layout.HALF_HEIGHT if cursor.side else (0, 0)
        )
        return x, y

    def bearing_from(self, hex: Hex) -> Direction | None:
        """The way from a hex to the cursor."""
        offset = Vector2(self.spot(self.cursor)) - layout.centre(hex) if self.cursor else Vector2()
        return max(DIRECTIONS, key=lambda way: toward(way).dot(offset)) if offset.length() > 0.25 else None
