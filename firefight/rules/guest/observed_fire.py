"""G3: observed fire, from Geoff Titchener's rules for FireForce. It replaces B11's missions on unlisted hexes.

A call is approved on 6+ and arrives next turn, as one ranging shell or a battery of 6. The aim point strays
(d6 - 1) x 3 inches, and each shell falls (d6 - 1) x 2 inches from it. A unit under several shells is attacked once. An
observer who saw the fall may move the aim point, and each further turn on one point lessens the spread by 1.

Ruling: approval is a d10, and 3 inches make a hex. A follow-up is called as the shells fall, within 5 hexes of the aim
point, and neither needs approval nor strays. A ranging shell is not rationed, and is always a fresh call. Smoke,
flares and mines are one round.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from typing import Self

from msgspec import structs

from firefight.board import DIRECTIONS, Hex
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.missions import Mission
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import SecretMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side, count_of
from firefight.rules.base.batteries import (
    Battery,
    Call,
    CallMissions,
    call,
    mission_name,
    own_battery,
    require_mission,
    require_observer,
)
from firefight.rules.base.shellfire import shell
from firefight.rules.base.sight import sees

APPROVAL_SIDES = 10
APPROVAL_NEEDS = 6
SHELLS = 6
INCHES_IN_A_HEX = 3
STRAY_INCHES = 3
SPREAD_INCHES = 2
LONGEST_CORRECTION = 5


class Shoot(SecretMarker):
    """A battery's shells have just fallen round ``aim``, which may be off the map. It lasts until the turn ends."""

    battery: str
    aim: Hex
    settled: int
    seen: bool

    @property
    def key(self) -> str:
        return self.battery


class TurnedDown(SecretMarker):
    battery: str

    @property
    def key(self) -> str:
        return self.battery


def blast_radius(position: Position, battery: Battery) -> int:
    return position.tables.artillery.guns[battery.plan.type].blast


