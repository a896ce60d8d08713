"""The artillery phase: each idle battery's best mission, if it is worth one of the few that it has."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from firefight.ai.club import marching_points
from firefight.ai.decision import Decision, passing
from firefight.ai.ground import gap
from firefight.ai.marches import Gait
from firefight.ai.own_fire import danger_area
from firefight.ai.situation import Situation
from firefight.ai.worth import FRIENDLY_FIRE, turns_left
from firefight.board import Hex, Sight
from firefight.engine.missions import Mission
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import Call, Cancel
from firefight.rules.base.edges import Due
from firefight.rules.base.mines import Minefield
from firefight.rules.base.shellfire import shell_odds
from firefight.rules.base.sight import sight_lines, smoke_hexes

MOST_UNLISTED = 4
MOST_SCREENED = 12
WORTH_A_MISSION = 0.5
UNLISTED = 0.4
"""What is left of a mission's effect after the wait and the scatter."""

_REASONS = {
    MissionKind.HE: "Shells on {} should catch the enemy there.",
    MissionKind.SMOKE: "Smoke on {} would hide the next bound from the enemy's guns.",
    MissionKind.FLARE: "A flare over {} would show the enemy to guns that cannot see him.",
    MissionKind.MINES: "Mines in {} would lie across the enemy's way forward.",
}


def call_fire(situation: Situation) -> Decision:
    """The next call. It cancels only what it would not call, so the calls come to an end."""
    view = situation.view
    for battery in batteries_of(view, situation.side):
        if mission := battery.mission:
            # This is the last chance to stop it.
            if mission.due == view.turn + 1 and (friend := endangered(situation, battery, mission)):
                return Decision(Cancel(battery.key), f"The shells on {mission.hex} might fall on {friend.id}.")
            continue
        if calls := dict(_calls(situation, battery)):
            call = max(calls, key=calls.__getitem__)
            return Decision(call, _REASONS[call.kind].format(call.place))
        for adviser in situation.advisers:
            if decision := adviser.instead_of_calling(situation, battery):
                return decision
    return passing(view, "No battery has a target that is worth a mission now.")


def endangered(situation: Situation, battery: Battery, mission: Mission) -> Unit | None:
    """A friend that is where the shells may fall, or that must be there by then to reach its goal in time."""
    view = situation.view
    if not (situation.skill.teamwork and (area := danger_area(view, situation.advisers, battery, mission))):
        return None
    for unit in view.units.values():
        arriving = (due := unit.tag(Due)) and due.turn <= mission.due
        if unit.side is situation.side and (unit.on_map or arriving) and not unit.is_decoy and unit.hex in area:
            return unit
    for name, goal in situation.goals.items():
        unit, left = view.units[name], turns_left(view, goal.deadline) - (mission.due - view.turn)
        if goal.task == "take" and goal.hexes[0] in area and not unit.mobility_kill:
            turns = situation.turns_to(unit, goal, situation.ground.indices([unit.hex]))[0]
            # From outside the area, it is this far to the objective.
            rim = min(gap(goal.hexes[0], [hex for hex in view.board.around(goal.hexes[0], 6) if hex not in area]), 6)
            if turns <= turns_left(view) and left < rim / (marching_points(view, unit) or 1):
                return unit
    return None


def settled_enemies(situation: Situation) -> list[Hex]:
    """Where the enemy is keeping still, nearest an objective first."""
    settled = [unit.hex for unit, *_ in situation.contacts if unit.moved_on < situation.view.turn - 1]
    return sorted(settled, key=lambda hex: gap(hex, situation.stakes))


def price_of_shells(view: View, battery: Battery, kind: MissionKind, shells: int) -> float:
    """What the shells might have done later. Those that there will be no time to fire cost next to nothing."""
    missions_left = battery.shells[kind] / battery.per_mission
    scarcity = min(1, max(0.1, turns_left(view) / (2 * missions_left) - 0.5))
    return WORTH_A_MISSION * scarcity * shells / battery.per_mission


def _calls(situation: Situation, battery: Battery) -> Iterator[tuple[Call, float]]:
    view = situation.view
    settled = [hex for adviser in situation.advisers for hex in adviser.aims(view, battery)] + settled_enemies(
        situation
    )
    foreseen = [contact.unit.hex for contact in situation.threats.contacts if contact.ahead]
    unlisted = {MissionKind.HE: settled, MissionKind.SMOKE: settled, MissionKind.MINES: foreseen[::-1]}
    for kind in (kind for kind in MissionKind if battery.shells[kind]):
        for hex in dict.fromkeys([*battery.plan.targets, *unlisted.get(kind, [])[:MOST_UNLISTED]]):
            call = Call(battery.key, hex, kind)
            try:
                mission = call.check(view)
            except Refused:
                continue
            # Only shells do their work in the turn in which they land.
            if mission.due + (0 if kind is MissionKind.HE else 1) <= view.rules.last_turn:
                gain = _effect(situation, battery, mission) - price_of_shells(view, battery, kind, mission.cost(view))
                if gain > 0 and not endangered(situation, battery, mission):
                    yield call, gain


