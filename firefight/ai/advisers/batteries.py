"""H5 and G3: where an FPF may lie, where observed shells are likely to fall, and when to range."""

from collections.abc import Mapping

from firefight.ai.adviser import Adviser
from firefight.ai.artillery import MOST_UNLISTED, endangered, price_of_shells, settled_enemies, shelling
from firefight.ai.decision import Decision
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.board import Hex
from firefight.engine.missions import Mission
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import Battery
from firefight.rules.guest.observed_fire.calls import ObservedFire, Range
from firefight.rules.guest.observed_fire.shoots import ObservedMission, Shoot
from firefight.rules.target_lists import TargetLists, fpf_ground


class Batteries(Adviser):
    rules = (TargetLists, ObservedFire)

    def fpf_ground(self, view: View, side: Side) -> set[Hex]:
        return fpf_ground(view, side) if TargetLists in view.rules else set()

    def aims(self, view: View, battery: Battery) -> list[Hex]:
        shoot = view.all(Shoot).get(battery.key)
        return [shoot.aim] if shoot else []

    def mission_effect(self, situation: Situation, battery: Battery, mission: Mission) -> float | None:
        if mission.kind is not MissionKind.HE or not isinstance(mission, ObservedMission):
            return None
        return _observed(situation, battery, mission)

    def beaten_zone(self, view: View, battery: Battery, mission: Mission) -> Mapping[Hex, float] | None:
        return mission.zone(view, battery) if isinstance(mission, ObservedMission) else None

    def instead_of_calling(self, situation: Situation, battery: Battery) -> Decision | None:
        """A ranging shell is worth calling if the fire that it corrects would be, with the shells that are left."""
        view = situation.view
        for hex in settled_enemies(situation)[:MOST_UNLISTED] if turns_left(view) >= 2 else ():
            if not (order := Range(battery.key, hex)).allowed(view):
                continue
            if endangered(situation, battery, order.check(view)):
                continue
            spent = order.check(view).cost(view)
            shells = min(battery.per_mission, battery.shells[MissionKind.HE] - spent)
            corrected = ObservedMission(MissionKind.HE, hex, view.turn + 2, listed=False, settled=0, shells=shells)
            price = price_of_shells(view, battery, MissionKind.HE, spent + shells)
            if shells and _observed(situation, battery, corrected) > price:
                return Decision(order, f"A ranging shell on {hex} costs little, and lets the rest fall true.")
        return None


def _observed(situation: Situation, battery: Battery, mission: ObservedMission) -> float:
    return shelling(situation, battery, mission.zone(situation.view, battery))
