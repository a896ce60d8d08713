"""G2's sensors and trip flares, and what a radar covers."""

from __future__ import annotations

from functools import lru_cache
from itertools import product

import pygame
from pygame import Vector2

from firefight.board import DIRECTIONS, Board, Hex, Hexside, Place
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.style import GOLD, INK, ORANGE, SIDE_COLOURS, SIDE_TEXT, WHITE, Colour
from firefight.engine.view import View
from firefight.rules.guest.sensors.devices import Sensor, TripFlare
from firefight.rules.guest.sensors.radar import RadarSet, radar_lines
from firefight.rules.guest.sensors.seismic import SENSOR_RANGE

_RADAR = (60, 220, 190)
_TREMOR = ((-0.8, 0), (-0.45, 0), (-0.25, -0.6), (0.05, 0.6), (0.3, -0.25), (0.45, 0), (0.8, 0))


def _is_ringing(view: View, sensor: Sensor) -> bool:
    """A report comes as movement ends, so it is news for the whole of the next turn."""
    return sensor.reported is not None and sensor.reported >= view.turn - 1


def draw_devices(canvas: Canvas, view: View) -> None:
    for _, sensor in sorted(view.all(Sensor).items()):
        if _is_ringing(view, sensor):
            _draw_report(canvas, view, sensor.place)
        else:
            draw_earshot(canvas, view, sensor.place, (SIDE_TEXT if canvas.night else SIDE_COLOURS)[sensor.side])
        draw_sensor(canvas, sensor.place, SIDE_COLOURS[sensor.side])
    for _, flare in sorted(view.all(TripFlare).items()):
        draw_trip_flare(canvas, flare.place, SIDE_COLOURS[flare.side])


def _draw_report(canvas: Canvas, view: View, hex: Hex) -> None:
    """A solid edge, since hatching at night already means glare."""
    reach = frozenset(view.board.around(hex, SENSOR_RANGE))
    canvas.tint(reach, (*ORANGE, 36))
    canvas.outline(reach, ORANGE, canvas.weight(0.08, 2))
    canvas.caption("movement", hex, 10, INK, ORANGE)


def draw_earshot(canvas: Canvas, view: View, hex: Hex, colour: Colour) -> None:
    """Dotted, so that it is not taken for a stream."""
    rim = [near for near in view.board.around(hex, SENSOR_RANGE) if near.distance(hex) == SENSOR_RANGE]
    for near, side in product(rim, DIRECTIONS):
        if near.neighbour(side).distance(hex) > SENSOR_RANGE:
            one, other = canvas.side(near, side)
            for share in (1 / 6, 1 / 2, 5 / 6):
                pygame.draw.aacircle(canvas.surface, colour, one.lerp(other, share), canvas.weight(0.04, 1.5))


def draw_sensor(canvas: Canvas, hex: Hex, colour: Colour) -> None:
    centre, radius = canvas.at(hex), max(canvas.px(9), canvas.radius * 0.34)
    canvas.disc(centre, radius, colour)
    canvas.stroke([centre + Vector2(point) * radius for point in _TREMOR], WHITE, max(2, radius / 7))


def draw_trip_flare(canvas: Canvas, place: Place, colour: Colour) -> None:
    """A wire on stakes: along the hexside, or strung round the middle of the hex."""
    if isinstance(place, Hexside):
        stakes = wire = list(canvas.ends(place))
    else:
        stakes = [canvas.at(place) + Vector2(0.72 * canvas.radius, 0).rotate(angle) for angle in (30, 150, 270)]
        wire = [*stakes, stakes[0]]
    canvas.stroke(wire, colour, canvas.weight(0.04), WHITE)
    for stake in stakes:
        canvas.disc(stake, canvas.weight(0.07), colour)
    centre, radius = sum(stakes, Vector2()) / len(stakes), max(canvas.px(7), canvas.radius * 0.24)
    canvas.disc(centre, radius, colour)
    rays = [Vector2(0, radius * (0.3 if ray % 2 else 0.9)).rotate(ray * 45) for ray in range(8)]
    pygame.draw.polygon(canvas.surface, GOLD, [centre + ray for ray in rays])


@lru_cache(maxsize=4)
def _swept(board: Board, hex: Hex) -> frozenset[Hex]:
    return frozenset(radar_lines(board).visible(hex))


def draw_radar(canvas: Canvas, view: View, viewer: Hex, unseen: frozenset[Hex]) -> None:
    """Of the hexes that cannot be seen from there, those that a radar standing there still covers."""
    if any(unit.tag(RadarSet) for unit in view.counters_at(viewer)):
        canvas.tint(_swept(view.board, viewer) & unseen, (*_RADAR, 120), hatched=True)
        canvas.chip("hatched: radar only", canvas.above(viewer, 14), 10, INK, _RADAR)
