"""After a zoom, lets sharp tiles fade in over the blurred picture instead of snapping into place one by one."""

import pygame

from firefight.client.map.camera import Camera

_FRAMES = 7
_LINGERING = 165
"""The last frame's opacity over the next, which leaves a twentieth of it after so many frames."""


class Dissolve:
    def __init__(self) -> None:
        self._scale: float | None = None
        self._frames_left = 0
        self._last: tuple[pygame.Rect, pygame.Surface] | None = None

    def stop(self) -> None:
        self._scale, self._frames_left, self._last = None, 0, None

    def soften(self, surface: pygame.Surface, camera: Camera, sharpening: bool) -> bool:
        """Blend the last frame into the terrain just drawn. True means that it wants another frame."""
        zoomed, self._scale = self._scale not in (None, camera.scale), camera.scale
        last, self._last = self._last, None
        self._frames_left = _FRAMES if sharpening and (zoomed or self._frames_left) else max(0, self._frames_left - 1)
        if self._frames_left and not camera.moving:
            shown = surface.subsurface(camera.viewport.clip(surface.get_rect()))
            if last and last[0] == camera.view and not zoomed:
                shown.blit(last[1])
            self._last = camera.view, shown.copy()
            self._last[1].set_alpha(_LINGERING)
        return bool(self._frames_left)
