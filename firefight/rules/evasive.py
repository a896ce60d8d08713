"""H3: evasive manoeuvre.

At the start of the movement phase each side declares which tanks and APCs evade, until the start of the next one. An
evading vehicle has 1 MP less, and direct and opportunity fire at it shifts -2. The price is no road or trail rate, no
overrun, no shot from a short halt or on the move, and no mounted combat.

Ruling: the side going first declares first. A vehicle that fired this turn, is suppressed or is immobile cannot
declare. One that declares takes no reaction fire, and loses the marker at the end of the phase if it has not entered
a hex, or at once if it is immobilised. In blind play a side may put off declaring until its first activation.
A ruleset can switch off each of these limits.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from msgspec import structs

from firefight.engine.agenda import Question, Step
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Card, Note, Row, signed
from firefight.engine.events import Event, Line
from firefight.engine.moves import Going, Leg, Route
from firefight.engine.offers import Offer, Wording
from firefight.engine.orders import Order, Words, asked
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden, Scenario, UnitPlan
from firefight.engine.settings import Numbers
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.tables import Points, Shift, UnitClass
from firefight.engine.units import Action, Remark, Tag, Unit, Upset
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side, Term, listed
from firefight.rules.base.going import require_free_to_move
from firefight.rules.base.reaction import REACTIONS


class EvasiveNumbers(Numbers):
    key = "evasive"
    shift: Shift = -2
    points_lost: Points = 1
    must_move: bool = True
    must_be_mobile: bool = True
    reaction_fire: bool = False
    after_firing: bool = False

    @property
    def marker(self) -> Evading:
        return Evading(may_stay=not self.must_move, outlasts_damage=not self.must_be_mobile)

    @property
    def price(self) -> str:
        reaction = "" if self.reaction_fire else "reaction fire, "
        return f"No road or trail rate, overrun, {reaction}mounted combat or shot after moving."


class Evading(Tag, tag="evading"):
    rule = "H3"
    public = True
    sways_prices = True
    may_stay: bool = False
    outlasts_damage: bool = False

    @property
    def status(self) -> str:
        return "evasive"

    def ended_by(self, upset: Upset, unit: Unit) -> Event | None:
        return EvasionHalted(unit.id) if upset == "immobilised" and not self.outlasts_damage else None

    def lost_by_staying(self, unit: Unit) -> str | None:
        return None if self.may_stay else f"{unit.id} was declared as evading, and loses that unless it enters a hex."

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(f"Evading: shots at it are {signed(EvasiveNumbers.of(position).shift)}", "H3", "EVADING", "Ev")


class EvasionDeclared(Event, tag="evasion_declared"):
    side: Side
    units: tuple[str, ...] = ()

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.tag(unit, EvasiveNumbers.of(state).marker)

    def tell(self, witness: Witness) -> Line:
        if known := [unit for unit in self.units if witness.knows(unit)]:
            return Line(f"{listed(known)} will evade.", "H3", self.side)
        if witness.in_common:
            return Line(f"The {self.side.label} has said which vehicles evade, if any.", "H3", self.side, routine=True)
        whose = self.side.label if witness.sees_counters_of(self.side) else f"spotted {self.side.label}"
        return Line(f"No {whose} vehicle evades.", "H3", self.side, routine=True)


class EvasionEnded(Event, tag="evasion_ended"):
    units: tuple[str, ...]
    kept_still: bool = False

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.untag(unit, Evading)

    def tell(self, witness: Witness) -> Line | None:
        known = [unit for unit in self.units if witness.knows(unit) and witness.state.units[unit].on_map]
        if not (known and self.kept_still):
            return None
        return Line(f"{listed(known)} entered no hex, so evading gives nothing.", "H3")


class EvasionHalted(Event, tag="evasion_halted"):
    unit: str

    def apply(self, state: State) -> None:
        state.untag(self.unit, Evading)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} is immobilised, and stops evading.", "H3", side) if witness.knows(self.unit) else None


class DeclareEvasion(Question, tag="declare_evasion"):
    rule = "H3"
    routine = True
    can_wait = True

    @property
    def prompt(self) -> str:
        return "say which vehicles evade, or pass"

    def wording(self, view: View) -> Wording:
        numbers = EvasiveNumbers.of(view)
        rows = [
            Row("Fire at it", signed(numbers.shift), "H3"),
            Row("Movement points", f"−{numbers.points_lost:g}", "H3"),
        ]
        price = f"{numbers.price} It must enter a hex." if numbers.must_move else numbers.price
        card = Card("Evasive manoeuvre", "Lasts through the next fire phase", rows, notes=[Note(price)])
        hint = "Click the tanks and APCs that will evade, if any (or Tab and Enter), then declare."
        if view.sees_counters_of(self.side) and not any(_can_evade(view, unit) for unit in view.counters(self.side)):
            hint = "None of your units can evade."
            if view.options.hidden in (Hidden.FACE_DOWN, Hidden.BLIND):
                hint += " You are asked so that the enemy cannot tell."
        return Wording("to declare evasion", hint, "Nobody evades", card)

    def decline(self, resolver: Resolver) -> None:
        resolver.emit(EvasionDeclared(self.side))


def require_able_to_evade(position: Position, unit: Unit) -> None:
    numbers = EvasiveNumbers.of(position)
    if unit.type.kind not in (UnitClass.TANK, UnitClass.APC):
        raise Refused("H3", f"Only tanks and APCs evade, and {unit.id} is neither.")
    if unit.action is Action.FIRED and not numbers.after_firing:
        raise Refused("H3", f"{unit.id} has fired this turn, so it cannot evade.")
    if not numbers.must_be_mobile:
        return
    if unit.suppressed or unit.mobility_kill:
        raise Refused("H3", f"{unit.id} is {'immobile' if unit.mobility_kill else 'suppressed'}, so it cannot evade.")
    require_free_to_move(position, unit)


def _can_evade(position: Position, unit: Unit) -> bool:
    try:
        require_able_to_evade(position, unit)
    except Refused:
        return False
    return True


class Evade(Order[Side]):
    usage = "evade UNIT..."
    offer = Offer("Evade", "e", "units", confirm="Declare", badge="EVADE")
    answers = DeclareEvasion
    secret = False
    units: tuple[str, ...]

    def __str__(self) -> str:
        return f"evade {' '.join(self.units)}"

    @property
    def actor(self) -> str:
        return self.units[0]

    @classmethod
    def parse(cls, words: Words) -> Self:
        units = [words.name()]
        while words:
            units.append(words.name())
        return cls(tuple(dict.fromkeys(units)))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        """Each vehicle alone, and all together. Any other choice of them may be given too."""
        if isinstance(view.question, DeclareEvasion):
            able = [unit.id for unit in view.counters(view.question.side) if cls((unit.id,)).allowed(view)]
            yield from (cls((unit,)) for unit in able)
            if len(able) > 1:
                yield cls(tuple(able))

    def check(self, view: View) -> Side:
        view.rules.require(EvasiveManoeuvre)
        side = asked(view, DeclareEvasion, "H3").side
        for unit in self.units:
            require_able_to_evade(view, view.own_unit(unit))
        return side

    def resolve(self, resolver: Resolver, preview: Side) -> None:
        resolver.emit(EvasionDeclared(preview, self.units))


class EvasiveManoeuvre(Rule):
    id = "H3"
    title = "Evasive manoeuvre"
    summary = "A tank or APC gives up speed, roads and firing on the move to be harder to hit."
    option = "evasive"
    numbers = EvasiveNumbers
    orders = (Evade,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = EvasiveNumbers.of(scenario)
        who = "Tanks and APCs" if numbers.after_firing else "Tanks and APCs that have not fired"
        reminder = (
            f"{who} declare as the movement phase starts, until the next one: "
            f"{numbers.points_lost:g} MP less, and shots at them {signed(numbers.shift)}. {numbers.price}"
        )
        lapses = {"enter no hex": numbers.must_move, "are immobilised": numbers.must_be_mobile}
        if causes := [cause for cause, holds in lapses.items() if holds]:
            reminder += f" It lapses if they {listed(causes, 'or')}."
        vehicles = scenario.count(UnitClass.TANK, UnitClass.APC)
        return Aid(
            reminder,
            (Chit("EVADE", f"shots {signed(numbers.shift)}", vehicles, "warning"),),
            shifts=(("Target evading", numbers.shift),),
        )

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            return (
                structs.replace(plan, status=(*plan.status, "evasive")) if state.units[plan.id].tag(Evading) else plan
            )

        return scenario.with_units(as_it_stands)

    def prepare(self, state: State, scenario: Scenario) -> None:
        numbers = EvasiveNumbers.of(scenario)
        for _, _, plan in scenario.unit_plans():
            if "evasive" in plan.status and not (numbers.must_be_mobile and state.units[plan.id].immobile):
                state.tag(plan.id, numbers.marker)

    def phase_began(self, resolver: Resolver) -> list[Step]:
        state = resolver.state
        if not (state.phase is Phase.MOVEMENT and state.first):
            return []
        if units := _evaders(state):
            resolver.emit(EvasionEnded(tuple(unit.id for unit in units)))
        return [DeclareEvasion(state.first), DeclareEvasion(state.first.enemy)]

    def phase_ended(self, resolver: Resolver) -> None:
        state = resolver.state
        if not (state.phase is Phase.MOVEMENT and EvasiveNumbers.of(state).must_move):
            return
        if still := [unit.id for unit in _evaders(state) if not unit.entered_hex]:
            resolver.emit(EvasionEnded(tuple(still), kept_still=True))

    def allowance(self, position: Position, unit: Unit) -> Iterator[Term]:
        if unit.tag(Evading):
            yield Term("evasive", -EvasiveNumbers.of(position).points_lost, "H3", "Evading")

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if going.road and unit.tag(Evading):
            going.road = None

    def check_route(self, position: Position, unit: Unit, route: Route) -> None:
        if unit.tag(Evading):
            if any(leg.overrun for leg in route.legs):
                raise Refused("H3", f"{unit.id} is evading, so it cannot overrun.")
            if route.ending == "halt":
                raise Refused("H3", f"{unit.id} is evading, so it cannot fire from a short halt or on the move.")

    def check_shot(self, position: Position, shot: Shot) -> None:
        firer = shot.firer
        if shot.kind in REACTIONS and firer.tag(Evading) and not EvasiveNumbers.of(position).reaction_fire:
            raise Refused("H3", f"{firer.id} is evading, so it takes no reaction fire.")
        if firer.carrier and position.units[firer.carrier].tag(Evading):
            raise Refused("H3", f"{firer.carrier} is evading, so {firer.id} cannot fire from aboard it.")

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.target and shot.target.tag(Evading):
            yield Term("evasive", EvasiveNumbers.of(position).shift, "H3", "Target is evading")


def _evaders(position: Position) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.tag(Evading)]
