"""How a rule says what to draw. Every front end draws a glyph in its own way, and none knows whose it is."""

from math import cos, sin, tau
from typing import Literal

from msgspec import Struct

from firefight.board import Hex, Place
from firefight.engine.words import Side

Symbol = Literal[
    "disc",
    "area",
    "mines",
    "bridge",
    "span",
    "cloud",
    "cross",
    "aim",
    "flare",
    "tremor",
    "wire",
    "flames",
    "planks",
    "gate",
    "gap",
]
"""A ``disc`` bears a few letters, and serves any marker that needs no picture.

An ``area`` is only an outline, and a ``span`` is a bridge to come. A ``gate`` and a ``gap`` lie in a wall.
"""

Tint = Literal["plain", "danger", "warning", "light", "smoke"]

Outline = tuple[tuple[float, float], ...]
Emblem = tuple[Outline, ...]
"""A rule's own picture for a disc: filled shapes, on a disc of radius 1 about the origin, with y downwards."""


def blob(x: float, y: float, across: float, down: float) -> Outline:
    """An oval with those radii."""
    angles = (tau * step / 12 for step in range(12))
    return tuple((round(x + across * cos(angle), 2), round(y + down * sin(angle), 2)) for angle in angles)


class Glyph(Struct, frozen=True, kw_only=True):
    place: Place
    symbol: Symbol
    name: str
    """What a legend or a list calls it."""

    rule: str
    tint: Tint = "plain"
    side: Side | None = None
    """Its owner, whose colour a plain glyph takes."""

    letters: str = ""
    """What is written on a disc."""

    emblem: Emblem = ()
    """What a disc bears in place of letters. It is then drawn larger."""

    pips: tuple[int, ...] = ()
    """For flames: the halves of the domino that lies on them."""

    caption: str = ""
    minor: bool = False
    """Whether the caption is left out when the map is small."""

    note: str = ""
    """What it does, for the card of its hex."""

    area: tuple[Hex, ...] = ()
    """The ground that it affects, which is outlined."""

    def in_words(self) -> str:
        """Its place and whatever it shows, for a list under its name."""
        shown = [self.side.label if self.side else "", "|".join(map(str, self.pips)), self.caption]
        return f"{self.place} ({', '.join(filter(None, shown))})" if any(shown) else str(self.place)
