"""G3: where observed shells are likely to fall."""

from firefight.board import Hex
from firefight.engine.missions import Mission
from firefight.engine.view import View
from firefight.rules.base.batteries import Battery
from firefight.rules.guest.observed_fire.calls import ObservedFire, shells_fired
from firefight.rules.guest.observed_fire.clock import beaten_zone
from firefight.rules.guest.observed_fire.shoots import blast_radius


def is_observed(view: View, mission: Mission) -> bool:
    return not mission.listed and ObservedFire in view.rules


def chance_of_shells(view: View, battery: Battery, mission: Mission, hex: Hex) -> float:
    shells = shells_fired(mission)
    return beaten_zone(mission.hex, mission.settled, shells, blast_radius(view, battery)).get(hex, 0)
