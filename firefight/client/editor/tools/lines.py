"""Tools that are dragged along: roads through hexes, and rivers and the like along hexsides."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from msgspec import structs

from firefight.board import Board, Direction, Hex, Hexside
from firefight.client.editor.model import ground, tracing
from firefight.client.editor.model.paths import with_value
from firefight.client.editor.swatches import MIDDLE, swatch
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.map import layout
from firefight.client.overlay.canvas import Canvas
from firefight.engine.scenario import MapPlan, Scenario

if TYPE_CHECKING:
    from firefight.client.editor.scene import Editor

_STEADY_HAND = 0.35
"""A stroke that stays this close to its start, in hex radii, is a click."""


class Line(Tool):
    joins = True

    def __init__(self, editor: Editor, label: str, key: str, hint: str) -> None:
        super().__init__(editor, label, hint)
        self.key = key


class WayTool(Line):
    def __init__(self, editor: Editor, label: str, key: str) -> None:
        super().__init__(
            editor, label, key, "Drag from hex to hex, or click and then Shift+click. Rivers get a bridge."
        )

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        columns, rows = scenario.map.size
        # A straight line along the map's edge may stray off it.
        hexes = [
            Hex.at(min(max(hex.column, 1), columns), min(max(hex.row, 1), rows)) for hex in tracing.swept(stroke.hexes)
        ]
        edit = ground.without_way if stroke.erasing else ground.with_way
        return with_value(scenario, ("map",), edit(scenario.map, self.key, tracing.route(hexes)))

    def icon(self, size: int) -> pygame.Surface:
        run = (MIDDLE.neighbour(Direction.SW), MIDDLE, MIDDLE.neighbour(Direction.NE))
        return swatch(self.label, structs.replace(MapPlan((3, 3)), **{self.key: (run,)}), size)


class HexsideTool(Line):
    def __init__(self, editor: Editor, label: str, key: str, hint: str = "") -> None:
        super().__init__(
            editor, label, key, hint or "Click a hexside, drag along several, or click and then Shift+click."
        )

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        first, board = stroke.spots[0], Board(*scenario.map.size)
        points = [spot.point for spot in stroke.spots]
        steady = all(pygame.Vector2(point).distance_to(first.point) < _STEADY_HAND for point in points)
        line: list[Hexside] = [] if steady else tracing.hexsides_along(points)
        hexsides = [hexside for hexside in line or [first.hexside] if hexside in board]
        return with_value(
            scenario, ("map",), ground.with_hexsides(scenario.map, self.key, hexsides, not stroke.erasing)
        )

    def icon(self, size: int) -> pygame.Surface:
        sides = tuple(MIDDLE.side(way) for way in (Direction.NW, Direction.N, Direction.NE))
        drawn = {"rivers": sides, "bridges": sides[1:2]} if self.key == "bridges" else {self.key: sides}
        return swatch(
            self.label, structs.replace(MapPlan((3, 3)), **drawn), size, layout.side_ends(MIDDLE, Direction.N)
        )

    def draw(self, canvas: Canvas, spot: Spot) -> None:
        if not self.editor.stroke and spot.hexside in canvas.camera.board:
            canvas.ring(spot.hexside, self.colour, canvas.weight(0.06))


def line_tools(editor: Editor) -> list[Tool]:
    return [
        WayTool(editor, "Road", "roads"),
        WayTool(editor, "Trail", "trails"),
        HexsideTool(editor, "River", "rivers"),
        HexsideTool(editor, "Stream", "streams"),
        HexsideTool(editor, "Bridge", "bridges", "Click a river or a stream."),
        HexsideTool(editor, "Defilade", "defilade"),
    ]
