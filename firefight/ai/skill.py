"""What sets the three levels apart."""

from typing import NamedTuple


class Skill(NamedTuple):
    misjudgement: float
    """How far, in points, its judgement of a hex may stray."""

    caution: float
    """How much of a danger it feels."""

    foresight: int
    """How many turns of the enemy's advance it expects."""

    tricks: bool
    """Whether it rearranges its set-up, evades, fires at the end of a move, and looks past the nearest target."""

    approaches: bool
    """Whether it plans covered approaches several turns long, and lets the enemy commit himself first."""

    teamwork: bool = True
    """Whether it has a plan for the whole force, searches, clears mines, moves dummies and keeps out of its shells."""

    looks_ahead: bool = False
    """Whether it plays its moves out before it chooses, waits for the enemy, and allows for what it cannot see."""


SKILLS = {
    "recruit": Skill(misjudgement=2.0, caution=0.4, foresight=0, tricks=False, approaches=False, teamwork=False),
    "veteran": Skill(misjudgement=0.3, caution=1.0, foresight=1, tricks=True, approaches=False),
    "elite": Skill(misjudgement=0.05, caution=1.0, foresight=2, tricks=True, approaches=True, looks_ahead=True),
}
