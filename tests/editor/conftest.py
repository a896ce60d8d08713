import pytest

from tests.client.conftest import unpainted_widgets, window  # noqa: F401
from tests.editor.desk import Desk


@pytest.fixture
def desk(unpainted_widgets, window):  # noqa: F811
    """The editor, opened from the menu on a new battle."""
    window.press("e")
    yield Desk(window)
    while len(window.app.scenes) > 1:
        window.app.pop()
