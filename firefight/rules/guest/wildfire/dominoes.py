"""G7: the dominoes on the map, drawing one, and the order that places it.

Ruling: every kind of hex burns, and rivers stop fire. When the set runs out the oldest fire is drawn again.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Self

from firefight.board import Hex, Hexside
from firefight.engine.agenda import Question
from firefight.engine.cards import Card, Note
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Line, Secrets
from firefight.engine.glyphs import Glyph
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.settings import Numbers, Share
from firefight.engine.state import State
from firefight.engine.tables import Column, Count, Radius, Shift, Sides
from firefight.engine.units import PublicMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, listed
from firefight.rules.base import spotting

Domino = tuple[int, int]
"""Lower half first."""

SET: tuple[Domino, ...] = tuple((low, high) for high in range(7) for low in range(high + 1))


DRAW = Stream("dominoes", "a domino, counting those left from 0-0, 0-1, 1-1, 0-2", sides=len(SET))


class WildfireNumbers(Numbers):
    key = "wildfire"
    misfire: Sides = 12
    obscured_shift: Shift = -1
    fires_that_block: Column = 3
    levels_to_see_over: Count = 2
    light: Radius = 1
    quick_share: Share = 0.5


def describe(domino: Domino) -> str:
    low, high = domino
    return (
        f"The {pips(domino)} attacks on column {low} if crossed quickly, {high} if slowly, and {low + high} at upkeep, "
        "when it also shakes units next to it."
    )


class Blaze(PublicMarker, tag="blaze"):
    """``number`` counts up from the oldest."""

    rule = "G7"
    hex: Hex
    domino: Domino
    number: int

    @property
    def key(self) -> str:
        return self.hex

    @property
    def hazard(self) -> Hex:
        return self.hex

    def lit(self, position: Position) -> list[Hex]:
        return position.board.around(self.hex, WildfireNumbers.of(position).light)

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        note = describe(self.domino)
        yield Glyph(place=self.hex, symbol="flames", name="Fire", rule="G7", tint="danger", pips=self.domino, note=note)


def blazes(position: Position) -> list[Blaze]:
    """Oldest first."""
    return sorted(position.all(Blaze).values(), key=lambda blaze: blaze.number)


def pips(domino: Domino) -> str:
    return f"{domino[0]}|{domino[1]}"


class CaughtFire(Event, tag="caught_fire"):
    hex: Hex
    domino: Domino

    def apply(self, state: State) -> None:
        state.put(Blaze(self.hex, self.domino, 1 + max((blaze.number for blaze in blazes(state)), default=0)))

    def tell(self, witness: Witness) -> Line:
        return Line(f"{self.hex} catches fire: the {pips(self.domino)}.", "G7", cue=Cue("notice", self.hex))

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


class BurntOut(Event, tag="burnt_out"):
    hex: Hex

    def apply(self, state: State) -> None:
        state.remove(Blaze, self.hex)

    def tell(self, witness: Witness) -> Line:
        return Line(f"The oldest fire, in {self.hex}, goes out.", "G7", cue=Cue("notice", self.hex))


def draw(resolver: Resolver) -> Domino:
    burning = blazes(resolver.state)
    if len(burning) >= len(SET):
        resolver.emit(BurntOut(burning[0].hex))
        spotting.review_all(resolver)
        return burning[0].domino
    taken = {blaze.domino for blaze in burning}
    left = [domino for domino in SET if domino not in taken]
    return left[resolver.roll(DRAW, len(left)) - 1]


def ignite(resolver: Resolver, hex: Hex, domino: Domino) -> None:
    resolver.emit(CaughtFire(hex, domino))
    spotting.review_all(resolver)


def tinder(position: Position, source: Hex) -> list[Hex]:
    """Where a fire may start beside that hex, clockwise from north."""
    board, burning = position.board, position.all(Blaze)
    return [
        hex
        for hex in source.neighbours
        if hex in board
        and hex not in burning
        and Hexside.between(source, hex) not in board.rivers
        and hex not in board.water
        and hex not in board.impassable
    ]


class FireQuestion(Question):
    """One that ``ignite`` answers: with a hex next to ``source``, or with no hex if there is no ``source``."""

    rule = "G7"
    interrupts = True
    source: Hex | None

    names_hex: ClassVar[bool] = True

    @property
    def beside(self) -> Hex | None:
        """What the fire must be next to, as far as a view shows it."""
        return self.source

    def sketch(self, view: View, hex: Hex) -> Sketch:
        return Sketch(caption="fire here")

    def answer(self, resolver: Resolver, hex: Hex | None) -> None:
        raise NotImplementedError


class Ignite(Order[None]):
    usage = "ignite [HEX]"
    offer: ClassVar[Offer] = Offer("Start a fire", "f", "hex")
    answers = FireQuestion
    hex: Hex | None = None

    def __str__(self) -> str:
        return f"ignite {self.hex}" if self.hex else "ignite"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.hex() if words else None)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if isinstance(question := view.question, FireQuestion):
            yield from map(cls, tinder(view, question.source)) if question.source else [cls()]

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        question = asked(view, FireQuestion)
        if question.names_hex:
            yield cls.offer._replace(choices=tuple(tinder(view, question.beside) if question.beside else ()))
        else:
            yield Offer("Have a fire start", cls.offer.key)

    def sketch(self, view: View, preview: None) -> Sketch:
        if self.hex is None:
            return Sketch()
        notes = []
        for distance, where in enumerate(("In", "Next to")):
            if near := [unit.id for unit in view.counters() if unit.hex.distance(self.hex) == distance]:
                notes.append(Note(f"{where} {self.hex}: {listed(near)}.", warning=True))
        card = Card(f"A fire in {self.hex}", notes=notes) if notes else None
        return asked(view, FireQuestion).sketch(view, self.hex)._replace(card=card)

    def check(self, view: View) -> None:
        source = asked(view, FireQuestion, "G7").beside
        if source is None:
            if self.hex:
                raise Refused("G7", "The firer's owner places this fire, so name no hex.")
            return
        if self.hex is None or self.hex.distance(source) != 1:
            raise Refused("G7", f"The fire must start in a hex next to {source}.")
        require_on_map(view, self.hex)
        if self.hex in view.all(Blaze):
            raise Refused("G7", f"{self.hex} is already burning.")
        if self.hex not in tinder(view, source):
            raise Refused("G7", f"The river at {Hexside.between(source, self.hex)} stops the fire.")

    def resolve(self, resolver: Resolver, preview: None) -> None:
        assert isinstance(resolver.state.question, FireQuestion)
        resolver.state.question.answer(resolver, self.hex)
