"""G5: what bailing out and reloading mean for a plan."""

from firefight.ai.adviser import Adviser
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.quality import chance_to_pass, troops
from firefight.rules.guest.vehicle_drills.missiles import Launcher
from firefight.rules.guest.vehicle_drills.retreat import VehicleDrills

BAILS_WHEN_SHAKEN = 0.7
"""Whether an enemy has smoke launchers to get away with is his secret."""


class Drills(Adviser):
    rules = (VehicleDrills,)

    def chance_to_abandon(self, view: View, target: Unit) -> float:
        return BAILS_WHEN_SHAKEN * (1 - chance_to_pass(view, troops(target).morale)) if target.is_vehicle else 0

    def stays_put(self, view: View, unit: Unit) -> bool:
        """An empty launcher and its carrier wait, once they are side by side."""
        for team in view.in_play(unit.side) if view.turn < view.rules.last_turn else ():
            launcher = team.tag(Launcher)
            carrier = view.units.get(launcher.carrier or "") if launcher and launcher.empty else None
            if carrier and carrier.on_map and unit.id in (team.id, carrier.id) and team.hex.distance(carrier.hex) <= 1:
                return True
        return False
