"""G3: calling observed fire."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.aid import Aid, Chit
from firefight.engine.missions import Mission
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import BatteryPlan, MissionPlan, Scenario
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.tables import Count, MissionKind
from firefight.engine.view import View
from firefight.engine.words import Phase, Refused, count_of
from firefight.rules.base.batteries import Battery, CallMissions, RationNumbers, own_battery
from firefight.rules.base.calls import Call, control_of, require_mission, require_observer
from firefight.rules.guest.observed_fire.clock import CLOCK, ObservedNumbers
from firefight.rules.guest.observed_fire.shoots import (
    BLAST,
    NetClosed,
    ObservedMission,
    Shoot,
    TurnedDown,
    approval_chance,
)
from firefight.rules.guest.radio import RADIO

SPARE_SHELLS = Setting(BatteryPlan, "spare_shells", Annotated[int, Meta(ge=0, le=35)], 0)
RANGING = Setting(MissionPlan, "ranging", bool, False)
SETTLED: Setting[int | None] = Setting(MissionPlan, "settled", Count | None, None)
SHELLS: Setting[int | None] = Setting(MissionPlan, "shells", Annotated[int, Meta(ge=0, le=36)] | None, None)


def _next_turn(
    position: Position, battery: Battery, kind: MissionKind, hex: Hex, settled: int | None
) -> ObservedMission:
    shells = min(battery.per_mission, battery.shells[kind])
    due = position.turn + ObservedNumbers.of(position).delay
    return ObservedMission(kind, hex, due, listed=False, settled=settled, shells=shells)


def _fresh_call(position: Position, battery: Battery, kind: MissionKind, hex: Hex) -> ObservedMission:
    if battery.key in position.all(TurnedDown):
        raise Refused("G3", f"A call to {battery.key} has been turned down this turn: try again in the next.")
    require_observer(position, battery, hex)
    return _next_turn(position, battery, kind, hex, None)


class Range(Order[Mission]):
    usage = "range BATTERY HEX"
    free = True
    offer: ClassVar[Offer] = Offer(
        "Ranging shell",
        "r",
        "hex",
        "Click a hex for one shell. If you see it fall, your next call near it will not stray.",
    )
    answers = CallMissions
    secret = False
    battery: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for order in Call.candidates(view) if ObservedFire in view.rules else ():
            if order.kind is MissionKind.HE:
                yield cls(order.battery, order.place.hexes[0])

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        """With the way to follow up on an aim point, and a word on how a call off the list fares."""
        battery = view.all(Battery).get(subject or "")
        if battery is None or battery.mission or control_of(view, battery):
            return
        shoot, reach = view.all(Shoot).get(battery.key), ObservedNumbers.of(view).longest_correction
        if shoot:
            move = f", or click within {reach} hexes of it to move the aim" if shoot.seen else ""
            aside = f"{battery.key} may repeat on its aim point with less spread{move}. That needs no approval (G3)."
        elif battery.key in view.all(TurnedDown):
            rest = (
                "This turn it can still fire on its listed targets" if battery.plan.targets else "Try again next turn"
            )
            aside = f"The call to {battery.key} was turned down. {rest}."
        else:
            crosses = "a cross (N finds them), or " if battery.plan.targets else ""
            aside = f"Click {crosses}a hex that you see: that needs approval ({approval_chance(view)}) and may stray."
        near = tuple(hex for hex in shoot.aim.within(reach) if hex in view.board) if shoot and shoot.seen else ()
        yield cls.offer._replace(aside=aside)
        if shoot and shoot.aim in view.board:
            yield Offer(f"Repeat on {shoot.aim}", "a", area=near, shortcut=shoot.aim)

    def check(self, view: View) -> Mission:
        view.rules.require(ObservedFire)
        asked(view, CallMissions, "G3")
        battery = own_battery(view, self.battery)
        require_on_map(view, self.hex)
        require_mission(view, battery, MissionKind.HE)
        if control_of(view, battery):
            raise Refused("G3", f"{battery.key} fires no ranging shell: call it as usual.")
        if self.hex in battery.plan.targets:
            raise Refused("G3", f"{self.hex} is on {battery.key}'s list, so it needs no ranging.")
        return structs.replace(_fresh_call(view, battery, MissionKind.HE, self.hex), ranging=True, shells=1)

    def sketch(self, view: View, preview: Mission) -> Sketch:
        return preview.sketch(view, self.battery)

    def resolve(self, resolver: Resolver, preview: Mission) -> None:
        preview.call(resolver, self.battery)


def _with_batteries(scenario: Scenario, rewrite: Callable[[BatteryPlan], BatteryPlan]) -> Scenario:
    return scenario.with_forces(lambda _, force: structs.replace(force, batteries=tuple(map(rewrite, force.batteries))))


class ObservedFire(Guest):
    id = "G3"
    title = "Observed artillery"
    summary = "A call off the list needs approval, arrives soon, and strays until an observer corrects it."
    source = Source.FIREFORCE
    option = "observed_fire"
    numbers = ObservedNumbers
    settings = (BLAST, SPARE_SHELLS, RANGING, SETTLED, SHELLS)
    orders = (Range,)
    streams = (RADIO, CLOCK)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, shells = ObservedNumbers.of(scenario), RationNumbers.of(scenario).shells_in_a_mission
        blasts = ", ".join(f"{name} {BLAST.of(gun)}" for name, gun in scenario.tables.artillery.guns.items())
        reminder = (
            f"An unlisted call needs {numbers.approval_needs}+ on a d{numbers.approval_sides}, and lands "
            f"{count_of(numbers.delay, 'turn')} later as "
            f"a mission of {shells} shells, or as one ranging shell. Every shell comes off the ration, and a part "
            "mission fires what is left. The aim strays (d6 − 1) × "
            f"{numbers.stray_inches} and each shell (d6 − 1) × {numbers.spread_inches}, at {numbers.inches_in_a_hex} "
            f"to a hex, by a d12 clock. Blast in hexes: {blasts}. A unit is attacked once. As they fall, repeat "
            f"({numbers.settling} more off the shells’ d6) or, if seen, move the aim up to "
            f"{numbers.longest_correction} hexes, with no "
            "approval or stray."
        )
        batteries = len(scenario.us.batteries) + len(scenario.ussr.batteries)
        return Aid(
            reminder,
            (Chit("AIM", "point", batteries), Chit("SHELL", "", shells if batteries else 0)),
            counts_shells=True,
        )

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        """B11 would bring a ranging shell down as a whole mission."""

        def fitted(plan: BatteryPlan) -> BatteryPlan:
            return structs.replace(plan, pending=None) if plan.pending and RANGING.of(plan.pending) else plan

        return _with_batteries(scenario, fitted)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for plan in (*scenario.us.batteries, *scenario.ussr.batteries):
            battery, pending = state.all(Battery)[plan.id], plan.pending
            stock = battery.shells | {MissionKind.HE: battery.shells[MissionKind.HE] + SPARE_SHELLS.of(plan)}
            mission = battery.mission
            if pending and not pending.listed:
                ranging, shells = RANGING.of(pending), SHELLS.of(pending)
                if shells is None:
                    shells = 1 if ranging else battery.per_mission
                mission = ObservedMission(
                    pending.kind, pending.hex, pending.due, False, ranging, SETTLED.of(pending), shells
                )
            state.put(structs.replace(battery, plan=SPARE_SHELLS.set(battery.plan, 0), shells=stock, mission=mission))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: BatteryPlan) -> BatteryPlan:
            battery, pending = state.all(Battery)[plan.id], plan.pending
            if pending and isinstance(mission := battery.mission, ObservedMission):
                pending = SHELLS.set(
                    SETTLED.set(RANGING.set(pending, mission.ranging), mission.settled), mission.shells
                )
            plan = SPARE_SHELLS.set(plan, battery.shells[MissionKind.HE] % battery.per_mission)
            return structs.replace(plan, pending=pending)

        return _with_batteries(scenario, as_it_stands)

    def unlisted_mission(self, position: Position, battery: str, kind: MissionKind, hex: Hex) -> Mission:
        guns, shoot = position.all(Battery)[battery], position.all(Shoot).get(battery)
        if shoot and hex == shoot.aim:
            return _next_turn(position, guns, kind, hex, shoot.settled + ObservedNumbers.of(position).settling)
        if shoot and shoot.seen and hex.distance(shoot.aim) <= ObservedNumbers.of(position).longest_correction:
            require_observer(position, guns, hex)
            return _next_turn(position, guns, kind, hex, 0)
        return _fresh_call(position, guns, kind, hex)

    def phase_ended(self, resolver: Resolver) -> None:
        if resolver.state.phase is Phase.ARTILLERY:
            resolver.emit(NetClosed())
