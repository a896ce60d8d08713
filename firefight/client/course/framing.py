"""Bringing the camera close to the few hexes that a question or a comparison is about."""

from collections.abc import Sequence

from pygame import Vector2

from firefight.art import layout
from firefight.board import Hex
from firefight.client.map.camera import CLOSEST_SCALE, Camera
from firefight.client.ui.style import Metrics

_HEX_RADIUS = 46


def close_in(camera: Camera, px: Metrics, hexes: Sequence[Hex]) -> None:
    """Zoom in as far as shows all these hexes and keeps some ground in view."""
    camera.fit()
    if not hexes:
        return
    while camera.target_scale < min(px(_HEX_RADIUS), CLOSEST_SCALE / 2):
        camera.zoom(1, camera.viewport.center)
    xs, ys = zip(*map(layout.centre, hexes), strict=True)
    x, y = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
    camera.look_at(layout.hex_at((x, y)), glide=False)
    camera.reveal(hexes)
    camera.settle()
