"""A1 and A2: ammunition, from FireForce.

A unit carries 10 turns of fire. Aimed fire uses 1 and area fire 2, and when all are gone its fire is halved (A1).
Missiles, LAWs and RPGs are counted by the round instead, and cannot be fired when gone (A2).

Ruling: the shot that uses the last turn is at full effect, and the count stops at 0. A unit pays once a turn.
"""

from collections.abc import Iterator

from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Options, Scenario
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.state import State
from firefight.engine.units import Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term, count_of

TURNS_OF_FIRE = 10
AIMED_COST = 1
AREA_COST = 2


class Supply(Tag):
    turns: int
    rounds: dict[str, int]

    @property
    def status(self) -> str | None:
        return None if self.turns else "low_ammo"


class PaidFor(Tag):
    """The last turn of fire that the unit paid for, which covers any second shot in it."""

    turn: int


class AmmunitionUsed(Event):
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
    return unit.tag(PaidFor) != PaidFor(position.turn) and not _counted_elsewhere(position, unit, weapon)


def _counted_elsewhere(position: Position, unit: Unit, weapon: str) -> bool:
    return any(rule.keeps_count(position, unit, weapon) for rule in position.rules.using(Rule.keeps_count))


def _after(position: Position, supply: Supply, odds: Odds) -> Supply:
    if odds.weapon in supply.rounds:
        return Supply(supply.turns, supply.rounds | {odds.weapon: supply.rounds[odds.weapon] - 1})
    if not _uses_turns(position, position.units[odds.by], odds.weapon or ""):
        return supply
    return Supply(max(0, supply.turns - (AREA_COST if odds.kind is AttackKind.AREA else AIMED_COST)), supply.rounds)


class Ammunition(Rule):
    id = "A"
    title = "Ammunition"
    summary = "Units run low after so many turns of fire, and missiles are counted by the round."

    def is_on(self, options: Options) -> bool:
        return options.ammo is not False

    def prepare(self, state: State, scenario: Scenario) -> None:
        usual = TURNS_OF_FIRE if scenario.options.ammo is True else scenario.options.ammo
        for _, _, plan in scenario.unit_plans():
            unit = state.units[plan.id]
            carried = unit.type.rounds | plan.rounds
            rounds = {name: left for name, left in carried.items() if not _counted_elsewhere(state, unit, name)}
            state.tag(plan.id, Supply(usual if plan.ammo is None else plan.ammo, rounds))

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if (supply := shot.firer.tag(Supply)) and supply.rounds.get(weapon) == 0:
            raise Refused("A2", f"{shot.firer.id} has no {position.tables.weapon_name(weapon)} rounds left.")

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        supply = shot.firer.tag(Supply)
        if supply and not supply.turns and weapon not in supply.rounds and _uses_turns(position, shot.firer, weapon):
            yield Term("low_ammo", 0, "A1", "Halved for low ammunition")

    def shot_cost(self, position: Position, odds: Odds) -> Iterator[Term]:
        supply = position.units[odds.by].tag(Supply)
        if not supply:
            return
        after = _after(position, supply, odds)
        if odds.weapon in supply.rounds:
            left = after.rounds[odds.weapon]
            yield Term("rounds", left, "A2", f"Uses 1 round, leaving {left}" if left else "This is the last round")
        elif after != supply:
            used = f"Uses {count_of(supply.turns - after.turns, 'turn')} of fire, leaving {after.turns}"
            yield Term("turns", after.turns, "A1", used if after.turns else "Last shot at full effect: then it is low")

    def fired(self, resolver: Resolver, odds: Odds) -> None:
        if (supply := resolver.unit(odds.by).tag(Supply)) and (after := _after(resolver.state, supply, odds)) != supply:
            resolver.emit(AmmunitionUsed(odds.by, after.turns, after.rounds))
