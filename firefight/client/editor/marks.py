"""What the editor draws on the map and play does not: zones, arrivals, errors and the tool in hand."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Vector2

from firefight.board import Place
from firefight.client.editor.model.paths import value_at
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.ui.style import DANGER, GOLD, INK, ORANGE, SIDE_COLOURS, WHITE
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side

if TYPE_CHECKING:
    from firefight.client.editor.scene import Editor

_MOST_ERRORS_DRAWN = 300


def notes_of(editor: Editor) -> Annotations:
    scenario, view = editor.scenario, editor.view
    errors = editor.document.errors
    wrong = list(dict.fromkeys(place for error in errors for place in error.places))[:_MOST_ERRORS_DRAWN]
    notes = Annotations(
        under=[partial(_draw_zones, scenario, editor.tray == "Support"), partial(_ring_errors, wrong)],
        over=[
            partial(_draw_arrivals, scenario),
            partial(_draw_fires, scenario),
            partial(_flag_errors, wrong),
        ],
    )
    if (stroke := editor.stroke) and editor.sketching:
        notes.under.append(lambda canvas: editor.tool.sketch(canvas, stroke))
    if drying := editor.drying:
        notes.under.append(lambda canvas: drying[0].sketch(canvas, drying[1]) if editor.map.sharpening else None)
    if editor.cursor and not editor.measuring:
        spot = editor.spot(editor.cursor)
        notes.under.append(lambda canvas: editor.tool.draw(canvas, spot))
    if editor.tray == "Units" and (path := editor.picked_path):
        unit = view.units[value_at(scenario, path).id]
        shown = unit.carrier or unit.id
        notes.halos = {piece: (GOLD, 3) for piece in editor.map.pieces(view) if piece.unit and piece.unit.id == shown}
    return notes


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


def _draw_fires(scenario: Scenario, canvas: Canvas) -> None:
    """Their dominoes are not drawn from the set until play begins."""
    for hex in scenario.start.fires:
        canvas.chip("fire", canvas.at(hex), 10, INK, ORANGE)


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
