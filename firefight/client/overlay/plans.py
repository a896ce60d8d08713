"""What a player is about to do: where a unit can go, its route, and a line of fire."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import pygame
from pygame import Vector2

from firefight.board import Direction, Hex
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.overlay.counters import face_of
from firefight.client.overlay.marks import Marks, draw_marks
from firefight.client.overlay.pieces import area_of
from firefight.client.ui.style import DANGER, GOLD, INK, WHITE, Colour
from firefight.engine.cards import half_points, percent
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint
from firefight.seat.pieces import Piece
from firefight.seat.threats import Cover, Exposure


def draw_reach(canvas: Canvas, costs: Mapping[Hex, float], lit: frozenset[Hex] = frozenset()) -> None:
    hexes, ink = frozenset(costs), WHITE if canvas.night else (20, 60, 110)
    canvas.tint(hexes, (120, 190, 255, 70) if canvas.night else (70, 150, 240, 66))
    canvas.outline(hexes, ink, canvas.weight(0.05))
    if canvas.radius >= canvas.px(13):
        size = min(15, max(10, canvas.radius * 0.42 / canvas.px.scale))
        for hex, cost in costs.items():
            canvas.label(half_points(cost), canvas.at(hex), size, INK if hex in lit else ink)


def draw_path(canvas: Canvas, start: Hex, path: Sequence[Waypoint], colour: Colour) -> None:
    """Solid where it drives forwards, and dashed where it reverses."""
    points, width = [canvas.at(start), *(canvas.at(waypoint.hex) for waypoint in path)], canvas.weight(0.1, 3)
    canvas.stroke(points, INK, width + canvas.px(2))
    for number, waypoint in enumerate(path):
        if waypoint.back:
            canvas.dashes(points[number], points[number + 1], colour, width)
        else:
            canvas.stroke(points[number : number + 2], colour, width)
    if path:
        canvas.arrowhead(points[-1], points[-1] - points[-2], width * 3, colour)


def draw_threats(canvas: Canvas, view: View, threats: Sequence[Exposure]) -> None:
    """A ring on each hex that can be fired on, a line from each firer, and the best shot's chance to kill."""
    for threat in threats:
        canvas.ring(threat.hex, DANGER, canvas.weight(0.08))
        for shot in threat.shots:
            one, other = canvas.at(view.units[shot.odds.by].hex), canvas.at(threat.hex)
            clear = (other - one).normalize() * canvas.radius * 0.8
            canvas.stroke([one + clear, other - clear], DANGER, canvas.px(1.5))
    for threat in threats:
        figure = percent(threat.shots[0].destroy) + ("" if threat.spotted else "?")
        if threat.hex in canvas.occupied:
            canvas.caption(figure, threat.hex, 10, WHITE, DANGER)
        else:
            canvas.chip(figure, canvas.at(threat.hex), 10, WHITE, DANGER)
    if threats:
        canvas.legend("Red: best enemy shot's chance to kill", DANGER)


def draw_cover(canvas: Canvas, cover: Cover) -> None:
    canvas.tint(cover.now, (*DANGER, 96))
    canvas.tint(cover.later, (*DANGER, 130), hatched=True)
    canvas.outline(cover.now | cover.later, DANGER, canvas.weight(0.05))


def label_cover(canvas: Canvas, cover: Cover, whom: str) -> None:
    text = f"Red: known enemies can fire on {whom}. Hatched: not until next turn"
    canvas.legend(text if cover.now or cover.later else "No known enemy covers any ground", DANGER)


def draw_ghost(canvas: Canvas, view: View, unit: Unit, hex: Hex, facing: Direction | None) -> None:
    """The unit where it would end up."""
    piece = Piece(hex, unit.side, unit, False, 0, 1)
    area = area_of(piece, canvas.camera, canvas.px)
    ghost = face_of(view, unit, area.width).copy()
    ghost.fill((255, 255, 255, 185), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.surface.blit(ghost, area)
    draw_marks(canvas, piece, area, Marks(facing), GOLD)


def draw_line_of_fire(canvas: Canvas, origin: Hex, target: Hex, allowed: bool) -> None:
    one, other = canvas.at(origin), canvas.at(target)
    if one == other:
        return
    way = (other - one).normalize()
    start, tip = one + way * canvas.radius * 0.6, other - way * max(canvas.radius * 0.62, canvas.px(14))
    if allowed:
        canvas.stroke([start, tip - way * canvas.px(6)], INK, canvas.weight(0.06), WHITE)
        canvas.arrowhead(tip, way, canvas.weight(0.36, 10), INK, WHITE)
    else:
        canvas.dashes(start, tip, DANGER, canvas.weight(0.05), WHITE)


def label_arcs(canvas: Canvas, view: View, target: Unit) -> None:
    if not target.facing:
        return
    for name, side in (("front", target.facing), ("flank", target.facing.turned(2)), ("rear", target.facing.opposite)):
        if view.counters_at(target.hex.neighbour(side)):
            continue
        way = toward(side)
        out = max(canvas.radius, canvas.px(25)) * 0.87
        canvas.chip(
            name, canvas.at(target.hex) + Vector2(way.x * (out + canvas.px(27)), way.y * (out + canvas.px(13))), 9
        )
