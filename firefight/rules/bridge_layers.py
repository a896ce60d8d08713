"""H2: bridge layers.

After three turns stationary, a bridge appears across the adjacent river hexside at the start of the movement phase.
A Kf or Kms result ends the ability to lay. Each layer has one bridge, and a laid bridge cannot be destroyed.

Ruling: ``lay`` is its activation in turn T, and the bridge appears in turn T+3. Moving or pivoting starts over;
suppression does not. Either side may use the bridge, paying for the hex entered.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from firefight.board import DIRECTIONS, Hexside
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Going, Leg
from firefight.engine.orders import Order, Words
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Action, PublicMarker, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Result
from firefight.rules.base.turn import MoveTurn, activate, ready_unit, ready_units

TURNS_TO_LAY = 3


class Laying(Tag):
    public = True
    hexside: Hexside
    due: int

    @property
    def status(self) -> str:
        return "laying"

    def turns_held(self, position: Position) -> int:
        """Counting this one."""
        return min(TURNS_TO_LAY, TURNS_TO_LAY + 1 - (self.due - position.turn))


class BridgeUsed(Tag):
    public = True


class LaidBridge(PublicMarker):
    hexside: Hexside

    @property
    def key(self) -> str:
        return self.hexside


def bridges(position: Position) -> list[Hexside]:
    """The map's own and those laid since."""
    return sorted({*position.board.bridges, *(bridge.hexside for bridge in position.all(LaidBridge).values())})


class LayingBegan(Event):
    unit: str
    hexside: Hexside
    due: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, Laying(self.hexside, self.due))

    def tell(self, witness: Witness) -> Line | None:
        text = f"{self.unit} starts to bridge {self.hexside}. The bridge is due in turn {self.due}."
        side = witness.state.units[self.unit].side
        return Line(text, "H2", side, Cue("notice", self.hexside)) if witness.knows(self.unit) else None


class LayingStopped(Event):
    unit: str

    def apply(self, state: State) -> None:
        state.untag(self.unit, Laying)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} stops laying its bridge.", "H2", side) if witness.knows(self.unit) else None


class BridgeLaid(Event):
    unit: str
    hexside: Hexside

    def apply(self, state: State) -> None:
        state.untag(self.unit, Laying)
        state.tag(self.unit, BridgeUsed())
        state.put(LaidBridge(self.hexside))

    def tell(self, witness: Witness) -> Line:
        side = witness.state.units[self.unit].side
        return Line(f"A bridge now spans {self.hexside}.", "H2", side, Cue("notice", self.hexside), milestone="bridge")


class Lay(Order[int]):
    usage = "lay UNIT HEXSIDE"
    unit: str
    hexside: Hexside

    def __str__(self) -> str:
        return f"lay {self.unit} {self.hexside}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name(), Hexside.parse(words.take("a hexside")))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, MoveTurn):
            if unit.type.kind is UnitClass.BRIDGE_LAYER:
                yield from (cls(unit.id, unit.hex.side(direction)) for direction in DIRECTIONS)

    def check(self, view: View) -> int:
        """The turn in which the bridge will appear."""
        view.rules.require(BridgeLayers)
        unit = ready_unit(view, self.unit, MoveTurn, "H2")
        if unit.type.kind is not UnitClass.BRIDGE_LAYER:
            raise Refused("H2", f"{unit.id} is not a bridge layer.")
        if unit.firepower_kill or unit.mobility_kill:
            raise Refused("H2", f"{unit.id} has taken a Kf or Kms result, so it can no longer lay.")
        if unit.tag(BridgeUsed):
            raise Refused("H2", f"{unit.id} has already laid its one bridge.")
        if unit.hex not in self.hexside.hexes or self.hexside not in view.board.rivers:
            raise Refused("H2", f"{self.hexside} is not a river hexside of {unit.id}'s hex.")
        if self.hexside in bridges(view):
            raise Refused("H2", f"{self.hexside} is already bridged.")
        if (laying := unit.tag(Laying)) and laying.hexside == self.hexside:
            raise Refused("H2", f"{unit.id} is already laying there, and need only keep still until turn {laying.due}.")
        return view.turn + TURNS_TO_LAY

    def resolve(self, resolver: Resolver, preview: int) -> None:
        activate(resolver, self.unit, Action.WORKED)
        resolver.emit(LayingBegan(self.unit, self.hexside, preview))


class BridgeLayers(Rule):
    id = "H2"
    title = "Bridge layers"
    summary = f"A bridge layer that keeps still for {TURNS_TO_LAY} turns bridges a river hexside."
    option = "bridge_layers"
    orders = (Lay,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if plan.laying:
                state.tag(plan.id, Laying(plan.laying.hexside, plan.laying.due))
            if "bridge_used" in plan.status:
                state.tag(plan.id, BridgeUsed())

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side, index, plan in scenario.unit_plans():
            unit, hexside = state.units[plan.id], plan.laying and plan.laying.hexside
            beside_river = hexside and unit.hex in hexside.hexes and hexside in state.board.rivers
            if hexside and not (beside_river and unit.type.kind is UnitClass.BRIDGE_LAYER):
                problem = f"{unit.id} is not a bridge layer beside a river at {hexside} (H2); take away its 'laying'"
                yield Fault((side, "units", index), problem)

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        for unit in state.counters() if state.phase is Phase.MOVEMENT else ():
            if (laying := unit.tag(Laying)) and laying.due <= state.turn:
                beaten_to_it = laying.hexside in bridges(state)
                resolver.emit(LayingStopped(unit.id) if beaten_to_it else BridgeLaid(unit.id, laying.hexside))

    def move_began(self, resolver: Resolver, unit: Unit) -> None:
        if unit.tag(Laying):
            resolver.emit(LayingStopped(unit.id))

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        if odds.target and result not in (Result.S, Result.NONE) and resolver.unit(odds.target).tag(Laying):
            resolver.emit(LayingStopped(odds.target))

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if going.barred and leg.hexside in position.all(LaidBridge):
            going.barred = going.road = None

    def price_basis(self, position: Position, unit: Unit) -> frozenset[str]:
        return frozenset(position.all(LaidBridge))
