"""What play has put on the map, as far as the view knows it: bridges, mines, smoke, targets and objectives."""

from __future__ import annotations

import pygame
from pygame import Vector2

from firefight.board import Hex, Hexside, Place
from firefight.client.map.painter import draw_bridge
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.style import DANGER, GOLD, INK, SIDE_COLOURS, TEXT, WHITE, Colour
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Phase
from firefight.rules.base.batteries import Battery
from firefight.rules.base.edges import on_edge
from firefight.rules.base.mines import Minefield
from firefight.rules.base.objectives import Holding
from firefight.rules.base.sight import Smoke, smoke_hexes
from firefight.rules.bridge_layers import LaidBridge, Laying
from firefight.rules.guest.observed_fire.calls import ObservedFire

_OUTWARD = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}


def draw_ground_markers(canvas: Canvas, view: View) -> None:
    """Those that are part of the ground."""
    _draw_smoke(canvas, view)
    _draw_exits(canvas, view)
    canvas.tint(frozenset(objective.hex for objective in view.rules.victory.objectives), (*GOLD, 96))
    for objective in view.rules.victory.objectives:
        # The tint alone is lost on crops.
        if objective.hex in view.board.fields:
            canvas.ring(objective.hex, GOLD, 2)


def draw_hex_markers(canvas: Canvas, view: View) -> None:
    """Those that stand out from any shading, but give way to a counter."""
    for bridge in view.all(LaidBridge).values():
        draw_bridge(canvas.surface, canvas.ends(bridge.hexside), canvas.radius, laid=True, night=canvas.night)
    for _, field in sorted(view.all(Minefield).items()):
        draw_mines(canvas, field.place, from_low=field.place.hexes[-1] in occupied_hexes(view))
    targets = [
        (battery, *each) for battery in view.all(Battery).values() for each in enumerate(battery.plan.targets, 1)
    ]
    for battery, _, hex in targets:
        draw_crosshair(canvas, hex, SIDE_COLOURS[battery.side], "")
    for objective in view.rules.victory.objectives:
        _draw_flag(canvas, view, objective.hex, objective.points)
    if view.phase in (Phase.SETUP, Phase.ARTILLERY) or canvas.radius > canvas.px(30):
        for battery, number, hex in targets:
            name = f"{battery.key} {'FPF' if hex == battery.plan.fpf else number}"
            canvas.caption(name, hex, 10, WHITE, SIDE_COLOURS[battery.side])
    for battery in view.all(Battery).values():
        if mission := battery.mission:
            colour = SIDE_COLOURS[battery.side]
            # Under G3 only the aim point is known.
            aimed = ObservedFire in view.rules and not mission.listed
            hexes = [mission.hex] if aimed else footprint(view, mission.kind, mission.hex)
            canvas.outline(hexes, colour, canvas.weight(0.08), dashed=not aimed)
            kind = "ranging" if mission.ranging else mission.kind.upper()
            canvas.caption(f"{battery.key} {kind}, turn {mission.due}", mission.hex, 11, WHITE, colour)
    _caption_smoke(canvas, view)


def draw_top_markers(canvas: Canvas, view: View) -> None:
    """Those that must never be hidden by a counter."""
    for _, field in sorted(view.all(Minefield).items()):
        if isinstance(field.place, Hexside):
            _draw_mined_side(canvas, field.place, DANGER)
    for unit in view.counters():
        if laying := unit.tag(Laying):
            across = (canvas.at(laying.hexside.across_from(unit.hex)) - canvas.at(unit.hex)) * 0.5
            middle = canvas.at(laying.hexside)
            for rail in (-0.2, 0.2):
                start = middle + across.rotate(90) * rail - across * 0.2
                canvas.dashes(start, start + across * 0.9, WHITE, canvas.weight(0.05), INK)


def occupied_hexes(view: View) -> set[Hex]:
    return {unit.hex for unit in view.counters()} | {blank.hex for blank in view.blanks}


def footprint(view: View, kind: MissionKind, hex: Hex) -> frozenset[Hex]:
    """The hexes that a mission would cover or light."""
    return frozenset(view.board.around(hex, footprint_radius(view, kind)))


def footprint_radius(view: View, kind: MissionKind) -> int:
    radii = {MissionKind.MINES: 0, MissionKind.FLARE: view.tables.night.flare_light}
    return radii.get(kind, view.tables.artillery.radius)


def draw_mines(canvas: Canvas, place: Place, colour: Colour = DANGER, from_low: bool = False) -> None:
    """A hexside's marker stands in its higher hex, or with ``from_low`` in the other."""
    centre, radius = canvas.at(place), max(canvas.px(6), canvas.radius * 0.2)
    if isinstance(place, Hexside):
        # A bar along the hexside, and a marker beside it that points at it.
        _draw_mined_side(canvas, place, colour)
        way = (centre - canvas.at(place.low if from_low else place.high)).normalize()
        canvas.arrowhead(centre - way * canvas.weight(0.08), way, radius * 1.7, colour, WHITE)
        centre -= way * radius * 2.1
    else:
        for angle in range(0, 360, 60):
            canvas.disc(centre + Vector2(canvas.radius * 0.72, 0).rotate(angle), radius * 0.4, colour)
        radius *= 1.4
    canvas.disc(centre, radius, colour)
    canvas.label("M", centre, radius * 1.35 / canvas.px.scale, WHITE)


def _draw_mined_side(canvas: Canvas, hexside: Hexside, colour: Colour) -> None:
    canvas.stroke(canvas.ends(hexside), colour, canvas.weight(0.13, 4), WHITE)


def draw_crosshair(canvas: Canvas, hex: Hex, colour: Colour, name: str) -> None:
    centre, reach = canvas.at(hex), max(canvas.px(8), canvas.radius * 0.42)
    for arm in (Vector2(reach, 0), Vector2(0, reach)):
        canvas.stroke([centre - arm, centre + arm], colour, canvas.weight(0.07), WHITE)
    canvas.taken.append(pygame.Rect(0, 0, 2 * reach, 2 * reach).move_to(center=centre))
    if name:
        canvas.caption(name, hex, 10, WHITE, colour)


def _draw_smoke(canvas: Canvas, view: View) -> None:
    hexes = smoke_hexes(view)
    canvas.tint(hexes, (150, 156, 168, 190) if canvas.night else (226, 226, 228, 205))
    for hex in sorted(hexes):
        for puff in range(3):
            centre = canvas.at(hex) + Vector2(canvas.radius * 0.36, 0).rotate(120 * puff + 37 * hex.y + 53 * hex.column)
            pygame.draw.aacircle(canvas.surface, (168, 170, 176), centre, canvas.radius * 0.4, 1)
    canvas.outline(hexes, (110, 114, 122), canvas.weight(0.05), dashed=True)


def _caption_smoke(canvas: Canvas, view: View) -> None:
    """Once for each cloud, at its middle."""
    hexes = smoke_hexes(view)
    for hex in sorted(hexes):
        if all(other in hexes or other not in view.board for other in hex.neighbours):
            canvas.caption(f"until turn {view.all(Smoke)[hex].last_turn}", hex, 10, INK, TEXT)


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


def _draw_flag(canvas: Canvas, view: View, hex: Hex, points: int) -> None:
    if holder := view.all(Holding)[hex].holder:
        canvas.caption(f"{points} VP {holder.label}", hex, 10, WHITE, SIDE_COLOURS[holder])
    else:
        canvas.caption(f"{points} VP", hex, 10, INK, GOLD)
