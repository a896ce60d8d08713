"""What things are worth. The unit of account is a victory point in a battle where a tank scores three."""

from firefight.ai.gunnery import TANK, TEAM, Gunnery
from firefight.engine.scenario import Exit
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.edges import counts_for, open_exits
from firefight.rules.base.losses import losses_of, losses_to_break

USUAL_TANK_POINTS = 3
USUAL_PRIZES = 24
OUTRIGHT = 24.0
"""The worth of a sudden death, which is shared among the exits or losses that bring it about."""

FEWEST_SHARES = 2
SIDESHOW = 0.25
"""How much points still count when a required exit is to decide the battle."""

A_TANKS_FIRE, DUG_IN = 4.7, 1.7
BATTLE_RANGES = slice(3, 13)
FRIENDLY_FIRE = 1.5
"""How many times its worth a friend counts when its own side would hit it."""


def point(view: View) -> float:
    """The worth of one of this battle's victory points."""
    victory = view.rules.victory
    prizes = sum(abs(objective.points) for objective in victory.objectives)
    kills = *victory.destroyed.values(), *victory.destroyed_types.values()
    dearest = max([*kills, *(way.points for way in victory.exits)], default=0)
    worth = 1 / (max(dearest / USUAL_TANK_POINTS, prizes / USUAL_PRIZES) or 1)
    return worth * SIDESHOW if any(way.required for way in victory.exits) else worth


def turns_left(view: View, deadline: int | None = None) -> float:
    """The turns that remain after this one: on average, if a die may end the battle."""
    return view.rules.turns_after(view.turn, deadline)


def turns_in_hand(view: View, deadline: int | None = None) -> int:
    """Those that a march may count on: up to the earliest end, and from then on one at a time."""
    rules = view.rules
    last = deadline or rules.last_turn
    if rules.earliest_end < rules.last_turn:
        last = min(last, max(rules.earliest_end, view.turn + 1))
    return max(0, last - view.turn)


def exit_prize(view: View, way: Exit, unit: Unit) -> float:
    """What its side gains if the unit leaves by that exit, passengers aside."""
    if not counts_for(way, unit):
        return 0
    return way.points * point(view) + (OUTRIGHT / max(FEWEST_SHARES, way.wins_with) if way.wins_with else 0)


def is_running(view: View, unit: Unit) -> bool:
    """Whether it is a vehicle that may still score by leaving the map."""
    able = unit.is_vehicle and not unit.mobility_kill
    return able and any(exit_prize(view, way, unit) > 0 for way in open_exits(view, unit.side))


def _share_of_defeat(view: View, unit: Unit) -> float:
    """What losing the unit does towards its side's breaking off."""
    if not (losses := losses_of(view, unit.side)):
        return 0
    limit = losses.limit
    if not view.sees_counters_of(unit.side):
        # The enemy's strength is a secret, so it is taken to be no less than its own.
        own = sum(other.side is not unit.side and not other.is_decoy for other in view.units.values())
        limit = losses_to_break(max(own, losses.units), view.rules.victory.break_off[unit.side])
    return OUTRIGHT / max(FEWEST_SHARES, limit - losses.lost)


def worth(view: View, gunnery: Gunnery, unit: Unit, extra: float = 0) -> float:
    """What its side loses with it: points now, and the good that it would have done in the turns that remain.

    ``extra`` is the good that it may do besides firing.
    """
    if unit.is_decoy:
        return 0.1
    use = 1 + extra + _fighting_worth(gunnery, unit)
    at_stake = view.rules.victory.points_for(unit.type_id, unit.type) * point(view) + _share_of_defeat(view, unit)
    if unit.mobility_kill:
        use *= 0.6
    else:
        at_stake += 0.7 * max((exit_prize(view, way, unit) for way in open_exits(view, unit.side)), default=0)
    riders = sum(worth(view, gunnery, view.units[team]) for team in unit.passengers)
    return at_stake + use * min(1, 0.1 + turns_left(view) / 4) + 0.7 * riders


def power(gunnery: Gunnery, unit: Unit) -> float:
    """What it counts for in a fight for ground: about 1 for a tank."""
    return _fighting_worth(gunnery, unit) * (DUG_IN if unit.on_foot else 1) / A_TANKS_FIRE


def _fighting_worth(gunnery: Gunnery, unit: Unit) -> float:
    against_tanks, against_foot = (_firepower(gunnery, unit, target) for target in (TANK, TEAM))
    return (0.45 * against_tanks + 0.15 * against_foot) * (1 if unit.type.kind is UnitClass.TANK else 0.75)


def _firepower(gunnery: Gunnery, unit: Unit, target: Unit) -> float:
    columns, confirmed = gunnery.shots(unit, target)
    return float((columns.clip(0) * confirmed)[BATTLE_RANGES].mean())


def is_thin_skinned(unit: Unit) -> bool:
    return unit.is_vehicle and unit.type.kind is not UnitClass.TANK
