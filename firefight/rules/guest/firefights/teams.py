"""G4: a team's figures, what pins it, and first aid.

Ruling: a team with no fit figure is lost at once. Morale failures add up until recovery, which lifts pin and
suppression together. Light wounds fight on, and serious ones do not.
"""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import structs

from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, count_of, listed
from firefight.rules.guest.firefights.declarations import (
    AMBUSHER,
    FIGURES,
    FIRST_AID_DICE,
    IRREGULAR,
    SUPPORT,
    TYPE_FIGURES,
    TYPE_SUPPORT,
    FirefightNumbers,
)
from firefight.rules.guest.quality import shifted, troops

FIGHT_ON = ("light", "unhurt")


class Figures(Tag, tag="figures"):
    """``down`` are casualties who wait for first aid."""

    rule = "G4"
    public = True
    fit: int
    support: int = 0
    irregular: bool = False
    ambusher: bool = False
    down: int = 0

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        support = [count_of(self.support, "support die", "support dice")] if self.support else []
        traits = [name for name in ("irregular", "ambusher") if getattr(self, name)]
        yield Remark(
            ", ".join([count_of(self.fit, "fit figure"), *support, *traits]),
            "G4",
            figure=str(self.fit),
            counts_people=True,
            low=bool(self.down),
        )
        if self.down:
            yield Remark(f"{count_of(self.down, 'casualty', 'casualties')}: first aid next turn", "G4")


class Pinned(Tag, tag="pinned"):
    rule = "G4"
    public = True
    failures: int
    suppressed: bool = False

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        if self.suppressed:
            yield Remark("Pinned and suppressed: no movement, and quality one die lower", "G4", "SUPP")
        else:
            yield Remark("Pinned: no movement", "G4", "PINNED")


def figures(unit: Unit) -> Figures:
    return unit.tag(Figures) or Figures(TYPE_FIGURES.of(unit.type), TYPE_SUPPORT.of(unit.type))


def is_suppressed(unit: Unit) -> bool:
    """In either way: this rule's or B6's."""
    pinned = unit.tag(Pinned)
    return unit.suppressed or bool(pinned and pinned.suppressed)


def fighting_quality(unit: Unit) -> int:
    return shifted(troops(unit).quality, -1 if is_suppressed(unit) else 0)


class PinsLifted(Event, tag="pins_lifted"):
    units: tuple[str, ...]

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.untag(unit, Pinned)

    def tell(self, witness: Witness) -> Line | None:
        known = [unit for unit in self.units if witness.knows(unit) and witness.state.units[unit].in_play]
        return Line(f"The pin lifts from {listed(known)}.", "G4") if known else None


class FirstAidGiven(Event, tag="first_aid_given"):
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
        numbers, armoured = FirefightNumbers.of(witness.state), troops(unit).body_armour
        text = f"First aid in {unit.id}{'' if armoured else f', at {numbers.without_armour}'}: {listed(self.wounds)}."
        needs = next((die for die in range(1, 7) if numbers.wound(die, armoured) in FIGHT_ON), None)
        dice = (Handful("First aid", 6, self.rolled, needs),)
        cue = Cue("notice", unit.hex, unit=unit.id)
        return Line(f"{text} It has {count_of(self.fit, 'fit figure')}.", "G4", unit.side, cue, dice=dice)


def _give_first_aid(resolver: Resolver, unit: Unit) -> None:
    team, numbers = figures(unit), FirefightNumbers.of(resolver.state)
    rolled = tuple(resolver.roll(FIRST_AID_DICE) for _ in range(team.down))
    wounds = tuple(numbers.wound(die, troops(unit).body_armour) for die in rolled)
    resolver.emit(FirstAidGiven(unit.id, rolled, wounds, team.fit + sum(wound in FIGHT_ON for wound in wounds)))


class Casualties(Guest):
    id = "G4"
    title = "Casualties"
    option = "firefights"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if (unit := state.units[plan.id]).is_team:
                usual, support = figures(unit), SUPPORT.of(plan)
                if support is None:
                    support = usual.support
                state.tag(
                    unit.id, Figures(FIGURES.of(plan) or usual.fit, support, IRREGULAR.of(plan), AMBUSHER.of(plan))
                )

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            team = state.units[plan.id].tag(Figures)
            return FIGURES.set(plan, team.fit) if team and team.fit else plan

        return scenario.with_units(as_it_stands)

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
