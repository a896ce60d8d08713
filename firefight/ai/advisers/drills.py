"""G5: what bailing out and reloading mean for a plan."""

from firefight.ai.adviser import Adviser
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.quality import chance_to_pass, troops
from firefight.rules.guest.vehicle_drills.missiles import DUD, Launcher
from firefight.rules.guest.vehicle_drills.retreat import VehicleDrills, bail_out_die

BAILS_WHEN_SHAKEN = 0.7
"""Whether an enemy has smoke launchers to get away with is his secret."""

A_LAUNCHER = 1.0
"""What a launcher that still has reloads may do to the enemy's vehicles."""


class Drills(Adviser):
    rules = (VehicleDrills,)

    def chance_to_abandon(self, view: View, target: Unit) -> float:
        return BAILS_WHEN_SHAKEN * (1 - chance_to_pass(view, bail_out_die(view, target))) if target.is_vehicle else 0

    def price_of_shot(self, view: View, odds: Odds) -> float:
        if odds.kind is not DUD or not odds.side:
            return 0
        # Even with no vehicle in sight, a missile is not thrown away for nothing.
        share = 1 if any(enemy.is_vehicle for enemy in view.counters(odds.side.enemy)) else 0.1
        return share * A_LAUNCHER * (1 - chance_to_pass(view, troops(view.units[odds.by]).quality))

    def stays_put(self, view: View, unit: Unit) -> bool:
        """An empty launcher and its carrier wait, once they are side by side."""
        for team in view.in_play(unit.side) if view.turn < view.rules.last_turn else ():
            launcher = team.tag(Launcher)
            carrier = view.units.get(launcher.carrier or "") if launcher and launcher.empty else None
            if carrier and carrier.on_map and unit.id in (team.id, carrier.id) and team.hex.distance(carrier.hex) <= 1:
                return True
        return False
