"""Measuring, shortening and wrapping text, in the typeface that comes with matplotlib."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from firefight.reports.drawing.marks import Label, Type

NO_BREAK = "\N{NO-BREAK SPACE}"

_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_UNPRINTABLE = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_MEASURED_AT = 100
_SMALLEST_SHARE = 0.6


@cache
def font(size: float, bold: bool) -> FontProperties:
    return FontProperties(fname=_FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"), size=size)


@contextmanager
def missing_glyphs_allowed() -> Iterator[None]:
    """A letter that the typeface lacks is printed as a box, with no Python warning on the player's terminal."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text).strip()


@cache
def _advance(letter: str, bold: bool) -> float:
    # Between bars, since a letter alone is measured without the space around it.
    with missing_glyphs_allowed():
        widths = [
            text_to_path.get_text_width_height_descent(text, font(_MEASURED_AT, bold), ismath=False)[0]
            for text in (f"|{letter}|", "||")
        ]
    return (widths[0] - widths[1]) / _MEASURED_AT


def width_of(text: str, type: Type) -> float:
    return type.size * sum(_advance(letter, type.bold) for letter in text)


def fitted(text: str, at: complex, type: Type, room: float) -> Label:
    """Set smaller if it is too wide, and cut short with an ellipsis if it would become hard to read."""
    text = one_line(text)
    share = room / max(width_of(text, type), room)
    type = type._replace(size=type.size * max(share, _SMALLEST_SHARE))
    if share < _SMALLEST_SHARE:
        text = text[: _letters_within(text, type, room - width_of("…", type))] + "…"
    return Label(text, at, type)


def wrapped(text: str, type: Type, room: float) -> list[str]:
    lines, rest = [], one_line(text)
    while rest:
        end = max(1, _letters_within(rest, type, room))
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return lines


def _letters_within(text: str, type: Type, room: float) -> int:
    for count, letter in enumerate(text):
        room -= type.size * _advance(letter, type.bold)
        if room < -1e-6:
            return count
    return len(text)
