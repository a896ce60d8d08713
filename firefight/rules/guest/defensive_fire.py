"""G1: defensive fire, from FireForce.

A motivated unit may go on overwatch. It cannot move that turn. It may fire as usual, and once more at a moving enemy.

Ruling: it is declared in the fire phase and is no activation. Motivation is a quality check, which a suppressed unit
cannot make. Pass or fail, the unit stays put.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import ClassVar, Self

from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.events import Event, Line
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, asked
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Action, Remark, Tag, Unit, Upset
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused
from firefight.rules.base.results import require_able_to_fire
from firefight.rules.base.turn import FireTurn
from firefight.rules.guest.firefights.teams import is_suppressed
from firefight.rules.guest.quality import (
    QUALITY,
    Quality,
    QualityNumbers,
    chance_to_pass,
    check_reminder,
    is_resolute,
    passes,
    troops,
)

_BARGAIN = Note(
    "Pass or fail, it cannot move this turn. If it passes, it may fire as usual and once more at a moving enemy.",
    rule="G1",
)


class StandingTo(Tag, tag="standing_to"):
    """The unit has tried to go on overwatch. ``spare`` is its extra shot."""

    rule = "G1"
    spare: bool

    @property
    def gives_spare_shot(self) -> bool:
        return self.spare

    def ended_by(self, upset: Upset, unit: Unit) -> Event | None:
        return SpareShotTaken(unit.id) if upset == "lost its shot" and unit.has_spare_shot else None

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        if self.spare:
            yield Remark("On overwatch: stays put, with an extra shot at a mover", "G1", "WATCH")
        else:
            yield Remark("Stays put this turn, with no extra shot", "G1", "STAYS")


class StoodTo(Event, tag="stood_to"):
    unit: str
    motivated: bool

    def apply(self, state: State) -> None:
        state.tag(self.unit, StandingTo(self.motivated))

    def tell(self, witness: Witness) -> Line | None:
        outcome = "is on overwatch" if self.motivated else "gains no extra shot, and still stays put"
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} {outcome}.", "G1", side) if witness.owns(self.unit) else None


class SpareShotTaken(Event, tag="spare_shot_taken"):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, StandingTo(spare=False))

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} takes its extra shot.", "G1", side) if witness.knows(self.unit) else None


class StoodDown(Event, tag="stood_down"):
    units: tuple[str, ...]

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.untag(unit, StandingTo)


def _chance(view: View, sides: int | None) -> str:
    return percent(chance_to_pass(view, sides) if sides else 1)


class GoOnOverwatch(Order[int | None]):
    usage = "overwatch UNIT"
    free = True
    offer: ClassVar[Offer] = Offer(
        "Overwatch…",
        "g",
        "units",
        "Click the units that will keep watch (or Tab and Enter), then roll for them. Esc goes back.",
        confirm="Roll",
        badge="WATCH",
        routine=True,
    )
    answers = FireTurn
    secret = False
    unit: str

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if DefensiveFire in view.rules and isinstance(view.question, FireTurn):
            yield from (cls(unit.id) for unit in view.all_counters(view.question.side))

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        if subject is None:
            yield cls.offer._replace(choices=cls.able_units(view), card=Card("Overwatch", notes=[_BARGAIN]))
        elif cls(subject).allowed(view):
            yield Offer(f"Overwatch {_chance(view, cls(subject).check(view))}", cls.offer.key)
        else:
            yield Offer("Overwatch", cls.offer.key)

    def check(self, view: View) -> int | None:
        """The sides of the die that it will roll, if it must."""
        view.rules.require(DefensiveFire)
        asked(view, FireTurn, "G1")
        unit = view.own_unit(self.unit)
        if not unit.type.weapons:
            raise Refused("G1", f"{unit.id} has no weapons to keep watch with.")
        require_able_to_fire(unit)
        if unit.carrier:
            raise Refused("G1", f"{unit.id} is aboard {unit.carrier}, and passengers cannot go on overwatch.")
        if unit.tag(StandingTo):
            raise Refused("G1", f"{unit.id} has already tried to go on overwatch this turn.")
        if is_suppressed(unit):
            raise Refused("G1", f"{unit.id} is suppressed, so it is never motivated.")
        if unit.action not in (None, Action.FIRED):
            raise Refused("G1", f"{unit.id} has moved this turn, so it cannot go on overwatch.")
        return None if is_resolute(unit) else troops(unit).quality

    def sketch(self, view: View, preview: int | None) -> Sketch:
        chance = _chance(view, preview)
        needs = f"{QualityNumbers.of(view).needs}+ on a d{preview}" if preview else "no roll"
        row = Row(f"{self.unit} needs {needs}", chance)
        return Sketch(Card("Overwatch", rows=[row], notes=[_BARGAIN]), caption=chance)

    def resolve(self, resolver: Resolver, preview: int | None) -> None:
        unit = resolver.unit(self.unit)
        motivated = not preview or passes(resolver, unit, "G1", "checks its motivation", preview, secret=True)
        resolver.emit(StoodTo(unit.id, motivated))


class DefensiveFire(Guest):
    id = "G1"
    title = "Defensive fire"
    summary = "A unit that gives up its move, and passes a check, may fire once more at a moving enemy."
    source = Source.FIREFORCE
    option = "defensive_fire"
    requires = (Quality,)
    settings = (QUALITY,)
    orders = (GoOnOverwatch,)

    def aid(self, scenario: Scenario) -> Aid:
        reminder = (
            "In the fire phase, an unsuppressed unit may give up its move and make a check. "
            f"{check_reminder(scenario)} If it passes, it may fire as usual and once more at a moving enemy."
        )
        copies = ceil(scenario.count(*UnitClass) / 2)
        return Aid(reminder, (Chit("WATCH", "extra shot", copies), Chit("STAYS", "no move", copies)))

    def check_move(self, position: Position, unit: Unit) -> None:
        if unit.tag(StandingTo):
            raise Refused("G1", f"{unit.id} was told to go on overwatch, so it stays put this turn.")

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        firer = resolver.unit(odds.by)
        has_spare = firer.action is Action.FIRED and firer.tag(StandingTo) == StandingTo(spare=True)
        if odds.kind is AttackKind.OPPORTUNITY and has_spare:
            resolver.emit(SpareShotTaken(odds.by))

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is Phase.RECOVERY and (units := [u.id for u in state.units.values() if u.tag(StandingTo)]):
            resolver.emit(StoodDown(tuple(units)))
