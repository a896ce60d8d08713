"""A dummy keeps company with a real unit, as one more of its kind would, by ground where it will not be found out."""

from __future__ import annotations

import numpy as np

from firefight.ai.contacts import real_counters
from firefight.ai.decision import Plan
from firefight.ai.situation import Situation
from firefight.engine.units import Unit
from firefight.rules.base.movement import Move

STATION = 2
"""How far it keeps from the unit that it follows."""

STRAYING = 0.04
COVER = 0.04
FOUND_OUT = 1.0
SETTLED = 0.03


def dummy_move(situation: Situation, dummy: Unit) -> Plan | None:
    view, ground, threats = situation.view, situation.ground, situation.threats
    friends = real_counters(view, dummy.side)
    if not friends:
        return None
    leader = min(friends, key=lambda unit: (unit.on_foot != dummy.on_foot, unit.hex.distance(dummy.hex)))
    reach = situation.reach(dummy)
    lines = threats.lines(reach.hexes)
    passing = threats.chance_spotted(dummy, lines, moved=True, now=True)[reach.steps].max(axis=1)
    found = np.maximum(passing, threats.chance_spotted(dummy, lines, moved=True))
    found[0] = threats.chance_spotted(dummy, lines, moved=dummy.moved_on >= view.turn)[0]
    astray = np.abs(ground.bearings(leader.hex)[0][reach.hexes] - STATION)
    worth = -STRAYING * astray - COVER * situation.gunnery.usual_cover[dummy.on_foot][reach.hexes] - FOUND_OUT * found
    gains = np.where(reach.mines > 0, -np.inf, worth - worth[0] - SETTLED)
    hexes = list(reach.entries)
    for entry in np.argsort(-gains.round(9), kind="stable"):
        if gains[entry] <= 0:
            break
        if (hex := hexes[entry]) not in situation.held and not view.counters_at(hex):
            why = f"{dummy.id} keeps company with {leader.id}, so that it passes for a real unit."
            if found[0] - found[entry] > 0.1:
                why = f"{dummy.id} slips away to {hex} before it is found to be a dummy."
            return Plan(Move(dummy.id, reach.paths[entry]), float(gains[entry]), 0, why)
    return None
