"""H5: artillery target lists.

A battery lists three planned targets instead of four. One of the three is its final protective fire (FPF), and must be
within three hexes of a friendly unit.

Ruling: so a list is one FPF and up to two others, and a battery with any list must have the FPF. The distance is
checked once, at set-up. An FPF is fired like any listed target.
"""

from typing import Annotated

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.aid import Aid
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import BatteryPlan, Force, Scenario
from firefight.engine.settings import Numbers
from firefight.engine.tables import Radius, UnitClass
from firefight.engine.words import Refused, Side


class ListNumbers(Numbers):
    key = "target_lists"
    targets: Annotated[int, Meta(ge=1, le=99)] = 3
    fpf_within: Radius = 3

    @property
    def others(self) -> int:
        """The targets besides the FPF."""
        return self.targets - 1


def fpf_ground(position: Position, side: Side) -> set[Hex]:
    """Every hex on which the side may plot an FPF."""
    anchors = [unit.hex for unit in position.counters(side) if not unit.is_decoy]
    return {hex for anchor in anchors for hex in position.board.around(anchor, ListNumbers.of(position).fpf_within)}


class TargetLists(Rule):
    id = "H5"
    title = "Artillery target lists"
    summary = "A battery lists fewer targets, and one is an FPF, which lies close to a friend."
    option = "target_lists"
    numbers = ListNumbers

    def aid(self, scenario: Scenario) -> Aid:
        numbers = ListNumbers.of(scenario)
        return Aid(
            f"A battery lists one FPF, within {numbers.fpf_within} hexes of a friendly unit at set-up, and up to "
            f"{numbers.others} other targets."
        )

    def check_target_list(self, position: Position, side: Side, battery: BatteryPlan, finished: bool) -> None:
        numbers = ListNumbers.of(position)
        if len(battery.planned) > numbers.others:
            listing = f"one FPF and {numbers.others} other targets, not {len(battery.planned)}"
            raise Refused("H5", f"{battery.id} may list {listing}.")
        if battery.fpf and battery.fpf not in fpf_ground(position, side):
            distance = f"more than {numbers.fpf_within} hexes from every friendly unit"
            raise Refused("H5", f"{battery.id}'s FPF at {battery.fpf} is {distance}.", (battery.fpf,))
        if finished and battery.planned and not battery.fpf:
            raise Refused("H5", f"{battery.id} lists targets, so one of them must be its FPF.")

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        if not on:
            return scenario
        return structs.replace(scenario, us=_with_fpfs(scenario, scenario.us), ussr=_with_fpfs(scenario, scenario.ussr))


def _with_fpfs(scenario: Scenario, force: Force) -> Force:
    """Lists written for the base game keep their first targets, and take an FPF near a friend if they have none."""
    numbers = ListNumbers.of(scenario)
    anchors = [
        unit.hex
        for unit in force.units
        if unit.hex and not unit.arrives and scenario.unit_types[unit.type].kind is not UnitClass.DECOY
    ]

    def fitted(battery: BatteryPlan) -> BatteryPlan:
        if not (battery.targets and anchors):
            return structs.replace(battery, planned=(), fpf=None)
        near = [hex for hex in battery.targets if any(hex.distance(anchor) <= numbers.fpf_within for anchor in anchors)]
        fpf = near[-1] if near else anchors[0]
        return structs.replace(
            battery, planned=tuple(h for h in battery.targets if h != fpf)[: numbers.others], fpf=fpf
        )

    return structs.replace(force, batteries=tuple(map(fitted, force.batteries)))
