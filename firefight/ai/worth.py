"""What things are worth. The unit of account is a victory point in a battle where a tank scores three."""

from firefight.ai.gunnery import TANK, TEAM, Gunnery
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.bridge_layers import BridgeLayers, BridgeUsed, LaidBridge

USUAL_TANK_POINTS = 3
USUAL_PRIZES = 24
BATTLE_RANGES = slice(3, 13)
A_BRIDGE = 8.0


def point(view: View) -> float:
    """One of this battle's victory points."""
    victory = view.rules.victory
    prizes = sum(abs(objective.points) for objective in victory.objectives)
    dearest = max([*victory.destroyed.values(), *(way.points for way in victory.exits)], default=0)
    return 1 / (max(dearest / USUAL_TANK_POINTS, prizes / USUAL_PRIZES) or 1)


def turns_left(view: View) -> int:
    """After this one."""
    return max(0, view.rules.last_turn - view.turn)


def exit_points(view: View, unit: Unit) -> int:
    return max((way.points for way in view.rules.victory.exits if way.side is unit.side), default=0)


def worth(view: View, gunnery: Gunnery, unit: Unit) -> float:
    """What its side loses with it: points now, and the good that it would have done in the turns that remain."""
    if unit.is_decoy:
        return 0.1
    against_tanks, against_foot = (_firepower(gunnery, unit, target) for target in (TANK, TEAM))
    use = 1 + (0.45 * against_tanks + 0.15 * against_foot) * (1 if unit.type.kind is UnitClass.TANK else 0.75)
    if can_bridge(view, unit) and not view.all(LaidBridge):
        use += A_BRIDGE
    if unit.mobility_kill:
        use *= 0.6
    points = view.rules.victory.destroyed.get(unit.type.kind, 0) + 0.7 * exit_points(view, unit) * (
        not unit.mobility_kill
    )
    riders = sum(worth(view, gunnery, view.units[team]) for team in unit.passengers)
    return points * point(view) + use * min(1, 0.1 + turns_left(view) / 4) + 0.7 * riders


def _firepower(gunnery: Gunnery, unit: Unit, target: Unit) -> float:
    columns, confirmed = gunnery.shots(unit, target)
    return float((columns.clip(0) * confirmed)[BATTLE_RANGES].mean())


def is_thin_skinned(unit: Unit) -> bool:
    return unit.is_vehicle and unit.type.kind is not UnitClass.TANK


def can_bridge(view: View, unit: Unit) -> bool:
    return (
        unit.type.kind is UnitClass.BRIDGE_LAYER
        and bool(view.board.rivers)
        and BridgeLayers in view.rules
        and not (unit.firepower_kill or unit.mobility_kill or unit.tag(BridgeUsed))
    )