def displaced(hex: Hex, hour: int, inches: int) -> Hex:
    """The hex under a point that far away by the clock. On a hexside it is the one clockwise."""
    hexes, direction = inches / INCHES_IN_A_HEX, DIRECTIONS[hour // 2 % 6]
    if hour % 2 == 0:
        steps = [direction] * round(hexes)
    else:
        # At the odd hours the line runs through a corner, along a hexside and through the next hex, over and over.
        period = sqrt(3)
        whole, rest = divmod(hexes + period / 3, period)
        steps = [direction, direction.turned(1)] * int(whole) + [direction.turned(1)] * (rest > 2 * period / 3)
    for step in steps:
        hex = hex.neighbour(step)
    return hex


def _battery(state: State, name: str) -> Battery:
    return state.all(Battery)[name]


class CallAnswered(Event):
    battery: str
    rolled: int

    def apply(self, state: State) -> None:
        if self.rolled < APPROVAL_NEEDS:
            state.put(TurnedDown(_battery(state, self.battery).side, self.battery))

    def tell(self, witness: Witness) -> Line | None:
        side = _battery(witness.state, self.battery).side
        verdict = "approved" if self.rolled >= APPROVAL_NEEDS else "turned down"
        text = f"The call to {self.battery} rolls {self.rolled} on a d{APPROVAL_SIDES}, and is {verdict}."
        dice = (Handful("Approval", APPROVAL_SIDES, (self.rolled,), APPROVAL_NEEDS),)
        return Line(text, "G3", side, dice=dice) if witness.trusted_by(side) else None


class Fell(Event):
    """Something came down by the clock, in a hex that may be off the map."""

    battery: str
    column: int
    row: int
    die: int
    hour: int

    @property
    def hex(self) -> Hex:
        return Hex.at(self.column, self.row)

    def _where(self, witness: Witness) -> str:
        return f"on {self.hex}" if self.hex in witness.state.board else "off the map"

    def _dice(self) -> tuple[Handful, ...]:
        return Handful("Distance", 6, (self.die,)), Handful("Clock", 12, (self.hour,))


class AimStrayed(Fell):
    def tell(self, witness: Witness) -> Line | None:
        battery = _battery(witness.state, self.battery)
        if not (witness.trusted_by(battery.side) and battery.mission):
            return None
        wide = self.hex.distance(battery.mission.hex)
        how = f"strays {count_of(wide, 'hex')} at {self.hour} o'clock, and settles" if wide else "is true,"
        return Line(f"{self.battery}'s aim {how} {self._where(witness)}.", "G3", battery.side, dice=self._dice())


class ShellFell(Fell):
    def tell(self, witness: Witness) -> Line | None:
        battery = _battery(witness.state, self.battery)
        mission, own = battery.mission, witness.trusted_by(battery.side)
        if mission is None or (mission.kind is MissionKind.MINES and not own):
            return None
        explodes = mission.kind is MissionKind.HE
        what = "a shell" if explodes and not mission.ranging else mission_name(mission)
        cue = Cue("shell" if explodes else "notice", self.hex, number=blast_radius(witness.state, battery))
        text = f"{self.battery} drops {what} {self._where(witness)}."
        return Line(text, "G3", battery.side, cue, dice=self._dice() if own else ())


class ShootEnded(Event):
    battery: str
    column: int
    row: int
    settled: int
    seen: bool

    def apply(self, state: State) -> None:
        battery = _battery(state, self.battery)
        state.put(structs.replace(battery, mission=None))
        state.put(Shoot(battery.side, battery.key, Hex.at(self.column, self.row), self.settled, self.seen))

    def tell(self, witness: Witness) -> Line | None:
        side = _battery(witness.state, self.battery).side
        news = "was seen, so its aim may be moved" if self.seen else "was not seen, so its aim cannot be moved"
        return Line(f"{self.battery}'s fall {news}.", "G3", side) if witness.trusted_by(side) else None


class NetClosed(Event):
    def apply(self, state: State) -> None:
        state.markers.pop(Shoot, None)
        state.markers.pop(TurnedDown, None)


def _fresh_call(position: Position, battery: Battery, kind: MissionKind, hex: Hex) -> Mission:
    if battery.key in position.all(TurnedDown):
        raise Refused("G3", f"A call to {battery.key} has been turned down this turn: try again in the next.")
    require_observer(position, battery, hex)
    return Mission(kind, hex, position.turn + 1, listed=False)


class Range(Order[Mission]):
    usage = "range BATTERY HEX"
    free = True
    battery: str
    hex: Hex

    def __str__(self) -> str:
        return f"range {self.battery} {self.hex}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name("a battery"), words.hex())

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for order in Call.candidates(view) if ObservedFire in view.rules else ():
            if order.kind is MissionKind.HE:
                yield cls(order.battery, order.place.hexes[0])

    def check(self, view: View) -> Mission:
        view.rules.require(ObservedFire)
        asked(view, CallMissions, "G3")
        battery = own_battery(view, self.battery)
        require_on_map(view, self.hex)
        require_mission(view, battery, MissionKind.HE)
        if self.hex in battery.plan.targets:
            raise Refused("G3", f"{self.hex} is on {battery.key}'s list, so it needs no ranging.")
        return structs.replace(_fresh_call(view, battery, MissionKind.HE, self.hex), ranging=True)

    def resolve(self, resolver: Resolver, preview: Mission) -> None:
        call(resolver, self.battery, preview)


def _fall(resolver: Resolver, event: type[Fell], battery: str, hex: Hex, inches: int, less: int = 0) -> Hex:
    die, hour = resolver.roll("scatter"), resolver.roll("clock", sides=12)
    hex = displaced(hex, hour, max(0, die - 1 - less) * inches)
    resolver.emit(event(battery, hex.column, hex.row, die, hour))
    return hex


class ObservedFire(Rule):
    id = "G3"
    title = "Observed artillery"
    summary = "A call off the list needs approval, arrives next turn, and strays until an observer corrects it."
    option = "observed_fire"
    orders = (Range,)

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        """B11 would bring a ranging shell down as a whole mission."""
        for side in Side:
            force = scenario.force(side)
            batteries = tuple(
                structs.replace(plan, pending=None) if plan.pending and plan.pending.ranging else plan
                for plan in force.batteries
            )
            scenario = structs.replace(scenario, **{str(side): structs.replace(force, batteries=batteries)})
        return scenario

    def unlisted_mission(self, position: Position, battery: str, kind: MissionKind, hex: Hex) -> Mission:
        guns, shoot = position.all(Battery)[battery], position.all(Shoot).get(battery)
        if shoot and hex == shoot.aim:
            return Mission(kind, hex, position.turn + 1, listed=False, settled=shoot.settled + 1)
        if shoot and shoot.seen and hex.distance(shoot.aim) <= LONGEST_CORRECTION:
            require_observer(position, guns, hex)
            return Mission(kind, hex, position.turn + 1, listed=False, settled=0)
        return _fresh_call(position, guns, kind, hex)

    def approves(self, resolver: Resolver, battery: str, mission: Mission) -> bool:
        if mission.listed or mission.settled is not None:
            return True
        rolled = resolver.roll("radio", sides=APPROVAL_SIDES)
        resolver.emit(CallAnswered(battery, rolled))
        return rolled >= APPROVAL_NEEDS

    def lands(self, resolver: Resolver, battery: str, mission: Mission) -> bool:
        if mission.listed:
            return False
        state, settled, aim = resolver.state, mission.settled or 0, mission.hex
        guns, explodes = state.all(Battery)[battery], mission.kind is MissionKind.HE
        if mission.settled is None:
            aim = _fall(resolver, AimStrayed, battery, aim, STRAY_INCHES)
        rounds = SHELLS if explodes and not mission.ranging else 1
        fallen = [_fall(resolver, ShellFell, battery, aim, SPREAD_INCHES, settled) for _ in range(rounds)]
        seen = any(sees(state, unit, hex) for hex in fallen if hex in state.board for unit in state.counters(guns.side))
        resolver.emit(ShootEnded(battery, aim.column, aim.row, settled, seen))
        if explodes:
            shell(resolver, guns, {near for hex in fallen for near in hex.within(blast_radius(state, guns))})
        for rule in state.rules.using(Rule.mission_landed):
            rule.mission_landed(resolver, guns.side, mission.kind, fallen[0])
        return True

    def phase_ended(self, resolver: Resolver) -> None:
        if resolver.state.phase is Phase.ARTILLERY:
            resolver.emit(NetClosed())
