"""G13: a wary side needs a quality check to move rapidly along a town road or over a bridge.

Ruling: a move that has used either checks once, before the hex that would take it past half its MP. A failure ends it.
"""

from collections.abc import Iterator

from firefight.engine.events import Event
from firefight.engine.moves import Leg, Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Force, Scenario
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import NEVER, Remark, Tag, Unit
from firefight.rules.base.going import allowance, legs_paid
from firefight.rules.bridge_layers import bridges
from firefight.rules.guest.buildings.numbers import BuildingNumbers
from firefight.rules.guest.quality import chance_to_pass, passes, troops

WARY = Setting(Force, "wary", bool, False, "Wary", "it checks before hurrying along a town road or over a bridge")


class Wary(Tag, tag="wary"):
    """The last turn in which it used a town road or a bridge, and the last in which it dared to hurry."""

    rule = "G13"
    uneasy_on: int = NEVER
    dared_on: int = NEVER

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Wary of hurrying on town roads and bridges", "G13")


class WentWarily(Event, tag="went_warily"):
    unit: str
    dared: bool

    def apply(self, state: State) -> None:
        state.tag(self.unit, Wary(state.turn, state.turn if self.dared else NEVER))


def _is_ominous(position: Position, leg: Leg) -> bool:
    board = position.board
    if leg.hexside in board.road_sides and (leg.hex in board.town or leg.origin in board.town):
        return True
    return (leg.hexside in board.rivers or leg.hexside in board.streams) and leg.hexside in bridges(position)


def _is_rapid(position: Position, unit: Unit, spent: float) -> bool:
    return spent > BuildingNumbers.of(position).wary_share * allowance(position, unit)


class Wariness(Guest):
    id = "G13"
    title = "Wariness"
    option = "buildings"
    settings = (WARY,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for side, _, plan in scenario.unit_plans():
            if WARY.of(scenario.force(side)):
                state.tag(plan.id, Wary())

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        if not (unit.tag(Wary) and any(_is_ominous(position, leg) for leg in route.legs)):
            return
        uneasy, sides = False, troops(unit).quality
        for leg, spent in legs_paid(position, unit, route):
            uneasy = uneasy or _is_ominous(position, leg)
            if uneasy and _is_rapid(position, unit, spent):
                yield Risk(leg.hexside, f"Wary, but hurries on, d{sides}", chance_to_pass(position, sides), "G13")
                return

    def stops_crossing(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        state, wary = resolver.state, unit.tag(Wary)
        # A step that costs nothing is a retreat, which no crew is wary of.
        if not (wary and leg.cost) or wary.dared_on == state.turn:
            return False
        if wary.uneasy_on != state.turn and not _is_ominous(state, leg):
            return False
        rapid = _is_rapid(state, unit, unit.spent + leg.cost)
        if rapid and not passes(resolver, unit, "G13", "is wary of hurrying, and checks", troops(unit).quality):
            return True
        resolver.emit(WentWarily(unit.id, dared=rapid))
        return False
