"""G5: a remote weapon station works on a quality check made once for a platoon. It has thermal sights.

Ruling: its machine guns ignore suppression.
"""

from collections.abc import Iterator

from firefight.engine.agenda import Step
from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Term, listed
from firefight.rules.guest.vehicle_drills.armour import check_platoons, platoon_of
from firefight.rules.guest.vehicle_drills.night_devices import fit_device
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers
from firefight.rules.night import Night

RWS = Setting(UnitPlan, "rws", bool, False, "Remote weapon station", who="vehicle")


class Station(Tag, tag="station"):
    rule = "G5"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Remote weapon station: its machine guns ignore suppression", "G5")


def fit_station(state: State, unit: str) -> None:
    state.tag(unit, Station())
    if Night in state.rules:
        fit_device(state, unit, thermal=True)


class StationsProved(Event, tag="stations_proved"):
    units: tuple[str, ...]
    works: bool

    def apply(self, state: State) -> None:
        for unit in self.units if self.works else ():
            fit_station(state, unit)

    def tell(self, witness: Witness) -> Line | None:
        text = f"The remote weapon station of {listed(self.units)} {'works' if self.works else 'is no use'}."
        return Line(text, "G5", witness.state.units[self.units[0]].side) if witness.owns(self.units[0]) else None


class ProveStations(Step, tag="prove_stations"):
    platoons: dict[str, str]
    """By unit."""

    def run(self, resolver: Resolver) -> None:
        fitted = [(resolver.unit(name), platoon) for name, platoon in self.platoons.items()]
        for names, works in check_platoons(resolver, fitted, "weapon stations"):
            resolver.emit(StationsProved(names, works))


class RemoteStations(Guest):
    id = "G5"
    title = "Remote weapon stations"
    option = "vehicle_drills"
    settings = (RWS,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        plans = [plan for _, _, plan in scenario.unit_plans() if RWS.of(plan) and state.units[plan.id].is_vehicle]
        if scenario.start.under_way:
            for plan in plans:
                fit_station(state, plan.id)
        elif plans:
            state.waiting_steps += (ProveStations({plan.id: platoon_of(plan) for plan in plans}),)

    def export(self, state: State, scenario: Scenario) -> Scenario:
        return scenario.with_units(lambda plan: plan if state.units[plan.id].tag(Station) else RWS.set(plan, False))

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        if shot.firer.suppressed and shot.firer.tag(Station) and weapon in DrillNumbers.of(position).machine_guns:
            yield Term("rws", -position.tables.shifts.suppressed, "G5", "Remote weapon station ignores that")
