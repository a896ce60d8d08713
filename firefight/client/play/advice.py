"""A hint's order, drawn on the map."""

from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.plans import draw_line_of_fire, draw_path
from firefight.client.ui.style import GO
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.seat.advice import Adviser


def draw_advice(adviser: Adviser, canvas: Canvas) -> None:
    if adviser.decision is None or adviser.view is None:
        return
    order, units = adviser.decision.order, adviser.view.units
    if isinstance(order, Move):
        draw_path(canvas, units[order.unit].hex, order.path, GO)
    elif isinstance(order, Fire):
        draw_line_of_fire(canvas, units[order.unit].hex, units[order.target].hex, allowed=True)
    for place in adviser.places():
        canvas.ring(place, GO, canvas.weight(0.1, 3))
