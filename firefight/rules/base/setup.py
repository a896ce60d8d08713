"""B12: set-up. A side with a ``setup`` block rearranges its units, mines and target lists, and passes when ready."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from msgspec import structs

from firefight.board import DIRECTIONS, Direction, Hex, Hexside, Place
from firefight.engine.agenda import Question, Step
from firefight.engine.events import Event, Line, Secrets
from firefight.engine.offers import Wording
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import BatteryPlan, Fault, Scenario
from firefight.engine.state import State
from firefight.engine.units import SecretMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side, count_of
from firefight.rules.base.batteries import Battery, batteries_of, check_list, own_battery
from firefight.rules.base.carrying import put_aboard, require_seat, set_down
from firefight.rules.base.footing import require_footing
from firefight.rules.base.mines import Minefield, MinesLaid, require_mineable
from firefight.rules.base.stacking import require_room


class Deployment(SecretMarker, tag="deployment"):
    set_up_only = True
    zone: frozenset[Hex]
    mine_zone: frozenset[Hex]
    mines: int

    @property
    def key(self) -> str:
        return self.side

    def may_mine(self, place: Place) -> bool:
        return any(hex in self.mine_zone for hex in place.hexes)


def mines_of(position: Position, side: Side) -> list[Place]:
    return sorted(field.place for field in position.all(Minefield).values() if side in field.owners)


class Placed(Event, tag="placed"):
    unit: str
    hex: Hex
    facing: Direction | None = None
    carrier: str | None = None

    def apply(self, state: State) -> None:
        if self.carrier:
            put_aboard(state, self.unit, self.carrier)
        else:
            set_down(state, self.unit, self.hex)
        state.change(self.unit, facing=self.facing)
        for team in state.units[self.unit].passengers:
            state.change(team, hex=self.hex)

    def tell(self, witness: Witness) -> Line | None:
        if not witness.owns(self.unit):
            return None
        where = f"aboard {self.carrier}" if self.carrier else f"in {self.hex}"
        text = f"{self.unit} sets up {where}{f', facing {self.facing}' if self.facing else ''}."
        return Line(text, "B12", witness.state.units[self.unit].side, topic=f"place {self.unit}")


class MinesLifted(Event, tag="mines_lifted"):
    side: Side
    place: Place

    def apply(self, state: State) -> None:
        if others := tuple(side for side in state.all(Minefield)[self.place].owners if side is not self.side):
            state.put(Minefield(self.place, others))
        else:
            state.remove(Minefield, self.place)

    def tell(self, witness: Witness) -> Line | None:
        text = f"The {self.side.label} takes up its mines at {self.place}."
        return Line(text, "B10", self.side) if witness.trusted_by(self.side) else None


class Plotted(Event, tag="plotted"):
    battery: str
    planned: tuple[Hex, ...] = ()
    fpf: Hex | None = None

    def apply(self, state: State) -> None:
        battery = state.all(Battery)[self.battery]
        state.put(structs.replace(battery, plan=structs.replace(battery.plan, planned=self.planned, fpf=self.fpf)))

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.all(Battery)[self.battery].side
        targets = ", ".join([*self.planned, *([f"FPF {self.fpf}"] if self.fpf else [])]) or "no targets"
        line = Line(f"{self.battery} lists {targets}.", "B11", side, topic=f"plot {self.battery}")
        return line if witness.trusted_by(side) else None


class Readied(Event, tag="readied"):
    side: Side

    def tell(self, witness: Witness) -> Line:
        return Line(f"The {self.side.label} is ready.", "B12", self.side)

    def is_final(self, secrets: Secrets) -> bool:
        return any(secrets)


class SetUp(Question, tag="set_up"):
    rule = "B12"

    @property
    def prompt(self) -> str:
        return "set up, and pass when ready"

    def wording(self, view: View) -> Wording:
        return Wording("to set up", decline="Ready")

    def check_pass(self, view: View) -> None:
        for battery in batteries_of(view, self.side):
            check_list(view, self.side, battery.plan, finished=True)

    def decline(self, resolver: Resolver) -> None:
        resolver.emit(Readied(self.side))


def own_deployment(view: View) -> Deployment:
    side = asked(view, SetUp, "B12").side
    if side not in view.all(Deployment):
        raise Refused("B4", f"The {side.label} sets up in secret.")
    return view.all(Deployment)[side]


def setting_up(view: View) -> Iterator[Deployment]:
    if isinstance(view.question, SetUp) and view.question.side in view.all(Deployment):
        yield own_deployment(view)


class SetUpOrder(Order[Event]):
    """Its preview is the event that it will cause."""

    free = True

    def resolve(self, resolver: Resolver, preview: Event) -> None:
        resolver.emit(preview)


class PlaceUnit(SetUpOrder):
    usage = "place UNIT HEX [face DIRECTION], or: place TEAM in CARRIER"
    unit: str
    hex: Hex | None = None
    face: Direction | None = None
    carrier: str | None = None

    def __str__(self) -> str:
        if self.carrier:
            return f"place {self.unit} in {self.carrier}"
        return f"place {self.unit} {self.hex}{f' face {self.face}' if self.face else ''}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        unit = words.name()
        if words.accept("in"):
            return cls(unit, carrier=words.name("a carrier"))
        return cls(unit, words.hex(), words.direction() if words.accept("face") else None)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            carriers = [unit for unit in view.counters(deployment.side) if unit.type.carries]
            for unit in view.in_play(deployment.side):
                yield from (cls(unit.id, hex) for hex in sorted(deployment.zone))
                yield from (cls(unit.id, unit.hex, face) for face in DIRECTIONS if unit.facing not in (None, face))
                yield from (cls(unit.id, carrier=carrier.id) for carrier in carriers if unit.is_team)

    def check(self, view: View) -> Placed:
        zone, unit = own_deployment(view).zone, view.own_unit(self.unit)
        carrier = view.own_unit(self.carrier) if self.carrier else None
        hex = carrier.hex if carrier else self.hex or unit.hex
        if unit.off_map:
            raise Refused("B12", f"{unit.id} has taken up its position off the map, and stays there.")
        if unit.hex not in zone:
            raise Refused("B12", f"{unit.id} starts where the scenario puts it.")
        if hex not in zone:
            raise Refused("B12", f"{hex} is outside your set-up zone.")
        if carrier:
            require_seat(unit, carrier)
        else:
            require_footing(view.board, unit.id, unit.type, hex)
            require_room(view, unit, hex)
        return Placed(unit.id, hex, unit.facing and (self.face or unit.facing), self.carrier)


class LayMines(SetUpOrder):
    usage = "mine HEX|HEXSIDE"
    place: Place

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            if len(mines_of(view, deployment.side)) < deployment.mines:
                sides = {Hexside.between(hex, other) for hex in deployment.mine_zone for other in hex.neighbours}
                yield from (cls(place) for place in sorted({*deployment.mine_zone, *sides}))

    def check(self, view: View) -> Event:
        deployment = own_deployment(view)
        laid = mines_of(view, deployment.side)
        require_on_map(view, self.place)
        require_mineable(view, self.place)
        if not deployment.may_mine(self.place):
            raise Refused("B12", f"{self.place} is outside the ground that you may mine.")
        if self.place in laid:
            raise Refused("B10", f"You have already mined {self.place}.")
        if len(laid) >= deployment.mines:
            raise Refused("B10", f"You have laid your {count_of(deployment.mines, 'minefield')}: take one up first.")
        return MinesLaid(deployment.side, self.place)


class LiftMines(LayMines):
    usage = "unmine HEX|HEXSIDE"

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        return (cls(place) for deployment in setting_up(view) for place in mines_of(view, deployment.side))

    def check(self, view: View) -> Event:
        deployment = own_deployment(view)
        if self.place not in mines_of(view, deployment.side):
            raise Refused("B10", f"You have no mines at {self.place}.")
        if not deployment.may_mine(self.place):
            raise Refused("B12", f"The mines at {self.place} stay where the scenario puts them.")
        return MinesLifted(deployment.side, self.place)


class Plot(SetUpOrder):
    usage = "plot BATTERY HEX [fpf]"
    battery: str
    hex: Hex
    fpf: bool = False

    def __str__(self) -> str:
        order = f"plot {self.battery} {self.hex}"
        return f"{order} fpf" if self.fpf else order

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name("a battery"), words.hex(), words.accept("fpf"))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            for battery in batteries_of(view, deployment.side):
                yield from (cls(battery.key, hex, fpf) for hex in view.board for fpf in (False, True))

    def check(self, view: View) -> Plotted:
        side, plan = own_deployment(view).side, own_battery(view, self.battery).plan
        require_on_map(view, self.hex)
        others = _without(plan, self.hex)
        if self.fpf:
            plan = structs.replace(others, fpf=self.hex)
        else:
            plan = structs.replace(others, planned=(*others.planned, self.hex))
        check_list(view, side, plan, finished=False)
        return Plotted(plan.id, plan.planned, plan.fpf)


class Unplot(SetUpOrder):
    usage = "unplot BATTERY HEX"
    battery: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            for battery in batteries_of(view, deployment.side):
                yield from (cls(battery.key, hex) for hex in battery.plan.targets)

    def check(self, view: View) -> Plotted:
        own_deployment(view)
        plan = own_battery(view, self.battery).plan
        if self.hex not in plan.targets:
            raise Refused("B11", f"{self.hex} is not on {plan.id}'s list.")
        plan = _without(plan, self.hex)
        return Plotted(plan.id, plan.planned, plan.fpf)


def _without(plan: BatteryPlan, hex: Hex) -> BatteryPlan:
    planned = tuple(target for target in plan.planned if target != hex)
    return structs.replace(plan, planned=planned, fpf=None if plan.fpf == hex else plan.fpf)


class SettingUp(Rule):
    id = "B12"
    title = "Set-up"
    orders = (PlaceUnit, LayMines, LiftMines, Plot, Unplot)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for side in Side:
            force = scenario.force(side)
            if setup := force.setup:
                mines = len(force.mines) if setup.mines is None else setup.mines
                state.put(Deployment(side, frozenset(setup.zone), frozenset(setup.mine_zone or setup.zone), mines))
                state.phase = Phase.SETUP

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for deployment in state.all(Deployment).values():
            side, rival = deployment.side, state.all(Deployment).get(deployment.side.enemy)
            enemy_ground = {unit.hex for unit in state.counters(side.enemy)} | (rival.zone if rival else set())
            if shared := sorted(deployment.zone & enemy_ground):
                problem = f"the {side.label} zone takes in {shared[0]}, where the {side.enemy.label} may start"
                yield Fault((side, "setup", "zone"), f"{problem} (B1); make the zone smaller")
            if (laid := len(mines_of(state, side))) > deployment.mines:
                yield Fault((side, "setup", "mines"), f"{laid} minefields are already listed; allow at least {laid}")

    def phase_began(self, resolver: Resolver) -> Iterator[Step]:
        if resolver.state.phase is Phase.SETUP:
            yield from (SetUp(deployment.side) for deployment in resolver.state.all(Deployment).values())
