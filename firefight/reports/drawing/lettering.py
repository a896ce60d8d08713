"""Measuring, shortening and wrapping text, in matplotlib's own typeface or, for other scripts, in Noto."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.font_manager import FontProperties, fontManager, get_font
from matplotlib.textpath import text_to_path

from firefight.files.typefaces import Script, is_western, runs, script_of
from firefight.reports.drawing.marks import Label, Type

NO_BREAK = "\N{NO-BREAK SPACE}"

_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_UNPRINTABLE = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_MEASURED_AT = 100
_SMALLEST_SHARE = 0.6


@cache
def font(size: float, bold: bool, script: Script | None = None) -> FontProperties:
    main = _FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return FontProperties(fname=script.file(bold) if script else main, size=size)


def families_for(text: str) -> list[str]:
    """The fonts in which matplotlib should look for each letter of a plot's text."""
    files = dict.fromkeys(script.file(bold=False) for _, script in runs(text) if script)
    for file in files:
        fontManager.addfont(file)
    return ["DejaVu Sans", *(get_font(file).family_name for file in files)]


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
    face = font(_MEASURED_AT, bold, None if is_western(letter) else script_of(letter))
    with missing_glyphs_allowed():
        widths = [text_to_path.get_text_width_height_descent(f"|{each}|", face, False)[0] for each in (letter, "")]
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
