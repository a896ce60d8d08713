"""The rules that the course teaches, in the order in which it teaches them."""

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

GUESTS = {
    "G1": "Defensive fire",
    "G2": "Sensors",
    "G3": "Observed artillery",
    "G4": "Firefights",
    "G5": "Vehicle drills",
    "G6": "Fields and treelines",
    "G7": "Wildfire",
}
"""These have drills under a heading of their own, and no part in quizzes or in what to teach next."""

RULE_IDS = (*(f"B{number}" for number in range(1, 13)), *TAUGHT, *GUESTS)

LEVELS = ("First lesson", "Do this", "Apply it", "Find the plan")
