"""H4: facing and flank shots.

Every vehicle faces a hexside and moves through the one it faces. In each hex it enters it may turn for free; turning
without entering a hex costs 1 MP, and reversing costs double. Direct fire that enters the target's hex through a flank
or rear hexside shifts +2, but not if that hexside is defilade.

Ruling: the front is the faced hexside and its two neighbours, or with ``front_arc: 1`` the faced one alone. A thread
through a corner gets the shift only if both hexsides would give it. Reaction fire meets a vehicle as it entered the
hex, before it turns. A vehicle may pivot and then drive. A ruleset can switch off the last two.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta

from firefight.board import DIRECTIONS, Direction
from firefight.engine.aid import Aid
from firefight.engine.cards import signed
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Ending, Going, Leg, Route, total
from firefight.engine.offers import Offer
from firefight.engine.orders import Order, Words
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Options, Scenario
from firefight.engine.settings import Numbers, Setting
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.tables import Points, Shift
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term
from firefight.rules.base.going import plan_route
from firefight.rules.base.march import Advance, set_off
from firefight.rules.base.turn import MoveTurn, ready_unit, ready_units


class FacingNumbers(Numbers):
    key = "facing"
    flank_shift: Shift = 2
    pivot_points: Points = 1
    reverse_factor: Annotated[int, Meta(ge=1, le=9)] = 2
    pivot_then_move: bool = True
    reaction_before_turn: bool = True


FRONT_ARC: Setting[int] = Setting(
    Options,
    "front_arc",
    Literal[1, 3],
    3,
    "Front arc",
    "how many hexsides count as a vehicle's front",
    choices={3: "Three", 1: "One"},
)

Aspect = Literal["front", "flank", "rear"]


def aspect(position: Position, facing: Direction, side: Direction) -> Aspect:
    """What a vehicle with this facing shows to one side of its hex."""
    angle = facing.angle_to(side)
    return "front" if angle <= FRONT_ARC.of(position.options) // 2 else "rear" if side is facing.opposite else "flank"


def _pivot(position: Position) -> Term:
    return Term("pivot", FacingNumbers.of(position).pivot_points, "H4", "Pivot")


class Turned(Event, tag="turned"):
    unit: str
    facing: Direction
    cost: float = 0

    def apply(self, state: State) -> None:
        state.change(self.unit, facing=self.facing, spent=state.units[self.unit].spent + self.cost)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not (self.cost and witness.knows(unit.id)):
            return None
        cue = Cue("turn", unit.hex, unit=unit.id)
        return Line(f"{unit.id} pivots to face {self.facing}.", "H4", unit.side, cue, topic=f"move {unit.id}")


class Pivot(Order[Route]):
    usage = "pivot UNIT DIRECTION [halt]"
    offer = Offer("Pivot", "t", "direction")
    answers = MoveTurn
    secret = False
    unit: str
    face: Direction
    halt: bool = False

    def __str__(self) -> str:
        order = f"pivot {self.unit} {self.face}"
        return f"{order} halt" if self.halt else order

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name(), words.direction(), words.accept("halt"))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, MoveTurn):
            halts = (False, True) if unit.type.weapons else (False,)
            faces = [face for face in DIRECTIONS if unit.facing not in (None, face)]
            yield from (cls(unit.id, face, halt) for face in faces for halt in halts)

    def check(self, view: View) -> Route:
        view.rules.require(Facing)
        unit = ready_unit(view, self.unit, MoveTurn)
        if unit.facing is None:
            raise Refused("H4", f"Only a vehicle has a facing, so {unit.id} cannot pivot.")
        return plan_route(view, unit, (), self.face, "halt" if self.halt else None)

    def resolve(self, resolver: Resolver, preview: Route) -> None:
        set_off(resolver, preview)


class Facing(Rule):
    id = "H4"
    title = "Facing and flank shots"
    summary = "Vehicles face a hexside and pay to pivot or reverse. A shot at the flank or rear hits harder."
    option = "facing"
    numbers = FacingNumbers
    settings = (FRONT_ARC,)
    orders = (Pivot,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = FacingNumbers.of(scenario)
        front = (
            "the faced hexside" if FRONT_ARC.of(scenario.options) == 1 else "the faced hexside and its two neighbours"
        )
        when = "" if numbers.reaction_before_turn else ", before any reaction fire"
        pivot = f"costs {numbers.pivot_points:g} MP" + ("" if numbers.pivot_then_move else " and is its whole move")
        return Aid(
            f"A vehicle turns free in each hex it enters{when}. A pivot {pivot}, and reversing costs "
            f"{numbers.reverse_factor} times the hex's cost. Its front is {front}; a shot through any other is "
            f"{signed(numbers.flank_shift)}, unless across defilade.",
            shifts=(("Flank or rear", numbers.flank_shift),),
        )

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if state.units[plan.id].is_vehicle:
                state.change(plan.id, facing=plan.facing)

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if leg.first and unit.facing and leg.heading is not unit.facing:
            going.setting_off.append(_pivot(position))
            if not (FacingNumbers.of(position).pivot_then_move or going.barred):
                reason = f"{unit.id} faces {unit.facing}, and in this game a vehicle cannot pivot and then drive."
                going.barred = Refused("H4", reason)
        if leg.back:
            extra = (FacingNumbers.of(position).reverse_factor - 1) * total(going.way)
            going.extras.append(Term("reverse", extra, "H4", "Reversing"))

    def check_route(self, position: Position, unit: Unit, route: Route) -> list[Term]:
        return [_pivot(position)] if unit.facing and route.face and not route.legs else []

    def stops_crossing(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        """It only turns the vehicle, which is why it is listed before any rule that may stop it."""
        if unit.facing and leg.heading is not unit.facing:
            resolver.emit(Turned(unit.id, leg.heading, _pivot(resolver.state).value if leg.first else 0))
        return False

    def turns_before_reaction(self, position: Position) -> bool:
        return not FacingNumbers.of(position).reaction_before_turn

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        if unit.facing is None or not self.turns_before_reaction(resolver.state):
            return
        rest = next((step for step in resolver.upcoming() if isinstance(step, Advance)), None)
        if rest and rest.unit == unit.id and (facing := rest.legs[0].heading if rest.legs else rest.face):
            resolver.emit(Turned(unit.id, facing))

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        if unit.facing and face:
            resolver.emit(Turned(unit.id, face, 0 if unit.entered_hex else _pivot(resolver.state).value))

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if not (shot.target and (facing := shot.target.facing)):
            return
        sides = shot.hex.sides_toward(shot.firer.hex)
        aspects = [aspect(position, facing, side) for side in sides]
        sheltered = any(shot.hex.side(side) in position.board.defilade for side in sides)
        if sides and "front" not in aspects and not sheltered:
            name = "Flank" if "flank" in aspects else "Rear"
            yield Term("flank", FacingNumbers.of(position).flank_shift, "H4", f"{name} shot, through {'/'.join(sides)}")
