"""Tools that are dragged along: roads through hexes, and rivers and the like along hexsides."""

from __future__ import annotations

import math

import pygame
from msgspec import structs

from firefight.art import layout
from firefight.board import Board, Direction, Hex, Hexside
from firefight.client.editor.model import ground, tracing
from firefight.client.editor.model.paths import with_value
from firefight.client.editor.swatches import MIDDLE, swatch
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.style import INK
from firefight.engine.scenario import Scenario
from firefight.rules.schema import MapPlan

_STEADY_HAND = 0.35
"""A stroke that stays this close to its start, in hex radii, is a click."""


class WayTool(Tool):
    joins = changes_map = starts_beside_map = True

    def __init__(self, label: str, key: str) -> None:
        super().__init__(label, "Drag from hex to hex, or click and then Shift+click. Rivers get a bridge.")
        self.key = key

    @staticmethod
    def _line(board: Board, stroke: Stroke) -> list[Hex]:
        # A straight line along the map's edge may stray off it.
        return tracing.route([ground.nearest_on(board, hex) for hex in tracing.swept(stroke.hexes)])

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        edit = ground.without_way if stroke.erasing else ground.with_way
        return with_value(
            scenario, ("map",), edit(scenario.map, self.key, self._line(Board(*scenario.map.size), stroke))
        )

    def sketch(self, canvas: Canvas, stroke: Stroke) -> None:
        points = [canvas.at(hex) for hex in self._line(canvas.camera.board, stroke)]
        canvas.stroke(points, stroke.colour, canvas.weight(0.14, 3), INK)

    def icon(self, size: int) -> pygame.Surface:
        run = (MIDDLE.neighbour(Direction.SW), MIDDLE, MIDDLE.neighbour(Direction.NE))
        return swatch(self.label, structs.replace(MapPlan((3, 3)), **{self.key: (run,)}), size)


class HexsideTool(Tool):
    joins = changes_map = starts_beside_map = True

    def __init__(self, label: str, key: str, hint: str = "") -> None:
        super().__init__(label, hint or "Click a hexside, drag along several, or click and then Shift+click.")
        self.key = key

    @staticmethod
    def _line(board: Board, stroke: Stroke) -> list[Hexside]:
        first, points = stroke.spots[0], [spot.point for spot in stroke.spots]
        steady = all(math.dist(point, first.point) < _STEADY_HAND for point in points)
        if steady and stroke.beside_map:
            return []
        line = [] if steady else tracing.hexsides_along(points)
        return [hexside for hexside in line or [first.hexside] if hexside in board]

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        hexsides = self._line(Board(*scenario.map.size), stroke)
        return with_value(
            scenario, ("map",), ground.with_hexsides(scenario.map, self.key, hexsides, not stroke.erasing)
        )

    def sketch(self, canvas: Canvas, stroke: Stroke) -> None:
        for hexside in self._line(canvas.camera.board, stroke):
            canvas.ring(hexside, stroke.colour, canvas.weight(0.06))

    def icon(self, size: int) -> pygame.Surface:
        sides = tuple(MIDDLE.side(way) for way in (Direction.NW, Direction.N, Direction.NE))
        drawn = {"rivers": sides, "bridges": sides[1:2]} if self.key == "bridges" else {self.key: sides}
        return swatch(
            self.label, structs.replace(MapPlan((3, 3)), **drawn), size, layout.side_ends(MIDDLE, Direction.N)
        )

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        if not stroke.pressed and spot.hexside in canvas.camera.board:
            canvas.ring(spot.hexside, stroke.colour, canvas.weight(0.06))


def line_tools() -> list[Tool]:
    return [
        WayTool("Road", "roads"),
        WayTool("Trail", "trails"),
        HexsideTool("River", "rivers"),
        HexsideTool("Stream", "streams"),
        HexsideTool("Bridge", "bridges", "Click a river or a stream."),
        HexsideTool("Defilade", "defilade"),
    ]
