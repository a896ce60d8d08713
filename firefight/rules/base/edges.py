"""B12: reinforcements that arrive, and units that leave by a named edge."""

from collections.abc import Iterator
from typing import get_args

from msgspec import structs

from firefight.board import Board, Direction, Hex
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

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.change(unit.id, spent=unit.spent + self.cost)
        for leaver in (unit.id, *unit.passengers):
            state.change(leaver, presence=Presence.EXITED)
            state.tag(leaver, LeftBy(self.edge, self.points))

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not (witness.knows(unit.id) or witness.sees_blank(unit)):
            return None
        name = unit.id if witness.knows(unit.id) else "A face-down counter"
        return Line(f"{name} leaves by the {self.edge} edge.", "B12", unit.side, Cue("notice", unit.hex))


def on_edge(board: Board, hex: Hex, edge: Edge) -> bool:
    return {
        "north": hex.row == 1,
        "south": hex.row == board.rows,
        "west": hex.column == 1,
        "east": hex.column == board.columns,
    }[edge]


def exit_from(position: Position, side: Side, hex: Hex) -> Exit | None:
    exits = position.rules.victory.exits
    return next((way for way in exits if way.side is side and on_edge(position.board, hex, way.edge)), None)


def _nearest_room(state: State, unit: Unit) -> Hex | None:
    """The unit's own entry hex, or the nearest with room that it could move to from there, on an edge if it can."""

    def has_room(hex: Hex) -> bool:
        stack = state.counters_at(hex)
        return len(stack) < state.tables.stacking and all(other.side is unit.side for other in stack)

    def rank(hex: Hex) -> tuple[int, bool, Hex]:
        return hex.distance(unit.hex), not any(on_edge(state.board, hex, edge) for edge in get_args(Edge)), hex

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

    def check_route(self, position: Position, unit: Unit, route: Route) -> Iterator[Term]:
        if route.ending == "exit":
            end = route.legs[-1].hex if route.legs else unit.hex
            if not exit_from(position, unit.side, end):
                raise Refused("B12", f"{end} is not on an edge that the {unit.side.label} may leave by.")
            yield Term("exit", EdgeNumbers.of(position).exit_cost, "B12", "Leaving the map")

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        if ending == "exit" and (way := exit_from(resolver.state, unit.side, unit.hex)):
            resolver.emit(Exited(unit.id, way.edge, way.points, EdgeNumbers.of(resolver.state).exit_cost))
            spotting.review_around(resolver, unit.id, unit.hex)
