import pygame
import pytest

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
