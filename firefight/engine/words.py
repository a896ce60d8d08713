"""The game's vocabulary: sides, phases, results, and the terms and refusals that explain a ruling."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from firefight.board import Place


class Side(StrEnum):
    US = "us"
    USSR = "ussr"

    @property
    def enemy(self) -> Side:
        return _ENEMIES[self]

    @property
    def label(self) -> str:
        return self.upper()


SIDES = (Side.US, Side.USSR)
_ENEMIES = dict(zip(SIDES, reversed(SIDES), strict=True))


class Audience(StrEnum):
    """Who is looking: one side, both at once on a shared screen, or an umpire who may know everything."""

    US = "us"
    USSR = "ussr"
    BOTH = "both"
    UMPIRE = "umpire"

    def trusted_by(self, side: Side) -> bool:
        """Whether that side's secrets may be shown."""
        return self in (side, "umpire")


class Phase(StrEnum):
    SETUP = "setup"
    FIRE = "fire"
    MOVEMENT = "movement"
    RECOVERY = "recovery"
    ARTILLERY = "artillery"
    OVER = "over"


TURN = (Phase.FIRE, Phase.MOVEMENT, Phase.RECOVERY, Phase.ARTILLERY)


class Result(StrEnum):
    """B6, worst first."""

    K = "K"
    KF = "Kf"
    KMS = "Kms"
    S = "S"
    NONE = "none"

    @property
    def label(self) -> str:
        return _RESULT_LABELS[self]


_RESULT_LABELS = {
    Result.K: "Destroyed",
    Result.KF: "Firepower kill",
    Result.KMS: "Mobility kill",
    Result.S: "Suppressed",
    Result.NONE: "No effect",
}

Watch = Literal["ask", "hold"] | int
"""B8's standing order."""


class Term(Struct, frozen=True, array_like=True, gc=False):
    """One line of a sum that explains itself: a rating, a shift or a cost in movement points."""

    name: str
    value: int | float
    rule: str
    label: str

    @property
    def is_club_rule(self) -> bool:
        return self.name == self.rule

    @property
    def brief(self) -> str:
        """What a sentence calls it. A club rule's term is named by its id, which alone would say nothing."""
        return f"{self.label} ({self.rule})" if self.is_club_rule else self.name.replace("_", " ")


class Refused(Exception):
    """An order that the rules do not allow, with the rule's id and a sentence for the player.

    ``places`` are where to look, if that is not simply at the units and the ground that the order names.
    """

    def __init__(self, rule: str, reason: str, places: tuple[Place, ...] = ()) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason
        self.places = places

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


def count_of(number: float, noun: str, plural: str = "") -> str:
    """``1 hex``, ``2 hexes``."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:g} {plural or noun + ('es' if noun.endswith('x') else 's')}"


def listed(names: Sequence[str], last: str = "and") -> str:
    """``A1, A2 and A3``."""
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} {last} {names[-1]}"
