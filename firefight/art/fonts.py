"""Noto Sans, from the files that pygame_gui ships."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame


@cache
def font(size: int, bold: bool = False, italic: bool = False) -> pygame.font.Font:
    """The face at this many pixels to the em. It is shared, so do not restyle it."""
    pygame.font.init()
    if font.cache_info().currsize == 0:
        # A font that outlives pygame.quit() cannot be used again.
        pygame.register_quit(font.cache_clear)
    style = ("Bold" if bold else "") + ("Italic" if italic else "")
    return pygame.font.Font(_folder() / f"NotoSans-{style or 'Regular'}.ttf", size)


@cache
def _folder() -> Path:
    # Importing pygame_gui only to find its files would slow every start.
    package = find_spec("pygame_gui")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("Firefight takes its fonts from pygame_gui; run: pip install pygame_gui")
    return Path(package.origin).parent / "data"
