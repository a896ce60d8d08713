"""A screen each: the window as the host of a game that is played in browsers."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from firefight.files.saves import Save

if TYPE_CHECKING:
    from firefight.client.app import App


def host_game(app: App, save: Save, path: Path | None = None) -> None:
    """Start listening, and show the links over the game. Leaving the game stops the server."""
    from firefight.client.hosting.scene import open_hosted  # The server is slow to import.

    open_hosted(app, save, path)
