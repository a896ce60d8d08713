"""What it is worth to a unit to end the turn in a hex: the shots it will have, less the shots it will take."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from firefight.ai.ground import Floats, Ints
from firefight.ai.situation import Situation
from firefight.ai.threats import Lines
from firefight.ai.worth import turns_left
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.rules import evasive
from firefight.rules.base.batteries import batteries_of

COVER = 0.02
"""The share of its worth that a unit gives for each shift of cover, against enemies that it has not foreseen."""

SHARED_FIRE = 0.7
"""How much each friend in a contact's sight counts as another target for it."""

CROWDING = 0.25
OWN_SHELLS = 0.5


class Standing(NamedTuple):
    """By hex. ``danger`` is a share of the unit's worth, at the best ``facing``. ``overwatch`` is this turn's."""

    worth: Floats
    danger: Floats
    facing: Ints
    shots: Floats
    overwatch: Floats
    danger_by_facing: Floats


def standing(situation: Situation, unit: Unit, lines: Lines, moved: bool, fired: bool = False) -> Standing:
    threats, gunnery, rows = situation.threats, situation.gunnery, lines.rows
    own_worth, hexes = situation.worth(unit), lines.hexes
    coming, rivals = (threats.ahead[rows] > 0)[:, None], situation.rivals(unit)[rows, None]

    still_to_move = ((threats.ahead[rows] == 1) & threats.ready[rows])[:, None]
    # Whoever comes up later in this turn finds a unit that has moved unable to fire at him.
    ambushed = coming & ~still_to_move if moved else coming
    moving = ambushed * situation.view.tables.shifts.moving
    hits = threats.outgoing(unit, lines, shift=moving)
    columns, chance = threats.incoming(unit, lines, moved, fired)
    if moved and unit.tag(evasive.Evading):
        columns = columns + evasive.SHIFT * ~ambushed
    # Either of two that see each other may fire first, but one that has still to come up is fired at before it fires.
    chance = chance * (1 - hits * np.where(ambushed, 0.9, 0.4)) / (1 + SHARED_FIRE * rivals)
    flanks = gunnery.flank.T[lines.side] if unit.facing else np.zeros((1, 1, 6), dtype=np.intp)
    by_facing = 1 - (1 - gunnery.harm(unit.on_foot, columns[..., None] + flanks) * chance[..., None]).prod(axis=0)
    facing = (by_facing + _turning_away(situation, hexes)).argmin(axis=1) if unit.facing else np.zeros_like(hexes)
    danger = by_facing[np.arange(len(hexes)), facing]

    gains = hits * (threats.belief[rows] * threats.worth[rows])[:, None] / (1 + 0.4 * rivals)
    duel = (gains * ~coming).max(axis=0, initial=0)
    ambushes = gains * coming
    ambush = 0.7 * ambushes.max(axis=0, initial=0) + 0.3 * np.minimum(ambushes.sum(axis=0), own_worth)
    shots = (np.maximum(duel, ambush) + 0.3 * np.minimum(duel, ambush)) * (1 - 0.5 * danger)
    overwatch = (gains * still_to_move).max(axis=0, initial=0)

    future = 1 if turns_left(situation.view) else 0.1
    shelter = -COVER * own_worth * gunnery.cover[unit.on_foot][hexes].mean(axis=1)
    worth = future * (shots + shelter - situation.caution(unit) * danger * own_worth) - _hazards(situation, unit, hexes)
    return Standing(worth, danger, facing, future * shots, overwatch, future * by_facing)


def _turning_away(situation: Situation, hexes: Ints) -> Floats:
    """A tie-break for each facing, so that a vehicle that nobody sees yet still faces the nearest contact."""
    threats = situation.threats
    if not threats.contacts:
        return np.zeros((len(hexes), 6))
    closest = threats.contacts[int(threats.distance[:, hexes[0]].argmin())].unit.hex
    turns = (situation.ground.bearings(closest)[1][hexes, None] - np.arange(6)) % 6
    away: Floats = 0.002 * np.minimum(turns, 6 - turns)
    return away


def _hazards(situation: Situation, unit: Unit, hexes: Ints) -> Floats:
    """Stacks draw shells, and its own side's shells do not spare it."""
    view, ground = situation.view, situation.ground
    hazards = np.zeros(len(ground.hexes))
    for friend in view.counters(unit.side):
        if friend.id not in (unit.id, unit.carrier):
            hazards[ground.index[friend.hex]] += CROWDING
    for battery in batteries_of(view, unit.side):
        if (mission := battery.mission) and mission.kind is MissionKind.HE and mission.due <= view.turn:
            beaten = ground.bearings(mission.hex)[0] <= view.tables.artillery.radius + (not mission.listed)
            hazards[beaten] += OWN_SHELLS * situation.worth(unit) * (1 if unit.on_foot else 0.15)
    return hazards[hexes]
