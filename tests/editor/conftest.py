import pytest
from pygame_gui.core.drawable_shapes import RoundedRectangleShape

from tests.client.conftest import window  # noqa: F401
from tests.editor.desk import Desk


@pytest.fixture
def desk(window, monkeypatch):  # noqa: F811
    """The editor, opened from the menu on a new battle. The widgets work, but painting them is slow and is left out."""
    monkeypatch.setattr(RoundedRectangleShape, "redraw_state", lambda *_, **__: None)
    window.press("e")
    yield Desk(window)
    while len(window.app.scenes) > 1:
        window.app.pop()
