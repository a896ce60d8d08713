"""G7: the upkeep step, in which fires spread and burn.

2d6 are rolled, and a domino is drawn for each burning one whose halves match them. On an even total the side with the
initiative places the new fires, and on an odd one the other side. A unit in a fire takes a hit equal to the domino's
pips, and one next to a fire is shaken.

Ruling: upkeep is the end of recovery, and the initiative is whoever moved first. Both dice must match, or one with
``spread: either``. A new fire goes next to the one that matched. Shaken is S, except that the unit may move.
"""

from __future__ import annotations

from collections.abc import Iterator

from firefight.board import Hex
from firefight.engine.agenda import Step
from firefight.engine.cards import Card, Note
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.offers import Sketch, Wording
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.state import State
from firefight.engine.units import PublicMarker, Remark, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Result, Side, count_of
from firefight.rules.base.results import follow_up
from firefight.rules.guest.wildfire.burning import SPREAD, UPKEEP, burn, fire_odds
from firefight.rules.guest.wildfire.dominoes import (
    Blaze,
    Domino,
    FireQuestion,
    blazes,
    describe,
    draw,
    ignite,
    pips,
    tinder,
)


class MovedFirst(PublicMarker, tag="moved_first"):
    rule = "G7"
    side: Side

    @property
    def key(self) -> str:
        return "side"


class InitiativeNoted(Event, tag="initiative_noted"):
    side: Side

    def apply(self, state: State) -> None:
        state.put(MovedFirst(self.side))


class SpreadRolled(Event, tag="spread_rolled"):
    rolled: tuple[int, int]
    side: Side
    matches: int

    def tell(self, witness: Witness) -> Line:
        news = f"the {self.side.label} spreads {count_of(self.matches, 'fire')}" if self.matches else "no fire spreads"
        text = f"Upkeep rolls {self.rolled[0]} and {self.rolled[1]}: {news}."
        return Line(text, "G7", dice=(Handful("Spread", 6, self.rolled),))


class Shaken(Tag, tag="shaken"):
    rule = "G7"
    public = True
    eases_suppression = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Shaken: suppressed, but it may move", "G7", "SHAKEN")


class ShakenByFire(Event, tag="shaken"):
    unit: str

    def apply(self, state: State) -> None:
        if not state.units[self.unit].suppressed:
            state.suppress(self.unit)
            state.tag(self.unit, Shaken())

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        line = Line(f"{unit.id} is shaken by the fire beside it.", "G7", unit.side, Cue("notice", unit.hex))
        return line if witness.knows(unit.id) else None


def matches(position: Position, domino: Domino, rolled: tuple[int, int]) -> bool:
    if SPREAD.of(position.options) == "either":
        return bool(set(domino) & set(rolled))
    return list(domino) == sorted(rolled)


class RollForSpread(Step, tag="roll_for_spread"):
    def run(self, resolver: Resolver) -> None:
        state, rolled = resolver.state, (resolver.roll(UPKEEP), resolver.roll(UPKEEP))
        first = state.all(MovedFirst).get("side", MovedFirst(Side.US)).side
        side = first.enemy if sum(rolled) % 2 else first
        sources = [blaze.hex for blaze in blazes(state) if matches(state, blaze.domino, rolled)]
        resolver.emit(SpreadRolled(rolled, side, len(sources)))
        resolver.do_next(*(DrawFire(side, source) for source in sources))


class DrawFire(Step, tag="draw_fire"):
    side: Side
    source: Hex

    def run(self, resolver: Resolver) -> None:
        if not tinder(resolver.state, self.source):
            return
        question = SpreadFire(self.side, self.source, draw(resolver))
        if len(tinder(resolver.state, self.source)) > 1:
            resolver.do_next(question)
        else:
            question.decline(resolver)


class SpreadFire(FireQuestion, tag="spread_fire"):
    source: Hex
    domino: Domino

    @property
    def prompt(self) -> str:
        return f"place the {pips(self.domino)} next to the fire in {self.source}"

    def wording(self, view: View) -> Wording:
        """It has no button to pass, which would place the fire unseen."""
        hint = f"The fire in {self.source} spreads, and you place the {pips(self.domino)}."
        card = Card(f"Place the {pips(self.domino)}", notes=[Note(describe(self.domino), rule="G7")])
        return Wording("to place a fire", hint, "", card, focus=self.source, delegate="Place the rest for me")

    def sketch(self, view: View, hex: Hex) -> Sketch:
        return Sketch(glyphs=tuple(Blaze(hex, self.domino, 0).glyphs(view)))

    def answer(self, resolver: Resolver, hex: Hex | None) -> None:
        assert hex
        ignite(resolver, hex, self.domino)

    def decline(self, resolver: Resolver) -> None:
        self.answer(resolver, tinder(resolver.state, self.source)[0])


class Scorch(Step, tag="scorch"):
    def run(self, resolver: Resolver) -> None:
        state, burning = resolver.state, resolver.state.all(Blaze)
        for counter in state.counters():
            unit = resolver.unit(counter.id)
            if unit.is_decoy or not unit.on_map:
                continue
            if blaze := burning.get(unit.hex):
                burn(resolver, fire_odds(state, unit, blaze, sum(blaze.domino), "all its pips"))
            elif beside := next((burning[hex] for hex in unit.hex.neighbours if hex in burning), None):
                resolver.emit(ShakenByFire(unit.id))
                follow_up(resolver, unit, fire_odds(state, unit, beside, 0, "in the next hex"), Result.S)


class Upkeep(Guest):
    id = "G7"
    title = "Upkeep"
    option = "wildfire"

    def phase_ended(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is Phase.MOVEMENT and (first := state.first or state.rules.opening_side):
            resolver.emit(InitiativeNoted(first))

    def phase_began(self, resolver: Resolver) -> Iterator[Step]:
        if resolver.state.phase is Phase.RECOVERY and resolver.state.all(Blaze):
            yield from (RollForSpread(), Scorch())
