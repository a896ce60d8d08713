"""G14: shooting at the animal, which saves on a d10 of 9+.

Ruling: it takes a unit's fire, and a weapon that could sweep the animal's hex. There is no roll to hit.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import Struct

from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order
from firefight.engine.resolver import Resolver
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.state import State
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused
from firefight.rules.base.fire import loses_shot, open_fire
from firefight.rules.base.odds import odds_of, shot_costs
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units
from firefight.rules.guest.wild_animals.animal import Animal, AnimalNumbers, animal_in

ANIMAL_SAVE = Stream("animal_save", "an animal's save", sides=12)


class AnimalShot(Event, tag="animal_shot"):
    """With no ``unit`` it is under shells or flame."""

    rolled: int
    killed: bool
    unit: str | None = None

    def apply(self, state: State) -> None:
        if self.killed:
            state.markers.pop(Animal)

    def tell(self, witness: Witness) -> Line | None:
        animal, numbers = animal_in(witness.state), AnimalNumbers.of(witness.state)
        if not (animal and witness.knows_of(animal)):
            return None
        opening, cue, side = "The wild animal comes under fire", Cue("notice", animal.hex), None
        if self.unit and witness.knows(self.unit):
            hunter = witness.state.units[self.unit]
            opening, cue, side = (
                f"{hunter.id} shoots at the wild animal",
                Cue("shot", animal.hex, hunter.hex),
                hunter.side,
            )
        outcome = "is killed" if self.killed else "is unhurt"
        dice = (Handful("Save", numbers.animal_sides, (self.rolled,), numbers.animal_saves_on),)
        return Line(f"{opening}. It rolls {self.rolled} to save, and {outcome}.", "G14", side, cue, dice=dice)


def shoot_at_it(resolver: Resolver, unit: str | None = None) -> None:
    numbers = AnimalNumbers.of(resolver.state)
    rolled = resolver.roll(ANIMAL_SAVE, numbers.animal_sides)
    resolver.emit(AnimalShot(rolled, rolled < numbers.animal_saves_on, unit))


class Aim(Struct, frozen=True):
    """The area fire that a shot at the animal stands for. It is paid for, but never rolled."""

    fire: Odds

    def chance_to_kill(self, view: View) -> float:
        return AnimalNumbers.of(view).chance_to_kill * (self.fire.hurdle.chance if self.fire.hurdle else 1)


class Hunt(Order[Aim]):
    usage = "hunt UNIT"
    offer: ClassVar[Offer] = Offer("Hunt", "j")
    answers = FireTurn
    unit: str

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if animal_in(view):
            yield from (cls(unit.id) for unit in ready_units(view, FireTurn) if unit.type.weapons)

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        for offer in super().offers(view, subject):
            chance = "" if offer.refusal or not subject else percent(cls(subject).check(view).chance_to_kill(view))
            yield offer._replace(label=f"Hunt the animal {chance}".strip())

    def check(self, view: View) -> Aim:
        if not (animal := animal_in(view)):
            raise Refused("G14", "There is no wild animal that you know of.")
        hunter = ready_unit(view, self.unit, FireTurn, "G14")
        return Aim(odds_of(view, Shot(AttackKind.AREA, hunter, animal.hex)))

    def sketch(self, view: View, preview: Aim) -> Sketch:
        numbers = AnimalNumbers.of(view)
        rows = [
            Row(f"It saves on a d{numbers.animal_sides}", f"{numbers.animal_saves_on}+", "G14"),
            Row("Killed", percent(preview.chance_to_kill(view)), total=True),
        ]
        if hurdle := preview.fire.hurdle:
            rows.insert(0, Row(hurdle.label, hurdle.throw, hurdle.rule))
        notes = [Note(f"This is {self.unit}'s fire, and gives it away. If the animal lives, it runs.", rule="G14")]
        notes += [Note(f"{cost.label} (rule {cost.rule}).", not cost.left) for cost in shot_costs(view, preview.fire)]
        card = Card(f"{self.unit} at the wild animal", rows=rows, notes=notes)
        return Sketch(card, hexes=preview.fire.at.hexes, tint="danger", origin=preview.fire.origin)

    def resolve(self, resolver: Resolver, preview: Aim) -> None:
        if not loses_shot(resolver, preview.fire):
            open_fire(resolver, preview.fire)
            shoot_at_it(resolver, self.unit)
        resolver.do_next(EndActivation())
