"""The guard that every file written for the player goes through: an output replaces only its own kind."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from enum import Enum
from itertools import count
from pathlib import Path

from firefight.files.errors import FileError, file_error
from firefight.files.folders import looks_like_campaign, looks_like_ruleset
from firefight.files.locks import Stamp, is_in_use, stamp_of
from firefight.files.saves import looks_like_save
from firefight.files.text import cause, is_write_protected, read_text, write_whole

_HEAD_BYTES = 20_000


class Kind(Enum):
    """What a file holds, whatever it is called."""

    REPORT = "a game report"
    WORKSHEET = "a worksheet"
    PDF = "a PDF"
    PLOT = "a plot"
    RESULTS = "a file of training results"
    RESULTS_TABLE = "a table of training results"
    LADDER = "a club ladder"
    STANDINGS = "a table of ladder standings"
    LADDER_GAMES = "a table of ladder games"
    SAVE = "a saved game"
    SCENARIO = "a scenario"
    RULESET = "a ruleset"
    CAMPAIGN = "a campaign"
    OTHER = "another kind of file"


_BEGINNINGS = {
    Kind.REPORT: rb"(?is)<!doctype html>.*?: Firefight report</title>",
    Kind.WORKSHEET: rb"(?is)<!doctype html>.*?<title>Firefight worksheet",
    Kind.PDF: rb"%PDF",
    Kind.PLOT: rb"(?s)(\x89PNG|<\?xml).*?Matplotlib v",
    Kind.RESULTS_TABLE: rb'(\xef\xbb\xbf)?"player","rule","mastery",',
    Kind.LADDER: rb"(?s)SQLite format 3\0.{52}FFLD",
    Kind.STANDINGS: rb'(\xef\xbb\xbf)?"place","player","rating",',
    Kind.LADDER_GAMES: rb'(\xef\xbb\xbf)?"game","date","battle",',
}
_MAP_KEY = re.compile(r"""(?im)(?:^ *|[{,] *)["']?map["']? *:""")


def kind_of(path: Path) -> Kind | None:
    """None if writing there would lose nothing: there is no file, or it is empty, or it is a pipe or a device."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return None
    except (OSError, ValueError):
        return None
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
        if kind := next((kind for kind, pattern in _BEGINNINGS.items() if re.match(pattern, head)), None):
            return kind
        text = read_text(path)
    except (OSError, FileError):
        return Kind.OTHER
    if looks_like_save(text):
        return Kind.SAVE
    if text.lstrip().startswith("{") and re.search(r'"tries"\s*:\s*\[', text):
        return Kind.RESULTS
    if looks_like_campaign(text):
        return Kind.CAMPAIGN
    if looks_like_ruleset(text):
        return Kind.RULESET
    return Kind.SCENARIO if _MAP_KEY.search(text) else Kind.OTHER


def objection(path: Path, kind: Kind | None, seen: Stamp | None = None) -> str | None:
    """Why an output of this kind must not be written there unless it is forced. With no kind it replaces nothing.

    A file that still has the stamp ``seen`` is the one that the output was made from, and may be replaced.
    """
    if is_write_protected(path):
        return "this file is write-protected"
    found = None if seen and seen == stamp_of(path) else kind_of(path)
    if found is None or found is kind:
        return None
    try:
        path.open("rb").close()
    except OSError as error:
        return f"this file cannot be read ({cause(error)})"
    return f"this is {found.value}, and writing here would lose it"


def refusal(path: Path, reason: str) -> FileError:
    return file_error(path, 1, f"{reason}; choose another name, or replace it with --force (force=True in Python)")


def check_output(path: Path, kind: Kind | None, force: bool = False, seen: Stamp | None = None) -> None:
    """Raises ``FileError`` unless the output may be written there. Not even ``force`` takes a running game's file."""
    if is_in_use(path):
        raise file_error(path, 1, "a running game is being saved here; choose another name, or close that game")
    if not force and (reason := objection(path, kind, seen)):
        raise refusal(path, reason)


def write_output(
    path: Path, data: bytes, kind: Kind | None = None, force: bool = False, seen: Stamp | None = None
) -> None:
    """Write the file if ``check_output`` allows it. Raises ``FileError``."""
    check_output(path, kind, force, seen)
    try:
        write_whole(path, data, force)
    except (OSError, ValueError) as error:
        raise file_error(path, 1, f"it cannot be written ({cause(error)}); choose another name or folder") from None


def plain_stem(title: str, otherwise: str) -> str:
    """The title as part of a file's name in whatever letters this system can write."""
    encoding = sys.getfilesystemencoding()
    letters = title.lower().encode(encoding, "ignore").decode(encoding)
    return re.sub(r"[\W_]+", "-", letters).strip("-")[:40] or otherwise


def free_names(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Those that are not taken among ``stem``, ``stem-2``, ``stem-3`` and so on."""
    for number in count(1):
        path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}")
        if not os.path.lexists(path):
            yield path
