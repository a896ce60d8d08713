"""B12: points, and the end of the game."""

from __future__ import annotations

from typing import Literal

from msgspec import structs

from firefight.board import Direction
from firefight.engine.agenda import Step
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Line, Secrets
from firefight.engine.moves import Ending
from firefight.engine.position import Outcome, Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Edge, Exit, Scenario
from firefight.engine.state import State
from firefight.engine.units import PublicMarker, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import TURN, Audience, Phase, Side, Term, count_of, listed
from firefight.rules.base.conditions import ending_roll
from firefight.rules.base.edges import Due, LeftBy, counts_for, edge_of, hexes_of, leavers_by, open_exits
from firefight.rules.base.losses import losses_of
from firefight.rules.base.objectives import Holding, claim, objective_name

ENDING = Stream("ending", "the end of the battle")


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


class EndRolled(Event, tag="end_rolled"):
    die: int
    ends: bool

    def apply(self, state: State) -> None:
        pass

    def tell(self, witness: Witness) -> Line:
        state = witness.state
        roll = f"The battle ends after turn {state.turn} on {ending_roll(state.rules.victory)}"
        text = f"{roll}. The die shows {self.die}: {'it is over' if self.ends else 'play goes on'}."
        return Line(text, "B12", cue=Cue("die", number=self.die))


class GameEnded(Event, tag="game_ended"):
    outcome: Outcome

    def apply(self, state: State) -> None:
        state.phase, state.outcome = Phase.OVER, self.outcome
        state.question, state.waiting_steps, state.common = None, (), None

    def tell(self, witness: Witness) -> Line:
        return Line(describe_outcome(self.outcome), "B12", self.outcome.winner, heading=True)

    def is_final(self, secrets: Secrets) -> bool:
        return True


def describe_outcome(outcome: Outcome, winner: str = "", unit: str = " points") -> str:
    """``winner`` is what to call that side, and ``unit`` follows the higher score."""
    if outcome.by == "agreement":
        return "A draw, by agreement"
    most, least = sorted(outcome.points.values(), reverse=True)
    if outcome.winner is None:
        draw = f"A draw, {most} all" if most == least else f"A draw, {most} to {least}"
        return f"{draw}: {outcome.why}" if outcome.why else draw
    wins = f"{winner or f'The {outcome.winner.label}'} wins{f' ({outcome.level})' if outcome.level else ''}"
    if outcome.by == "concession":
        return f"{wins}: the {outcome.winner.enemy.label} concedes"
    if outcome.by != "points":
        return f"{wins}: {outcome.why}"
    return f"{wins}, {most}{unit} to {least}{f': {outcome.why}' if outcome.why else ''}"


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
        if unit.side is not side and unit.destroyed and (points := victory.points_for(unit.type_id, unit.type)):
            terms.append(Term("destroyed", points, "B12", f"Destroyed {unit.id} ({unit.type_name})"))
        elif unit.side is side and (left := unit.tag(LeftBy)) and not unit.is_decoy:
            terms.append(Term("exit", left.points, "B12", f"{unit.id} left by the {left.edge} edge"))
        elif unit.side is side and (free := unit.tag(FreeToLeave)):
            terms.append(Term("exit", free.points, "B12", f"{unit.id} is free to leave by the {free.edge} edge"))
    return terms + [term for rule in position.rules.using(Rule.points) for term in rule.points(position, side)]


def points(position: Position, side: Side) -> int:
    return int(sum(term.value for term in score(position, side)))


def lead(position: Position, side: Side) -> int:
    """Above 0 if the side would win were nothing more to happen."""
    victory = position.rules.victory
    margin = points(position, side) - points(position, side.enemy) - (min(victory.levels, default=1) - 1)
    must_exit = {way.side for way in victory.exits if way.required}
    if len(must_exit) == 1:
        return min(margin, 0) if side in must_exit else max(margin, 1)
    return margin


def _units_left(state: State, side: Side) -> list[Unit]:
    """Those on the map with their passengers, and those that will arrive in time."""

    def is_coming(unit: Unit) -> bool:
        due = state.units[unit.carrier or unit.id].tag(Due)
        return due is not None and due.turn <= state.rules.last_turn

    units = (unit for unit in state.units.values() if unit.side is side and not unit.is_decoy)
    return [unit for unit in units if (unit.in_play and not unit.off_map) or is_coming(unit)]


def _has_none_left(state: State, side: Side) -> bool:
    """A side that never had a unit, as in some drills, has lost nothing."""
    had_units = any(unit.side is side and not unit.is_decoy for unit in state.units.values())
    return had_units and not _units_left(state, side)


def _take_the_field(resolver: Resolver, side: Side) -> None:
    state = resolver.state
    if not (survivors := _units_left(state, side)):
        return
    exits = [way for way in _open_next_turn(state, side) if way.points > 0]
    leavers: dict[Exit, list[str]] = {}
    for unit in survivors:
        if (own := [way for way in exits if counts_for(way, unit)]) and not unit.mobility_kill:
            leavers.setdefault(max(own, key=lambda way: way.points), []).append(unit.id)
    for way, units in leavers.items():
        edge = edge_of(state.board, way, hexes_of(state.board, way)[0])
        resolver.emit(FieldTaken(side, tuple(units), edge, way.points))
    if any(holding.holder is not side for holding in state.all(Holding).values()):
        resolver.emit(FieldTaken(side))


