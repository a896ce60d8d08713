"""Objectives and exits on the map."""

from __future__ import annotations

from pygame import Vector2

from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.style import GOLD, INK, SIDE_COLOURS, WHITE
from firefight.engine.view import View
from firefight.rules.base.edges import on_edge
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
        outward = Vector2(_OUTWARD[way.edge])
        edge = [hex for hex in canvas.camera.visible_hexes() if on_edge(view.board, hex, way.edge)]
        for hex in edge:
            tip = canvas.at(hex) + outward * canvas.radius * 0.95
            canvas.arrowhead(tip, outward, canvas.radius * 0.36, SIDE_COLOURS[way.side], WHITE)
        if edge:
            text = f"{way.side.label} exit: {way.points} each"
            canvas.chip(text, canvas.at(edge[len(edge) // 2]), 10, WHITE, SIDE_COLOURS[way.side])


def draw_flags(canvas: Canvas, view: View) -> None:
    for goal in view.rules.victory.objectives:
        if holder := view.all(Holding)[goal.hex].holder:
            canvas.caption(f"{goal.points} VP {holder.label}", goal.hex, 10, WHITE, SIDE_COLOURS[holder])
        else:
            canvas.caption(f"{goal.points} VP", goal.hex, 10, INK, GOLD)
