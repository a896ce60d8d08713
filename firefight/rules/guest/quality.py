"""G: troop quality, on which several guest rules rest. A check is 4+ on a die from d6 to d12."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from msgspec import structs

from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.needs import UNIT_NEEDS
from firefight.engine.pools import SUCCESS
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Options, Scenario, UnitPlan
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Side

DICE = (6, 8, 10, 12)
USUAL_DIE = 8


class Troops(Tag):
    """What a face-up counter shows of its men."""

    public = True
    quality: int = USUAL_DIE
    morale: int = USUAL_DIE
    body_armour: bool = False

    def remarks(self) -> Iterator[Remark]:
        yield Remark(f"Quality d{self.quality}, morale d{self.morale}{', body armour' * self.body_armour}", Quality.id)


def troops(unit: Unit) -> Troops:
    return unit.tag(Troops) or Troops()


def shifted(sides: int, steps: int) -> int:
    """The die that many steps along the row, stopping at its ends."""
    return DICE[max(0, min(len(DICE) - 1, DICE.index(sides) + steps))]


class Checked(Event):
    """``what`` follows the unit's id: "checks for bogging"."""

    unit: str
    rule: str
    what: str
    sides: int
    rolled: int
    secret: bool = False

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not (witness.owns(unit.id) if self.secret else witness.knows(unit.id)):
            return None
        verdict = "passes" if self.rolled >= SUCCESS else "fails"
        return Line(
            f"{unit.id} {self.what} on a d{self.sides}: rolls {self.rolled}, and {verdict}.",
            self.rule,
            unit.side,
            Cue("notice", unit.hex, unit=unit.id) if unit.in_play else None,
            dice=(Handful("Check", self.sides, (self.rolled,), SUCCESS),),
        )


def passes(resolver: Resolver, unit: Unit, rule: str, what: str, sides: int, secret: bool = False) -> bool:
    rolled = resolver.roll("checks", sides=sides)
    resolver.emit(Checked(unit.id, rule, what, sides, rolled, secret))
    return rolled >= SUCCESS


def with_unit_plans(scenario: Scenario, rewrite: Callable[[UnitPlan], UnitPlan]) -> Scenario:
    forces = {
        str(side): structs.replace(scenario.force(side), units=tuple(map(rewrite, scenario.force(side).units)))
        for side in Side
    }
    return structs.replace(scenario, **forces)


class Quality(Rule):
    id = "G"
    title = "Quality checks"

    def is_on(self, options: Options) -> bool:
        return UNIT_NEEDS["quality"].met(options)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            quality, morale = (int(die[1:]) if die else USUAL_DIE for die in (plan.quality, plan.morale))
            if not state.units[plan.id].is_decoy:
                state.tag(plan.id, Troops(quality, morale, plan.body_armour))
