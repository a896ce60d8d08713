"""A small picture of a position, for the pickers and the result."""

from functools import lru_cache

import pygame

from firefight.board import Board
from firefight.client.map.camera import Camera
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.style import Metrics
from firefight.engine.scenario import Darkness
from firefight.engine.view import View
from firefight.seat.reel import Reel


@lru_cache(maxsize=3)
def _map_of(board: Board, night: bool) -> MapView:
    return MapView(board, night, names_move=True)


def draw_preview(surface: pygame.Surface, px: Metrics, view: View, room: pygame.Rect) -> bool:
    """Draw the position, and return whether it is still getting sharper."""
    picture = _map_of(view.board, view.options.night is not Darkness.OFF)
    if picture.camera.viewport != room:
        picture.camera = Camera(view.board, room)
        # A blurred stand-in would take longer to paint than so small a picture.
        picture.terrain.finish(picture.camera)
    smaller = Metrics(round(min(px.scale * 0.85, max(0.6, picture.camera.scale / 20)), 1))
    picture.draw(surface, smaller, view, Annotations(), Reel())
    return picture.sharpening
