"""The rules that the course teaches, in the order in which it teaches them."""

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
