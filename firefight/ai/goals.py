"""Which unit goes where, and what each hex on the way is worth to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

import numpy as np

from firefight.ai.club import marching_points
from firefight.ai.contacts import MOST_OBJECTIVES, Contact, exit_hexes, real_counters, wanted_exits
from firefight.ai.ground import Floats, nearest
from firefight.ai.marches import Gait, Marches
from firefight.ai.skill import STEADY
from firefight.ai.worth import exit_prize, point, turns_in_hand, turns_left
from firefight.board import Hex
from firefight.engine.scenario import Exit
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.objectives import Holding, objective_name
from firefight.rules.base.victory import lead

NOT_NEEDED = 0.35
"""How much an objective of the enemy's appeals, to a force that concentrates, when others would be enough to win."""

DELAYS = 1.15
"""Marches take longer than the map says."""

GUARD_TURNS = 1.0
VEHICLE_GUARD = 0.8
HUNTING_STAKE = 6.0
BLOCKING_STAKE = 24.0
EXIT_STAKE = 3.5
RACE_STAKE = 1.5
"""For an exit that wins outright, where arriving early gains nothing and every loss may be the one too many."""


class Goal(NamedTuple):
    task: Literal["take", "flank", "hold", "leave", "bridge", "clear", "hunt", "search"]
    hexes: tuple[Hex, ...]
    stake: float
    name: str
    deadline: int | None = None
    """The last turn for it, if that is not the battle's."""


March = TypeVar("March", float, Floats)


def turns_for(view: View, unit: Unit, march: March) -> March:
    return march / (marching_points(view, unit) or 0.01)


def progress(view: View, goal: Goal, turns: Floats, detour: Floats | None = None, pace: float = STEADY.pace) -> Floats:
    """The worth of ending this turn so many turns from the goal. It steepens as the time in hand runs out."""
    left = turns_in_hand(view, goal.deadline)
    if not left:
        return np.zeros_like(turns)
    # Ground that is covered now counts only if there is another turn.
    stake = goal.stake * (view.rules.chance_to_go_on(view.turn) or 1)
    delay = pace * (turns if detour is None else detour)
    if goal.task == "hold":
        return -stake * np.maximum(0, delay - pace * GUARD_TURNS)
    if goal.task in ("bridge", "clear"):
        return -stake * 3 * delay
    spare = left - DELAYS * turns
    in_time = np.where(spare < 0, 0.45 * np.exp(np.minimum(spare, 0)), 1 - 0.55 * np.exp(-np.maximum(spare, 0) / 3))
    worth: Floats = stake * (in_time - delay)
    return worth


def stakes(view: View, side: Side) -> dict[Hex, float]:
    """What each objective swings the score by when it changes hands. A side that is behind cares more."""
    ahead = lead(view, side) * point(view)
    hunger = 1.2 if ahead <= 0 else max(0.5, 1 - ahead / 16)
    holders = {held.hex: held.holder for held in view.all(Holding).values()}
    swings = {
        objective.hex: objective.points * point(view) * (2 if holders[objective.hex] is side else 2 * hunger)
        for objective in view.rules.victory.objectives
        if objective.points > 0
    }
    return dict(sorted(swings.items(), key=lambda swing: -swing[1])[:MOST_OBJECTIVES])


