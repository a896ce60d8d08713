"""H2: bridge layers.

After three turns stationary, a bridge appears across the adjacent river hexside at the start of the movement phase.
A Kf or Kms result ends the ability to lay. Each layer has one bridge, and a laid bridge cannot be destroyed.

Ruling: ``lay`` is its activation in turn T, and the bridge appears in turn T+3. Moving or pivoting starts over;
suppression does not. Either side may use the bridge, paying for the hex entered. With ``needs_lay`` off, a layer
that keeps still beside a river starts by itself, and ``lay`` only chooses the hexside.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta, structs

from firefight.board import DIRECTIONS, Hexside
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Card, Note
from firefight.engine.events import Cue, Event, Line
from firefight.engine.frozen import Data
from firefight.engine.glyphs import Glyph
from firefight.engine.moves import Going, Leg
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import MOST_TURNS, Fault, Scenario, Start, UnitPlan
from firefight.engine.settings import Numbers, Setting
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Action, PublicMarker, Remark, Tag, Unit, Upset
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Result, count_of
from firefight.rules.base.turn import MoveTurn, activate, ready_unit, ready_units


class BridgeNumbers(Numbers):
    key = "bridge_layers"
    turns: Annotated[int, Meta(ge=1, le=20)] = 3
    needs_lay: bool = True


class LayingPlan(Data):
    hexside: Hexside
    due: Annotated[int, Meta(ge=1, le=2 * MOST_TURNS)]


LAYING: Setting[LayingPlan | None] = Setting(UnitPlan, "laying", LayingPlan | None, None)
LAID: Setting[tuple[Hexside, ...]] = Setting(Start, "laid_bridges", tuple[Hexside, ...], ())


class Laying(Tag, tag="laying"):
    rule = "H2"
    public = True
    hexside: Hexside
    due: int

    @property
    def status(self) -> str:
        return "laying"

    def ended_by(self, upset: Upset, unit: Unit) -> Event | None:
        return LayingStopped(unit.id) if upset == "moved" else None

    def lost_by_moving(self, unit: Unit) -> str:
        return f"{unit.id} is laying a bridge that is due in turn {self.due}. Any move loses that work."

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        turns = BridgeNumbers.of(position).turns
        held = f"{min(turns, turns + 1 - (self.due - position.turn))}/{turns}"
        yield Remark(f"Laying a bridge, due in turn {self.due}", "H2", f"LAY {held}", held)

    def glyphs(self, position: Position, unit: Unit) -> Iterator[Glyph]:
        yield Glyph(place=self.hexside, symbol="span", name="Bridge being laid", rule="H2", side=unit.side)


class BridgeUsed(Tag, tag="bridge_used"):
    rule = "H2"
    public = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Has laid its bridge", "H2")


class LaidBridge(PublicMarker, tag="laid_bridge"):
    rule = "H2"
    sways_prices = True
    hexside: Hexside

    @property
    def key(self) -> str:
        return self.hexside

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        note = f"A bridge has been laid at {self.hexside}."
        yield Glyph(place=self.hexside, symbol="bridge", name="Laid bridge", rule="H2", note=note)


def bridges(position: Position) -> list[Hexside]:
    """The map's own and those laid since."""
    return sorted({*position.board.bridges, *(bridge.hexside for bridge in position.all(LaidBridge).values())})


class LayingBegan(Event, tag="laying_began"):
    unit: str
    hexside: Hexside
    due: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, Laying(self.hexside, self.due))

    def tell(self, witness: Witness) -> Line | None:
        text = f"{self.unit} starts to bridge {self.hexside}. The bridge is due in turn {self.due}."
        side = witness.state.units[self.unit].side
        return Line(text, "H2", side, Cue("notice", self.hexside)) if witness.knows(self.unit) else None


class LayingStopped(Event, tag="laying_stopped"):
    unit: str

    def apply(self, state: State) -> None:
        state.untag(self.unit, Laying)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} stops laying its bridge.", "H2", side) if witness.knows(self.unit) else None


