"""B12: points, and the end of the game."""

from __future__ import annotations

from firefight.engine.events import Event, Line, Secrets
from firefight.engine.position import Outcome, Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Edge, Scenario
from firefight.engine.state import State
from firefight.engine.units import PublicMarker, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import TURN, Audience, Phase, Side, Term, count_of, listed
from firefight.rules.base.edges import Due, LeftBy
from firefight.rules.base.objectives import Holding, claim, objective_name


class Earned(PublicMarker, tag="earned"):
    """Points that a side starts with."""

    side: Side
    points: int

    @property
    def key(self) -> str:
        return self.side


class FreeToLeave(Tag, tag="free_to_leave"):
    """No enemy is left to stop the unit, so it scores as if it had left."""

    public = True
    edge: Edge
    points: int


class FieldTaken(Event, tag="field_taken"):
    """``leavers`` each score ``points``."""

    side: Side
    leavers: tuple[str, ...] = ()
    edge: Edge | None = None
    points: int = 0

    def apply(self, state: State) -> None:
        for holding in state.all(Holding).values():
            state.put(Holding(holding.hex, dict.fromkeys(Audience, self.side)))
        if self.edge:
            for unit in self.leavers:
                state.tag(unit, FreeToLeave(self.edge, self.points))

    def tell(self, witness: Witness) -> Line:
        gains = ["takes every objective"] if witness.state.all(Holding) else []
        if self.leavers:
            gains.append(f"scores the {self.edge} exit for {count_of(len(self.leavers), 'unit')}")
        text = f"The {self.side.enemy.label} has no unit left, so the {self.side.label} {listed(gains)}."
        return Line(text, "B12", self.side)


class GameEnded(Event, tag="game_ended"):
    outcome: Outcome

    def apply(self, state: State) -> None:
        state.phase, state.outcome = Phase.OVER, self.outcome
        state.question, state.waiting_steps = None, ()

    def tell(self, witness: Witness) -> Line:
        return Line(describe_outcome(self.outcome), "B12", self.outcome.winner, heading=True)

    def is_final(self, secrets: Secrets) -> bool:
        return True


def describe_outcome(outcome: Outcome) -> str:
    if outcome.by == "agreement":
        return "A draw, by agreement"
    if outcome.winner and outcome.by == "concession":
        return f"The {outcome.winner.label} wins: the {outcome.winner.enemy.label} concedes"
    most, least = sorted(outcome.points.values(), reverse=True)
    return f"The {outcome.winner.label} wins, {most} points to {least}" if outcome.winner else f"A draw, {most} all"


def score(position: Position, side: Side) -> list[Term]:
    """The side's points so far, item by item. From a view, only those known there."""
    victory = position.rules.victory
    terms = [
        Term("objective", objective.points, "B12", f"Holds {objective_name(position, objective.hex)}")
        for objective in victory.objectives
        if position.all(Holding)[objective.hex].holder is side
    ]
    if earned := position.all(Earned).get(side):
        terms.append(Term("earned", earned.points, "B12", "Earned before this position"))
    for unit in position.units.values():
        if unit.side is not side and unit.destroyed and (points := victory.destroyed.get(unit.type.kind)):
            terms.append(Term("destroyed", points, "B12", f"Destroyed {unit.id} ({unit.type_name})"))
        elif unit.side is side and (left := unit.tag(LeftBy)) and not unit.is_decoy:
            terms.append(Term("exit", left.points, "B12", f"{unit.id} left by the {left.edge} edge"))
        elif unit.side is side and (free := unit.tag(FreeToLeave)):
            terms.append(Term("exit", free.points, "B12", f"{unit.id} is free to leave by the {free.edge} edge"))
    return terms


def points(position: Position, side: Side) -> int:
    return int(sum(term.value for term in score(position, side)))


def _units_left(state: State, side: Side) -> list[Unit]:
    """Those in play, and those that will arrive in time."""

    def is_coming(unit: Unit) -> bool:
        due = state.units[unit.carrier or unit.id].tag(Due)
        return due is not None and due.turn <= state.rules.last_turn

    units = (unit for unit in state.units.values() if unit.side is side and not unit.is_decoy)
    return [unit for unit in units if unit.in_play or is_coming(unit)]


def _has_none_left(state: State, side: Side) -> bool:
    """A side that never had a unit, as in some drills, has lost nothing."""
    had_units = any(unit.side is side and not unit.is_decoy for unit in state.units.values())
    return had_units and not _units_left(state, side)


def _take_the_field(resolver: Resolver, side: Side) -> None:
    state = resolver.state
    if not (survivors := _units_left(state, side)):
        return
    exits = [way for way in state.rules.victory.exits if way.side is side and way.points > 0]
    leavers = tuple(unit.id for unit in survivors if not unit.mobility_kill)
    if exits and leavers and state.turn < state.rules.last_turn:
        best = max(exits, key=lambda way: way.points)
        resolver.emit(FieldTaken(side, leavers, best.edge, best.points))
    elif any(holding.holder is not side for holding in state.all(Holding).values()):
        resolver.emit(FieldTaken(side))


class Victory(Rule):
    id = "B12"
    title = "Victory"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for objective in scenario.victory.objectives:
            state.put(Holding(objective.hex, dict.fromkeys(Audience, objective.held_by)))
        for side in Side:
            if earned := scenario.force(side).points:
                state.put(Earned(side, earned))

    def phase_began(self, resolver: Resolver) -> None:
        if resolver.state.phase is not Phase.SETUP:
            for unit in resolver.state.counters():
                claim(resolver, unit)

    def phase_ended(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is not TURN[-1]:
            return
        gone = [side for side in Side if _has_none_left(state, side)]
        for side in gone:
            _take_the_field(resolver, side.enemy)
        if gone or state.turn >= state.rules.last_turn:
            totals = {side: points(state, side) for side in Side}
            winner = next((side for side in Side if totals[side] > totals[side.enemy]), None)
            resolver.emit(GameEnded(Outcome(winner, totals)))
