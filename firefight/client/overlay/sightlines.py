"""What can be seen from where: shading, the ruler, radar, a target's arcs, and light and glare at night."""

from __future__ import annotations

from functools import lru_cache
from itertools import compress

import pygame
from pygame import Vector2

from firefight.board import DIRECTIONS, Board, Hex, Place, Sight
from firefight.client.overlay.canvas import Canvas, rays
from firefight.client.ui.style import DANGER, GO, GOLD, INK, ORANGE, WHITE
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import count_of
from firefight.rules.base.sight import sight_lines
from firefight.rules.facing import aspect
from firefight.rules.guest.sensors.radar import RadarSet, radar_lines
from firefight.rules.night import Flare, dazzled, lit_hexes, shows_muzzle_flash
from firefight.seat.pieces import Piece
from firefight.seat.sight import lines_from, survey_from, veils

_RADAR = (60, 220, 190)
_FLARE_LIGHT = (255, 226, 140)
_FLARE_GAIN = (150, 110, 10, 255)
_FLARE_GLOW = (84, 62, 4, 255)
_glare_memory: list[tuple[object, frozenset[Hex]]] = []


@lru_cache(maxsize=2)
def _hexes(board: Board) -> tuple[Hex, ...]:
    return tuple(board)


@lru_cache(maxsize=8)
def _unseen(board: Board, sight: Sight, viewer: Hex) -> frozenset[Hex]:
    return frozenset(compress(_hexes(board), (~sight.field(viewer)).ravel().tolist()))


@lru_cache(maxsize=4)
def _swept(board: Board, hex: Hex) -> frozenset[Hex]:
    return frozenset(radar_lines(board).visible(hex))


def shade_unseen(canvas: Canvas, view: View, viewer: Hex) -> None:
    unseen = _unseen(view.board, lines_from(view, viewer), viewer)
    shade = (0, 0, 8, 175) if canvas.night else (28, 32, 52, 130)
    if survey := survey_from(view, viewer):
        survey.advance(view)
        unseen |= survey.blocked
        canvas.tint(survey.vehicles_only, shade, hatched=True)
    canvas.tint(unseen, shade)
    if any(unit.tag(RadarSet) for unit in view.counters_at(viewer)):
        canvas.tint(_swept(view.board, viewer) & unseen, (*_RADAR, 120), hatched=True)
        canvas.chip("hatched: radar only", canvas.above(viewer, 14), 10, INK, _RADAR)
    if survey and survey.vehicles_only:
        canvas.chip("hatched: only between vehicles", canvas.above(viewer, 34), 10)
    canvas.ring(viewer, WHITE, canvas.weight(0.08))


def draw_ruler(canvas: Canvas, view: View, start: Hex, end: Hex) -> None:
    blockers: tuple[Place, ...] = lines_from(view, start).blockers(start, end)
    veil = None if blockers else next(iter(veils(view, start, end)), None)
    verdict = "blocked" if blockers else veil.verdict if veil else "clear"
    one, other, width = canvas.at(start), canvas.at(end), canvas.weight(0.06)
    in_the_way = [place for place in veil.places if place not in (start, end)] if veil else blockers
    for blocker in in_the_way:
        canvas.ring(blocker, DANGER, canvas.weight(0.1, 3))
    if blockers:
        stop = one + (canvas.at(blockers[0]) - one).project(other - one)
        canvas.dashes(stop, other, DANGER, width, WHITE)
        canvas.stroke([one, stop], GO, width, WHITE)
    elif verdict == "clear":
        canvas.stroke([one, other], GO, width, WHITE)
    else:
        canvas.dashes(one, other, DANGER if verdict == "blocked" else ORANGE, width, WHITE)
    canvas.disc(one, width * 1.6, GO)
    canvas.chip(f"{count_of(start.distance(end), 'hex')}, {verdict}", canvas.above(end))


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size)