class BridgeLaid(Event, tag="bridge_laid"):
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
    offer = Offer("Lay bridge", "b", "hexside", across="the far bank to lay the bridge there")
    answers = MoveTurn
    secret = False
    unit: str
    hexside: Hexside

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, MoveTurn):
            if unit.type.kind is UnitClass.BRIDGE_LAYER:
                yield from (cls(unit.id, unit.hex.side(direction)) for direction in DIRECTIONS)

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        for offer in super().offers(view, subject):
            unit = view.units[subject or ""]
            banks = [side for side in map(unit.hex.side, DIRECTIONS) if side in view.board.rivers]
            if unit.tag(BridgeUsed):
                return
            if not banks:
                wait = f"{unit.id} can lay its bridge once it stands beside the river (H2)."
                yield offer._replace(refusal=wait, aside="" if unit.immobile else f"Click a shaded hex to move. {wait}")
            elif offer.refusal:
                yield offer._replace(refusal=str(cls(unit.id, banks[0]).refusal(view)))
            else:
                yield offer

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
        numbers = BridgeNumbers.of(view)
        return laying.due if laying and not numbers.needs_lay else view.turn + numbers.turns

    def sketch(self, view: View, preview: int) -> Sketch:
        text = f"If {self.unit} keeps still, the bridge appears as the movement phase of turn {preview} begins."
        return Sketch(Card(f"Lay bridge at {self.hexside}", notes=[Note(text, rule="H2")]))

    def resolve(self, resolver: Resolver, preview: int) -> None:
        activate(resolver, self.unit, Action.WORKED)
        resolver.emit(LayingBegan(self.unit, self.hexside, preview))


def _is_idle_layer(unit: Unit) -> bool:
    is_able = unit.type.kind is UnitClass.BRIDGE_LAYER and not (unit.firepower_kill or unit.mobility_kill)
    return is_able and not (unit.tag(Laying) or unit.tag(BridgeUsed))


def _nearest_gap(position: Position, unit: Unit) -> Hexside | None:
    """The unbridged river hexside of its hex that it most nearly faces."""
    sides = map(unit.hex.side, sorted(DIRECTIONS, key=(unit.facing or DIRECTIONS[0]).angle_to))
    return next((side for side in sides if side in position.board.rivers and side not in bridges(position)), None)


class BridgeLayers(Rule):
    id = "H2"
    title = "Bridge layers"
    summary = "A bridge layer that keeps still for long enough bridges a river hexside."
    option = "bridge_layers"
    numbers = BridgeNumbers
    settings = (LAYING, LAID)
    orders = (Lay,)

    def aid(self, scenario: Scenario) -> Aid:
        turns, layers = BridgeNumbers.of(scenario).turns, scenario.count(UnitClass.BRIDGE_LAYER)
        start = "names a river hexside of its hex as its move"
        if not BridgeNumbers.of(scenario).needs_lay:
            start = "starts by staying beside a river through a movement phase"
        reminder = (
            f"A layer {start}. If it keeps still, the bridge appears as the movement phase starts "
            f"{count_of(turns, 'turn')} later. Kf or Kms ends this. One bridge each."
        )
        counts = [Chit("LAYING", f"{turn} of {turns}", layers, points=True) for turn in range(1, turns + 1)]
        return Aid(reminder, (*counts, Chit("BRIDGE", "", layers, points=True)))

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        """Without this rule, the bridges that it has laid stay as part of the map."""
        plan = structs.replace(scenario.map, bridges=(*scenario.map.bridges, *LAID.of(scenario.start)))
        return scenario if on else structs.replace(scenario, map=plan, start=LAID.set(scenario.start, ()))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            unit = state.units[plan.id]
            laying = unit.tag(Laying)
            plan = LAYING.set(plan, LayingPlan(laying.hexside, laying.due) if laying else None)
            return structs.replace(plan, status=(*plan.status, "bridge_used")) if unit.tag(BridgeUsed) else plan

        start = LAID.set(scenario.start, tuple(bridge.hexside for bridge in state.all(LaidBridge).values()))
        return structs.replace(scenario.with_units(as_it_stands), start=start)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hexside in LAID.of(scenario.start):
            state.put(LaidBridge(hexside))
        for _, _, plan in scenario.unit_plans():
            if laying := LAYING.of(plan):
                state.tag(plan.id, Laying(laying.hexside, laying.due))
            if "bridge_used" in plan.status:
                state.tag(plan.id, BridgeUsed())

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side, index, plan in scenario.unit_plans():
            unit, laying = state.units[plan.id], LAYING.of(plan)
            hexside = laying.hexside if laying else None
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

    def phase_ended(self, resolver: Resolver) -> None:
        state, numbers = resolver.state, BridgeNumbers.of(resolver.state)
        if numbers.needs_lay or state.phase is not Phase.MOVEMENT:
            return
        for unit in state.counters():
            if unit.moved_on < state.turn and _is_idle_layer(unit) and (hexside := _nearest_gap(state, unit)):
                resolver.emit(LayingBegan(unit.id, hexside, state.turn + numbers.turns))

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        if odds.target and result not in (Result.S, Result.NONE) and resolver.unit(odds.target).tag(Laying):
            resolver.emit(LayingStopped(odds.target))

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if going.barred and leg.hexside in position.all(LaidBridge):
            going.barred = going.road = None
