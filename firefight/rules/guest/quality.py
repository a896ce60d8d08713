"""G: troop quality, on which several guest rules rest. A check is 4+ on a die from d6 to d12."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Options, Scenario, UnitPlan
from firefight.engine.settings import Numbers, Rows, Setting
from firefight.engine.state import State
from firefight.engine.tables import Sides
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness

DICE = (6, 8, 10, 12)
CHECKS = Stream("checks", "a check", sides=DICE[-1])

QualityDie = Literal["d6", "d8", "d10", "d12"]
QUALITY: Setting[QualityDie | None] = Setting(UnitPlan, "quality", QualityDie | None, None, "Quality")
MORALE: Setting[QualityDie | None] = Setting(UnitPlan, "morale", QualityDie | None, None, "Morale")
BODY_ARMOUR = Setting(UnitPlan, "body_armour", bool, False, "Body armour", who="foot")


class QualityNumbers(Numbers):
    key = "quality"
    needs: Sides = 4
    usual_die: Literal[6, 8, 10, 12] = 8

    def chances(self) -> dict[int, float]:
        """The chance of passing on each die."""
        return {sides: chance_to_roll(self.needs, sides) for sides in DICE}

    def table(self) -> Rows:
        yield "die", *(f"d{sides}" for sides in DICE)
        yield "chance to pass", *(f"{100 * chance:g}%" for chance in self.chances().values())


class Troops(Tag, tag="troops"):
    """What a face-up counter shows of its men."""

    rule = "G"
    public = True
    quality: int
    morale: int
    body_armour: bool = False

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        dice = f"Quality d{self.quality}, morale d{self.morale}"
        yield Remark(f"{dice}, body armour" if self.body_armour else dice, Quality.id)


class Resolute:
    """A mix-in for another rule's tag, whose unit never rolls for motivation or to bail out."""

    __slots__ = ()


def is_resolute(unit: Unit) -> bool:
    return any(isinstance(tag, Resolute) for tag in unit.tags)


def troops(unit: Unit) -> Troops:
    usual = QualityNumbers().usual_die
    return unit.tag(Troops) or Troops(usual, usual)


def chance_to_roll(needs: int, sides: int) -> float:
    return max(0, sides + 1 - needs) / sides


def chance_to_pass(position: Position, sides: int) -> float:
    return chance_to_roll(QualityNumbers.of(position).needs, sides)


def check_reminder(scenario: Scenario) -> str:
    return f"A check is {QualityNumbers.of(scenario).needs}+ on the quality die."


def shifted(sides: int, steps: int) -> int:
    """The die that many steps along the row, stopping at its ends."""
    return DICE[max(0, min(len(DICE) - 1, DICE.index(sides) + steps))]


class Checked(Event, tag="checked"):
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
        needs = QualityNumbers.of(witness.state).needs
        verdict = "passes" if self.rolled >= needs else "fails"
        return Line(
            f"{unit.id} {self.what} on a d{self.sides}: rolls {self.rolled}, and {verdict}.",
            self.rule,
            unit.side,
            Cue("notice", unit.hex, unit=unit.id) if unit.in_play else None,
            dice=(Handful("Check", self.sides, (self.rolled,), needs),),
        )


def passes(resolver: Resolver, unit: Unit, rule: str, what: str, sides: int, secret: bool = False) -> bool:
    rolled = resolver.roll(CHECKS, sides)
    resolver.emit(Checked(unit.id, rule, what, sides, rolled, secret))
    return rolled >= QualityNumbers.of(resolver.state).needs


class Quality(Guest):
    id = "G"
    title = "Quality checks"
    numbers = QualityNumbers
    streams = (CHECKS,)

    def is_on(self, options: Options) -> bool:
        """It is in force only where another rule requires it."""
        return False

    def prepare(self, state: State, scenario: Scenario) -> None:
        usual = QualityNumbers.of(scenario).usual_die
        for _, _, plan in scenario.unit_plans():
            quality, morale = (int(die[1:]) if die else usual for die in (QUALITY.of(plan), MORALE.of(plan)))
            if not state.units[plan.id].is_decoy:
                state.tag(plan.id, Troops(quality, morale, BODY_ARMOUR.of(plan)))