def assign(
    view: View,
    side: Side,
    spreading: float,
    marches: Marches,
    contacts: list[Contact],
    before: dict[str, Goal],
    opposition: Callable[[Unit, Goal], float],
    concentrates: bool,
) -> dict[str, Goal]:
    """Share the units out, best match first. Each that joins a goal makes it less attractive to the next."""
    index, units = marches.ground.index, real_counters(view, side)
    goals = []
    for hex, stake in stakes(view, side).items():
        if view.all(Holding)[hex].holder is not side:
            goals.append(Goal("take", (hex,), stake, objective_name(view, hex)))
        else:
            goals.append(
                Goal("hold", (hex,), stake * _menace(view, (hex,), marches, contacts), objective_name(view, hex))
            )
    for way in wanted_exits(view, side.enemy):
        if way.wins_with:
            hexes = exit_hexes(view, [way])
            goals.append(Goal("hold", hexes, BLOCKING_STAKE * _menace(view, hexes, marches, contacts), way.title))
    leaving = {unit.id: _ways_out(view, unit) for unit in units}

    def choices(unit: Unit) -> list[Goal]:
        # A bridge layer has no gun with which to take or hold anything.
        return leaving[unit.id] if unit.type.kind is UnitClass.BRIDGE_LAYER else goals + leaving[unit.id]

    def appeal(unit: Unit, goal: Goal) -> float:
        turns = float(turns_for(view, unit, marches.to(goal.hexes, Gait.of(unit))[index[unit.hex]]))
        in_time = turns <= (0 if unit.mobility_kill else turns_left(view, goal.deadline) + 1)
        constancy = 1.2 if unit.id in before and before[unit.id][:2] == goal[:2] else 1
        # Guarding is work for teams, and a vehicle that guards is not attacking.
        fitness = VEHICLE_GUARD if goal.task == "hold" and not unit.on_foot else 1
        return (
            goal.stake * constancy * fitness * (1 if in_time else 0.05) / (1 + 0.3 * (turns + opposition(unit, goal)))
        )

    offers = [(appeal(unit, goal), unit.id, goal) for unit in units for goal in choices(unit)]
    if concentrates:
        spare = _more_than_enough(view, side, offers)
        offers = [(liking * (NOT_NEEDED if goal in spare else 1), name, goal) for liking, name, goal in offers]
    crowding = {"take": spreading, "hold": 1.0, "leave": 0.0}
    assigned: dict[str, Goal] = {}
    crowds: Counter[tuple[Hex, ...]] = Counter()
    while offers:
        _, name, goal = max(offers, key=lambda offer: offer[0] / (1 + crowding[offer[2].task] * crowds[offer[2].hexes]))
        assigned[name] = goal
        crowds[goal.hexes] += 1
        offers = [offer for offer in offers if offer[1] != name]
    return assigned


def _more_than_enough(view: View, side: Side, offers: list[tuple[float, str, Goal]]) -> list[Goal]:
    """The enemy's objectives that it could win without, if it took those that appeal most to the whole force."""
    appeals: dict[Goal, float] = {}
    for appeal, _, goal in offers:
        if goal.task == "take" and view.all(Holding)[goal.hexes[0]].holder is side.enemy:
            appeals[goal] = appeals.get(goal, 0) + appeal
    points = {objective.hex: objective.points for objective in view.rules.victory.objectives}
    ahead, spare = lead(view, side), []
    for goal in sorted(appeals, key=lambda goal: -round(appeals[goal], 6)):
        if ahead > 0:
            spare.append(goal)
        ahead += 2 * points[goal.hexes[0]]
    return spare


def hunters(view: View, side: Side, goals: dict[str, Goal]) -> list[Unit]:
    """With no ground left to win, only kills can put a side ahead. Once it is, only tanks with no post go on."""
    if any(view.all(Holding)[hex].holder is not side for hex in stakes(view, side)):
        return []
    # One that guards an exit against sudden death stays at its post.
    if any(way.wins_with for way in wanted_exits(view, side.enemy)):
        return []
    armed = [unit for unit in view.counters(side) if unit.type.weapons and not _ways_out(view, unit)]
    if lead(view, side) <= 0:
        return armed
    return [
        unit for unit in armed if unit.id not in goals and unit.type.kind is UnitClass.TANK and not unit.firepower_kill
    ]


def _ways_out(view: View, unit: Unit) -> list[Goal]:
    """A goal for each prize and deadline, with all the exits that offer those."""
    load = [unit, *(view.units[team] for team in unit.passengers)]
    alike: dict[tuple[float, int], list[Exit]] = {}
    for way in wanted_exits(view, unit.side):
        if (prize := sum(exit_prize(view, way, one) for one in load)) > 0:
            alike.setdefault((prize, way.last_turn(view.rules.last_turn)), []).append(way)
    return [
        Goal(
            "leave",
            exit_hexes(view, exits),
            (RACE_STAKE if exits[0].wins_with else EXIT_STAKE) * prize,
            exits[0].name or "the edge",
            deadline,
        )
        for (prize, deadline), exits in alike.items()
    ]


def _menace(view: View, hexes: tuple[Hex, ...], marches: Marches, contacts: list[Contact]) -> float:
    """From nearly nothing to 1, by how soon the enemy could be there."""
    index = marches.ground.index
    soonest = min(
        (float(turns_for(view, unit, marches.to(hexes, Gait.of(unit))[index[unit.hex]])) for unit, *_ in contacts),
        default=99,
    )
    return 0.25 if soonest > turns_left(view) + 1 else max(0.5, 1 - 0.1 * soonest)


def hunts(units: list[Unit], contacts: list[Contact]) -> dict[str, Goal]:
    quarry = [contact.unit.hex for contact in contacts[:MOST_OBJECTIVES]]
    return {
        unit.id: Goal("hunt", (hex,), HUNTING_STAKE, "the enemy")
        for unit in units
        if (hex := nearest(unit.hex, quarry))
    }
