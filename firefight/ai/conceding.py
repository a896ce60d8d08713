"""Whether a side could not even draw, with every die in its favour."""

from math import inf

from firefight.board import Hex
from firefight.engine.scenario import Hidden
from firefight.engine.tables import MissionKind, UnitClass
from firefight.engine.units import NEVER, Presence, Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.edges import counts_for, open_exits
from firefight.rules.base.losses import losses_of
from firefight.rules.base.objectives import Holding
from firefight.rules.base.victory import score

WHY_CONCEDE = "Even with every die in its favour, this side could no longer win or draw."


def is_hopeless(view: View, side: Side) -> bool:
    """It does not count on the enemy's harming himself. A game that is about to end anyway is played out."""
    victory = view.rules.victory
    own = [unit for unit in view.units.values() if unit.side is side and _is_left(unit)]
    if not (own and _most_turns_left(view)) or any(way.required and way.side is not side for way in victory.exits):
        return False
    enemies = [unit for unit in view.units.values() if unit.side is not side and _is_left(unit)]
    harmful, all_known = _can_do_harm(view, side, own), view.sees_counters_of(side.enemy)
    if (losses := losses_of(view, side.enemy)) and (harmful or losses.broken or not all_known):
        return False
    exits = open_exits(view, side)
    if any(way.wins_with for way in exits):
        return False

    best = _banked(view, side) - _banked(view, side.enemy)
    best += sum(max((way.points for way in exits if counts_for(way, unit)), default=0) for unit in own if exits)
    if harmful:
        known = sum(max(0, victory.points_for(unit.type_id, unit.type)) for unit in enemies)
        best += min(known if all_known else inf, _most_by_fire(view, side, own))
    if not all_known:
        best += _unseen_kills(view, side)
    # Whoever is left alone on the map takes every objective.
    may_be_alone = harmful or not enemies or bool(open_exits(view, side.enemy))
    for objective in victory.objectives:
        holder = view.all(Holding)[objective.hex].holder
        if objective.points < 0 or may_be_alone or any(_might_reach(view, unit, objective.hex) for unit in own):
            best += abs(objective.points)
        elif holder:
            best += objective.points if holder is side else -objective.points
    return best <= -min(victory.levels, default=1)


def _most_turns_left(view: View) -> int:
    return view.rules.last_turn - view.turn


def _is_left(unit: Unit) -> bool:
    return not unit.is_decoy and (unit.in_play or unit.presence is Presence.WAITING)


def _banked(view: View, side: Side) -> float:
    return sum(term.value for term in score(view, side) if term.name != "objective")


def _can_do_harm(view: View, side: Side, own: list[Unit]) -> bool:
    return any(unit.type.weapons and not unit.firepower_kill for unit in own) or _has_other_means(view, side)


def _has_other_means(view: View, side: Side) -> bool:
    """Whether anything but one shot a turn from each unit might hurt the enemy. Any guest rule is taken to."""
    shells = any(
        battery.mission or battery.shells[MissionKind.HE] or battery.shells[MissionKind.MINES]
        for battery in batteries_of(view, side)
    )
    hazards = any(marker.hazard for markers in view.markers.values() for marker in markers.values())
    return shells or hazards or bool(view.options.guest_rules)


def _dearest_team(view: View) -> int:
    victory = view.rules.victory
    return max([0, victory.destroyed.get(UnitClass.FOOT, 0), *victory.destroyed_types.values()])


def _most_by_fire(view: View, side: Side, own: list[Unit]) -> float:
    """If every gun, in every turn, destroyed the dearest vehicle and a hexful of teams with it."""
    if _has_other_means(view, side):
        return inf
    victory = view.rules.victory
    dearest = max([0, *victory.destroyed.values(), *victory.destroyed_types.values()])
    guns = sum(bool(unit.type.weapons) and not unit.firepower_kill for unit in own)
    return guns * (_most_turns_left(view) + 1) * (dearest + view.tables.stacking * _dearest_team(view))


def _unseen_kills(view: View, side: Side) -> float:
    """What it may have scored without being told: any amount by shellfire, and a hexful of teams by area fire."""
    if view.options.hidden is Hidden.FACE_DOWN and not any(blank.side is not side for blank in view.blanks):
        # Such a loss would have stayed a face-down counter.
        return 0
    if batteries_of(view, side):
        return inf
    fired = any(unit.side is side and unit.fired_on != NEVER for unit in view.units.values())
    return view.tables.stacking * _dearest_team(view) if fired else 0


def _might_reach(view: View, unit: Unit, hex: Hex) -> bool:
    """Only the distance is asked, since a bridge or a lift may yet come."""
    if unit.mobility_kill:
        return False
    costs = view.tables.vehicle.movement
    fastest = max(costs.points, view.tables.mp(unit.type, unit.on_foot)) / max(0.1, min(costs.road, costs.clear))
    return unit.hex.distance(hex) <= fastest * (_most_turns_left(view) + 1)
