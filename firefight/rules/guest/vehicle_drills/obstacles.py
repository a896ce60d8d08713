"""G5: walls, mounds and bogging.

A wall takes a quality check, one die higher if it is low and one lower if it is a compound's, and a mound a plain one,
each for 1 MP more. A failed try makes next turn's one die higher. A dozer needs no check, and neither is tried once
half the MP is spent. Walls need a bog check, and streams one going in and one coming out.

Ruling: a bog check is a quality check. A bogged vehicle stops, and checks again as the next movement phase begins.
Foot is not hindered, and a road or trail passes through a gate or a ford. So do G13's gates and breaches.
"""

from collections.abc import Iterator

from firefight.board import Board, Hexside, Obstacle
from firefight.engine.events import Event, Line
from firefight.engine.moves import Going, Leg, Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Term
from firefight.rules.base.results import upset
from firefight.rules.guest.quality import chance_to_pass, passes, shifted, troops
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers
from firefight.rules.guest.vehicle_drills.walls import HEXSIDES, is_made_up, name_of, obstacle_at

DOZER = Setting(UnitPlan, "dozer", bool, False, "Dozer blade", who="vehicle")


class Dozer(Tag, tag="dozer"):
    rule = "G5"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Dozer blade", "G5")


class Ramming(Tag, tag="ramming"):
    """Failed tries at one hexside in turns running, the last of them in ``turn``."""

    rule = "G5"
    hexside: Hexside
    tries: int
    turn: int


class Bogged(Tag, tag="bogged"):
    rule = "G5"
    public = True
    immobilises = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Bogged: checks again as the next movement phase begins", "G5", "BOGGED")


def is_boggy_stream(board: Board, hexside: Hexside) -> bool:
    return hexside in board.streams and not is_made_up(board, hexside)


def _earlier_tries(position: Position, unit: Unit, hexside: Hexside) -> int:
    ramming = unit.tag(Ramming)
    return ramming.tries if ramming and (ramming.hexside, ramming.turn) == (hexside, position.turn - 1) else 0


def crossing_die(position: Position, unit: Unit, hexside: Hexside) -> int | None:
    """The die on which the vehicle checks to get over that hexside, if it must."""
    obstacle = obstacle_at(position, hexside)
    if obstacle is None or not unit.is_vehicle or unit.tag(Dozer):
        return None
    steps = getattr(DrillNumbers.of(position), f"{obstacle}_die_shift")
    return shifted(shifted(troops(unit).quality, steps), _earlier_tries(position, unit, hexside))


class Balked(Event, tag="balked"):
    unit: str
    hexside: Hexside
    tries: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, Ramming(self.hexside, self.tries, state.turn))

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        line = Line(f"{self.unit} is held up at {self.hexside}. Next turn's try is one die higher.", "G5", side)
        return line if witness.knows(self.unit) else None


class BoggedDown(Event, tag="bogged_down"):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, Bogged())

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} is bogged.", "G5", side) if witness.knows(self.unit) else None


class Unbogged(Event, tag="unbogged"):
    unit: str

    def apply(self, state: State) -> None:
        state.untag(self.unit, Bogged)


def _bogs(resolver: Resolver, unit: Unit) -> bool:
    if not unit.is_vehicle or passes(resolver, unit, "G5", "checks for bogging", troops(unit).quality):
        return False
    resolver.emit(BoggedDown(unit.id))
    upset(resolver, unit.id, "immobilised")
    return True


class Obstacles(Guest):
    id = "G5"
    title = "Obstacles"
    option = "vehicle_drills"
    settings = (DOZER, *HEXSIDES.values())

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if DOZER.of(plan):
                state.tag(plan.id, Dozer())

    def check_move(self, position: Position, unit: Unit) -> None:
        if unit.tag(Bogged):
            raise Refused("G5", f"{unit.id} is bogged, and checks again as the next movement phase begins.")

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if not unit.on_foot and (obstacle := obstacle_at(position, leg.hexside)):
            name = name_of(obstacle)
            going.extras.append(Term("obstacle", DrillNumbers.of(position).obstacle_points, "G5", name.capitalize()))
            going.early_share = share = DrillNumbers.of(position).obstacle_share
            reason = f"The {name} at {leg.hexside} is not tried once {share:.0%} of the MP is spent."
            going.early = Refused("G5", reason, (leg.hexside,))

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        if not unit.is_vehicle:
            return
        quality = troops(unit).quality
        unbogged = chance_to_pass(position, quality)
        for hexside in (leg.hexside for leg in route.legs):
            obstacle = obstacle_at(position, hexside)
            if obstacle and (sides := crossing_die(position, unit, hexside)):
                yield Risk(
                    hexside, f"Gets over the {name_of(obstacle)}, d{sides}", chance_to_pass(position, sides), "G5"
                )
            if obstacle and obstacle is not Obstacle.MOUND:
                yield Risk(hexside, f"Is not bogged by it, d{quality}", unbogged, "G5")
            if is_boggy_stream(position.board, hexside):
                yield Risk(hexside, f"Fords the stream, d{quality} twice", unbogged**2, "G5")

    def stops_crossing(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        state, hexside = resolver.state, leg.hexside
        sides = crossing_die(state, unit, hexside)
        if sides and not passes(resolver, unit, "G5", f"tries the {name_of(state.board.obstacles[hexside])}", sides):
            resolver.emit(Balked(unit.id, hexside, _earlier_tries(state, unit, hexside) + 1))
            return True
        return is_boggy_stream(state.board, hexside) and _bogs(resolver, unit)

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        board = resolver.state.board
        if obstacle_at(resolver.state, leg.hexside) not in (None, Obstacle.MOUND) and _bogs(resolver, unit):
            return
        if is_boggy_stream(board, leg.hexside):
            _bogs(resolver, unit)

    def phase_began(self, resolver: Resolver) -> None:
        for unit in resolver.state.counters() if resolver.state.phase is Phase.MOVEMENT else ():
            if unit.tag(Bogged) and passes(resolver, unit, "G5", "tries to get free", troops(unit).quality):
                resolver.emit(Unbogged(unit.id))
