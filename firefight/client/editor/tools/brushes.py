"""Tools that paint hexes: ground, levels and zones."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame

from firefight.board import Board, Hex
from firefight.client.editor.model import ground, tracing
from firefight.client.editor.model.ground import Cell
from firefight.client.editor.model.paths import Path, value_at, with_value
from firefight.client.editor.swatches import swatch
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.commands import Command
from firefight.client.ui.style import DANGER, INK
from firefight.engine.scenario import Scenario, SetUpPlan
from firefight.rules.schema import MapPlan

SIZES: dict[int | None, str] = {0: "1", 1: "7", 2: "19", None: "Box"}
"""Each brush's label, by its radius."""


class Brush:
    """The hexes that a stroke covers. Tools that share a brush share its size."""

    def __init__(self, radius: int | None) -> None:
        self.radius = radius

    def covered(self, board: Board, stroke: Stroke) -> set[Hex]:
        if self.radius is None:
            return set(tracing.box(stroke.spots[0].hex, stroke.spots[-1].hex))
        return {hex for centre in set(tracing.swept(stroke.hexes)) for hex in board.around(centre, self.radius)}

    def commands(self) -> list[Command]:
        sizes = list(SIZES)
        return [
            Command("Brush", partial(self._resize, sizes[(sizes.index(self.radius) + 1) % len(sizes)]), "b"),
            *(Command(label, partial(self._resize, size), chosen=size == self.radius) for size, label in SIZES.items()),
        ]

    def _resize(self, radius: int | None) -> None:
        self.radius = radius

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        outlined = stroke if self.radius is None else Stroke([spot])
        canvas.outline(self.covered(canvas.camera.board, outlined), stroke.colour, canvas.weight(0.08))


class GroundTool(Tool):
    """``paint`` is given a hex's cell, and that of the hex where the stroke began."""

    joins = changes_map = True

    def __init__(
        self,
        brush: Brush,
        label: str,
        hint: str,
        paint: Callable[[Cell, Cell], Cell],
        erase: Callable[[Cell], Cell],
        sample: tuple[str, str],
    ) -> None:
        super().__init__(label, hint)
        self._brush, self._paint, self._erase, self._sample = brush, paint, erase, sample

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        [first] = ground.cells_at(scenario.map, stroke.hexes[:1]).values()
        change = self._erase if stroke.erasing else lambda cell: self._paint(cell, first)
        plan = ground.painted(scenario.map, self._brush.covered(Board(*scenario.map.size), stroke), change)
        return with_value(scenario, ("map",), plan)

    def commands(self) -> list[Command]:
        return self._brush.commands()

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        self._brush.draw(canvas, spot, stroke)

    def sketch(self, canvas: Canvas, stroke: Stroke) -> None:
        colour = DANGER if stroke.erasing else self.icon(8).get_at((4, 4)).lerp(INK, 0.25)
        canvas.tint(frozenset(self._brush.covered(canvas.camera.board, stroke)), (colour[0], colour[1], colour[2], 170))

    def icon(self, size: int) -> pygame.Surface:
        middle, rest = self._sample
        rows = (f"{rest} {rest} {rest}", f"{rest} {middle} {rest}", f"{rest} {rest} {rest}")
        return swatch(self.label, MapPlan((3, 3), rows), size)


def cover_tool(brush: Brush, label: str, letter: str, hint: str = "") -> GroundTool:
    return GroundTool(
        brush,
        label,
        hint or f"Click or drag to paint {label.lower()}.",
        lambda cell, _: cell._replace(cover=letter, improved=cell.improved and bool(letter)),
        lambda cell: cell._replace(cover="") if cell.cover == letter else cell,
        (letter or ".", "."),
    )


def ground_tools(brush: Brush, works_brush: Brush) -> list[Tool]:
    def up(cell: Cell, *_: Cell) -> Cell:
        return cell.raised(1)

    def down(cell: Cell, *_: Cell) -> Cell:
        return cell.raised(-1)

    return [
        cover_tool(brush, "Woods", "w"),
        cover_tool(brush, "Town", "t"),
        cover_tool(brush, "Water", "l", "Paint water. Only amphibians enter it, unless a road or trail bridges it."),
        cover_tool(brush, "Impassable", "x", "Paint ground that units enter only by a road or trail."),
        GroundTool(brush, "Raise", "Each stroke lifts the ground by one level.", up, down, ("2", ".")),
        GroundTool(brush, "Lower", "Each stroke sinks the ground by one level.", down, up, (".", "2")),
        GroundTool(
            brush,
            "Spread level",
            "Drag from a hex to give others its level.",
            lambda cell, first: cell._replace(level=first.level),
            lambda cell: cell._replace(level=0),
            ("1", "1"),
        ),
        GroundTool(
            works_brush,
            "Improved",
            "Click to dig an improved position.",
            lambda cell, _: cell._replace(improved=True),
            lambda cell: cell._replace(improved=False),
            ("i", "."),
        ),
        cover_tool(brush, "Clear", "", "Click or drag to clear the ground. Its level stays."),
    ]


class ZoneTool(Tool):
    joins = sided = True

    def __init__(self, label: str, hint: str, brush: Brush, path: Path) -> None:
        super().__init__(label, hint)
        self._brush, self._path = brush, path

    def commands(self) -> list[Command]:
        return self._brush.commands()

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        self._brush.draw(canvas, spot, stroke)

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        path = self._path
        old, covered = set(value_at(scenario, path) or ()), self._brush.covered(Board(*scenario.map.size), stroke)
        if (new := old - covered if stroke.erasing else old | covered) == old:
            return scenario
        scenario = with_value(scenario, path, tracing.in_blocks(new))
        return with_value(scenario, path[:2], None) if value_at(scenario, path[:2]) == SetUpPlan() else scenario
