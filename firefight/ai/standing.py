"""What it is worth to a unit to end the turn in a hex: the shots it will have, less the shots it will take."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.ground import Floats, Ints
from firefight.ai.gunnery import NO_FACING, target_key
from firefight.ai.situation import Situation
from firefight.ai.threats import Lines
from firefight.ai.worth import is_thin_skinned, turns_left
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.rules.base.batteries import batteries_of

COVER, FOOT_COVER = 0.02, 0.05
"""The share of its worth that a unit gives for each shift of cover, against enemies that it has not foreseen."""

SHARED_FIRE = 0.7
"""How much each friend in a contact's sight counts as another target for it."""

CROWDING = 0.25
OWN_SHELLS = 0.5

BEHIND_THE_TANKS = 1
FAR_AHEAD = 6
"""In hexes: a thin-skinned vehicle's place, and the most that it is charged for being ahead of that."""

TRAPPED = 0.8
"""The share of its worth that a unit with somewhere to go loses in a hex that a club rule will not let it leave."""

HASTE = 1.2
"""Its goal's stake, times this, is added to its worth, or a rich objective would draw it ahead all the same."""

_AWAY = 0.002 * np.array([[min((side - way) % 6, (way - side) % 6) for way in range(6)] for side in range(6)])


class Standing(NamedTuple):
    """Values by hex. ``danger`` is a share of its worth, at the best ``facing``. ``overwatch`` is for this turn."""

    worth: Floats
    danger: Floats
    facing: Ints
    shots: Floats
    overwatch: Floats
    danger_by_facing: Floats


def standing(situation: Situation, unit: Unit, lines: Lines, moved: bool, fired: bool = False) -> Standing:
    threats, gunnery, rows = situation.threats, situation.gunnery, lines.rows
    own_worth, hexes = situation.worth(unit), lines.hexes
    future = 1 if turns_left(situation.view) else 0.1
    fieldcraft = unit.on_foot and situation.in_set_piece
    shelter = -(FOOT_COVER if fieldcraft else COVER) * own_worth * gunnery.usual_cover[unit.on_foot][hexes]
    turning = _turning_away(situation, hexes) if unit.facing else np.zeros((len(hexes), 6))
    unopposed = future * shelter - _hazards(situation, unit, hexes) - _leading(situation, unit, hexes)
    if not len(rows):
        nothing = np.zeros(len(hexes))
        return Standing(unopposed, nothing, turning.argmin(axis=1), nothing, nothing, np.zeros((len(hexes), 6)))
    coming, rivals = (threats.ahead[rows] > 0)[:, None], situation.rivals(unit)[rows, None]

    still_to_move = ((threats.ahead[rows] == 1) & threats.ready[rows])[:, None]
    # Whoever comes up later in this turn finds a unit that has moved unable to fire at him.
    ambushed = coming & ~still_to_move if moved else coming
    moving = np.where(threats.on_foot[rows, None], gunnery.moving[True], gunnery.moving[False])
    hits = threats.outgoing(unit, lines, shift=np.where(ambushed, moving, 0))
    later = structs.replace(unit, tags=gunnery.lasting(unit.tags))
    columns, chance = threats.incoming(later, lines, moved, fired)
    if moved and target_key(later) != target_key(unit):
        columns = np.where(ambushed[..., None], columns, threats.incoming(unit, lines, moved, fired).columns)
    # Either of two that see each other may fire first, but one that has still to come up is fired at before it fires.
    chance = chance * (1 - hits * np.where(ambushed, 0.9, 0.4)) / (1 + SHARED_FIRE * rivals)
    columns = columns[..., :NO_FACING] if unit.facing else columns[..., NO_FACING:]
    by_facing = 1 - (1 - gunnery.harm(unit.on_foot, columns) * chance[..., None]).prod(axis=0)
    facing = (by_facing + turning).argmin(axis=1)
    danger = by_facing[np.arange(len(hexes)), facing]

    gains = hits * (threats.belief[rows] * threats.worth[rows])[:, None] / (1 + 0.4 * rivals)
    duel = np.where(coming, 0, gains).max(axis=0)
    ambushes = np.where(coming, gains, 0)
    ambush = 0.7 * ambushes.max(axis=0, initial=0) + 0.3 * np.minimum(ambushes.sum(axis=0), own_worth)
    shots = (np.maximum(duel, ambush) + 0.3 * np.minimum(duel, ambush)) * (1 - 0.5 * danger)
    overwatch = np.where(still_to_move, gains, 0).max(axis=0)

    worth = unopposed + future * (shots - situation.caution(unit) * danger * own_worth)
    return Standing(worth, danger, facing, future * shots, overwatch, future * by_facing)


def _turning_away(situation: Situation, hexes: Ints) -> Floats:
    """A tie-break for each facing, so that a vehicle that nobody sees yet still faces the nearest contact."""
    threats = situation.threats
    if not threats.contacts:
        return np.zeros((len(hexes), 6))
    closest = threats.contacts[int(threats.distance[:, hexes[0]].argmin())].unit.hex
    away: Floats = _AWAY[situation.ground.bearings(closest)[1][hexes]]
    return away


def _leading(situation: Situation, unit: Unit, hexes: Ints) -> Floats | float:
    """What a carrier loses by going ahead of the tanks, which stand a better chance against an unseen gun."""
    goal = situation.goals.get(unit.id)
    if not is_thin_skinned(unit) or situation.front is None or not turns_left(situation.view):
        return 0
    if (goal and goal.task in ("bridge", "leave") and not unit.passengers) or (goal and goal.task == "clear"):
        return 0
    ahead = (situation.front + BEHIND_THE_TANKS - situation.threats.nearness[hexes]).clip(0, FAR_AHEAD)
    at_stake = situation.worth(unit) + (HASTE * goal.stake if goal and goal.task != "hold" else 0)
    leading: Floats = situation.temper.leading * situation.caution(unit) * at_stake * ahead
    return leading


def _hazards(situation: Situation, unit: Unit, hexes: Ints) -> Floats:
    """What the unit loses in each hex to crowding, either side's shells, and whatever the advisers know of."""
    view, ground = situation.view, situation.ground
    hazards = np.zeros(len(ground.hexes))
    for friend in view.counters(unit.side):
        if friend.id not in (unit.id, unit.carrier):
            hazards[ground.index[friend.hex]] += CROWDING
    for battery in batteries_of(view, unit.side):
        if (mission := battery.mission) and mission.kind is MissionKind.HE and mission.due <= view.turn:
            beaten = ground.bearings(mission.hex)[0] <= view.tables.artillery.radius + (0 if mission.listed else 1)
            hazards[beaten] += OWN_SHELLS * situation.worth(unit) * (1 if unit.on_foot else 0.15)
    hazards += situation.worth(unit) * sum(adviser.hazards(situation) for adviser in situation.advisers)
    goal = situation.goals.get(unit.id)
    if goal and goal.task != "hold" and turns_left(view):
        hazards[hexes] += TRAPPED * situation.worth(unit) * situation.gunnery.club.traps(view, unit, hexes)
    return hazards[hexes] + situation.worth(unit) * situation.enemy_fire.harm(unit, hexes)
