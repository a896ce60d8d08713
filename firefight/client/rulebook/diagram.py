"""A rulebook diagram, drawn by the game's own renderer."""

import pygame

from firefight.client.map.camera import Camera
from firefight.client.overlay import plans, sightlines
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.style import GOLD, ORANGE, Metrics
from firefight.engine.scenario import Darkness
from firefight.rules.base.going import Waypoint
from firefight.rules.base.sight import sees
from firefight.seat.reel import Reel
from firefight.training.rulebook import Diagram


def diagram_picture(px: Metrics, diagram: Diagram, size: tuple[int, int]) -> pygame.Surface:
    view, marks = diagram.view, diagram.marks
    units, picture = view.units, pygame.Surface(size)
    renderer = MapView(view.board, view.options.night is not Darkness.OFF)
    renderer.camera = Camera(view.board, picture.get_rect())
    renderer.terrain.finish(renderer.camera)

    def under(canvas: Canvas) -> None:
        if marks.sight:
            viewer = units[marks.sight]
            canvas.tint(frozenset(hex for hex in view.board if not sees(view, viewer, hex)), (0, 0, 8, 140))
        for ring in marks.rings:
            canvas.outline(view.board.around(ring.centre, ring.radius), ORANGE, canvas.weight(0.08))
        for place in marks.places:
            canvas.ring(place, GOLD, canvas.weight(0.08))
        for name in marks.arcs:
            origin = next((units[firer].hex for firer, target in marks.fire if target == name), units[name].hex)
            sightlines.draw_arcs(canvas, view, units[name], origin)
        for start, *hexes in marks.routes:
            plans.draw_path(canvas, start, [Waypoint(hex) for hex in hexes], GOLD)
        for firer, target in marks.fire:
            seen = sees(view, units[firer], units[target].hex, units[target])
            plans.draw_line_of_fire(canvas, units[firer].hex, units[target].hex, seen)

    def over(canvas: Canvas) -> None:
        for name in marks.arcs:
            plans.label_arcs(canvas, view, units[name])
        for start, end in marks.rulers:
            sightlines.draw_ruler(canvas, view, start, end)

    renderer.draw(
        picture, Metrics(min(px.scale, renderer.camera.scale / 17)), view, Annotations([under], [over]), Reel()
    )
    return picture
