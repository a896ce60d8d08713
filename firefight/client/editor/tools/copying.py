"""Marking a part of the map, and copying, mirroring and pasting it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from firefight.board import Board, Hex
from firefight.client.editor.model import clips, tracing
from firefight.client.editor.model.clips import Clip
from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GOLD, INK, SIDE_COLOURS, WHITE
from firefight.engine.cards import Card, Note
from firefight.engine.scenario import Scenario
from firefight.engine.view import View
from firefight.engine.words import listed

_PARTS = ("Both", "Ground", "Units")
_GHOSTS = {"": (232, 226, 200, 150), "l": (70, 130, 210, 190), "w": (60, 120, 60, 190), "t": (150, 80, 60, 190)}
_OTHER_GHOST = (110, 110, 130, 190)
_WATER, _ROAD = (70, 130, 210), (200, 90, 50)


class Clipboard:
    """What is marked and what has been copied, which outlasts the opening of another file."""

    def __init__(self, bench: Workbench, take_paste: Callable[[], None]) -> None:
        self._bench, self._take_paste = bench, take_paste
        self.corners: tuple[Hex, Hex] | None = None
        self.part = _PARTS[0]
        self.clip: Clip | None = None

    @property
    def marked(self) -> list[Hex]:
        board = Board(*self._bench.scenario.map.size)
        return [hex for hex in tracing.box(*self.corners) if hex in board] if self.corners else []

    def copy(self, selection: bool, cut: bool = False, mirror: bool = False) -> None:
        """Copy the selected units, or else what is marked, and take up the Paste tool."""
        bench, scenario = self._bench, self._bench.scenario
        hexes, ids = ([], bench.selected) if selection else self._marked_parts()
        try:
            clip = clips.copied(scenario, hexes, ids)
            if cut:
                bench.commit("Cut", clips.cut_out(scenario, clip))
        except CannotEdit as refusal:
            bench.notify(str(refusal), warning=True)
            return
        # A cut may have dropped records, and said so.
        warning = bench.notice if cut else ""
        self.clip = replace(clip, east_west=mirror)
        self._take_paste()
        bench.notify(warning, warning=True)

    def _marked_parts(self) -> tuple[list[Hex], list[str]]:
        hexes = set(self.marked)
        ids = [unit.id for _, _, unit in self._bench.scenario.unit_plans() if unit.hex in hexes]
        return [] if self.part == "Units" else self.marked, [] if self.part == "Ground" else ids

    def paste(self) -> None:
        if self.clip:
            self._take_paste()
        else:
            self._bench.notify("Nothing has been copied yet.", warning=True)

    def commands(self, selection: bool) -> list[Command]:
        ready = selection or bool(self.marked)
        return [
            Command("Copy", partial(self.copy, selection), enabled=ready),
            Command("Cut", partial(self.copy, selection, cut=True), enabled=ready),
            Command("Mirror", partial(self.copy, selection, mirror=True), enabled=ready),
        ]


class MarkTool(Tool):
    joins = starts_beside_map = True
    erases = False

    def __init__(self, clipboard: Clipboard) -> None:
        super().__init__("Mark", "Drag a box, or click one corner and Shift+click the other. Then Copy, Cut or Mirror.")
        self._clipboard = clipboard

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        self._clipboard.corners = None if stroke.erasing else (stroke.spots[0].hex, stroke.spots[-1].hex)

    def rows(self) -> list[list[Command]]:
        clipboard = self._clipboard
        parts = [
            Command(part, partial(setattr, clipboard, "part", part), chosen=part == clipboard.part) for part in _PARTS
        ]
        return [parts, clipboard.commands(selection=False)]

    def mark(self, canvas: Canvas) -> None:
        canvas.tint(frozenset(self._clipboard.marked), (*GOLD, 60))
        canvas.outline(self._clipboard.marked, GOLD, canvas.weight(0.08))

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        canvas.outline(tracing.box(stroke.spots[0].hex, spot.hex), stroke.colour, canvas.weight(0.08))


class PasteTool(Tool):
    changes_map = True
    erases = False

    def __init__(self, bench: Workbench, clipboard: Clipboard) -> None:
        super().__init__("Paste", "Click where it goes, as often as you like. Its ground replaces what is there.")
        self._bench, self._clipboard = bench, clipboard

    @property
    def _clip(self) -> Clip:
        assert self._clipboard.clip
        return self._clipboard.clip

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        return scenario if stroke.erasing else clips.pasted(scenario, self._clip, stroke.spots[-1].hex)

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        if stroke.erasing:
            return
        old = {unit.id for _, _, unit in before.unit_plans()}
        self._bench.selected = [unit.id for _, _, unit in after.unit_plans() if unit.id not in old and unit.hex]
        hexes, units = clips.left_out(self._clip, Board(*after.map.size), stroke.spots[-1].hex)
        if lost := [*units, f"{hexes} of its hexes"] if hexes else units:
            self._bench.notify(f"Left out, beyond the edge: {listed(lost)}. {self._bench.notice}", warning=True)

    def rows(self) -> list[list[Command]]:
        def switch(label: str, key: str, on: bool, switched: Clip) -> list[Command]:
            return [Command(label, partial(setattr, self._clipboard, "clip", switched), key, chosen=on)]

        clip = self._clip
        rows = [
            switch("Mirror east to west", "h", clip.east_west, replace(clip, east_west=not clip.east_west)),
            switch("Mirror north to south", "j", clip.north_south, replace(clip, north_south=not clip.north_south)),
        ]
        if clip.units:
            rows.append(
                switch("Units change sides", "s", clip.other_side, replace(clip, other_side=not clip.other_side))
            )
        return rows

    def card(self, scenario: Scenario, view: View) -> Card:
        notes = [Note("Each unit gets the other side's first type of its class.")] if self._clip.other_side else []
        return Card(f"Copied: {self._clip.in_words}", notes=notes)

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        clip, target, board = self._clip, spot.hex, canvas.camera.board
        cells = {there: cell for hex, cell in clip.cells.items() if (there := clip.hex_at(hex, target)) in board}
        for cover in {cell.cover for cell in cells.values()}:
            hexes = frozenset(hex for hex, cell in cells.items() if cell.cover == cover)
            canvas.tint(hexes, _GHOSTS.get(cover, _OTHER_GHOST))
        canvas.outline(cells, GOLD, canvas.weight(0.08))
        for kind, hexsides in clip.hexsides.items():
            colour = _WATER if kind in ("rivers", "streams") else INK
            for hexside in hexsides:
                canvas.stroke(canvas.ends(clip.hexside_at(hexside, target)), colour, canvas.weight(0.12))
        for run in (run for runs in clip.ways.values() for run in runs):
            canvas.stroke([canvas.at(clip.hex_at(hex, target)) for hex in run], _ROAD, canvas.weight(0.12))
        for side, unit in clip.units:
            if unit.hex:
                centre, way = canvas.at(clip.hex_at(unit.hex, target)), toward(clip.facing(unit.facing))
                colour = SIDE_COLOURS[side.enemy if clip.other_side else side]
                canvas.arrowhead(centre + way * canvas.radius * 0.8, way, canvas.radius * 0.4, colour, WHITE)
                canvas.disc(centre, canvas.radius * 0.42, colour)
