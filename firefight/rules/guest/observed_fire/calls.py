"""G3: calling observed fire, and bringing it down."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from msgspec import structs

from firefight.board import Hex
from firefight.engine.missions import SHELLS_IN_A_MISSION, Mission
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Phase, Refused, Side
from firefight.rules.base.batteries import (
    Battery,
    Call,
    CallMissions,
    call,
    own_battery,
    require_mission,
    require_observer,
)
from firefight.rules.base.shellfire import shell
from firefight.rules.base.sight import sees
from firefight.rules.guest.observed_fire.clock import SPREAD_INCHES, STRAY_INCHES, displaced
from firefight.rules.guest.observed_fire.shoots import (
    APPROVAL_NEEDS,
    APPROVAL_SIDES,
    AimStrayed,
    CallAnswered,
    Fell,
    NetClosed,
    ShellFell,
    Shoot,
    ShootEnded,
    TurnedDown,
    blast_radius,
)

LONGEST_CORRECTION = 6
"""The furthest that an aim can stray, so that it can always be brought back."""


def shells_fired(mission: Mission) -> int:
    return mission.shells if mission.kind is MissionKind.HE and not mission.ranging else 1


def _next_turn(position: Position, battery: Battery, kind: MissionKind, hex: Hex, settled: int | None) -> Mission:
    shells = min(SHELLS_IN_A_MISSION, battery.shells[kind])
    return Mission(kind, hex, position.turn + 1, listed=False, settled=settled, shells=shells)


def _fresh_call(position: Position, battery: Battery, kind: MissionKind, hex: Hex) -> Mission:
    if battery.key in position.all(TurnedDown):
        raise Refused("G3", f"A call to {battery.key} has been turned down this turn: try again in the next.")
    require_observer(position, battery, hex)
    return _next_turn(position, battery, kind, hex, None)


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
        return structs.replace(_fresh_call(view, battery, MissionKind.HE, self.hex), ranging=True, shells=1)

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
            return _next_turn(position, guns, kind, hex, shoot.settled + 1)
        if shoot and shoot.seen and hex.distance(shoot.aim) <= LONGEST_CORRECTION:
            require_observer(position, guns, hex)
            return _next_turn(position, guns, kind, hex, 0)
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
        fallen = [
            _fall(resolver, ShellFell, battery, aim, SPREAD_INCHES, settled) for _ in range(shells_fired(mission))
        ]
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
