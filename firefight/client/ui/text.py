"""Drawing plain text. Nothing here reads markup, so names and notes from files stay text."""

from functools import lru_cache

import pygame
from pygame.font import Font
from pygame.typing import Point

from firefight.client.ui.style import TEXT, Colour, Metrics
from firefight.files.typefaces import is_western

_LONGEST_LINE = 400
_SMALLEST = 10


def printable(text: str) -> str:
    """The text on one line, without the control characters that a font refuses."""
    return "".join(letter if letter.isprintable() or letter == "\xa0" else " " for letter in text)


@lru_cache(maxsize=2048)
def rendered(text: str, face: Font, colour: Colour) -> pygame.Surface:
    return face.render(text, True, colour)


@lru_cache(maxsize=2048)
def shortened(text: str, face: Font, width: int) -> str:
    text = printable(text[:_LONGEST_LINE])
    if face.size(text)[0] <= width:
        return text
    while text and face.size(f"{text}…")[0] > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


@lru_cache(maxsize=2048)
def wrapped(text: str, face: Font, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text[:4000].split("\n"):
        line = ""
        for word in filter(None, printable(paragraph).split(" ")):
            if line and face.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = ""
            if line:
                line = f"{line} {word}"
            elif is_western(word):
                line = shortened(word, face, width)
            else:
                *whole, line = _broken(word, face, width)
                lines += whole
        lines.append(line)
    return tuple(lines)


def _broken(phrase: str, face: Font, width: int) -> list[str]:
    """Chinese and Japanese have no spaces to break at."""
    lines = [""]
    for letter in phrase:
        if lines[-1] and face.size(lines[-1] + letter)[0] > width:
            lines.append("")
        lines[-1] += letter
    return lines


def write(
    surface: pygame.Surface, text: str, face: Font, colour: Colour = TEXT, *, width: int = 10_000, **anchor: Point
) -> pygame.Rect:
    """One line, placed by a rect attribute such as ``midleft=``, and shortened to the width."""
    picture = rendered(shortened(text, face, width), face, colour)
    area = picture.get_rect(**anchor)
    surface.blit(picture, area)
    return area


def line_height(face: Font) -> int:
    return face.get_linesize() - 1


def write_paragraph(surface: pygame.Surface, text: str, face: Font, colour: Colour, area: pygame.Rect) -> int:
    """Write as many whole lines as the area holds, and return the y below the last."""
    lines, step = wrapped(text, face, area.width), line_height(face)
    room = max(0, area.height // step)
    for number, line in enumerate(lines[:room]):
        cut = number == room - 1 and len(lines) > room
        write(
            surface,
            f"{line} …" if cut else line,
            face,
            colour,
            width=area.width,
            topleft=(area.x, area.y + number * step),
        )
    return area.y + min(room, len(lines)) * step


def write_fitted(
    surface: pygame.Surface, px: Metrics, text: str, size: int, colour: Colour, area: pygame.Rect, middle: bool = False
) -> pygame.Rect:
    """Write in the largest size, up to that one, at which it all fits, and return the area that it takes."""
    heights = {
        smaller: paragraph_height(text, px.font(smaller), area.width) for smaller in range(size, _SMALLEST - 1, -1)
    }
    size = next((smaller for smaller, height in heights.items() if height <= area.height), _SMALLEST)
    top = area.y + max(0, area.height - heights[size]) // 2 * middle
    bottom = write_paragraph(surface, text, px.font(size), colour, area.move_to(y=top))
    return pygame.Rect(
        area.x, top, min(area.width, px.font(size).size(printable(text[:_LONGEST_LINE]))[0]), bottom - top
    )


def paragraph_height(text: str, face: Font, width: int) -> int:
    return len(wrapped(text, face, width)) * line_height(face)
