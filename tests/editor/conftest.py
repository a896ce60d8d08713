import pytest
from pygame_gui import UIManager
from pygame_gui.core.drawable_shapes import RoundedRectangleShape

from tests.client.conftest import window  # noqa: F401
from tests.editor.desk import Desk


@pytest.fixture
def unpainted_widgets(monkeypatch):
    """They still take clicks and text. Painting them is slow, and is pygame_gui's work."""
    monkeypatch.setattr(RoundedRectangleShape, "redraw_state", lambda *_, **__: None)
    monkeypatch.setattr(UIManager, "draw_ui", lambda *_: None)


@pytest.fixture
def desk(unpainted_widgets, window):  # noqa: F811
    """The editor, opened from the menu on a new battle."""
    window.press("e")
    yield Desk(window)
    while len(window.app.scenes) > 1:
        window.app.pop()
