"""G14: the animal on the map, who knows of it, and its comings and goings.

Ruling: in blind play a side knows where it is only while a unit sees its hex, or a team is near enough to hear it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.common import Common
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line, Secrets
from firefight.engine.glyphs import Emblem, Glyph, blob
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import Hidden
from firefight.engine.settings import Numbers
from firefight.engine.state import State
from firefight.engine.tables import Radius, Shift, Sides
from firefight.engine.units import NEVER, Marker, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import SIDES, Audience, Side, count_of
from firefight.rules.base.sight import sees
from firefight.rules.guest.single_figures import DISTANCE_LABEL

PROWL = Stream("prowl", "an animal's direction or distance")

_TOES = ((-0.54, -0.08), (-0.21, -0.45), (0.21, -0.45), (0.54, -0.08))
PAW: Emblem = (blob(0, 0.3, 0.38, 0.3), *(blob(x, y, 0.16, 0.21) for x, y in _TOES))

_Dice = Annotated[int, Meta(ge=1, le=6)]


class AnimalNumbers(Numbers):
    key = "wild_animals"
    town_within: Radius = 3
    animal_sides: Sides = 10
    appears_up_to: Annotated[int, Meta(ge=0, le=12)] = 1
    appears_inches: Radius = 8
    stalking_dice: _Dice = 1
    running_dice: _Dice = 2
    charges_within: Radius = 3
    vanishes_beyond: Radius = 10
    heard_within: Radius = 5
    ferocity: Shift = 3
    animal_saves_on: Sides = 9

    @property
    def chance_to_kill(self) -> float:
        return min(1, (self.animal_saves_on - 1) / self.animal_sides)


class Animal(Marker, tag="animal"):
    """``noise`` is gunfire that it is about to run from, and ``acted_on`` the last turn in which it stirred."""

    rule = "G14"
    hex: Hex
    fed: bool = False
    known_to: tuple[Side, ...] = SIDES
    noise: Hex | None = None
    acted_on: int = NEVER

    @property
    def key(self) -> str:
        return "animal"

    def shown_to(self, audience: Audience) -> Self | None:
        known = audience is Audience.UMPIRE or self.known_to == SIDES or any(map(audience.trusted_by, self.known_to))
        return type(self)(self.hex, self.fed) if known else None

    def shown_in_common(self, known: Common) -> None:
        """That the enemy sees it too would tell where the enemy is."""

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        numbers = AnimalNumbers.of(position)
        habit = f"It stalks the nearest team, and charges from within {count_of(numbers.charges_within, 'hex')}."
        if self.fed:
            habit = "It stays by its kill, and attacks nobody."
        yield Glyph(
            place=self.hex,
            symbol="disc",
            emblem=PAW,
            name="Wild animal",
            rule="G14",
            tint="plain" if self.fed else "danger",
            caption="feeding" if self.fed else "",
            minor=True,
            note=f"A wild animal. {habit} Gunfire drives it off, and a unit that sees it has a Hunt button.",
        )


def animal_in(position: Position) -> Animal | None:
    return position.all(Animal).get("animal")


def as_now_known(position: Position, animal: Animal) -> Animal:
    if position.options.hidden is not Hidden.BLIND:
        return structs.replace(animal, known_to=SIDES)
    earshot = AnimalNumbers.of(position).heard_within

    def notices(unit: Unit) -> bool:
        return (unit.is_team and unit.hex.distance(animal.hex) <= earshot) or sees(position, unit, animal.hex)

    return structs.replace(animal, known_to=tuple(side for side in SIDES if any(map(notices, position.counters(side)))))


Gait = Literal["appears", "stalks", "charges", "bolts", "is beaten off"]


class AnimalMoved(Event, tag="animal_moved"):
    """``animal`` is how it ends. ``rolled`` are the d6 for its inches."""

    animal: Animal
    gait: Gait
    rolled: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.put(self.animal)

    def tell(self, witness: Witness) -> Line | None:
        before, hex = animal_in(witness.state), self.animal.hex
        was_known = before is not None and witness.knows_of(before)
        if not witness.knows_of(self.animal):
            return Line("The wild animal is lost track of.", "G14") if was_known else None
        if not (before and was_known):
            return Line(f"A wild animal appears in {hex}.", "G14", cue=Cue("notice", hex))
        deed = {"bolts": "runs from the gunfire", "is beaten off": "is beaten off, and runs"}.get(self.gait, self.gait)
        way = f"it stays in {hex}" if hex == before.hex else f"{count_of(before.hex.distance(hex), 'hex')}, to {hex}"
        dice = (Handful(DISTANCE_LABEL, 6, self.rolled),)
        return Line(f"The wild animal {deed}: {way}.", "G14", cue=Cue("notice", hex), dice=dice)

    def is_final(self, secrets: Secrets) -> bool:
        return True


class AnimalChanged(Event, tag="animal_changed"):
    """In anything but its hex."""

    animal: Animal

    def apply(self, state: State) -> None:
        state.put(self.animal)

    def tell(self, witness: Witness) -> Line | None:
        before, after = animal_in(witness.state), self.animal
        if not (before and witness.knows_of(after)):
            return None
        if not witness.knows_of(before):
            return Line(f"A wild animal appears in {after.hex}.", "G14", cue=Cue("notice", after.hex))
        return Line("The wild animal stays by its kill.", "G14") if after.fed and not before.fed else None


class AnimalLeft(Event, tag="animal_left"):
    def apply(self, state: State) -> None:
        state.markers.pop(Animal)

    def tell(self, witness: Witness) -> Line | None:
        animal = animal_in(witness.state)
        if not (animal and witness.knows_of(animal)):
            return None
        return Line("The wild animal is far from everyone, and vanishes.", "G14", cue=Cue("notice", animal.hex))


def change(resolver: Resolver, **changes: object) -> None:
    """With no changes, it still brings up to date who knows of it."""
    if before := animal_in(resolver.state):
        after = as_now_known(resolver.state, structs.replace(before, **changes))
        if after != before:
            resolver.emit(AnimalChanged(after))


def move(resolver: Resolver, hex: Hex, gait: Gait, rolled: tuple[int, ...]) -> None:
    state = resolver.state
    resolver.emit(AnimalMoved(as_now_known(state, Animal(hex, acted_on=state.turn)), gait, rolled))
