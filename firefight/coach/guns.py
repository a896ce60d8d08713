"""What the guns in view could do to a unit if they chose it. The computer expects them to share out their fire."""

from __future__ import annotations

import numpy as np

from firefight.ai.ground import OPPOSITE, Floats, field_of_view
from firefight.ai.gunnery import NO_FACING
from firefight.ai.situation import Situation
from firefight.ai.threats import Lines
from firefight.ai.worth import turns_left
from firefight.board import Hex
from firefight.engine.units import Unit
from firefight.rules.base.sight import sight_lines

MOST_FOLLOWED = 4


def picked_out(situation: Situation, unit: Unit, lines: Lines) -> Floats:
    """By hex and facing, the share of its worth that the best shot would take. In the first hex it has kept still."""
    view, threats = situation.view, situation.threats
    harm = np.zeros((len(lines.hexes), NO_FACING))
    guns = (threats.belief[lines.rows] == 1) & (threats.ahead[lines.rows] == 0)
    if guns.any() and turns_left(view):
        for moved, entries in ((True, slice(None)), (False, slice(1))):
            columns, chance = threats.incoming(unit, lines, moved)
            columns = columns[guns, entries, :NO_FACING] if unit.facing else columns[guns, entries, NO_FACING:]
            harm[entries] = (situation.gunnery.harm(unit.on_foot, columns) * chance[guns, entries, None]).max(axis=0)
    return harm


def brought_to_bear(situation: Situation, unit: Unit, hex: Hex, moved: bool) -> Floats:
    """By facing, the same for the worst of the vehicles that have yet to move, averaged over their firing places."""
    view, ground, gunnery = situation.view, situation.ground, situation.gunnery
    seen, (distance, side) = field_of_view(sight_lines(view), hex), ground.bearings(hex)
    movers = [one.unit for one in situation.contacts if one.belief == 1 and one.ready and one.unit.is_vehicle]
    worst: Floats = np.zeros(NO_FACING)
    for enemy in sorted(movers, key=lambda enemy: enemy.hex.distance(hex))[:MOST_FOLLOWED] if turns_left(view) else ():
        posts = situation.reach_of_enemy(enemy).hexes
        if len(posts := posts[seen[posts] & (distance[posts] > 0)]):
            columns, confirmed = gunnery.shots(enemy, unit)
            shifts = gunnery.shifts(unit.on_foot, moved)[ground.index[hex], np.take(OPPOSITE, side[posts]), :NO_FACING]
            harm = gunnery.harm(unit.on_foot, columns[distance[posts], None] + shifts)
            worst = np.maximum(worst, (harm * confirmed[distance[posts], None]).mean(axis=0))
    return worst
