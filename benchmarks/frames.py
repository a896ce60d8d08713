"""Frames of the real play screen, against one bare full-window blit and flip. The window is 1920x1080.

python -m benchmarks.frames

A frame is one call of ``App.frame``: input, update, drawing and the flip. A bare frame follows each real one. Times are
the processor's. SDL's dummy driver is used unless ``SDL_VIDEODRIVER`` is set, since a slow flip flatters every ratio.
"""

import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median, quantiles
from typing import NamedTuple
from unittest.mock import patch

import pygame

from benchmarks.battles import COLUMNS, ROWS, battle
from benchmarks.screens import FRAME, menu
from benchmarks.timing import Ratio, report
from firefight import Game
from firefight.client.play.scene import PlayScene
from firefight.client.scenes.opening import PLAYERS, play
from firefight.client.window import Window
from firefight.files.saves import Save

COUNTERS = 150
PANNING_FRAMES, PIXELS_A_FRAME = 240, 12
TARGET = 8
HITCH = 3
"""A frame this many times longer than those around it shows as a hitch."""

ZOOMS = (0, 3, 6)
"""Steps in from the whole map, where every counter shows."""


class Pair(NamedTuple):
    """In milliseconds."""

    real: float
    bare: float


def timed(job: Callable[[], None]) -> float:
    start = time.process_time()
    job()
    return 1e3 * (time.process_time() - start)


class Screen:
    def __init__(self) -> None:
        self.app = menu()
        self.picture = self.app.surface.copy()
        play(self.app, Save(Game(battle(COLUMNS, ROWS, COUNTERS // 2)), dict(PLAYERS)))
        self.rest()
        while not isinstance(self.app.scene, PlayScene):
            self.press("return")
            self.rest()
        self.scene, self.camera = self.app.scene, self.app.scene.map.camera
        # A large map opens zoomed in, where there is less to draw.
        self.press("home")
        self.rest()
        self.middle = self.camera.viewport.center
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=self.middle, rel=(0, 0), buttons=(0, 0, 0)))
        self.press("v")
        self.rest()
        assert self.scene.shading and len(self.scene.map.pieces(self.scene.view)) == COUNTERS

    def frame(self, *events: pygame.Event) -> Pair:
        pygame.event.clear()
        return Pair(timed(lambda: self.app.frame(events, FRAME)), timed(self._bare_frame))

    def _bare_frame(self) -> None:
        self.app.surface.blit(self.picture)
        self.app.window.flip()

    def press(self, key: str) -> Pair:
        fields = {"key": pygame.key.key_code(key), "mod": 0, "unicode": "", "scancode": 0}
        return self.frame(pygame.Event(pygame.KEYDOWN, fields), pygame.Event(pygame.KEYUP, fields))

    def rest(self) -> list[Pair]:
        times = []
        while not self.app.idle:
            times.append(self.frame())
        return times

    def pan(self) -> list[Pair]:
        """Drag the map round a circle with the middle button, over ground not yet painted."""
        radius = PANNING_FRAMES * PIXELS_A_FRAME / math.tau
        angles = [math.tau * step / PANNING_FRAMES for step in range(PANNING_FRAMES + 1)]
        # A lap can end with the map's top edge in the middle of the window.
        x, y = self.middle[0], self.middle[1] + 150
        track = [(round(x + radius * math.sin(angle)), round(y + radius * (math.cos(angle) - 1))) for angle in angles]
        self.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=track[0], button=pygame.BUTTON_MIDDLE))
        assert self.scene.cursor, "the hex that is held is the one that sight is shaded from"
        times = []
        for (from_x, from_y), to in pairwise(track):
            moved = to[0] - from_x, to[1] - from_y
            times.append(self.frame(pygame.Event(pygame.MOUSEMOTION, pos=to, rel=moved, buttons=(0, 1, 0))))
        self.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=track[-1], button=pygame.BUTTON_MIDDLE))
        self.rest()
        return times

    def zoom(self, steps: int) -> list[Pair]:
        """A step at a time, until the map is sharp again."""
        return [times for _ in range(abs(steps)) for times in (self.press("+" if steps > 0 else "-"), *self.rest())]

    def flips_while_idle(self) -> int:
        with patch.object(Window, "flip") as flip:
            for _ in range(100):
                self.app.frame([], FRAME)
        return flip.call_count


def against_bare(name: str, times: list[Pair], percentile: int, target: float | None) -> Ratio:
    """A percentile of the real frames, against the median bare one."""
    real, bare = zip(*times, strict=True)
    return Ratio(name, quantiles(real, n=100)[percentile - 1], median(bare), "ms", target)


def ratios() -> Iterator[Ratio]:
    window, zooming, zoomed = Screen(), [], 0
    print(f"Video driver: {pygame.display.get_driver()}")
    for zoom in ZOOMS:
        zooming += window.zoom(zoom - zoomed)
        zoomed, times = zoom, window.pan()
        yield against_bare(f"panning, hex radius {window.camera.scale:.0f} px: p95 / bare", times, 95, TARGET)
        yield against_bare("the same: median / bare", times, 50, None)
    zooming += window.zoom(-zoomed)
    yield against_bare("zooming: p95 / bare", zooming, 95, None)
    real = [pair.real for pair in zooming]
    yield Ratio("zooming: worst frame / median frame", max(real), median(real), "ms", HITCH)
    yield Ratio("idle: frames drawn / frames offered", window.flips_while_idle(), 100, "", 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FIREFIGHT_HOME"] = scratch
        report(ratios())
