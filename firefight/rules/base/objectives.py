"""B12: who holds each objective, and who knows it."""

from __future__ import annotations

from firefight.board import Hex
from firefight.engine import common
from firefight.engine.agenda import Step
from firefight.engine.events import Cue, Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import Hidden
from firefight.engine.state import State
from firefight.engine.units import Marker, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Side


class Holding(Marker, tag="holding"):
    """Who holds an objective. A side that has not seen it change hands goes on believing what it last knew."""

    hex: Hex
    beliefs: dict[Audience, Side | None]

    @property
    def key(self) -> str:
        return self.hex

    @property
    def holder(self) -> Side | None:
        return self.beliefs[Audience.UMPIRE]

    def shown_to(self, audience: Audience) -> Holding:
        return Holding(self.hex, dict.fromkeys(Audience, self.beliefs[audience]))

    def shown_in_common(self, known: common.Common) -> Holding:
        return Holding(self.hex, dict.fromkeys(Audience, known.holders[self.hex]))


def note_holders(state: State) -> None:
    """Blind play, between phases: an objective is known in common to be held if the unit on it is."""
    for unit in state.counters() if state.common else ():
        if state.common and unit.spotted and unit.hex in state.common.holders and common.is_in_contact(state, unit.id):
            common.note(state, holders={**state.common.holders, unit.hex: unit.side})


def objective_name(position: Position, hex: Hex) -> str:
    names = (objective.name for objective in position.rules.victory.objectives if objective.hex == hex)
    return next(names, "") or f"objective {hex}"


class Claimed(Event, tag="claimed"):
    hex: Hex
    side: Side
    seen: bool

    def _learners(self) -> list[Audience]:
        return [audience for audience in Audience if self.seen or audience.trusted_by(self.side)]

    def is_news(self, state: State) -> bool:
        return any(state.all(Holding)[self.hex].beliefs[audience] is not self.side for audience in self._learners())

    def apply(self, state: State) -> None:
        state.put(Holding(self.hex, state.all(Holding)[self.hex].beliefs | dict.fromkeys(self._learners(), self.side)))

    def tell(self, witness: Witness) -> Line | None:
        belief = witness.state.all(Holding)[self.hex].beliefs[witness.audience]
        if witness.in_common or witness.audience not in self._learners() or belief is self.side:
            return None
        text = f"The {self.side.label} holds {objective_name(witness.state, self.hex)}."
        return Line(text, "B12", self.side, Cue("notice", self.hex))


def claim(resolver: Resolver, unit: Unit) -> None:
    """Take the objective that the unit stands on, if there is one."""
    if unit.hex in resolver.state.all(Holding) and unit.on_map and not unit.is_decoy:
        claimed = Claimed(unit.hex, unit.side, unit.spotted or resolver.state.options.hidden is Hidden.OPEN)
        if claimed.is_news(resolver.state):
            resolver.emit(claimed)


class Claim(Step, tag="claim"):
    """Waits until the unit has met the mines and reaction fire of the hex that it entered."""

    unit: str

    def run(self, resolver: Resolver) -> None:
        claim(resolver, resolver.unit(self.unit))


def found(resolver: Resolver, unit: Unit) -> None:
    """A unit that is spotted on its side's objective shows who holds it."""
    holding = resolver.state.all(Holding).get(unit.hex)
    if holding and holding.holder is unit.side and not resolver.is_waiting(Claim(unit.id)):
        claim(resolver, unit)
