"""A trainer's hand: putting a unit anywhere and setting the next die, to stage an example or to use real dice.

It is no rule of the game. It needs the option ``staging``, and the log marks everything that it does.
"""

from __future__ import annotations

from typing import Self

from firefight.board import Direction, Hex
from firefight.engine.agenda import Question
from firefight.engine.dice import SetDice
from firefight.engine.events import Cue, Event, Line, Secrets
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.settings import Switch
from firefight.engine.spelling import plain
from firefight.engine.state import State
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused
from firefight.rules.base import spotting
from firefight.rules.base.footing import require_footing
from firefight.rules.base.results import streams_in, upset
from firefight.rules.base.stacking import enemies_at, require_room


class Staged(Event, tag="staged"):
    unit: str
    hex: Hex
    facing: Direction | None = None

    def apply(self, state: State) -> None:
        state.change(self.unit, hex=self.hex, facing=self.facing)
        for team in state.units[self.unit].passengers:
            state.change(team, hex=self.hex)

    def tell(self, witness: Witness) -> Line:
        if not witness.knows(self.unit):
            return Line("By hand: a unit is moved.", Staging.id)
        text = f"By hand: {self.unit} is put in {self.hex}{f', facing {self.facing}' if self.facing else ''}."
        return Line(text, Staging.id, cue=Cue("notice", self.hex))

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


class DieSet(Event, tag="die_set"):
    stream: str
    value: int

    def apply(self, state: State) -> None:
        waiting = state.all(SetDice).get(self.stream)
        state.put(SetDice(self.stream, (*(waiting.values if waiting else ()), self.value)))

    def tell(self, witness: Witness) -> Line:
        return Line(f"By hand: the next {self.stream} roll is {self.value}.", Staging.id)


class Stage(Order[Staged]):
    usage = "stage UNIT HEX [face DIRECTION]"
    free = True
    unit: str
    hex: Hex
    face: Direction | None = None

    def __str__(self) -> str:
        return f"stage {self.unit} {self.hex}{f' face {self.face}' if self.face else ''}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name(), words.hex(), words.direction() if words.accept("face") else None)

    def check(self, view: View) -> Staged:
        view.rules.require(Staging)
        if asked(view, Question).interrupts:
            raise Refused(Staging.id, "Finish the move that is under way before putting a unit anywhere.")
        unit = view.known_unit(self.unit)
        require_on_map(view, self.hex)
        if not unit.on_map:
            raise Refused(Staging.id, f"{unit.id} is not a counter on the map.")
        if enemies_at(view, unit.side, self.hex):
            raise Refused("B1", f"{self.hex} is held, and enemies never share a hex.")
        require_footing(view.board, unit.id, unit.type, self.hex)
        require_room(view, unit, self.hex)
        return Staged(unit.id, self.hex, unit.facing and (self.face or unit.facing))

    def resolve(self, resolver: Resolver, preview: Staged) -> None:
        unit = resolver.unit(self.unit)
        if enemies_at(resolver.state, unit.side, self.hex):
            resolver.emit(Staged(unit.id, unit.hex, preview.facing))
            return
        upset(resolver, unit.id, "moved")
        resolver.emit(preview)
        spotting.review_around(resolver, unit.id, unit.hex)


class SetDie(Order[None]):
    usage = "roll STREAM NUMBER"
    free = True
    stream: str
    value: int

    def __str__(self) -> str:
        return f"roll {self.stream} {self.value}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(plain(words.take("a kind of roll")), words.number("a roll", 1, 99))

    def check(self, view: View) -> None:
        view.rules.require(Staging)
        asked(view, Question)
        stream = streams_in(view).get(self.stream)
        if stream is None:
            raise Refused(
                Staging.id,
                f"No rule of this game rolls for {self.stream}: choose from {', '.join(streams_in(view))}.",
            )
        if self.value not in stream.totals:
            raise Refused(Staging.id, f"The dice cannot give {self.value} for {self.stream}.")

    def resolve(self, resolver: Resolver, preview: None) -> None:
        resolver.emit(DieSet(self.stream, self.value))


class Staging(Rule):
    id = "T"
    title = "Staging by hand"
    summary = "A trainer may put units anywhere and set the next die, or type in real dice. The log says so each time."
    switch = Switch("staging", False, True, compared=False)
    orders = (Stage, SetDie)
