"""A1 and A2: ammunition, from FireForce.

A unit carries 10 turns of fire. Aimed fire uses 1 and area fire 2, and when all are gone its fire is halved (A1).
Missiles, LAWs and RPGs are counted by the round instead, and cannot be fired when gone (A2).

Ruling: the shot that uses the last turn is at full effect, and the count stops at 0. A unit pays once a turn.
"""

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from firefight.engine.aid import Aid, Chit
from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import Options, Scenario, UnitPlan
from firefight.engine.settings import Numbers, Setting, Switch
from firefight.engine.shots import AttackKind, Cost, Odds, Shot
from firefight.engine.state import State
from firefight.engine.tables import Count, UnitClass
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term, count_of
from firefight.rules.base.odds import FireNumbers


class AmmunitionNumbers(Numbers):
    """All are counted in turns of fire."""

    key = "ammunition"
    turns: Count = 10
    aimed: Count = 1
    area: Count = 2


AMMO: Setting[int | None] = Setting(
    UnitPlan, "ammo", Count | None, None, "Turns of fire", "leave it empty for the battle's usual number"
)


def turns_of_fire(options: Options, numbers: AmmunitionNumbers) -> int:
    """What a unit carries unless it has its own figure."""
    return numbers.turns if isinstance(options.ammo, bool) else options.ammo


class Supply(Tag, tag="supply"):
    rule = "A"
    turns: int
    rounds: dict[str, int]

    @property
    def status(self) -> str | None:
        return None if self.turns else "low_ammo"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        if any(weapon not in self.rounds for weapon in unit.type.weapons):
            text = f"{count_of(self.turns, 'turn')} of fire" if self.turns else "Low on ammunition"
            yield Remark(text, "A1", figure=str(self.turns or "LOW"), low=not self.turns, boxes=self.turns)
        for weapon, left in self.rounds.items():
            text = f"{left} × {position.tables.weapon_name(weapon)}"
            yield Remark(text, "A2", figure=f"•{left}", low=not left, boxes=left)


class PaidFor(Tag, tag="paid_for"):
    """The last turn of fire that the unit paid for, which covers any second shot in it."""

    rule = "A"
    turn: int


class AmmunitionUsed(Event, tag="ammunition_used"):
    """What the unit has left."""

    unit: str
    turns: int
    rounds: dict[str, int]

    def apply(self, state: State) -> None:
        if (before := state.units[self.unit].tag(Supply)) and before.turns != self.turns:
            state.tag(self.unit, PaidFor(state.turn))
        state.tag(self.unit, Supply(self.turns, self.rounds))

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        before = unit.tag(Supply)
        if not (before and witness.owns(unit.id)):
            return None
        for weapon, left in self.rounds.items():
            if before.rounds.get(weapon) and not left:
                return Line(f"{unit.id} fires its last {witness.state.tables.weapon_name(weapon)}.", "A2", unit.side)
        return Line(f"{unit.id} runs low on ammunition.", "A1", unit.side) if before.turns and not self.turns else None


def _uses_turns(position: Position, unit: Unit, weapon: str) -> bool:
    """For a weapon whose rounds are not counted here."""
    if any(weapon in tag.counted_weapons for tag in unit.tags):
        return False
    return unit.tag(PaidFor) != PaidFor(position.turn)


class Ammunition(Rule):
    id = "A"
    title = "Ammunition"
    summary = "Units run low after so many turns of fire, and missiles are counted by the round."
    switch = Switch("ammo", False, True)
    numbers = AmmunitionNumbers
    settings = (AMMO,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = AmmunitionNumbers.of(scenario)
        reminder = (
            f"A unit has {turns_of_fire(scenario.options, numbers)} turns of fire: aimed fire uses {numbers.aimed} and "
            f"area fire {numbers.area}. With none left its fire is halved: a result stands only on "
            f"{FireNumbers.of(scenario).confirm_needs}+ of a d6. Missiles, LAWs and RPGs are counted by the round "
            "instead."
        )
        return Aid(reminder, (Chit("LOW", "ammunition", ceil(scenario.count(*UnitClass) / 3), "danger"),))

    def prepare(self, state: State, scenario: Scenario) -> None:
        usual = turns_of_fire(scenario.options, AmmunitionNumbers.of(scenario))
        for _, _, plan in scenario.unit_plans():
            own = AMMO.of(plan)
            state.tag(plan.id, Supply(usual if own is None else own, state.units[plan.id].type.rounds | plan.rounds))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            supply = state.units[plan.id].tag(Supply)
            return structs.replace(AMMO.set(plan, supply.turns), rounds=supply.rounds) if supply else plan

        return scenario.with_units(as_it_stands)

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if (supply := shot.firer.tag(Supply)) and supply.rounds.get(weapon) == 0:
            raise Refused("A2", f"{shot.firer.id} has no {position.tables.weapon_name(weapon)} rounds left.")

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        supply = shot.firer.tag(Supply)
        if supply and not supply.turns and weapon not in supply.rounds and _uses_turns(position, shot.firer, weapon):
            yield Term("low_ammo", 0, "A1", "Halved for low ammunition")

    def shot_costs(self, position: Position, odds: Odds) -> Iterator[Cost]:
        unit, weapon, numbers = position.units[odds.by], odds.weapon or "", AmmunitionNumbers.of(position)
        if not (supply := unit.tag(Supply)):
            return
        if weapon in supply.rounds:
            left = supply.rounds[weapon] - 1
            label = f"Uses 1 round, leaving {left}" if left else "This is the last round"
            payment = AmmunitionUsed(unit.id, supply.turns, supply.rounds | {weapon: left})
            yield Cost(label, "A2", payment, left, by_the_round=True)
        elif _uses_turns(position, unit, weapon):
            used = min(supply.turns, numbers.area if odds.kind is AttackKind.AREA else numbers.aimed)
            left = supply.turns - used
            label = (
                f"Uses {count_of(used, 'turn')} of fire, leaving {left}"
                if left
                else "Last shot at full effect: then it is low"
            )
            if used:
                yield Cost(label, "A1", AmmunitionUsed(unit.id, left, supply.rounds), left)
