"""G4: a team's figures, what pins it, and first aid.

Ruling: a team with no fit figure is lost at once. Morale failures add up until recovery, which lifts pin and
suppression together. Light wounds fight on, and serious ones do not.
"""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import structs

from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.pools import FAILURES_TO_SUPPRESS
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, count_of, listed
from firefight.rules.guest.quality import shifted, troops, with_unit_plans

WOUNDS = ("dead", "dead", "serious", "serious", "light", "light", "unhurt")
"""By first-aid roll, from 0."""

FIGHT_ON = ("light", "unhurt")
WITHOUT_ARMOUR = -1


class Figures(Tag):
    """``down`` are casualties who wait for first aid."""

    public = True
    fit: int
    support: int = 0
    irregular: bool = False
    ambusher: bool = False
    down: int = 0

    def remarks(self) -> Iterator[Remark]:
        support = [count_of(self.support, "support die", "support dice")] if self.support else []
        traits = [name for name in ("irregular", "ambusher") if getattr(self, name)]
        yield Remark(", ".join([count_of(self.fit, "fit figure"), *support, *traits]), "G4")
        if self.down:
            yield Remark(f"{count_of(self.down, 'casualty', 'casualties')}: first aid next turn", "G4")


class Pinned(Tag):
    public = True
    failures: int

    @property
    def suppressed(self) -> bool:
        return self.failures >= FAILURES_TO_SUPPRESS

    def remarks(self) -> Iterator[Remark]:
        if self.suppressed:
            yield Remark("Pinned and suppressed: no movement, and quality one die lower", "G4", "SUPP")
        else:
            yield Remark("Pinned: no movement", "G4", "PINNED")


def figures(unit: Unit) -> Figures:
    return unit.tag(Figures) or Figures(unit.type.figures, unit.type.support)


def is_suppressed(unit: Unit) -> bool:
    """In either way: this rule's or B6's."""
    pinned = unit.tag(Pinned)
    return unit.suppressed or bool(pinned and pinned.suppressed)


def fighting_quality(unit: Unit) -> int:
    return shifted(troops(unit).quality, -1 if is_suppressed(unit) else 0)


class PinsLifted(Event):
    units: tuple[str, ...]

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.untag(unit, Pinned)

    def tell(self, witness: Witness) -> Line | None:
        known = [unit for unit in self.units if witness.knows(unit) and witness.state.units[unit].in_play]
        return Line(f"The pin lifts from {listed(known)}.", "G4") if known else None


class FirstAidGiven(Event):
    unit: str
    rolled: tuple[int, ...]
    wounds: tuple[str, ...]
    fit: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, structs.replace(figures(state.units[self.unit]), fit=self.fit, down=0))

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not witness.knows(unit.id):
            return None
        armoured = troops(unit).body_armour
        text = f"First aid in {unit.id}{'' if armoured else f', at {WITHOUT_ARMOUR}'}: {listed(self.wounds)}."
        needs = WOUNDS.index(FIGHT_ON[0]) - (0 if armoured else WITHOUT_ARMOUR)
        dice = (Handful("First aid", 6, self.rolled, needs),)
        cue = Cue("notice", unit.hex, unit=unit.id)
        return Line(f"{text} It has {count_of(self.fit, 'fit figure')}.", "G4", unit.side, cue, dice=dice)


def _give_first_aid(resolver: Resolver, unit: Unit) -> None:
    team, change = figures(unit), 0 if troops(unit).body_armour else WITHOUT_ARMOUR
    rolled = tuple(resolver.roll("first_aid") for _ in range(team.down))
    wounds = tuple(WOUNDS[die + change] for die in rolled)
    resolver.emit(FirstAidGiven(unit.id, rolled, wounds, team.fit + sum(wound in FIGHT_ON for wound in wounds)))


class Casualties(Rule):
    id = "G4"
    title = "Casualties"
    option = "firefights"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if (unit := state.units[plan.id]).is_team:
                support = unit.type.support if plan.support is None else plan.support
                state.tag(unit.id, Figures(plan.figures or unit.type.figures, support, plan.irregular, plan.ambusher))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            team = state.units[plan.id].tag(Figures)
            return structs.replace(plan, figures=team.fit) if team else plan

        return with_unit_plans(scenario, as_it_stands)

    def check_move(self, position: Position, unit: Unit) -> None:
        if unit.tag(Pinned):
            raise Refused("G4", f"{unit.id} is pinned, so it cannot move until recovery.")

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is Phase.RECOVERY and (pinned := [u.id for u in state.units.values() if u.tag(Pinned)]):
            resolver.emit(PinsLifted(tuple(pinned)))
        for unit in list(state.units.values()) if state.phase is Phase.FIRE else ():
            if unit.in_play and figures(unit).down:
                _give_first_aid(resolver, unit)
