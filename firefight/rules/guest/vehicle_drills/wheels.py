"""G5: the first Kms on a vehicle with many wheels only slows it, on 4+ of a d8.

Ruling: to 2 MP. It is suppressed all the same.
"""

from collections.abc import Iterator

from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Result, Term
from firefight.rules.guest.quality import passes
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers

MULTI_WHEELED = Setting(UnitPlan, "multi_wheeled", bool, False, "Many wheels", who="vehicle")


class Wheels(Tag, tag="wheels"):
    rule = "G5"
    public = True
    slowed: bool = False

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        if self.slowed:
            yield Remark(f"Slowed to {DrillNumbers.of(position).slowed_points:g} MP", "G5", "SLOW")
        else:
            yield Remark("Many wheels", "G5")


class Slowed(Event, tag="slowed"):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, Wheels(slowed=True))
        state.suppress(self.unit)

    def tell(self, witness: Witness) -> Line | None:
        side, points = witness.state.units[self.unit].side, DrillNumbers.of(witness.state).slowed_points
        line = Line(f"{self.unit} only loses a wheel, and slows to {points:g} MP.", "G5", side)
        return line if witness.knows(self.unit) else None


class ManyWheels(Guest):
    id = "G5"
    title = "Many wheels"
    option = "vehicle_drills"
    settings = (MULTI_WHEELED,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if MULTI_WHEELED.of(plan):
                state.tag(plan.id, Wheels())

    def softens(self, resolver: Resolver, unit: Unit, result: Result) -> bool:
        first = result is Result.KMS and unit.tag(Wheels) == Wheels(slowed=False) and not unit.mobility_kill
        if spared := first and passes(
            resolver, unit, "G5", "checks its wheels", DrillNumbers.of(resolver.state).wheels_die
        ):
            resolver.emit(Slowed(unit.id))
        return spared

    def allowance(self, position: Position, unit: Unit) -> Iterator[Term]:
        if unit.tag(Wheels) == Wheels(slowed=True):
            lost = max(0, position.tables.mp(unit.type, unit.on_foot) - DrillNumbers.of(position).slowed_points)
            yield Term("slowed", -lost, "G5", "Slowed")
