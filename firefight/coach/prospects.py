"""What each move offers a unit, part by part, and how much better one is than another beyond doubt."""

from __future__ import annotations

import numpy as np

from firefight.ai.goals import Goal, progress
from firefight.ai.ground import Floats
from firefight.ai.moving import Options
from firefight.ai.reach import Reach
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.board import DIRECTIONS, Direction
from firefight.coach.guns import brought_to_bear, picked_out
from firefight.engine.moves import Leg, Route
from firefight.engine.orders import AnyOrder
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.edges import EdgeNumbers
from firefight.rules.base.going import Waypoint, allowance
from firefight.rules.base.movement import Move
from firefight.rules.base.objectives import Holding, objective_name
from firefight.rules.base.shellfire import shell_odds

PARTS = FACING, COVER, GAUNTLET, MINES, SHELLS, HAZARDS, FIELD, HALT, PRIZE, GROUND, TIDINESS = range(11)
"""The rows of a table of values: how it faces, its danger in the hex, fire and mines on the way, its own side's shells,
other hazards, its field of fire, a shot as it halts, objectives, progress, and what else the computer cares for."""

_SURE = {FACING: 1.0, COVER: 0.7, GAUNTLET: 0.35, MINES: 1.0, SHELLS: 0.8, HAZARDS: 0.7}
_SURE |= {FIELD: 0.3, HALT: 0.5, PRIZE: 0.25, GROUND: 0.25, TIDINESS: 0.0}
"""What is counted of each part where it favours the coach's move. Where it favours the player's, it counts in full."""

SINGLED_OUT = 0.5
"""How likely the worst gun in view is to choose this unit, whatever other targets it has."""

COMING_UP = 0.5
LEAST_CAUTION = 0.6
NEAR_ITS_POST = 1.5


