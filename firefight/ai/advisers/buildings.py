"""G13: keeping out of burning houses, opening the walls that lie in the way, and where air strikes do most."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

import numpy as np

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.artillery import shelling
from firefight.ai.decision import Decision
from firefight.ai.ground import Floats
from firefight.ai.marches import SWIM, Gait
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.board import Hex, Hexside, Obstacle
from firefight.engine.missions import Mission
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.batteries import Battery
from firefight.rules.base.turn import MoveTurn, ready_units
from firefight.rules.guest import buildings
from firefight.rules.guest.buildings.air import AirStrike, is_air
from firefight.rules.guest.buildings.breaching import Blast, MakeBreach
from firefight.rules.guest.buildings.fires import Alight, burning_odds, can_catch, chance_to_catch
from firefight.rules.guest.vehicle_drills.walls import wall_at

SCORCHED = 0.8
"""The share of its worth that a unit loses by ending a turn in burning houses, where an S then holds it."""

LINGERING = 3
"""So many times more before the last two turns, since an objective in flames cannot be held for that long."""


class Buildings(Adviser):
    rules = (buildings.Buildings,)

    def hazards(self, situation: Situation) -> Floats | float:
        if not (fires := situation.view.all(Alight)):
            return 0
        shares = np.zeros(len(situation.ground.hexes))
        shares[situation.ground.indices(fire.hex for fire in fires.values())] = SCORCHED
        return shares * (LINGERING if turns_left(situation.view) > 1 else 1)

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        """A breach goes before any move, so that others can use it in the same turn."""
        view = situation.view
        for team in ready_units(view, MoveTurn) if view.board.obstacles else ():
            for wall in _walls_ahead(situation, team)[:1] if team.is_team and team.hex not in view.all(Alight) else ():
                if (order := MakeBreach(team.id, wall)).allowed(view):
                    return Decision(order, f"The wall at {wall} is in {team.id}'s way, and going round takes longer.")
        return None

    def instead_of_firing(self, situation: Situation, plan: Planner) -> Decision | None:
        """A tank opens the wall that most friends must cross."""
        view = situation.view
        if not (blasts := list(Blast.candidates(view))):
            return None
        friends = view.counters(situation.side)
        wanted = Counter(wall for unit in friends for wall in _walls_ahead(situation, unit)[:1])
        for order in sorted((order for order in blasts if order.hexside in wanted), key=lambda it: -wanted[it.hexside]):
            if order.allowed(view) and not any(unit.is_team and unit.hex == order.check(view).at for unit in friends):
                return Decision(order, f"{order.unit} can open the wall at {order.hexside}, which bars the way.")
        return None

    def aims(self, view: View, battery: Battery) -> list[Hex]:
        """A strike comes soon and true, so any enemy in sight will do, the heaviest first."""
        enemies = view.counters(battery.side.enemy) if is_air(view, battery.plan.type) else []
        return [enemy.hex for enemy in sorted(enemies, key=lambda enemy: enemy.on_foot)]

    def mission_effect(self, situation: Situation, battery: Battery, mission: Mission) -> float | None:
        if not isinstance(mission, AirStrike):
            return None
        view, hex = situation.view, mission.hex
        effect = shelling(situation, battery, {hex: 1})
        if can_catch(view, hex) and turns_left(view) > 1:
            inside = [contact for contact in situation.contacts if contact.unit.hex == hex]
            effect += chance_to_catch(view, from_the_air=True) * sum(
                belief * situation.gunnery.harm_of(burning_odds(view, unit)) * situation.worth(unit)
                for unit, belief, _ in inside
            )
        return effect


def _walls_ahead(situation: Situation, unit: Unit) -> list[Hexside]:
    """The compound walls on the unit's shortest way to its goal."""
    goal = situation.goals.get(unit.id)
    if goal is None or not unit.on_map or unit.immobile or not turns_left(situation.view):
        return []
    trail = [unit.hex, *situation.marches.trail(unit.hex, goal.hexes, Gait.of(unit), 3 * SWIM)]
    crossed = (Hexside.between(one, other) for one, other in pairwise(trail))
    return [side for side in crossed if wall_at(situation.view, side) is Obstacle.COMPOUND_WALL]
