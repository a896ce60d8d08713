"""CSV that a spreadsheet shows as it is meant, and never runs."""

import csv
import io
from collections.abc import Iterable


def spreadsheet(heading: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """The byte-order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heading)
    writer.writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(text: str) -> str:
    """An apostrophe makes a cell text. Where Excel splits at semicolons, a cell may begin within the text too."""
    pieces = "".join(letter if letter.isprintable() else " " for letter in text).split(";")
    return ";".join(piece if piece.lstrip()[:1].isalnum() else f"'{piece}" for piece in pieces)
