"""G5: a thermal sight spots one step better at night, and an infra-red searchlight one worse.

Ruling: both are night sights (N5), with B4's ranges doubled or halved, rounding up.
"""

from collections.abc import Iterator

from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import Options, Scenario
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.rules.night import Night, NightSights


class NightDevice(Tag):
    thermal: bool

    def remarks(self) -> Iterator[Remark]:
        yield Remark("Thermal: spots twice as far" if self.thermal else "IR searchlight: spots half as far", "G5")


class NightDevices(Rule):
    id = "G5"
    title = "Night devices"
    option = "vehicle_drills"

    def is_on(self, options: Options) -> bool:
        return super().is_on(options) and Night().is_on(options)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if plan.thermal or plan.ir_searchlight:
                state.tag(plan.id, NightSights())
                state.tag(plan.id, NightDevice(plan.thermal))

    def spotting_reach(self, position: Position, viewer: Unit, hexes: int) -> int:
        device = viewer.tag(NightDevice)
        return hexes if device is None else 2 * hexes if device.thermal else (hexes + 1) // 2
