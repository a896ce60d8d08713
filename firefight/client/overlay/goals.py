"""Objectives and exits on the map."""

from __future__ import annotations

from pygame import Vector2

from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.style import GOLD, INK, SIDE_COLOURS, WHITE
from firefight.engine.view import View
from firefight.rules.base.conditions import exit_caption
from firefight.rules.base.edges import edge_of, hexes_of, open_exits
from firefight.rules.base.objectives import Holding

_OUTWARD = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}


def draw_goals(canvas: Canvas, view: View) -> None:
    _draw_exits(canvas, view)
    canvas.tint(frozenset(objective.hex for objective in view.rules.victory.objectives), (*GOLD, 96))
    for objective in view.rules.victory.objectives:
        # The tint alone is lost on crops.
        if objective.hex in view.board.fields:
            canvas.ring(objective.hex, GOLD, 2)


def _draw_exits(canvas: Canvas, view: View) -> None:
    for way in view.rules.victory.exits:
        hexes, colour = frozenset(hexes_of(view.board, way)), SIDE_COLOURS[way.side]
        edge = [hex for hex in canvas.camera.visible_hexes() if hex in hexes]
        if way.hexes:
            canvas.outline(hexes, colour, canvas.weight(0.08))
        for hex in edge if way in open_exits(view, way.side) else ():
            outward = Vector2(_OUTWARD[edge_of(view.board, way, hex)])
            tip = canvas.at(hex) + outward * canvas.radius * 0.95
            canvas.arrowhead(tip, outward, canvas.radius * 0.36, colour, WHITE)
        if edge:
            middle = edge[len(edge) // 2]
            at = canvas.at(middle) - (0, canvas.radius * 0.7)
            canvas.chip(exit_caption(view, way), at, 10, WHITE, colour)


def draw_flags(canvas: Canvas, view: View) -> None:
    for goal in view.rules.victory.objectives:
        if holder := view.all(Holding)[goal.hex].holder:
            canvas.caption(f"{goal.points} VP {holder.label}", goal.hex, 10, WHITE, SIDE_COLOURS[holder])
        else:
            canvas.caption(f"{goal.points} VP", goal.hex, 10, INK, GOLD)
