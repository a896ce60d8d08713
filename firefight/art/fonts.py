"""Noto Sans, which turns to its sister fonts for other scripts."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

import pygame
from pygame.font import Font

from firefight.files.typefaces import Script, font_folder, is_western, runs

_SPACE_AFTER_DIGIT = re.compile("(?<=[0-9])[ \xa0]")


def _spaced(text: str) -> str:
    """Fitted to the pixels, a digit leans into the space after it, so that space is widened to a third of an em."""
    return _SPACE_AFTER_DIGIT.sub("\u2004", text)


class Typeface(Font):
    """A line keeps the main font's height and baseline, whatever is in it."""

    def size(self, text: Any, /) -> tuple[int, int]:
        text = _spaced(text)
        if is_western(text):
            return super().size(text)
        return sum(Font.size(face, piece)[0] for piece, face in self._pieces(text)), self.get_height()

    def render(self, text: Any, antialias: bool, color: Any, *others: Any, **named: Any) -> pygame.Surface:
        text = _spaced(text)
        if is_western(text):
            return super().render(text, antialias, color, *others, **named)
        line, x = pygame.Surface(self.size(text), pygame.SRCALPHA), 0
        for piece, face in self._pieces(text):
            if width := Font.size(face, piece)[0]:
                line.blit(Font.render(face, piece, antialias, color), (x, self.get_ascent() - face.get_ascent()))
                x += width
        return line

    def metrics(self, text: Any, /) -> list[tuple[int, int, int, int, int] | None]:
        return super().metrics(_spaced(text))

    def _pieces(self, text: str) -> list[tuple[str, Font]]:
        bold = "Bold" in self.style_name
        return [(piece, _sister(script, self.point_size, bold) if script else self) for piece, script in runs(text)]


@cache
def font(size: int, bold: bool = False, italic: bool = False) -> Font:
    """The face at this many pixels to the em. It is shared, so do not restyle it."""
    pygame.font.init()
    if font.cache_info().currsize == 0:
        # A font that outlives pygame.quit() cannot be used again.
        pygame.register_quit(font.cache_clear)
        pygame.register_quit(_sister.cache_clear)
    style = ("Bold" if bold else "") + ("Italic" if italic else "")
    return Typeface(font_folder() / f"NotoSans-{style or 'Regular'}.ttf", size)


@cache
def _sister(script: Script, size: int, bold: bool) -> Font:
    face = Font(script.file(bold), size)
    face.set_script(script.tag)
    if script.right_to_left:
        face.set_direction(pygame.DIRECTION_RTL)
    return face
