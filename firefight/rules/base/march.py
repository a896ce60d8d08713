"""B7: carrying out a move, one hex at a time."""

from __future__ import annotations

from msgspec import structs

from firefight.board import Direction, Hex
from firefight.engine import common
from firefight.engine.agenda import Step
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Ending, Leg, Route
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.state import State
from firefight.engine.units import Action, Unit
from firefight.engine.witness import Witness
from firefight.rules.base import spotting
from firefight.rules.base.going import can_move
from firefight.rules.base.objectives import Claim, Holding
from firefight.rules.base.overrun import Repulsed, clears_the_hex
from firefight.rules.base.reaction import OfferOpportunity, RestOfMove, stop_holding
from firefight.rules.base.results import upset
from firefight.rules.base.stacking import enemies_at
from firefight.rules.base.turn import activate, activation_topic


class Entered(Event, tag="entered"):
    unit: str
    hex: Hex
    cost: float

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        common.note(state, struck=())
        state.change(unit.id, hex=self.hex, spent=unit.spent + self.cost, entered_hex=True)
        for passenger in unit.passengers:
            state.change(passenger, hex=self.hex)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if witness.sees_step(unit.id, self.hex):
            cue = Cue("step", self.hex, unit.hex, unit.id)
            return Line(f"{unit.id} moves to {self.hex}.", "B7", unit.side, cue, topic=f"move {unit.id}")
        if witness.sees_blank(unit):
            text = f"A face-down {unit.side.label} counter moves to {self.hex}."
            return Line(text, "B7", unit.side, Cue("step", self.hex, unit.hex), topic=activation_topic(witness.state))
        return None


class StoppedShort(Event, tag="stopped_short"):
    unit: str
    hex: Hex

    def tell(self, witness: Witness) -> Line | None:
        if not witness.knows(self.unit):
            return None
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} stops short: {self.hex} is held.", "B7", side, Cue("notice", self.hex))


def set_off(resolver: Resolver, route: Route, *then: RestOfMove) -> None:
    activate(resolver, route.unit, Action.MOVED)
    upset(resolver, route.unit, "moved")
    resolver.do_next(Advance(route.unit, route.legs, route.face, route.ending), *then, EndMove(route.unit))


def stopped_crossing(resolver: Resolver, unit_id: str, leg: Leg) -> bool:
    rules = resolver.state.rules.using(Rule.stops_crossing)
    return any(rule.stops_crossing(resolver, resolver.unit(unit_id), leg) for rule in rules)


def enter(resolver: Resolver, step: Entered, leg: Leg) -> None:
    spotting.before_entering(resolver, resolver.unit(step.unit), leg.hex)
    resolver.emit(step)
    spotting.review_around(resolver, step.unit, leg.origin)
    for rule in resolver.state.rules.using(Rule.entered):
        rule.entered(resolver, resolver.unit(step.unit), leg)


def stopped_inside(resolver: Resolver, unit_id: str, leg: Leg) -> bool:
    rules = resolver.state.rules.using(Rule.stops_entering)
    return any(rule.stops_entering(resolver, resolver.unit(unit_id), leg) for rule in rules)


def _is_stuck(state: State, unit: Unit) -> bool:
    """Whether something other than an attack has halted it in the hex that it last entered."""
    return unit.entered_hex and not can_move(state, unit)


class Advance(RestOfMove, tag="advance"):
    unit: str
    legs: tuple[Leg, ...] = ()
    face: Direction | None = None
    ending: Ending | None = None

    def run(self, resolver: Resolver) -> None:
        if _is_stuck(resolver.state, resolver.unit(self.unit)):
            return
        if not self.legs:
            self._finish(resolver, self.face, self.ending)
            return
        leg = self.legs[0]
        enemies = enemies_at(resolver.state, resolver.unit(self.unit).side, leg.hex)
        if enemies and not (leg.overrun and all(enemy.is_team for enemy in enemies)):
            resolver.emit(StoppedShort(self.unit, leg.hex))
            self._finish(resolver, None, "halt" if self.ending == "halt" else None)
            return
        if stopped_crossing(resolver, self.unit, leg):
            return
        resolver.do_next(structs.replace(self, legs=self.legs[1:]))
        goes_on = self._overrun(resolver, leg) if enemies else self._enter_and_survive(resolver, leg)
        if goes_on:
            resolver.do_next(OfferOpportunity(self.unit, leg.origin))
        else:
            resolver.drop(RestOfMove)

    def _enter_and_survive(self, resolver: Resolver, leg: Leg) -> bool:
        self._enter(resolver, leg)
        return resolver.unit(self.unit).on_map and not stopped_inside(resolver, self.unit, leg)

    def _overrun(self, resolver: Resolver, leg: Leg) -> bool:
        # The counter stays put until the hex is won, so that enemies never share one.
        mined = stopped_inside(resolver, self.unit, leg)
        if not mined and clears_the_hex(resolver, resolver.unit(self.unit), leg):
            self._enter(resolver, leg)
            return True
        resolver.emit(Repulsed(self.unit, leg.cost))
        if not mined:
            resolver.do_next(OfferOpportunity(self.unit, leg.hex))
        return False

    def _enter(self, resolver: Resolver, leg: Leg) -> None:
        if leg.hex in resolver.state.all(Holding):
            resolver.do_next(Claim(self.unit))
        enter(resolver, Entered(self.unit, leg.hex, leg.cost), leg)

    def _finish(self, resolver: Resolver, face: Direction | None, ending: Ending | None) -> None:
        if not resolver.unit(self.unit).entered_hex:
            # It counts as having moved, so it may be spotted now, before any shot is asked for.
            spotting.review(resolver, self.unit)
            if not resolver.unit(self.unit).on_map:
                return
        # Last rule first: a vehicle turns (H4) before it unloads or leaves.
        for rule in reversed(resolver.state.rules.using(Rule.finish_move)):
            rule.finish_move(resolver, resolver.unit(self.unit), face, ending)


class EndMove(Step, tag="end_move"):
    unit: str

    def run(self, resolver: Resolver) -> None:
        if not resolver.unit(self.unit).entered_hex:
            spotting.review(resolver, self.unit)
        stop_holding(resolver)
        for rule in resolver.state.rules.using(Rule.moved):
            rule.moved(resolver, resolver.unit(self.unit))
