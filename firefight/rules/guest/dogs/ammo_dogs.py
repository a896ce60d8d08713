"""G9: an ammo dog is a robot that is used up to add 2 firepower dice to one shot.

Ruling: a shot that is made on a column gains 2 columns.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from firefight.engine.cards import Card, Note, signed
from firefight.engine.events import Event, Line
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.shots import Odds, Shot
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Result, Term
from firefight.rules.base.fire import Fire
from firefight.rules.base.turn import FireTurn, ready_unit, ready_units
from firefight.rules.guest.dogs.handlers import Dogs
from firefight.rules.guest.dogs.numbers import DogNumbers
from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.firefights.pools import PoolOdds

AMMO_DOG = Setting(UnitPlan, "ammo_dog", bool, False, "Ammo dog", who="foot")
_TERM = "ammo_dog"


class AmmoDog(Tag, tag="ammo_dog"):
    """Once ``opened``, it adds to the team's next shot."""

    rule = "G9"
    public = True
    opened: bool = False

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        if self.opened:
            yield Remark(f"Ammo dog opened: {_gift(position)} on its next shot", "G9", "AMMO")
        else:
            yield Remark(f"Ammo dog: {_gift(position)} on one shot", "G9", boxes=1)


def _gift(position: Position) -> str:
    numbers = DogNumbers.of(position)
    columns = f"{signed(numbers.ammo_columns)} columns"
    return f"{signed(numbers.ammo_dice)} dice or {columns}" if Firefights in position.rules else columns


class AmmoDogOpened(Event, tag="ammo_dog_opened"):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, AmmoDog(opened=True))

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} opens its ammo dog.", "G9", side) if witness.knows(self.unit) else None


class AmmoDogEmptied(Event, tag="ammo_dog_emptied"):
    unit: str

    def apply(self, state: State) -> None:
        state.untag(self.unit, AmmoDog)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit}'s ammo dog is used up.", "G9", side) if witness.knows(self.unit) else None


class OpenAmmoDog(Order[None]):
    usage = "resupply TEAM"
    free = True
    offer = Offer("Ammo dog", "e")
    answers = FireTurn
    secret = False
    unit: str

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        return (cls(team.id) for team in ready_units(view, FireTurn) if team.tag(AmmoDog) == AmmoDog())

    def check(self, view: View) -> None:
        view.rules.require(Dogs)
        team = ready_unit(view, self.unit, FireTurn, "G9", from_afar=True)
        if team.tag(AmmoDog) != AmmoDog():
            raise Refused("G9", f"{team.id} has no ammo dog to open.")
        if team.carrier:
            raise Refused("G9", f"{team.id} cannot open its ammo dog aboard {team.carrier}.")
        if not any(Fire(team.id, enemy.id).allowed(view) for enemy in view.all_counters(team.side.enemy)):
            raise Refused("G9", f"{team.id} has no shot for its ammo dog to add to.")

    def sketch(self, view: View, preview: None) -> Sketch:
        text = f"Open it, then fire: {self.unit}'s next shot has {_gift(view)}, and uses it up."
        return Sketch(Card("Ammo dog", notes=[Note(text, rule="G9")]))

    def resolve(self, resolver: Resolver, preview: None) -> None:
        resolver.emit(AmmoDogOpened(self.unit))


def _gain(shot: Shot, amount: int) -> Iterator[Term]:
    if (dog := shot.firer.tag(AmmoDog)) and dog.opened:
        yield Term(_TERM, amount, "G9", "Ammo dog")


def _use_up(resolver: Resolver, odds: Odds) -> None:
    """Only once the shot has been rolled, since a firefight works it out again if its target shoots first."""
    terms = odds.pool.firepower if isinstance(odds, PoolOdds) else odds.shifts
    if any(term.name == _TERM for term in terms) and resolver.unit(odds.by).tag(AmmoDog):
        resolver.emit(AmmoDogEmptied(odds.by))


class AmmoDogs(Guest):
    id = "G9"
    title = "Ammo dogs"
    option = "dogs"
    settings = (AMMO_DOG,)
    orders = (OpenAmmoDog,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if AMMO_DOG.of(plan) and state.units[plan.id].is_team:
                state.tag(plan.id, AmmoDog())

    def export(self, state: State, scenario: Scenario) -> Scenario:
        return scenario.with_units(lambda plan: AMMO_DOG.set(plan, bool(state.units[plan.id].tag(AmmoDog))))

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        return _gain(shot, DogNumbers.of(position).ammo_columns)

    def firepower(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        return _gain(shot, DogNumbers.of(position).ammo_dice)

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        _use_up(resolver, odds)

    def area_fired(self, resolver: Resolver, odds: Odds) -> None:
        _use_up(resolver, odds)
