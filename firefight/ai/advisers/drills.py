"""G5: what obstacles, bailing out and reloading mean for a plan."""

from firefight.ai.adviser import Adviser
from firefight.board import Hexside, Obstacle
from firefight.engine.pools import chance_to_pass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.quality import troops
from firefight.rules.guest.vehicle_drills.missiles import Launcher
from firefight.rules.guest.vehicle_drills.obstacles import crossing_die, is_boggy_stream, obstacle_at
from firefight.rules.guest.vehicle_drills.retreat import VehicleDrills

BAILS_WHEN_SHAKEN = 0.7
"""Whether an enemy has smoke launchers to get away with is his secret."""


class Drills(Adviser):
    rules = (VehicleDrills,)

    def chance_to_cross(self, view: View, unit: Unit, hexside: Hexside) -> float:
        if not unit.is_vehicle:
            return 1
        die = crossing_die(view, unit, hexside)
        chance = chance_to_pass(die) if die else 1
        if obstacle_at(view.board, hexside) not in (None, Obstacle.MOUND):
            chance *= chance_to_pass(troops(unit).quality)
        if is_boggy_stream(view.board, hexside):
            chance *= chance_to_pass(troops(unit).quality) ** 2
        return chance

    def chance_to_abandon(self, view: View, target: Unit) -> float:
        return BAILS_WHEN_SHAKEN * (1 - chance_to_pass(troops(target).morale)) if target.is_vehicle else 0

    def stays_put(self, view: View, unit: Unit) -> bool:
        """An empty launcher and its carrier wait, once they are side by side."""
        for team in view.in_play(unit.side) if view.turn < view.rules.last_turn else ():
            launcher = team.tag(Launcher)
            carrier = view.units.get(launcher.carrier or "") if launcher and launcher.empty else None
            if carrier and carrier.on_map and unit.id in (team.id, carrier.id) and team.hex.distance(carrier.hex) <= 1:
                return True
        return False
