"""In blind play, a faint counter where an enemy was lost from sight. It comes from the side's own log."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.counters import counter_face
from firefight.client.overlay.pieces import area_of
from firefight.client.ui.style import INK, TEXT
from firefight.engine.events import Line
from firefight.engine.view import View
from firefight.seat.log import last_seen
from firefight.seat.pieces import Piece


def draw_last_seen(canvas: Canvas, view: View, lines: Sequence[Line]) -> None:
    for hex, line in last_seen(view, lines).items():
        assert line.side and line.cue
        area = area_of(Piece(hex, line.side, None, False, 0, 1), canvas.camera, canvas.px)
        ghost = counter_face(line.side, area.width).copy()
        ghost.fill((255, 255, 255, 80), special_flags=pygame.BLEND_RGBA_MULT)
        canvas.surface.blit(ghost, area)
        canvas.taken.append(area)
        canvas.caption(f"{line.cue.unit} last seen", hex, 9, TEXT, INK)
