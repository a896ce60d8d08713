"""Makes mice and trackpads alike: positions are in pixels, and scrolling says whether it pans or zooms."""

from typing import Literal

import pygame

Scrolling = Literal["auto", "zoom", "pan"]

_POINTS_A_STEP = 40
_STEPS_A_PINCH = 24
_LEAST_PINCH = 0.002
_GESTURE_MILLISECONDS = 400


class Pointing:
    """A ``MOUSEWHEEL`` event gains ``pos``, ``pan`` in pixels, ``zoom`` in steps, and ``notched`` for a real wheel."""

    def __init__(self) -> None:
        self.position = (0, 0)
        self._fingers_until = 0
        self._left_stands_for = pygame.BUTTON_LEFT

    def translate(self, event: pygame.Event, density: float, scrolling: Scrolling, mods: int) -> pygame.Event:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._pointer(event, density, mods)
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(event, density, scrolling, mods)
        if event.type == pygame.MULTIGESTURE and event.num_fingers == 2 and abs(event.pinched) > _LEAST_PINCH:
            zoom = event.pinched * _STEPS_A_PINCH
            return pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, pos=self.position, pan=(0, 0), zoom=zoom, notched=False)
        return event

    def _pointer(self, event: pygame.Event, density: float, mods: int) -> pygame.Event:
        self.position = round(event.pos[0] * density), round(event.pos[1] * density)
        fields = event.dict | {"pos": self.position}
        if event.type == pygame.MOUSEMOTION:
            fields["rel"] = event.rel[0] * density, event.rel[1] * density
        elif event.button == pygame.BUTTON_LEFT:
            # A trackpad has no middle button to pan with.
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._left_stands_for = pygame.BUTTON_MIDDLE if mods & pygame.KMOD_ALT else pygame.BUTTON_LEFT
            fields["button"] = self._left_stands_for
        return pygame.Event(event.type, fields)

    def _wheel(self, event: pygame.Event, density: float, scrolling: Scrolling, mods: int) -> pygame.Event:
        across, down = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
        # SDL does not name the device. A wheel turns in whole steps, and fingers only now and then hit one.
        if across or down != round(down):
            self._fingers_until = pygame.time.get_ticks() + _GESTURE_MILLISECONDS
        fingers = pygame.time.get_ticks() < self._fingers_until
        pans = fingers if scrolling == "auto" else scrolling == "pan"
        if pans and not mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
            pan, zoom = (-across * _POINTS_A_STEP * density, down * _POINTS_A_STEP * density), 0
        else:
            pan, zoom = (0, 0), down
        extra = {"pos": self.position, "pan": pan, "zoom": zoom, "notched": not (fingers or pans)}
        return pygame.Event(pygame.MOUSEWHEEL, event.dict | extra)
