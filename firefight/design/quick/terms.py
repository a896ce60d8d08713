"""What may be asked of a quick battle."""

from dataclasses import dataclass
from enum import StrEnum

from firefight.engine.words import Side


class Strength(StrEnum):
    PATROL = "patrol"
    PLATOON = "platoon"
    COMPANY = "company"


class Kind(StrEnum):
    MEETING = "meeting"
    ATTACK = "attack"
    CROSSING = "crossing"


@dataclass(frozen=True)
class Terms:
    kind: Kind = Kind.MEETING
    attacker: Side = Side.USSR
    """A meeting has none, and ignores this."""

    def defends(self, side: Side) -> bool:
        return self.kind is not Kind.MEETING and side is not self.attacker


class UnplayableError(ValueError):
    """The battle that was asked for cannot be made. The message says why, and what to change."""