def _open_next_turn(state: State, side: Side) -> list[Exit]:
    return [way for way in open_exits(state, side) if state.turn < way.last_turn(state.rules.last_turn)]


def _could_leave(state: State, way: Exit, last_turn: int) -> int:
    """As a turn ends: the units that have left by the exit, and those that still might."""
    last = way.last_turn(last_turn)

    def might(unit: Unit) -> bool:
        due = state.units[unit.carrier or unit.id].tag(Due)
        return counts_for(way, unit) and not unit.mobility_kill and (due is None or due.turn <= last)

    hopefuls = sum(map(might, _units_left(state, way.side))) if state.turn < last else 0
    return len(leavers_by(state, way)) + hopefuls


def _outright(state: State, winner: Side, by: Literal["exits", "break_off"], why: str) -> Outcome:
    levels = state.rules.victory.levels
    return Outcome(winner, _totals(state), by, levels[max(levels)] if levels else "", why)


def _totals(state: State) -> dict[Side, int]:
    return {side: points(state, side) for side in Side}


def _won_by_exits(state: State) -> Outcome | None:
    for way in state.rules.victory.exits:
        if way.wins_with and (gone := len(leavers_by(state, way))) >= way.wins_with:
            return _outright(state, way.side, "exits", f"it has exited {count_of(gone, 'unit')} by {way.title}")
    return None


def _is_racing(state: State, side: Side) -> bool:
    """Whether it may yet win by sudden death. It must then make the drive, even with no enemy left."""
    exits = _open_next_turn(state, side)
    return any(way.wins_with and _could_leave(state, way, state.rules.last_turn) >= way.wins_with for way in exits)


def _defeat(state: State, side: Side, last_turn: int) -> Outcome | None:
    """As a turn ends: the side's loss by breaking off, or by failing to exit."""
    if (losses := losses_of(state, side)) and losses.broken:
        why = f"the {side.label} breaks off, with {losses.lost} of {count_of(losses.units, 'unit')} lost"
        return _outright(state, side.enemy, "break_off", why)
    for way in state.rules.victory.exits:
        if way.side is side and way.required and way.wins_with and _could_leave(state, way, last_turn) < way.wins_with:
            if state.turn < way.last_turn(last_turn):
                why = f"the {side.label} has too few left to exit {way.wins_with} by {way.title}"
            else:
                why = f"the {side.label} exited {len(leavers_by(state, way))} of {way.wins_with} by {way.title} in time"
            return _outright(state, side.enemy, "exits", why)
    return None


def _on_points(state: State, why: str = "") -> Outcome:
    totals, levels = _totals(state), state.rules.victory.levels
    leader = max(Side, key=totals.__getitem__)
    margin, needed = totals[leader] - totals[leader.enemy], min(levels, default=1)
    if margin < needed:
        return Outcome(None, totals, why=why or (f"a win takes a lead of {needed}" if margin else ""))
    earned = [least for least in levels if least <= margin]
    return Outcome(leader, totals, level=levels[max(earned)] if earned else "", why=why)


def _after_turn(state: State, last_turn: int, fought_out: bool) -> Outcome | None:
    if won := _won_by_exits(state):
        return won
    defeats = [defeat for side in Side if (defeat := _defeat(state, side, last_turn))]
    if defeats:
        return defeats[0] if len(defeats) == 1 else _on_points(state, "both sides are beaten, so points decide")
    return _on_points(state) if fought_out or state.turn >= last_turn else None


def _die_ends_it(resolver: Resolver) -> bool:
    state = resolver.state
    if state.turn < state.rules.earliest_end:
        return False
    die = resolver.roll(ENDING)
    ends = die >= state.rules.victory.ends_on
    resolver.emit(EndRolled(die, ends))
    return ends


class CountExits(Step, tag="count_exits"):
    """Sudden death, as soon as a unit has left."""

    def run(self, resolver: Resolver) -> None:
        if outcome := _won_by_exits(resolver.state):
            resolver.drop(Step)
            resolver.emit(GameEnded(outcome))


class Victory(Rule):
    id = "B12"
    title = "Victory"
    streams = (ENDING,)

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
        gone = [side for side in Side if _has_none_left(state, side) and not _is_racing(state, side.enemy)]
        for side in gone:
            _take_the_field(resolver, side.enemy)
        outcome = _after_turn(state, state.rules.last_turn, fought_out=bool(gone))
        if not outcome and _die_ends_it(resolver):
            outcome = _after_turn(state, state.turn, fought_out=False)
            assert outcome
            outcome = structs.replace(outcome, why=outcome.why or "the die ends the battle")
        if outcome:
            resolver.emit(GameEnded(outcome))

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        if ending == "exit" and any(way.wins_with for way in resolver.state.rules.victory.exits):
            resolver.do_next(CountExits())
