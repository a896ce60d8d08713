"""G3's aim points, and the marks of the shells that have just fallen."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

import pygame
from pygame import Vector2

from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.style import INK, ORANGE, SIDE_COLOURS, WHITE
from firefight.engine.events import Line
from firefight.engine.view import View
from firefight.engine.words import Phase
from firefight.rules.base.batteries import Battery
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.observed_fire.shoots import Shoot


def draw_fall_of_shot(canvas: Canvas, view: View, lines: Sequence[Line]) -> None:
    if view.phase is not Phase.ARTILLERY or ObservedFire not in view.rules:
        return
    for number, line in enumerate(reversed(list(takewhile(lambda line: not line.heading, reversed(lines))))):
        cue = line.cue
        if cue and cue.kind == "shell" and cue.at and cue.at in view.board and line.rule == ObservedFire.id:
            centre = canvas.at(cue.at) + Vector2(canvas.radius * 0.3, 0).rotate(number * 137)
            for colour, reach in ((INK, canvas.weight(0.36, 8)), (ORANGE, canvas.weight(0.22, 5))):
                rays = [Vector2(0, reach * (0.55 if ray % 2 else 1)).rotate(ray * 22.5) for ray in range(16)]
                canvas.polygon([centre + ray for ray in rays], colour)


def draw_aim_points(canvas: Canvas, view: View) -> None:
    """Until the next call, whose own marker takes over."""
    called = {battery.key for battery in view.all(Battery).values() if battery.mission}
    for _, shoot in sorted(view.all(Shoot).items()):
        if shoot.aim in view.board and shoot.battery not in called:
            centre, colour = canvas.at(shoot.aim), SIDE_COLOURS[shoot.side]
            radius = max(canvas.px(17), canvas.radius * 0.72)
            for fill, width in ((WHITE, canvas.px(5)), (colour, canvas.px(3))):
                pygame.draw.aacircle(canvas.surface, fill, centre, radius + width / 2, width)
            for angle in range(0, 360, 90):
                arm = Vector2(radius, 0).rotate(angle)
                canvas.stroke([centre + arm * 0.7, centre + arm * 1.25], colour, canvas.px(3), WHITE)
            canvas.chip(f"{shoot.battery} aim", centre + Vector2(0, radius + canvas.px(14)), 10, WHITE, colour)
