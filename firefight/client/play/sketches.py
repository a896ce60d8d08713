"""Draws what an order would do."""

from collections.abc import Mapping

from firefight.board import Hex, Place
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.glyphs import draw_glyph
from firefight.client.ui.style import DANGER, FAINT, GOLD, INK, ORANGE, WHITE
from firefight.engine.cards import percent
from firefight.engine.offers import Sketch
from firefight.engine.view import View
from firefight.seat import explain
from firefight.seat.sight import lit_hexes

_WORTH_A_TINT = 0.01
_WORTH_A_FIGURE = 0.05
_LIGHT = (255, 226, 140, 60)


def draw_ground(view: View, sketch: Sketch, place: Place, canvas: Canvas) -> None:
    """The part that lies under the counters."""
    if sketch.tint == "light":
        canvas.tint(frozenset(sketch.hexes), _LIGHT)
    elif sketch.hexes:
        colour = DANGER if sketch.tint == "danger" else ORANGE
        canvas.tint(frozenset(sketch.hexes), (*colour, 90))
        canvas.outline(sketch.hexes, colour, canvas.weight(0.08))
    if sketch.chances:
        _draw_chances(view, sketch.chances, canvas)
        canvas.ring(place, GOLD, canvas.weight(0.1, 3))
    if sketch.origin and isinstance(place, Hex):
        plans.draw_line_of_fire(canvas, sketch.origin, place, True)


def draw_marks(view: View, sketch: Sketch, place: Place, canvas: Canvas) -> None:
    """The part that lies over the counters."""
    for glyph in sketch.glyphs:
        draw_glyph(canvas, glyph, FAINT if glyph.tint == "danger" else ORANGE)
    if sketch.caption:
        canvas.chip(sketch.caption, canvas.at(place), 11)
    for hex in dict.fromkeys(odds.at.hexes[0] for odds in sketch.odds):
        chances = [explain.brief_chance(view, odds) for odds in sketch.odds if odds.at.hexes[0] == hex]
        canvas.chip(" · ".join(chances), canvas.above(hex), 12, INK, GOLD)


def _draw_chances(view: View, chances: Mapping[Hex, float], canvas: Canvas) -> None:
    zone = {hex: chance for hex, chance in chances.items() if hex in view.board and chance >= _WORTH_A_TINT}
    likely = frozenset(hex for hex, chance in zone.items() if chance >= max(zone.values()) / 3)
    canvas.tint(frozenset(zone) - likely, (*ORANGE, 44))
    canvas.tint(likely, (*ORANGE, 120))
    lit = lit_hexes(view)
    for hex, chance in zone.items():
        if chance >= _WORTH_A_FIGURE and canvas.radius >= canvas.px(13):
            colour = WHITE if canvas.night and hex not in lit else INK
            canvas.label(percent(chance).removesuffix("%"), canvas.at(hex), 12, colour)
