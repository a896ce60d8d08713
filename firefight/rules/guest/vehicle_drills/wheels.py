"""G5: the first Kms on a vehicle with many wheels only slows it, on 4+ of a d8.

Ruling: to 2 MP. It is suppressed all the same.
"""

from collections.abc import Iterator

from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Result, Term
from firefight.rules.guest.quality import passes

CHECK_SIDES = 8
SLOWED_POINTS = 2


class Wheels(Tag):
    public = True
    slowed: bool = False

    def remarks(self) -> Iterator[Remark]:
        yield Remark(f"Slowed to {SLOWED_POINTS} MP", "G5", "SLOW") if self.slowed else Remark("Many wheels", "G5")


class Slowed(Event):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, Wheels(slowed=True))
        state.suppress(self.unit)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        line = Line(f"{self.unit} only loses a wheel, and slows to {SLOWED_POINTS} MP.", "G5", side)
        return line if witness.knows(self.unit) else None


class ManyWheels(Rule):
    id = "G5"
    title = "Many wheels"
    option = "vehicle_drills"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if plan.multi_wheeled:
                state.tag(plan.id, Wheels())

    def softens(self, resolver: Resolver, unit: Unit, result: Result) -> bool:
        first = result is Result.KMS and unit.tag(Wheels) == Wheels(slowed=False) and not unit.mobility_kill
        if spared := first and passes(resolver, unit, "G5", "checks its wheels", CHECK_SIDES):
            resolver.emit(Slowed(unit.id))
        return spared

    def allowance(self, position: Position, unit: Unit) -> Iterator[Term]:
        if unit.tag(Wheels) == Wheels(slowed=True):
            lost = max(0, position.tables.vehicle.movement.points - SLOWED_POINTS)
            yield Term("slowed", -lost, "G5", "Slowed")
