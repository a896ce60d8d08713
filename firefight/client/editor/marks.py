"""What the editor draws on the map and play does not: zones, arrivals and errors."""

from __future__ import annotations

from functools import partial

from pygame import Vector2

from firefight.board import Place
from firefight.client.editor.model.survey import Error, unshown_places
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.glyphs import draw_glyph
from firefight.client.overlay.mapview import Annotations
from firefight.client.ui.style import DANGER, INK, SIDE_COLOURS, WHITE
from firefight.engine.scenario import Scenario
from firefight.engine.view import View
from firefight.engine.words import Side

_MOST_ERRORS_DRAWN = 300


def notes_of(scenario: Scenario, view: View, errors: list[Error], support_in_hand: bool) -> Annotations:
    wrong = list(dict.fromkeys(place for error in errors for place in error.places))[:_MOST_ERRORS_DRAWN]
    return Annotations(
        under=[
            partial(_draw_zones, scenario, support_in_hand),
            partial(_draw_unshown, scenario, view),
            partial(_ring_errors, wrong),
        ],
        over=[partial(_draw_arrivals, scenario), partial(_flag_errors, wrong)],
    )


def _draw_zones(scenario: Scenario, in_hand: bool, canvas: Canvas) -> None:
    for side in Side:
        force, colour = scenario.force(side), SIDE_COLOURS[side]
        if force.setup:
            canvas.tint(frozenset(force.setup.zone), (*colour, 70 if in_hand else 24))
            canvas.outline(force.setup.zone, colour, canvas.weight(0.06))
            if in_hand:
                canvas.tint(frozenset(force.setup.mine_zone), (*colour, 150), hatched=True)
            canvas.outline(force.setup.mine_zone, colour, canvas.weight(0.06), dashed=True)
            # Named, so that colour is not all that tells whose it is.
            for name, zone, pick in (("set-up", force.setup.zone, min), ("mine zone", force.setup.mine_zone, max)):
                if zone:
                    canvas.chip(f"{side.label} {name}", canvas.at(pick(zone)), 10, WHITE, colour)
        for place in force.mines if in_hand else ():
            canvas.ring(place, colour, canvas.weight(0.14, 4))


def _draw_unshown(scenario: Scenario, view: View, canvas: Canvas) -> None:
    for glyph in unshown_places(scenario, view):
        draw_glyph(canvas, glyph)


def _draw_arrivals(scenario: Scenario, canvas: Canvas) -> None:
    turns: dict[Place, set[int]] = {}
    for _, _, unit in scenario.unit_plans():
        if unit.arrives and unit.hex:
            turns.setdefault(unit.hex, set()).add(unit.arrives)
    for place, due in turns.items():
        below = 2 * canvas.at(place) - canvas.above(place.hexes[0], 6)
        canvas.chip(f"turn {', '.join(map(str, sorted(due)))}", below, 10, INK, WHITE)


def _ring_errors(places: list[Place], canvas: Canvas) -> None:
    for place in places:
        canvas.ring(place, DANGER, canvas.weight(0.2, 6))


def _flag_errors(places: list[Place], canvas: Canvas) -> None:
    for place in places:
        corner = canvas.at(place) + Vector2(1, -1) * max(canvas.px(14), canvas.radius * 0.6)
        canvas.disc(corner, canvas.px(9), DANGER)
        canvas.label("!", corner, 14, WHITE)
