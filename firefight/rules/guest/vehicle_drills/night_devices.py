"""G5: a thermal sight spots one step better at night, and an infra-red searchlight one worse.

Ruling: both are night sights (N5), with B4's ranges doubled or halved, rounding up.
"""

from collections.abc import Iterator
from math import ceil

from firefight.engine.position import Position
from firefight.engine.rule import Guest
from firefight.engine.scenario import Options, Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers
from firefight.rules.night import Night, NightSights

THERMAL = Setting(UnitPlan, "thermal", bool, False, "Thermal sight")
SEARCHLIGHT = Setting(UnitPlan, "ir_searchlight", bool, False, "IR searchlight")


class NightDevice(Tag, tag="night_device"):
    rule = "G5"
    thermal: bool

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Thermal: spots further" if self.thermal else "IR searchlight: spots less far", "G5")


def fit_device(state: State, unit: str, thermal: bool) -> None:
    state.tag(unit, NightSights())
    state.tag(unit, NightDevice(thermal))


class NightDevices(Guest):
    id = "G5"
    title = "Night devices"
    option = "vehicle_drills"

    def is_on(self, options: Options) -> bool:
        return super().is_on(options) and Night().is_on(options)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if THERMAL.of(plan) or SEARCHLIGHT.of(plan):
                fit_device(state, plan.id, THERMAL.of(plan))

    def spotting_reach(self, position: Position, viewer: Unit, hexes: int) -> int:
        if not (device := viewer.tag(NightDevice)):
            return hexes
        factor = DrillNumbers.of(position).night_sight_factor
        return hexes * factor if device.thermal else ceil(hexes / factor)
