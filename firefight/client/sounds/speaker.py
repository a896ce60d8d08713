"""The audio device, which is opened at the first sound. Without one there is silence."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.settings import Settings

if TYPE_CHECKING:
    from firefight.client.sounds.waves import Sound


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._made: dict[Sound, pygame.mixer.Sound] = {}

    def play(self, sound: Sound) -> None:
        if not (self._settings.volume and self._has_device):
            return
        from firefight.client.sounds.waves import samples

        if sound not in self._made:
            self._made[sound] = pygame.mixer.Sound(buffer=samples(sound).tobytes())
        # Loudness is heard on a curve, so equal steps of the setting need a square.
        self._made[sound].set_volume((self._settings.volume / 100) ** 2)
        self._made[sound].play()

    @cached_property
    def _has_device(self) -> bool:
        from firefight.client.sounds.waves import RATE

        try:
            with _without_alsa_complaints():
                pygame.mixer.init(RATE, size=-16, channels=1, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
        return True


@contextmanager
def _without_alsa_complaints() -> Iterator[None]:
    """On Linux the sound library writes eight lines to standard error if it finds no device."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
