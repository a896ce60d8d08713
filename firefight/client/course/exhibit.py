"""A still picture of a position, with the moves, shots and hexes that a question or a try was about."""

import pygame

from firefight.client.course.framing import close_in
from firefight.client.map.camera import Camera
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.style import GO, GOLD, ORANGE, Metrics
from firefight.engine.scenario import Darkness
from firefight.rules.base.going import Waypoint
from firefight.seat.reel import Reel
from firefight.training.asked import Exhibit


def picture_of(px: Metrics, exhibit: Exhibit, size: tuple[int, int]) -> pygame.Surface:
    view, picture = exhibit.view, pygame.Surface(size)
    paths, lines = list(filter(None, exhibit.paths)), list(filter(None, exhibit.lines))
    rings = {ORANGE: exhibit.rings, GO: exhibit.right}
    hexes = [
        hex for places in (*paths, *lines, *rings.values(), exhibit.wrong) for place in places for hex in place.hexes
    ]
    renderer = MapView(view.board, view.options.night is not Darkness.OFF)
    renderer.camera = Camera(view.board, picture.get_rect())
    close_in(renderer.camera, px, [*hexes, *exhibit.named] or [unit.hex for unit in view.counters()])
    renderer.terrain.finish(renderer.camera)

    def under(canvas: Canvas) -> None:
        for start, *rest in paths:
            plans.draw_path(canvas, start, [Waypoint(hex) for hex in rest], GOLD)
        for origin, target in lines:
            plans.draw_line_of_fire(canvas, origin, target, allowed=True)
        for colour, places in rings.items():
            for place in places:
                canvas.ring(place, colour, canvas.weight(0.08, 2))
        for place in exhibit.wrong:
            canvas.ring_fault(place, canvas.weight(0.08, 2))

    renderer.draw(picture, Metrics(min(px.scale, renderer.camera.scale / 17)), view, Annotations([under]), Reel())
    return picture
