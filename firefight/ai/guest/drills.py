"""G5: what obstacles, bailing out and reloading mean for a plan."""

from collections.abc import Sequence
from itertools import pairwise

from firefight.board import Hex, Hexside, Obstacle
from firefight.engine.pools import chance_to_pass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.quality import troops
from firefight.rules.guest.vehicle_drills.missiles import Launcher
from firefight.rules.guest.vehicle_drills.obstacles import crossing_die, is_boggy_stream, obstacle_at
from firefight.rules.guest.vehicle_drills.retreat import VehicleDrills

BAILS_WHEN_SHAKEN = 0.7
"""Whether an enemy has smoke launchers to get away with is his secret."""


def chance_to_pass_over(view: View, unit: Unit, hexside: Hexside) -> float:
    """Without being held up or bogged."""
    if not unit.is_vehicle or VehicleDrills not in view.rules:
        return 1
    board, die = view.board, crossing_die(view, unit, hexside)
    bog_checks = (obstacle_at(board, hexside) not in (None, Obstacle.MOUND)) + 2 * is_boggy_stream(board, hexside)
    return (chance_to_pass(die) if die else 1) * chance_to_pass(troops(unit).quality) ** bog_checks


def chance_to_arrive(view: View, unit: Unit, path: Sequence[Hex]) -> float:
    chance = 1.0
    for origin, hex in pairwise((unit.hex, *path)):
        chance *= chance_to_pass_over(view, unit, Hexside.between(origin, hex))
    return chance


def chance_to_bail(view: View, target: Unit) -> float:
    """The chance that its crew abandons it after any result."""
    if not target.is_vehicle or VehicleDrills not in view.rules:
        return 0
    return BAILS_WHEN_SHAKEN * (1 - chance_to_pass(troops(target).morale))


def is_reloading(view: View, unit: Unit) -> bool:
    """Whether it is an empty launcher or its carrier, with the other beside it."""
    if VehicleDrills not in view.rules or view.turn >= view.rules.last_turn:
        return False
    for team in view.in_play(unit.side):
        launcher = team.tag(Launcher)
        carrier = view.units.get(launcher.carrier or "") if launcher and launcher.empty else None
        if carrier and carrier.on_map and unit.id in (team.id, carrier.id) and team.hex.distance(carrier.hex) <= 1:
            return True
    return False