def _effect(situation: Situation, battery: Battery, mission: Mission) -> float:
    view, kind, hex = situation.view, mission.kind, mission.hex
    pending = [other.mission for other in batteries_of(view, situation.side) if other.mission]
    if kind is not MissionKind.HE and any(other.kind is kind and other.hex.distance(hex) <= 2 for other in pending):
        return 0
    for adviser in situation.advisers:
        if (effect := adviser.mission_effect(situation, battery, mission)) is not None:
            return effect
    share = 1 if mission.listed else UNLISTED
    if kind is MissionKind.HE:
        return share * shelling(situation, battery, dict.fromkeys(hex.within(view.tables.artillery.radius), 1))
    if kind is MissionKind.SMOKE:
        return share * _screening(situation, hex)
    return share * _mining(situation, hex) if kind is MissionKind.MINES else 0


def shelling(situation: Situation, battery: Battery, struck: Mapping[Hex, float]) -> float:
    """The worth of shells that attack each hex with the chance given, less the harm to friends."""
    view = situation.view

    def harm(unit: Unit) -> float:
        return struck[unit.hex] * situation.gunnery.harm_of(shell_odds(view, battery, unit))

    effect = 0.0
    for unit, belief, _ in situation.threats.contacts:
        if unit.hex in struck:
            stays = 0.5 if unit.moved_on >= view.turn else 1
            effect += belief * stays * harm(unit) * (situation.worth(unit) + 0.4 * situation.stakes.get(unit.hex, 0))
    effect -= sum(adviser.price_of_shelling(view, battery, struck) for adviser in situation.advisers)
    friends = [unit for unit in view.counters(situation.side) if unit.hex in struck]
    return effect - sum(FRIENDLY_FIRE * harm(unit) * situation.worth(unit) for unit in friends)


def _mining(situation: Situation, hex: Hex) -> float:
    view = situation.view
    if hex in view.all(Minefield) or any(goal.task != "hold" for goal in situation.goals.values()):
        return 0
    coming = [
        contact for contact in situation.threats.contacts if contact.ahead and contact.unit.hex.distance(hex) <= 1
    ]
    harm = float(situation.gunnery.harm(False, view.tables.mines.column))
    return sum(belief * harm * situation.worth(unit) for unit, belief, _ in coming)


def _exposed_ground(situation: Situation) -> list[tuple[Hex, float]]:
    """Where vehicles that must go forward will be when smoke called now has come down, and what they are worth."""
    view, ground = situation.view, []
    for name, goal in situation.goals.items():
        unit = view.units[name]
        if unit.on_foot or unit.mobility_kill or goal.task == "hold":
            continue
        points = marching_points(view, unit)
        trail = situation.marches.trail(unit.hex, goal.hexes, Gait.of(unit), 2 * points)
        waits = [
            trail.index(site.bank) + 1 if site.bank in trail else 0
            for site in situation.sites.values()
            if site.hexside.across_from(site.bank) in trail and (site.due is None or site.due > view.turn + 2)
        ]
        trail = trail[: min(waits, default=len(trail))] or [unit.hex]
        ground += [(hex, situation.worth(unit) / 2) for hex in (trail[len(trail) // 2], trail[-1])]
    return sorted(ground, key=lambda spot: -spot[1])[: 2 * MOST_SCREENED]


def _screening(situation: Situation, hex: Hex) -> float:
    """The losses that smoke there would save on the next bound."""
    view, threats, index = situation.view, situation.threats, situation.ground.index
    cloud = frozenset(view.board.around(hex, view.tables.artillery.radius))
    ground = _exposed_ground(situation)
    if not ground or cloud <= smoke_hexes(view):
        return 0
    clear, still_clear = sight_lines(view).clear, Sight(view.board, smoke_hexes(view) | cloud).clear
    guns = sorted(enumerate(situation.contacts), key=lambda pair: pair[1].unit.hex.distance(hex))[:MOST_SCREENED]
    saved = 0.0
    for spot, worth in ground:
        before = after = 1.0
        for row, (gun, belief, _) in guns:
            if clear(gun.hex, spot):
                spared = 1 - belief * float(threats.harm_to_tanks[row, index[spot]])
                before *= spared
                after *= spared if still_clear(gun.hex, spot) else 1
        saved += worth * (after - before)
    return 0.3 * saved


# For the coach, which weighs a person's calls by the same sums


def calls_on_offer(situation: Situation, battery: Battery) -> dict[Call, float]:
    return dict(_calls(situation, battery))


def effect_of_mission(situation: Situation, battery: Battery, mission: Mission) -> float:
    return _effect(situation, battery, mission)
