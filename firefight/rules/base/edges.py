"""B12: reinforcements that arrive, and units that leave by an exit."""

from collections.abc import Iterator
from typing import get_args

from msgspec import structs

from firefight.board import Board, Direction, Hex
from firefight.engine import common
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Ending, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Edge, Exit, Scenario
from firefight.engine.settings import Numbers
from firefight.engine.state import State
from firefight.engine.tables import Points
from firefight.engine.units import Presence, Tag, Unit
from firefight.engine.view import view_of
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase, Refused, Side, Term
from firefight.rules.base import spotting
from firefight.rules.base.routes import ways


class EdgeNumbers(Numbers):
    key = "edges"
    exit_cost: Points = 1


class Due(Tag, tag="due"):
    turn: int


class LeftBy(Tag, tag="left_by"):
    public = True
    edge: Edge
    points: int
    turn: int = 0


class Arrived(Event, tag="arrived"):
    unit: str
    hex: Hex

    def apply(self, state: State) -> None:
        state.untag(self.unit, Due)
        state.change(self.unit, presence=Presence.ON_MAP, hex=self.hex, moved_on=state.turn)
        for team in state.units[self.unit].passengers:
            state.change(team, presence=Presence.ABOARD, hex=self.hex)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not witness.owns(unit.id):
            return None
        return Line(f"{unit.id} ({unit.type_name}) arrives in {self.hex}.", "B12", unit.side, Cue("notice", self.hex))


class Exited(Event, tag="exited"):
    unit: str
    edge: Edge
    points: int
    cost: float
    passenger_points: dict[str, int] = {}
    """For those that do not score as their carrier does."""

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        common.note_going(state, unit.id)
        state.change(unit.id, spent=unit.spent + self.cost)
        for leaver in (unit.id, *unit.passengers):
            state.change(leaver, presence=Presence.EXITED)
            state.tag(leaver, LeftBy(self.edge, self.passenger_points.get(leaver, self.points), state.turn))

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not (witness.knows(unit.id) or witness.sees_blank(unit)):
            return None
        known = witness.knows(unit.id)
        way = exit_for(witness.state, unit, unit.hex) if known else None
        place = way.name if way and way.name else f"the {self.edge} edge"
        text = f"{unit.id if known else 'A face-down counter'} leaves by {place}."
        if witness.owns(unit.id):
            text += "".join(self._tallies(witness.state, unit))
        return Line(text, "B12", unit.side, Cue("notice", unit.hex))

    def _tallies(self, state: State, unit: Unit) -> Iterator[str]:
        for way in open_exits(state, unit.side):
            leaving = sum(counts_for(way, leaver) for leaver in _with_passengers(state, unit))
            if way.wins_with and leaving and covers(state.board, way, unit.hex):
                yield f" That makes {len(leavers_by(state, way)) + leaving} of the {way.wins_with} to win."


def on_edge(board: Board, hex: Hex, edge: Edge) -> bool:
    return {
        "north": hex.row == 1,
        "south": hex.row == board.rows,
        "west": hex.column == 1,
        "east": hex.column == board.columns,
    }[edge]


def edges_at(board: Board, hex: Hex) -> list[Edge]:
    return [edge for edge in get_args(Edge) if on_edge(board, hex, edge)]


def covers(board: Board, way: Exit, hex: Hex) -> bool:
    return hex in way.hexes if way.hexes else way.edge in edges_at(board, hex)


def hexes_of(board: Board, way: Exit) -> tuple[Hex, ...]:
    """Of a whole edge, the impassable hexes are left out, unless it has no others."""
    if way.hexes:
        return way.hexes
    if way.edge in ("north", "south"):
        edge = [Hex.at(column, 1 if way.edge == "north" else board.rows) for column in range(1, board.columns + 1)]
    else:
        edge = [Hex.at(1 if way.edge == "west" else board.columns, row) for row in range(1, board.rows + 1)]
    return tuple([hex for hex in edge if hex not in board.impassable or hex in board.way_hexes] or edge)


def edge_of(board: Board, way: Exit, hex: Hex) -> Edge:
    """The edge that a unit crosses when it leaves from that hex of the exit."""
    return way.edge or edges_at(board, hex)[0]


def open_exits(position: Position, side: Side) -> list[Exit]:
    rules = position.rules
    return [way for way in rules.victory.exits if way.side is side and position.turn <= way.last_turn(rules.last_turn)]


