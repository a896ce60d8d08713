"""Giving the battle a map of another size, or a generated one. Nothing is dropped without asking first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from firefight.client.editor.model import ground
from firefight.client.editor.model.paths import CannotEdit, with_value
from firefight.client.editor.model.typed import from_text
from firefight.client.editor.model.workbench import Workbench
from firefight.client.scenes.generating import GenerateMap
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.engine.scenario import MapPlan, Scenario
from firefight.game.switches import switched_for_map

if TYPE_CHECKING:
    from firefight.client.app import App


class Remapping:
    def __init__(self, app: App, bench: Workbench, fit_view: Callable[[], None]) -> None:
        self._app, self._bench, self._fit_view = app, bench, fit_view
        self._generator: GenerateMap | None = None

    def ask_size(self) -> None:
        # Every set-up must be made to fit.
        self._bench.show(None)
        text = "Columns and rows. The top left corner stays, and units that would be cut off come in to the edge."
        now = "{} x {}".format(*self._bench.scenario.map.size)
        self._app.push(Prompt(self._app, "Map size", text, self._resize, now, selected=True))

    def _resize(self, text: str) -> str | None:
        before = self._bench.scenario
        try:
            size = from_text(text.replace("by", "x"), ("map", "size"))
        except CannotEdit as refusal:
            return str(refusal)
        if size != before.map.size:
            losses = ground.battle_beyond(before, *size) + ground.map_beyond(before.map, *size)
            self._once_agreed(losses, partial(self._bench.change, "Map size", ground.resized(before, *size)))
        return None

    def generate(self) -> None:
        """Open the generator, with its seed and settings as they were left."""
        self._bench.show(None)
        self._generator = self._generator or GenerateMap(self._app, self._take_map)
        self._app.push(self._generator)

    def _take_map(self, plan: MapPlan) -> None:
        before = self._bench.scenario
        after = with_value(ground.on_map(before, plan), ("options",), switched_for_map(before.options, plan))
        self._once_agreed(ground.battle_beyond(before, *plan.size), partial(self._use_generated, after))

    def _use_generated(self, scenario: Scenario) -> None:
        self._bench.change("Generate a map", scenario)
        self._fit_view()

    def _once_agreed(self, losses: list[str], change: Callable[[], None]) -> None:
        if not losses:
            change()
            return
        text = "\n".join(["These lie beyond the new edge, and will be dropped. Undo brings them back.", "", *losses])
        self._app.push(Dialog(self._app, "Shrink the map?", text, [Command("Shrink", change, "return", primary=True)]))
