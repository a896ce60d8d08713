"""The marks that show what an order would do."""

from collections.abc import Iterator

from firefight.board import Hex, Place
from firefight.engine.cards import percent
from firefight.engine.offers import Sketch
from firefight.engine.view import View
from firefight.seat import explain
from firefight.server.describing import marks
from firefight.server.describing.marks import Json

_WORTH_A_TINT = 0.01
_WORTH_A_FIGURE = 0.05


def sketch_marks(view: View, sketch: Sketch, place: Place) -> Iterator[Json]:
    if sketch.hexes:
        yield marks.area(sketch.hexes, sketch.tint if sketch.tint in ("light", "danger") else "warning", 0.33)
    if zone := {hex: chance for hex, chance in sketch.chances.items() if hex in view.board and chance >= _WORTH_A_TINT}:
        yield marks.area(zone, "warning", 0.17, "none")
        yield marks.area([hex for hex in zone if zone[hex] >= max(zone.values()) / 3], "warning", 0.35, "none")
        yield marks.figures({hex: percent(zone[hex]).removesuffix("%") for hex in zone if zone[hex] >= _WORTH_A_FIGURE})
    if sketch.origin and isinstance(place, Hex):
        yield marks.line_of_fire(sketch.origin, place)
    yield marks.ring(place, "light")
    for glyph in sketch.glyphs:
        yield marks.glyph(glyph, "faint" if glyph.tint == "danger" else "warning")
    if sketch.caption:
        yield marks.chip(place, sketch.caption)
    for hex in dict.fromkeys(odds.at.hexes[0] for odds in sketch.odds):
        chances = [explain.brief_chance(view, odds) for odds in sketch.odds if odds.at.hexes[0] == hex]
        yield marks.chip(hex, " · ".join(chances), "light")