def exit_for(position: Position, unit: Unit, hex: Hex) -> Exit | None:
    """The first exit there that is open to the unit and scores, or else the first that is open to it."""
    there = [way for way in open_exits(position, unit.side) if covers(position.board, way, hex)]
    there = [way for way in there if way.admits(unit.type_id, unit.type)]
    return min(there, key=lambda way: bool(way.wins_with and not way.points), default=None)


def leavers_by(position: Position, way: Exit) -> list[Unit]:
    """The units that have left by an exit in time, and count towards its ``wins_with``."""

    def in_time(unit: Unit) -> bool:
        left = unit.tag(LeftBy)
        return left is None or left.turn <= way.last_turn(position.rules.last_turn)

    gone = [unit for unit in position.units.values() if unit.presence is Presence.EXITED]
    return [unit for unit in gone if counts_for(way, unit) and covers(position.board, way, unit.hex) and in_time(unit)]


def counts_for(way: Exit, unit: Unit) -> bool:
    return unit.side is way.side and not unit.is_decoy and way.admits(unit.type_id, unit.type)


def _with_passengers(position: Position, unit: Unit) -> list[Unit]:
    return [unit, *(position.units[team] for team in unit.passengers)]


def _require_exit(position: Position, unit: Unit, hex: Hex) -> None:
    """A carrier may also use an exit that is meant for its passengers."""
    if any(exit_for(position, leaver, hex) for leaver in _with_passengers(position, unit)):
        return
    own = [way for way in position.rules.victory.exits if way.side is unit.side]
    there = [way for way in own if covers(position.board, way, hex)]
    if not there:
        where = "at an exit" if any(way.hexes for way in own) else "on an edge"
        raise Refused("B12", f"{hex} is not {where} that the {unit.side.label} may leave by.")
    if way := next((way for way in there if way.admits(unit.type_id, unit.type)), None):
        raise Refused("B12", f"The exit by {way.title} closed after turn {way.by_turn}.")
    raise Refused("B12", f"The exit by {there[0].title} is only for: {', '.join(there[0].only)}.")


def _leave(resolver: Resolver, unit: Unit) -> None:
    state = resolver.state
    exits = {leaver.id: exit_for(state, leaver, unit.hex) for leaver in _with_passengers(state, unit)}
    # Not the unit's own exit, whose edge might give away the type of a face-down counter in a corner.
    first = next((way for way in open_exits(state, unit.side) if covers(state.board, way, unit.hex)), None)
    if first and any(exits.values()):
        points = {name: way.points if way else 0 for name, way in exits.items()}
        others = {name: score for name, score in points.items() if score != points[unit.id]}
        edge, cost = edge_of(state.board, first, unit.hex), EdgeNumbers.of(state).exit_cost
        resolver.emit(Exited(unit.id, edge, points[unit.id], cost, others))
        spotting.review_around(resolver, unit.id, unit.hex)


def _nearest_room(state: State, unit: Unit) -> Hex | None:
    """The unit's own entry hex, or the nearest with room that it could move to from there, on an edge if it can."""

    def has_room(hex: Hex) -> bool:
        stack = state.counters_at(hex)
        return len(stack) < state.tables.stacking and all(other.side is unit.side for other in stack)

    def rank(hex: Hex) -> tuple[int, bool, Hex]:
        return hex.distance(unit.hex), not edges_at(state.board, hex), hex

    if has_room(unit.hex):
        return unit.hex
    reach = ways(view_of(state, Audience.UMPIRE), structs.replace(unit, facing=None))
    return next(filter(has_room, sorted(reach, key=rank)), None)


class Edges(Rule):
    id = "B12"
    title = "Reinforcements and exits"
    numbers = EdgeNumbers

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if plan.arrives:
                state.tag(plan.id, Due(plan.arrives))
                for waiting in (plan.id, *state.units[plan.id].passengers):
                    state.change(waiting, presence=Presence.WAITING)

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is Phase.MOVEMENT:
            for unit in list(state.units.values()):
                if (due := unit.tag(Due)) and due.turn <= state.turn and (hex := _nearest_room(state, unit)):
                    resolver.emit(Arrived(unit.id, hex))

    def check_route(self, position: Position, unit: Unit, route: Route) -> list[Term]:
        if route.ending != "exit":
            return []
        _require_exit(position, unit, route.legs[-1].hex if route.legs else unit.hex)
        return [Term("exit", EdgeNumbers.of(position).exit_cost, "B12", "Leaving the map")]

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        if ending == "exit":
            _leave(resolver, unit)
