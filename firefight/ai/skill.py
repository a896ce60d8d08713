"""What sets the three levels apart."""

from typing import NamedTuple


class Temper(NamedTuple):
    pace: float
    """The share of a goal's stake that it would pay to be one turn nearer, with time in hand."""

    move_forgone: float
    """How much of a move it counts as lost by firing instead. On the last turn that is all of it."""

    leading: float
    """The share of its worth that a thin-skinned vehicle gives for each hex that it is ahead of its place."""

    spreading: float
    """How much each unit that is sent to take an objective puts the next one off it."""

    toll: float
    """The movement points that an attack on a held position would go round to avoid one hex under certain fire."""


STEADY = Temper(pace=0.085, move_forgone=0.5, leading=0.04, spreading=0.8, toll=10.0)
BOLD = Temper(pace=0.14, move_forgone=0.33, leading=0.015, spreading=0.25, toll=5.0)


class Skill(NamedTuple):
    misjudgement: float
    """How far, in points, its judgement of a hex may stray."""

    caution: float
    """How much of a danger it feels."""

    foresight: int
    """How many turns of the enemy's advance it expects."""

    tricks: bool
    """Whether it rearranges its set-up, evades, fires at the end of a move, and looks past the nearest target."""

    teamwork: bool = True
    """Whether it has a plan for the whole force, searches, clears mines, moves dummies and allows for shells."""

    looks_ahead: bool = False
    """Whether it plays its moves out before it chooses, waits for the enemy, and allows for what it cannot see."""


SKILLS = {
    "recruit": Skill(misjudgement=2.0, caution=0.4, foresight=0, tricks=False, teamwork=False),
    "veteran": Skill(misjudgement=0.3, caution=1.0, foresight=1, tricks=True),
    "elite": Skill(misjudgement=0.05, caution=1.0, foresight=2, tricks=True, looks_ahead=True),
}