class Prospects(Options):
    """``values`` has a row for each part and a column for each entry. The first entry is keeping still."""

    def __init__(self, situation: Situation, unit: Unit, reach: Reach | None = None) -> None:
        super().__init__(situation, unit, reach)
        hexes, here, there = self.reach.hexes, self.here, self.there
        self._by_facing = np.zeros((len(hexes), len(DIRECTIONS))) + there.danger_by_facing
        self._by_facing[0] = here.danger_by_facing[0]
        feared = self._by_facing.min(axis=1)
        self._picked_out = picked_out(situation, unit, self.lines)
        self._by_facing += SINGLED_OUT * np.maximum(0, self._picked_out - self._by_facing)
        danger = self._by_facing.min(axis=1)
        shots = np.concatenate([here.shots, there.shots[1:]])
        whole = np.concatenate([here.worth, there.worth[1:]])
        self.values = values = np.zeros((len(PARTS), len(hexes)))
        values[COVER], values[GAUNTLET], values[MINES] = -danger * self.worth, -self.shot, self.shot - self.risk
        values[SHELLS], values[HAZARDS] = -self._own_shells(), -self._other_hazards()
        values[FIELD], values[HALT] = shots, self.halts
        values[TIDINESS] = whole - shots + self.caution * feared * self.worth - values[SHELLS] - values[HAZARDS]
        values[PRIZE] = self.prizes + self.guarding
        self.overwatch = 0 if self.situation.gives_up_fire(unit) else self.overwatch
        values[FIELD, 0] += self.overwatch
        values[HALT, 0] = 0
        values[FACING, 0] = -self.exposure(0, unit.facing)
        for part in (FIELD, HALT, PRIZE):
            values[part] = self._if_it_arrives(values[part])
        self.advisable = self.free & ~self.barred if (self.free & ~self.barred).any() else self.free
        """Where the coach may send it: not under its own shells, or over mines that it has time to go round."""

    def danger(self, entry: int, facing: Direction | None) -> float:
        """The share of its worth that it expects to lose there."""
        return float(self._by_facing[entry, facing.number] if facing else self._by_facing[entry].min())

    def exposure(self, entry: int, facing: Direction | None) -> float:
        """What it loses there by facing that way, and not the best."""
        if not facing:
            return 0
        row = self._facings(entry)
        return float(row[facing.number] - row.min()) * self.worth

    def safest_facing(self, entry: int) -> Direction | None:
        if not self.unit.facing:
            return None
        usual = self.there.facing[entry]
        row = self._facings(entry)
        return DIRECTIONS[int(usual if row[usual] <= row.min() + 1e-9 else row.argmin())]

    def towards(self, goal: Goal | None, may_leave: bool = True) -> Floats:
        """The values if the unit is making for that goal."""
        values = self.values.copy()
        if goal:
            turns = self.situation.turns_to(self.unit, goal, self.reach.hexes)
            values[GROUND] = progress(self.view, goal, turns)
            for entry in self.exits(goal) if may_leave else ():
                values[[FACING, COVER, SHELLS, HAZARDS, FIELD, HALT], entry] = 0
                values[GROUND, entry] += goal.stake / (1 + turns_left(self.view, goal.deadline))
            values[GROUND] = self._if_it_arrives(values[GROUND])
        return values

    def exits(self, goal: Goal | None) -> list[int]:
        if not goal or goal.task != "leave" or self.unit.mobility_kill:
            return []
        cost = EdgeNumbers.of(self.view).exit_cost
        return [at for at, hex in enumerate(self.hexes) if at and hex in goal.hexes and self.spare[at] >= cost]

    def order(self, entry: int, goal: Goal | None) -> AnyOrder:
        path = self.reach.paths[entry]
        if entry in self.exits(goal):
            return Move(self.unit.id, path, ending="exit")
        return Move(self.unit.id, path, self.safest_facing(entry), "halt" if self.halts[entry] > 0 else None)

    def margins(self, better: Floats, played: Floats, alone: bool) -> Floats:
        """By part, what each column of ``better`` surely gains over ``played``.

        ``alone`` says that no other unit will have the chance to take an objective in this phase.
        """
        sure, full = np.array([_SURE[part] for part in PARTS]), np.ones(len(PARTS))
        # A side in a hurry may buy ground with danger, but danger that buys nothing is still a loss.
        caution = min(1, self.caution)
        sure[[COVER, GAUNTLET]] *= max(caution, LEAST_CAUTION)
        full[[PRIZE, GROUND]] *= max(caution, LEAST_CAUTION) / caution
        if not alone and self._friend_can_take():
            sure[PRIZE] = 0
        elif turns_left(self.view) < 2:
            sure[PRIZE] = 0.4 if turns_left(self.view) else 0.8
        gaps = better - played[:, None]
        margins: Floats = np.where(gaps > 0, sure[:, None], full[:, None]) * gaps
        return margins

    def likely_goals(self) -> list[Goal | None]:
        """Whatever a person might sensibly have had in mind for the unit."""
        situation, view, unit = self.situation, self.view, self.unit
        if self.goal and self.goal.task in ("leave", "bridge"):
            return [self.goal]
        goals: list[Goal | None] = [self.goal]
        for hex, stake in situation.stakes.items():
            held = view.all(Holding)[hex].holder is unit.side
            goal = Goal("hold" if held else "take", (hex,), stake, objective_name(view, hex))
            turns = situation.turns_to(unit, goal, self.reach.hexes[:1])[0]
            if turns <= (NEAR_ITS_POST if held else turns_left(view) + 1):
                goals.append(goal)
        return [*goals, None] if situation.lead > 0 else goals

    def _facings(self, entry: int) -> Floats:
        """A facing costs nothing, so every gun that bears or can come to bear counts against a bad one."""
        row: Floats = np.maximum(self._by_facing[entry], self._picked_out[entry])
        return row + COMING_UP * brought_to_bear(self.situation, self.unit, self.hexes[entry], moved=bool(entry))

    def _if_it_arrives(self, values: Floats) -> Floats:
        """A gain over keeping still is lost if the move is stopped."""
        return np.where(values > values[0], values[0] + self.arrives * (values - values[0]), values)

    def _friend_can_take(self) -> bool:
        view = self.view
        prizes = [hex for hex in self.situation.stakes if hex in self.reach.entries]
        friends = [unit for unit in view.counters(self.unit.side) if unit.id != self.unit.id and not unit.action]
        return any(unit.hex.distance(hex) <= allowance(view, unit) for hex in prizes for unit in friends)

    def _own_shells(self) -> Floats:
        view, situation = self.view, self.situation
        losses = np.zeros(len(self.hexes))
        for battery in batteries_of(view, self.unit.side):
            if (mission := battery.mission) and mission.kind is MissionKind.HE and mission.due <= view.turn:
                beaten = situation.ground.bearings(mission.hex)[0][self.reach.hexes] <= view.tables.artillery.radius
                harm = situation.gunnery.harm_of(shell_odds(view, battery, self.unit))
                losses += beaten * harm * self.worth * (1 if mission.listed else 0.5)
        return losses

    def _other_hazards(self) -> Floats:
        shares = np.zeros(len(self.situation.ground.hexes))
        shares += sum(adviser.hazards(self.situation) for adviser in self.situation.advisers)
        return shares[self.reach.hexes] * self.worth


def along(situation: Situation, unit: Unit, route: Route) -> Reach | None:
    """A reach of one path, less any loops, with an entry for each step. None if it ends where it began."""
    legs: list[Leg] = []
    for leg in route.legs:
        visited = [unit.hex, *(earlier.hex for earlier in legs)]
        legs = legs[: visited.index(leg.hex)] if leg.hex in visited else [*legs, leg]
    if not (steps := len(legs)):
        return None
    hexes, path = [unit.hex, *(leg.hex for leg in legs)], tuple(Waypoint(leg.hex, leg.back) for leg in legs)
    leg_of = np.minimum(np.arange(steps), np.arange(-1, steps).clip(0)[:, None])
    entered = leg_of + 1
    entered[0] = 0
    return Reach(
        {hex: entry for entry, hex in enumerate(hexes)},
        situation.ground.indices(hexes),
        [path[:count] for count in range(steps + 1)],
        np.array([0.0, *[route.cost] * steps]),
        # So that the engine is asked about the risks of the whole path.
        np.array([0] * steps + [1]),
        entered,
        np.array([leg.heading.number for leg in legs])[leg_of],
    )
