"""G5: add-on armour, reactive or bar, works on a quality check made once for a platoon at set-up.

Ruling: it is -2 against guided weapons, the LAW, the RPG-7 and the 73mm gun. The platoon's first vehicle rolls.
"""

import re
from collections.abc import Iterator

from msgspec import structs

from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag
from firefight.engine.witness import Witness
from firefight.engine.words import Side, Term, listed
from firefight.rules.guest.quality import passes, troops, with_unit_plans

SHIFT = -2
SHAPED_CHARGES = ("law", "rpg7", "73mm")


class Unproved(Tag):
    platoon: str


class Armoured(Tag):
    public = True

    def remarks(self) -> Iterator[Remark]:
        yield Remark(f"Add-on armour: {SHIFT} against missiles and rockets", "G5")


class ArmourProved(Event):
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


class AddOnArmour(Rule):
    id = "G5"
    title = "Add-on armour"
    option = "vehicle_drills"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if (plan.era or plan.bar) and state.units[plan.id].is_vehicle:
                platoon = plan.platoon or re.sub(r"\d.*", "", plan.id)
                state.tag(plan.id, Armoured() if scenario.start.under_way else Unproved(platoon.casefold()))

    def game_began(self, resolver: Resolver) -> None:
        platoons: dict[tuple[Side, str], list[str]] = {}
        for unit in resolver.state.units.values():
            if fitted := unit.tag(Unproved):
                platoons.setdefault((unit.side, fitted.platoon), []).append(unit.id)
        for names in platoons.values():
            first = resolver.unit(names[0])
            works = passes(resolver, first, "G5", "checks its platoon's armour", troops(first).quality, secret=True)
            resolver.emit(ArmourProved(tuple(names), works))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            return plan if state.units[plan.id].tag(Armoured) else structs.replace(plan, era=False, bar=False)

        return with_unit_plans(scenario, as_it_stands)

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        shaped = weapon in SHAPED_CHARGES or position.tables.weapons[weapon].guided
        if shaped and shot.target and shot.target.tag(Armoured):
            yield Term("armour", SHIFT, "G5", "Target has add-on armour")
