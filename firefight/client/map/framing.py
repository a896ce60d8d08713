"""Where the camera starts a battle, and how it finds a side's force again."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from firefight.art import layout
from firefight.board import Hex
from firefight.client.map.camera import Camera

_READABLE = 22
"""The hex radius, in pixels, from which a counter's id and badges can be read."""

_ROOMY = 30
"""A whole map at this radius, in the layout's units, gains nothing from being cropped."""

_WORTH_CROPPING = 1.15
"""The least enlargement for which the edges of a readable map are given up."""


def open_on(camera: Camera, text_scale: float, force: Sequence[Hex]) -> None:
    """A small map stays whole. A larger one fills the room, and shows as much of the force as can be read."""
    whole = camera.whole_scale
    nearly_fills = whole >= _READABLE * text_scale and camera.filling_scale < _WORTH_CROPPING * whole
    if whole < _ROOMY * text_scale and not nearly_fills:
        camera.zoom_to(max(camera.filling_scale, _READABLE))
        _look_at_most(camera, force)


def look_closely(camera: Camera, text_scale: float, hexes: Sequence[Hex]) -> None:
    """Show all these hexes, as readably as may be. A small map stays whole."""
    if camera.whole_scale >= _READABLE * text_scale or not hexes:
        camera.fit()
    else:
        camera.zoom_to(max(camera.filling_scale, _READABLE * text_scale))
        _look_at_most(camera, hexes)
        camera.reveal(hexes)
    camera.settle()


def find_force(camera: Camera, force: Sequence[Hex]) -> None:
    """Glide to the force if none of it is in view."""
    if not any(camera.will_show(hex) for hex in force):
        _look_at_most(camera, force)


def _look_at_most(camera: Camera, force: Sequence[Hex]) -> None:
    """Centre on the largest part of the force that the view can hold, leaning toward the middle of the map."""
    width, height = (side / camera.target_scale - 3 for side in camera.viewport.size)
    points = [layout.centre(hex) for hex in force]
    tops = sorted({y for _, y in points})
    most, corner = 0, (0.0, 0.0)
    for left in sorted({x for x, _ in points}):
        column = sorted(y for x, y in points if left <= x <= left + width)
        for top in tops:
            if (count := bisect_right(column, top + height) - bisect_left(column, top)) > most:
                most, corner = count, (left, top)
    if most:
        left, top = corner
        group = [(x, y) for x, y in points if left <= x <= left + width and top <= y <= top + height]
        xs, ys = zip(*group, strict=True)
        left, top, across, down = layout.extent(camera.board)
        camera.centre_on((_leaning(xs, left + across / 2, width), _leaning(ys, top + down / 2, height)))


def _leaning(values: Sequence[float], toward: float, room: float) -> float:
    """The middle of the values, moved toward a point by up to half the room that they leave spare."""
    middle, spare = (min(values) + max(values)) / 2, (room - max(values) + min(values)) / 4
    return min(max(toward, middle - spare), middle + spare)
