"""The rules that the course teaches, in the order in which it teaches them."""

from collections.abc import Mapping
from dataclasses import dataclass

from firefight.rules import GUEST_RULES

TAUGHT = {
    "H1": "Hexside mines",
    "H2": "Bridge layers",
    "H3": "Evasive manoeuvre",
    "H4": "Facing and flank shots",
    "H5": "Artillery target lists",
    "H6": "Unit initiative",
    "N1": "Darkness",
    "N2": "Muzzle flash",
    "N3": "Flares",
    "N4": "Night firing",
    "N5": "Night sights",
    "A1": "Turns of fire",
    "A2": "Rounds",
}

GUESTS = {rule.id: rule.title for rule in GUEST_RULES}
"""These have drills under a heading of their own, and no part in quizzes or in what to teach next."""

LEVELS = ("First lesson", "Do this", "Apply it", "Find the plan")


@dataclass(frozen=True, eq=False)
class Syllabus:
    """What there is to teach under one ruleset."""

    name: str
    """The ruleset's, or nothing for the shipped rules."""

    taught: Mapping[str, str]
    """The title of each rule that has questions and a column of results, by its id, in teaching order."""


STANDARD = Syllabus("", TAUGHT)
