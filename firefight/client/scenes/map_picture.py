"""Showing a map's picture on a screen, or saying why it cannot be shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.art.underlay import Underlay
from firefight.client.map.tiles import TerrainLayer
from firefight.client.scenes.browse import Browse
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, waiting
from firefight.engine.scenario import Picture
from firefight.files.pictures import SUFFIXES, BadPicture, restore

if TYPE_CHECKING:
    from firefight.client.app import App


def choose_picture(app: App, use: Callable[[Path], None]) -> None:
    """``use`` may raise ``BadPicture``, and then the player can choose again."""

    def accept(path: Path) -> None:
        try:
            with waiting(app, f"Reading {path.name}…"):
                use(path)
        except BadPicture as problem:
            app.push(Dialog(app, "That picture cannot be used", str(problem)))
        else:
            app.remove(browser)

    browser = Browse(app, accept, "Choose a picture of the map", SUFFIXES)
    app.push(browser)


class MapPicture:
    """One screen's picture. It is read once, and one that cannot be read is mentioned once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._picture: Picture | None = None
        self._underlay: Underlay | None = None

    def underlay(self, picture: Picture | None) -> Underlay | None:
        if picture != self._picture:
            self._picture, self._underlay = picture, None
            if picture:
                try:
                    self._underlay = Underlay.of(picture)
                except BadPicture as problem:
                    self._mention(picture, problem)
        return self._underlay

    def show_in_play(self, terrain: TerrainLayer, picture: Picture | None) -> None:
        wanted = picture and picture.shown and self._app.settings.map_pictures
        terrain.lay(self.underlay(picture if wanted else None))

    def _mention(self, picture: Picture, problem: BadPicture) -> None:
        def use(path: Path) -> None:
            restore(picture, path)
            self._underlay = Underlay.of(picture)

        text = f"{problem}\n\nThe map is drawn in Firefight's own art instead, and plays just the same."
        choices = [
            Command("Go on without it", lambda: None, "escape", primary=True),
            Command("Find the picture…", partial(choose_picture, self._app, use), "f"),
        ]
        self._app.push(Dialog(self._app, "The map's picture cannot be shown", text, choices))