def draw_flare_light(canvas: Canvas, view: View) -> None:
    """The light is added, as a lamp's is, since yellow laid over the night's blue would be grey."""
    lit = lit_hexes(view)
    if not lit:
        return
    xs, ys = zip(*map(canvas.at, lit), strict=True)
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    area = area.inflate(2 * canvas.radius + 4, 2 * canvas.radius + 4).clip(canvas.camera.viewport)
    glow = _scratch(canvas.surface.size)
    glow.set_clip(area)
    for colour in (_FLARE_GAIN, _FLARE_GLOW):
        glow.fill((0, 0, 0))
        Canvas(glow, canvas.camera, canvas.px, canvas.night).tint(lit, colour)
        if colour is _FLARE_GAIN:
            glow.blit(canvas.surface, area, area, pygame.BLEND_RGB_MULT)
        canvas.surface.blit(glow, area, area, pygame.BLEND_RGB_ADD)
    canvas.outline(lit, _FLARE_LIGHT, canvas.weight(0.04, 1))


def draw_muzzle_flashes(canvas: Canvas, view: View, shown: list[tuple[Piece, pygame.Rect]]) -> None:
    for piece, area in shown:
        if piece.unit and shows_muzzle_flash(view, piece.unit):
            for colour, reach in ((ORANGE, 0.85), (GOLD, 0.73)):
                canvas.polygon(rays(Vector2(area.center), area.width * reach, 0.65, 12), colour)


def draw_glare(canvas: Canvas, view: View, viewer: Hex) -> None:
    """The shadow that glare casts from this hex."""
    glare = _glare_shadow(view, viewer)
    canvas.tint(glare, (0, 0, 0, 215), hatched=True)
    if glare:
        canvas.chip("hidden by glare", canvas.at(sorted(glare)[len(glare) // 2]), 10)


def draw_night_sight(canvas: Canvas, view: View, viewer: Hex, limit: int) -> None:
    """How far it sees in the dark."""
    reach = view.board.around(viewer, limit)
    if rim := [hex for hex in reach if hex.distance(viewer) == limit]:
        canvas.outline(reach, (190, 215, 255), canvas.weight(0.06), dashed=True)
        middle = Vector2(canvas.camera.viewport.center)
        nearest = min(rim, key=lambda hex: middle.distance_to(canvas.at(hex)))
        canvas.chip(f"sees {count_of(limit, 'hex')}", canvas.at(nearest), 10, INK, (190, 215, 255))


def _glare_shadow(view: View, viewer: Hex) -> frozenset[Hex]:
    """Hexes in plain line of sight that a flare hides. The last answer is kept, as every frame asks again."""
    sight = sight_lines(view)
    key = (sight, viewer, tuple(view.all(Flare)))
    if not _glare_memory or _glare_memory[0][0] != key:
        seen = sight.visible(viewer) if view.all(Flare) else []
        _glare_memory[:] = [(key, frozenset(hex for hex in seen if dazzled(view, viewer, hex)))]
    return _glare_memory[0][1]


def draw_arcs(canvas: Canvas, view: View, target: Unit, origin: Hex) -> None:
    """Front is a heavy line, flank a light one and rear a broken one. The hexside that the shot enters is ringed."""
    reach = max(1.0, canvas.px(25) / canvas.radius)
    for side in target.hex.sides_toward(origin):
        canvas.stroke(canvas.side(target.hex, side, reach), GOLD, canvas.weight(0.34, 11), INK)
    if not target.facing:
        return
    for side in DIRECTIONS:
        one, other = canvas.side(target.hex, side, reach)
        match aspect(view, target.facing, side):
            case "front":
                canvas.stroke([one, other], INK, canvas.weight(0.17, 6), WHITE)
            case "flank":
                canvas.stroke([one, other], ORANGE, canvas.weight(0.08, 3), INK)
            case "rear":
                canvas.dashes(one, other, DANGER, canvas.weight(0.08, 3), WHITE)
