"""In blind play, a faint counter where an enemy was lost from sight. It comes from the side's own log."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from firefight.board import Hex
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.counters import counter_face
from firefight.client.overlay.pieces import area_of
from firefight.engine.events import Line
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.seat.pieces import Piece

_TURNS_KEPT = 2
_LINES_READ = 500


def last_seen(view: View, lines: Sequence[Line]) -> dict[Hex, Line]:
    """The newest loss in each hex, of the units that have not been seen since."""
    if view.options.hidden is not Hidden.BLIND:
        return {}
    newest = {line.cue.unit: line for line in lines[-_LINES_READ:] if line.cue and line.cue.kind == "vanished"}
    return {
        line.cue.at.hexes[0]: line
        for unit, line in newest.items()
        if unit not in view.units and line.cue and line.cue.at and view.turn - (line.cue.number or 0) <= _TURNS_KEPT
    }


def draw_last_seen(canvas: Canvas, view: View, lines: Sequence[Line]) -> None:
    for hex, line in last_seen(view, lines).items():
        assert line.side and line.cue
        area = area_of(Piece(hex, line.side, None, False, 0, 1), canvas.camera, canvas.px)
        ghost = counter_face(line.side, area.width).copy()
        ghost.fill((255, 255, 255, 80), special_flags=pygame.BLEND_RGBA_MULT)
        canvas.surface.blit(ghost, area)
        canvas.chip(f"{line.cue.unit} last seen", pygame.Vector2(area.midbottom), 9)
