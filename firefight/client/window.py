"""The system's window: its size, place and sharpness. The system measures in points, and the game draws in pixels."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

import pygame
from msgspec import DecodeError, Struct, json

from firefight.client.ui.style import DESIGN_SIZE
from firefight.files.folders import home
from firefight.files.text import IS_WINDOWS, write_whole

SMALLEST = (960, 540)
"""In pixels."""

_FILE = "window.json"
_SHARE_OF_DESKTOP = 0.8
_WINDOWLESS_DRIVERS = ("offscreen", "dummy")
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",
}


class NoDisplay(Exception):
    pass


class Placing(Struct):
    """Where the window was left. It holds only while the screens are the same, or it could open out of reach."""

    desktops: list[tuple[int, int]]
    size: tuple[int, int]
    position: tuple[int, int] | None = None
    maximized: bool = False
    full_screen: bool = False

    @staticmethod
    def load() -> Placing | None:
        with suppress(OSError, DecodeError):
            return json.decode((home() / _FILE).read_bytes(), type=Placing)
        return None

    def store(self) -> None:
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            write_whole(home() / _FILE, json.encode(self))


def placing_for(desktops: list[tuple[int, int]], last: Placing | None) -> Placing:
    """pygame cannot tell how much the task bar takes, so on a small screen the system is left to fit the window."""
    if last and last.desktops == desktops and any(_fits(last.size, desktop) for desktop in desktops):
        return last
    width, height = desktops[0]
    size = round(width * _SHARE_OF_DESKTOP), round(height * _SHARE_OF_DESKTOP)
    return Placing(desktops, size, maximized=not _fits(DESIGN_SIZE, size))


def _fits(size: tuple[int, int], room: tuple[int, int]) -> bool:
    return 0 < size[0] <= room[0] and 0 < size[1] <= room[1]


def start_display() -> list[tuple[int, int]]:
    """Returns the size of each screen. Raises ``NoDisplay``."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and not (chosen or os.environ.keys() & {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"}):
        # Wayland cannot be running, and its library prints a complaint if it is tried.
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm,offscreen"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    # With no screen SDL falls back to drawing in memory, which would look like a hang.
    if pygame.display.get_driver() in _WINDOWLESS_DRIVERS and not chosen:
        raise NoDisplay("no desktop was found")
    pygame.display.set_allow_screensaver(True)
    return desktop_sizes()


def desktop_sizes() -> list[tuple[int, int]]:
    """In points, as windows are measured. On Windows SDL gives them in pixels."""
    density = _main_screens_density() if IS_WINDOWS else 1
    return [(round(width / density), round(height / density)) for width, height in pygame.display.get_desktop_sizes()]


def _main_screens_density() -> float:
    """pygame tells it only of a window."""
    probe = pygame.Window(size=(400, 200), position=pygame.WINDOWPOS_CENTERED, hidden=True, allow_high_dpi=True)
    density = probe.get_surface().width / probe.size[0]
    probe.destroy()
    return density


class Window:
    def __init__(self, placing: Placing) -> None:
        """Raises ``NoDisplay``."""
        self.placing = placing
        position = placing.position or pygame.WINDOWPOS_CENTERED
        try:
            self.system = pygame.Window("Firefight", placing.size, position, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay(str(error)) from None
        self._limit_size()
        if placing.position:
            # X11 puts a new window's title bar at the place asked for, so it would creep down at each start.
            self.system.position = placing.position
        if placing.maximized:
            self.system.maximize()
        if placing.full_screen:
            self.system.set_fullscreen(desktop=True)

    @property
    def surface(self) -> pygame.Surface:
        return self.system.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point: 1.5 on Windows at 150%, and 2 on a Retina screen."""
        return round(self.surface.width / self.system.size[0], 2)

    def flip(self) -> None:
        self.system.flip()

    def set_full_screen(self, full: bool) -> None:
        self.placing.full_screen = full
        if full:
            self.system.set_fullscreen(desktop=True)
            return
        self.system.set_windowed()
        if self.placing.maximized:
            self.system.maximize()

    def follow(self, event: pygame.Event) -> None:
        """Keep ``placing`` up to date."""
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.placing.full_screen:
            self.placing.maximized = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._limit_size()

    def last_placing(self) -> Placing:
        placing = self.placing
        placing.desktops = desktop_sizes()
        # Windows parks a minimised window far off the screen.
        if not (placing.maximized or placing.full_screen) and min(self.system.position) > -30_000:
            placing.size, placing.position = self.system.size, self.system.position
        return placing

    def _limit_size(self) -> None:
        self.system.minimum_size = round(SMALLEST[0] / self.density), round(SMALLEST[1] / self.density)
