"""Blind play: where the enemies that are out of sight may be, if they are making for what they want."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from msgspec import structs

from firefight.ai.club import marching_points
from firefight.ai.contacts import SUSPECTED, Contact, real_counters
from firefight.ai.goals import DELAYS
from firefight.ai.ground import field_of_view
from firefight.ai.marches import Gait
from firefight.engine.units import Action
from firefight.rules.base.sight import sight_lines

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

PLACES = 4
CREDENCE = 0.6
"""How far it believes, all told, in the places for one vehicle. Any more, and it loses the race for the ground."""

MOST_PLACES = 20
WANDERING = 25.0
"""How many movement points off his best way forward an enemy may be."""


def supposed(situation: Situation, contacts: list[Contact]) -> list[Contact]:
    """Faint contacts for each missing vehicle, in ground that it could have reached and that no friend sees."""
    view, ground, marches = situation.view, situation.ground, situation.present_marches
    wanted = tuple(hex for goal in situation.intelligence.enemy_goals(view) for hex in goal)
    friends = real_counters(view, situation.side)
    missing = situation.intelligence.missing(view, contacts)[:MOST_PLACES]
    if not (wanted and friends and missing):
        return []
    watched = np.any([field_of_view(sight_lines(view), unit.hex) for unit in friends], axis=0)
    random = np.random.RandomState(situation.luck.about(f"hiding places in turn {view.turn}"))
    places, found = min(PLACES, MOST_PLACES // len(missing)), []
    for unit, turns in missing:
        gait = Gait.of(unit)
        march, onward = marches.to((unit.hex,), gait), marches.to(wanted, gait)
        unlikely = np.where(watched, np.inf, onward + WANDERING * random.random_sample(len(watched)))
        for moved in (place % 2 for place in range(places)):
            reached = np.where(march <= 1 + (turns + moved) * marching_points(view, unit) / DELAYS, unlikely, np.inf)
            if reached[index := int(reached.argmin())] < np.inf:
                unlikely[index] = np.inf
                placed = structs.replace(unit, hex=ground.hexes[index], moved_on=view.turn - 1 + moved)
                action = Action.MOVED if moved else None
                found.append(Contact(structs.replace(placed, action=action), min(SUSPECTED, CREDENCE / places)))
    return found
