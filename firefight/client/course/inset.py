"""A small map of one shot or move, as it is with a rule on or off."""

import pygame

from firefight.board import Hex
from firefight.client.course.framing import close_in
from firefight.client.map.camera import Camera
from firefight.client.overlay import plans, sightlines
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.style import DANGER, GOLD, Metrics
from firefight.engine.scenario import Darkness
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.seat.reel import Reel
from firefight.training.compare import Subject, Working
from firefight.training.working import places_of


def inset(px: Metrics, subject: Subject, working: Working, size: tuple[int, int]) -> pygame.Surface:
    view, order, picture = working.view or subject.view, subject.order, pygame.Surface(size)
    actor = view.units.get(order.actor or "")
    target = view.units.get(order.target) if isinstance(order, Fire) else None
    hexes: list[Hex] = [hex for place in places_of(order, view) for hex in place.hexes]
    renderer = MapView(view.board, view.options.night is not Darkness.OFF)
    renderer.camera = Camera(view.board, picture.get_rect())
    close_in(renderer.camera, px, hexes)
    renderer.terrain.finish(renderer.camera)

    def under(canvas: Canvas) -> None:
        if actor and target:
            plans.draw_line_of_fire(canvas, actor.hex, target.hex, allowed=not working.refused_by)
            if target.facing:
                sightlines.draw_arcs(canvas, view, target, actor.hex)
        elif actor and isinstance(order, Move) and order.path:
            plans.draw_path(canvas, actor.hex, order.path, DANGER if working.refused_by else GOLD)
        else:
            for place in places_of(order, view):
                canvas.ring(place, DANGER if working.refused_by else GOLD, canvas.weight(0.08))

    renderer.draw(picture, Metrics(min(px.scale, renderer.camera.scale / 17)), view, Annotations([under]), Reel())
    return picture
