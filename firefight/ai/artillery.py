"""The artillery phase: each idle battery's best mission, if it is worth one of the few that it has."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from firefight.ai.decision import Decision, passing
from firefight.ai.flares import illumination
from firefight.ai.ground import gap
from firefight.ai.guest.observing import chance_of_shells, is_observed
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.board import Hex, Sight
from firefight.engine.missions import SHELLS_IN_A_MISSION, Mission
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import Call
from firefight.rules.base.mines import Minefield
from firefight.rules.base.shellfire import shell_odds
from firefight.rules.base.sight import sight_lines, smoke_hexes
from firefight.rules.bridge_layers import Laying
from firefight.rules.guest.observed_fire.calls import ObservedFire, Range
from firefight.rules.guest.observed_fire.shoots import Shoot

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
    """It never cancels, and a battery takes one mission, so the calls come to an end."""
    view = situation.view
    for battery in batteries_of(view, situation.side):
        if not battery.mission and (calls := dict(_calls(situation, battery))):
            call = max(calls, key=calls.__getitem__)
            return Decision(call, _REASONS[call.kind].format(call.place))
        if not battery.mission and (ranging := _ranging(situation, battery)):
            return ranging
    return passing(view, "No battery has a target that is worth a mission now.")


def _settled(situation: Situation) -> list[Hex]:
    """Where the enemy is keeping still, nearest an objective first."""
    settled = [unit.hex for unit, *_ in situation.contacts if unit.moved_on < situation.view.turn - 1]
    return sorted(settled, key=lambda hex: gap(hex, situation.stakes))


def _ranging(situation: Situation, battery: Battery) -> Decision | None:
    """G3: a ranging shell is worth calling if the fire that it corrects would be, with the shells that are left."""
    view = situation.view
    if ObservedFire not in view.rules or turns_left(view) < 2:
        return None
    for hex in _settled(situation)[:MOST_UNLISTED]:
        order = Range(battery.key, hex)
        try:
            ranging = order.check(view)
        except Refused:
            continue
        shells = min(SHELLS_IN_A_MISSION, battery.shells[MissionKind.HE] - ranging.shells)
        corrected = Mission(MissionKind.HE, hex, view.turn + 2, listed=False, settled=0, shells=shells)
        price = price_of_shells(view, battery, MissionKind.HE, ranging.shells + shells)
        if shells and _observed(situation, battery, corrected) > price:
            return Decision(order, f"A ranging shell on {hex} costs little, and lets the rest fall true.")
    return None


def price_of_shells(view: View, battery: Battery, kind: MissionKind, shells: int) -> float:
    """What the shells might have done later. Those that there will be no time to fire cost next to nothing."""
    missions_left = battery.shells[kind] / SHELLS_IN_A_MISSION
    scarcity = min(1, max(0.1, turns_left(view) / (2 * missions_left) - 0.5))
    return WORTH_A_MISSION * scarcity * shells / SHELLS_IN_A_MISSION


def _calls(situation: Situation, battery: Battery) -> Iterator[tuple[Call, float]]:
    view, shoot = situation.view, situation.view.all(Shoot).get(battery.key)
    settled = ([shoot.aim] if shoot else []) + _settled(situation)
    foreseen = [contact.unit.hex for contact in situation.threats.contacts if contact.ahead]
    unlisted = {MissionKind.HE: settled, MissionKind.SMOKE: settled, MissionKind.MINES: foreseen[::-1]}
    for kind in (kind for kind in MissionKind if battery.shells[kind]):
        for hex in dict.fromkeys([*battery.plan.targets, *unlisted.get(kind, [])[:MOST_UNLISTED]]):
            call = Call(battery.key, hex, kind)
            try:
                mission = call.check(view)
            except Refused:
                continue
            if mission.due + (kind is not MissionKind.HE) <= view.rules.last_turn:
                if kind is MissionKind.HE and is_observed(view, mission):
                    effect = _observed(situation, battery, mission)
                else:
                    effect = _effect(situation, battery, kind, hex) * (1 if mission.listed else UNLISTED)
                if effect > (price := price_of_shells(view, battery, kind, mission.shells)):
                    yield call, effect - price


def _effect(situation: Situation, battery: Battery, kind: MissionKind, hex: Hex) -> float:
    pending = [other.mission for other in batteries_of(situation.view, situation.side) if other.mission]
    if kind is MissionKind.HE:
        return _shelling(
            situation, battery, lambda other: other.distance(hex) <= situation.view.tables.artillery.radius
        )
    if any(mission.kind is kind and mission.hex.distance(hex) <= 2 for mission in pending):
        return 0
    if kind is MissionKind.SMOKE:
        return _screening(situation, hex)
    return illumination(situation, hex, ahead=1) * 2 if kind is MissionKind.FLARE else _mining(situation, hex)


def _observed(situation: Situation, battery: Battery, mission: Mission) -> float:
    return _shelling(situation, battery, partial(chance_of_shells, situation.view, battery, mission))


def _shelling(situation: Situation, battery: Battery, struck: Callable[[Hex], float]) -> float:
    """``struck`` is the chance that a hex is attacked."""
    view = situation.view

    def harm(unit: Unit) -> float:
        return struck(unit.hex) * situation.gunnery.harm_of(shell_odds(view, battery, unit))

    effect = 0.0
    for unit, belief, _ in situation.threats.contacts:
        if struck(unit.hex):
            stays = 0.5 if unit.moved_on >= view.turn else 1
            effect += belief * stays * harm(unit) * (situation.worth(unit) + 0.4 * situation.stakes.get(unit.hex, 0))
    friends = [unit for unit in view.counters(situation.side) if struck(unit.hex)]
    return effect - sum(1.5 * harm(unit) * situation.worth(unit) for unit in friends)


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
        points = view.tables.vehicle.movement.points
        trail = situation.marches.trail(unit.hex, goal.hexes, False, 2 * points)
        waits = [
            trail.index(site.bank) + 1 if site.bank in trail else 0
            for layer, site in situation.sites.items()
            if site.hexside.across_from(site.bank) in trail
            and not ((work := view.units[layer].tag(Laying)) and work.due <= view.turn + 2)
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
