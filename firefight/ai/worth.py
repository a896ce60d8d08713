"""What things are worth. The unit of account is a victory point in a battle where a tank scores three."""

from firefight.ai.gunnery import TANK, TEAM, Gunnery
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View

USUAL_TANK_POINTS = 3
USUAL_PRIZES = 24
BATTLE_RANGES = slice(3, 13)
FRIENDLY_FIRE = 1.5
"""How many times its worth a friend counts when its own side would hit it."""


def point(view: View) -> float:
    """The worth of one of this battle's victory points."""
    victory = view.rules.victory
    prizes = sum(abs(objective.points) for objective in victory.objectives)
    dearest = max([*victory.destroyed.values(), *(way.points for way in victory.exits)], default=0)
    return 1 / (max(dearest / USUAL_TANK_POINTS, prizes / USUAL_PRIZES) or 1)


def turns_left(view: View) -> int:
    """The turns that remain after this one."""
    return max(0, view.rules.last_turn - view.turn)


def exit_points(view: View, unit: Unit) -> int:
    return max((way.points for way in view.rules.victory.exits if way.side is unit.side), default=0)


def worth(view: View, gunnery: Gunnery, unit: Unit, extra: float = 0) -> float:
    """What its side loses with it: points now, and the good that it would have done in the turns that remain.

    ``extra`` is the good that it may do besides firing.
    """
    if unit.is_decoy:
        return 0.1
    against_tanks, against_foot = (_firepower(gunnery, unit, target) for target in (TANK, TEAM))
    use = 1 + extra + (0.45 * against_tanks + 0.15 * against_foot) * (1 if unit.type.kind is UnitClass.TANK else 0.75)
    points: float = view.rules.victory.destroyed.get(unit.type.kind, 0)
    if unit.mobility_kill:
        use *= 0.6
    else:
        points += 0.7 * exit_points(view, unit)
    riders = sum(worth(view, gunnery, view.units[team]) for team in unit.passengers)
    return points * point(view) + use * min(1, 0.1 + turns_left(view) / 4) + 0.7 * riders


def _firepower(gunnery: Gunnery, unit: Unit, target: Unit) -> float:
    columns, confirmed = gunnery.shots(unit, target)
    return float((columns.clip(0) * confirmed)[BATTLE_RANGES].mean())


def is_thin_skinned(unit: Unit) -> bool:
    return unit.is_vehicle and unit.type.kind is not UnitClass.TANK
