"""The picture that the map is traced from: loading it, lining it up, and how strongly it shows."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from firefight.art.underlay import Underlay, scan_of
from firefight.client.editor.lining_up import Anchors, LiningUp
from firefight.client.editor.model import ground
from firefight.client.editor.model.document import NEW_MAP
from firefight.client.editor.model.paths import with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.scenes.map_picture import MapPicture, choose_picture
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, waiting
from firefight.engine.scenario import Picture, Scenario
from firefight.files.pictures import BadPicture, owned, take_in
from firefight.rules.schema import MapPlan

if TYPE_CHECKING:
    from firefight.client.app import App

_PATH = ("map", "picture")
_STRENGTHS = (0, 25, 50, 75, 100)


def _size_for(scenario: Scenario, anchors: Anchors) -> tuple[int, int]:
    """The map grows to hold the pinned hexes. Only a new and empty one shrinks to them."""
    size = max(hex.column for hex in anchors), max(hex.row for hex in anchors)
    if scenario.map == MapPlan(NEW_MAP) and not ground.battle_beyond(scenario, *size):
        return size
    return max(size[0], scenario.map.size[0]), max(size[1], scenario.map.size[1])


class Picturing:
    def __init__(self, app: App, bench: Workbench, fit_view: Callable[[], None]) -> None:
        self._app, self._bench, self._fit_view = app, bench, fit_view
        self._shown = MapPicture(app)
        self._strength = 50
        self._faded: tuple[object, Underlay | None] = None, None

    @property
    def _picture(self) -> Picture | None:
        return self._bench.scenario.map.picture

    @property
    def underlay(self) -> Underlay | None:
        whole = self._shown.underlay(self._picture)
        if self._faded[0] != (whole, self._strength):
            faded = replace(whole, strength=self._strength / 100) if whole and self._strength else None
            self._faded = (whole, self._strength), faded
        return self._faded[1]

    def rows(self) -> list[list[Command]]:
        if not self._picture:
            return [[Command("Trace a picture of a map", self.open, "p")]]
        strengths = [
            Command(f"{each}%", partial(setattr, self, "_strength", each), chosen=each == self._strength)
            for each in _STRENGTHS
        ]
        return [[Command("Picture", self.open, "p")], strengths]

    def strengthen(self, step: int) -> None:
        self._strength = min(max(self._strength + step * _STRENGTHS[1], 0), 100)

    def open(self) -> None:
        if not (picture := self._picture):
            choose_picture(self._app, self._load)
            return
        switched = with_value(self._bench.scenario, (*_PATH, "shown"), not picture.shown)
        switch = "Play on our art" if picture.shown else "Play on the picture"
        choices = [
            Command("Line it up again", self._line_up_again, "l"),
            Command(switch, partial(self._bench.change, switch, switched), "s"),
            Command("Another picture", partial(choose_picture, self._app, self._load), "a"),
            Command("Remove it", self._remove, "r"),
        ]
        seen = "this picture" if picture.shown else "Firefight's own art"
        text = (
            f"Players see {seen}. Only the ground that you paint counts in play. [ and ] change the picture's strength."
        )
        self._app.push(Dialog(self._app, picture.file, text, choices))

    def _remove(self) -> None:
        self._bench.change("Remove the picture", with_value(self._bench.scenario, _PATH, None))

    def load(self, path: Path) -> None:
        try:
            with waiting(self._app, f"Reading {path.name}…"):
                self._load(path)
        except BadPicture as problem:
            self._app.push(Dialog(self._app, "That picture cannot be used", str(problem)))

    def _load(self, path: Path) -> None:
        self._line_up(Picture(take_in(path), shown=True))

    def _line_up_again(self) -> None:
        assert self._picture
        try:
            self._line_up(owned(self._picture))
        except BadPicture as problem:
            self._app.push(Dialog(self._app, "That picture cannot be used", str(problem)))

    def _line_up(self, picture: Picture) -> None:
        def done(anchors: Anchors) -> None:
            scenario = self._bench.scenario
            if (size := _size_for(scenario, anchors)) != scenario.map.size:
                scenario = ground.resized(scenario, *size)
            self._bench.change(
                "Line up the picture", with_value(scenario, _PATH, structs.replace(picture, anchors=anchors))
            )
            self._strength = self._strength or 50
            self._fit_view()

        size_for = partial(_size_for, self._bench.scenario)
        self._app.push(LiningUp(self._app, scan_of(picture), picture.anchors, size_for, done))
