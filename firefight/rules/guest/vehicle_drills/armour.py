"""G5: add-on armour, reactive or bar, works on a quality check made once for a platoon at set-up.

Ruling: it is -2 against guided weapons, the LAW, the RPG-7 and the 73mm gun. The platoon's first vehicle rolls.
An up-armoured vehicle needs no check, and is -1 against all direct fire.
"""

import re
from collections.abc import Iterable, Iterator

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
from firefight.engine.words import Side, Term, listed
from firefight.rules.guest.quality import passes, troops
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers

ERA = Setting(UnitPlan, "era", bool, False, "Reactive armour", who="vehicle")
BAR = Setting(UnitPlan, "bar", bool, False, "Bar armour", who="vehicle")
UP_ARMOURED = Setting(UnitPlan, "up_armoured", bool, False, "Up-armoured", who="vehicle")
PLATOON = Setting(UnitPlan, "platoon", str, "", "Platoon", "a name; if empty, the letters that begin its id", "vehicle")


class Unproved(Tag, tag="unproved"):
    rule = "G5"
    platoon: str

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Add-on armour, if its platoon passes a check", "G5")


class Armoured(Tag, tag="armoured"):
    rule = "G5"
    public = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(f"Add-on armour: {DrillNumbers.of(position).armour_shift} against missiles and rockets", "G5")


class UpArmoured(Tag, tag="up_armoured"):
    rule = "G5"
    public = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(f"Up-armoured: {DrillNumbers.of(position).up_armoured_shift} against all direct fire", "G5")


def platoon_of(plan: UnitPlan) -> str:
    return (PLATOON.of(plan) or re.sub(r"\d.*", "", plan.id)).casefold()


def check_platoons(
    resolver: Resolver, fitted: Iterable[tuple[Unit, str]], what: str
) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Each platoon's vehicles, and whether the first of them passes its check."""
    platoons: dict[tuple[Side, str], list[Unit]] = {}
    for unit, platoon in fitted:
        platoons.setdefault((unit.side, platoon), []).append(unit)
    for units in platoons.values():
        works = passes(resolver, units[0], "G5", f"checks its platoon's {what}", troops(units[0]).quality, secret=True)
        yield tuple(unit.id for unit in units), works


class ArmourProved(Event, tag="armour_proved"):
    units: tuple[str, ...]
    works: bool

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.untag(unit, Unproved)
            if self.works:
                state.tag(unit, Armoured())

    def tell(self, witness: Witness) -> Line | None:
        text = f"The add-on armour of {listed(self.units)} {'works' if self.works else 'is no use'}."
        return Line(text, "G5", witness.state.units[self.units[0]].side) if witness.owns(self.units[0]) else None


class ProveArmour(Step, tag="prove_armour"):
    def run(self, resolver: Resolver) -> None:
        fitted = [(unit, tag.platoon) for unit in resolver.state.units.values() if (tag := unit.tag(Unproved))]
        for names, works in check_platoons(resolver, fitted, "armour"):
            resolver.emit(ArmourProved(names, works))


class AddOnArmour(Guest):
    id = "G5"
    title = "Add-on armour"
    option = "vehicle_drills"
    settings = (ERA, BAR, PLATOON)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if (ERA.of(plan) or BAR.of(plan)) and state.units[plan.id].is_vehicle:
                state.tag(plan.id, Armoured() if scenario.start.under_way else Unproved(platoon_of(plan)))
        state.waiting_steps += (ProveArmour(),)

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            return plan if state.units[plan.id].tag(Armoured) else BAR.set(ERA.set(plan, False), False)

        return scenario.with_units(as_it_stands)

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        numbers = DrillNumbers.of(position)
        shaped = weapon in numbers.shaped_charges or position.tables.weapons[weapon].guided
        if shaped and shot.target and shot.target.tag(Armoured):
            yield Term("armour", numbers.armour_shift, "G5", "Target has add-on armour")


class UpArmour(Guest):
    id = "G5"
    title = "Up-armouring"
    option = "vehicle_drills"
    settings = (UP_ARMOURED,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if UP_ARMOURED.of(plan) and state.units[plan.id].is_vehicle:
                state.tag(plan.id, UpArmoured())

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.target and shot.target.tag(UpArmoured):
            yield Term("up_armoured", DrillNumbers.of(position).up_armoured_shift, "G5", "Target is up-armoured")
