import pygame
import pytest
from pygame_gui import UIManager
from pygame_gui.core.drawable_shapes import RoundedRectangleShape

from firefight.client.map.tiles import TerrainLayer
from tests.client.driver import Driver


@pytest.fixture
def window(monkeypatch):
    """The client at its menu. The terrain is left unpainted: it is slow, holds no state, and has tests of its own."""

    def flat(self, surface, camera):
        surface.fill((236, 230, 205), camera.viewport)
        return False

    monkeypatch.setattr(TerrainLayer, "draw", flat)
    monkeypatch.setattr(TerrainLayer, "overview", lambda self, size: pygame.Surface(size))
    monkeypatch.setattr(TerrainLayer, "finish", lambda self, camera: None)
    driver = Driver()
    yield driver
    driver.app.home()


@pytest.fixture
def unpainted_widgets(monkeypatch):
    """They still take clicks and text. Painting them is slow, and is pygame_gui's work."""
    monkeypatch.setattr(RoundedRectangleShape, "redraw_state", lambda *_, **__: None)
    monkeypatch.setattr(UIManager, "draw_ui", lambda *_: None)
