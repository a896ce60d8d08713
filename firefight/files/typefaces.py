"""The Noto fonts that pygame_gui ships, and which of them sets each part of a text."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Script(NamedTuple):
    family: str
    tag: str
    """Its name in ISO 15924, which tells the shaper how letters join."""

    right_to_left: bool = False

    def file(self, bold: bool) -> Path:
        return next(font_folder().glob(f"{self.family}-{'Bold' if bold else 'Regular'}.*"))


SCRIPTS = (
    Script("NotoSansSC", "Hani"),
    Script("NotoSansJP", "Hani"),
    Script("NotoSansKR", "Hang"),
    Script("NotoSans", "Deva"),
    Script("NotoSansGeorgian", "Geor"),
    Script("NotoSansArabic", "Arab", right_to_left=True),
    Script("NotoSansHebrew", "Hebr", right_to_left=True),
)

_OTHER = "[\u0530-\u1cff\u2e80-\ufffc\U00020000-\U0003ffff]"
# The spaces within a phrase stay with it, or words that run from the right would come out in the wrong order.
_PHRASE = re.compile(f"({_OTHER}(?:[ \u200c\u200d]*{_OTHER})*)")


@cache
def font_folder() -> Path:
    # Importing pygame_gui only to find its files would slow every start.
    package = find_spec("pygame_gui")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("Firefight takes its fonts from pygame_gui; run: pip install pygame_gui")
    return Path(package.origin).parent / "data"


def is_western(text: str) -> bool:
    """Latin, Greek and Cyrillic are in every main font."""
    return not _PHRASE.search(text)


def runs(text: str) -> Iterator[tuple[str, Script | None]]:
    """The text in pieces, each with its script, or with None if it is for the main font."""
    for number, part in enumerate(_PHRASE.split(text)):
        piece, script = "", None
        for letter in part:
            wanted = script_of(letter) if number % 2 else None
            if piece and wanted != script and letter not in " \u200c\u200d":
                yield piece, script
                piece = ""
            script = script if piece else wanted
            piece += letter
        if piece:
            yield piece, script


@cache
def script_of(letter: str) -> Script | None:
    return next((script for script in SCRIPTS if ord(letter) in _letters_in(script)), None)


@cache
def _letters_in(script: Script) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # Slow to import, and seldom needed.

    with TTFont(script.file(bold=False), lazy=True) as font:
        return frozenset(font.getBestCmap())
