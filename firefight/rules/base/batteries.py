"""B11: batteries, their target lists, and the orders that call and cancel missions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from msgspec import structs

from firefight.board import Hex, Place
from firefight.engine.agenda import Question
from firefight.engine.events import Cue, Event, Line
from firefight.engine.missions import SHELLS_IN_A_MISSION, Mission
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import BatteryPlan, Fault, MissionPlan, Scenario
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import SecretMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Side
from firefight.rules.base.sight import obscurity, sight_lines

MISSION_NAMES = {
    MissionKind.HE: "high explosive",
    MissionKind.SMOKE: "smoke",
    MissionKind.FLARE: "a flare",
    MissionKind.MINES: "mines",
}


def mission_name(mission: Mission) -> str:
    return "a ranging shell" if mission.ranging else MISSION_NAMES[mission.kind]


class Battery(SecretMarker):
    plan: BatteryPlan
    shells: dict[MissionKind, int]
    mission: Mission | None = None

    @property
    def left(self) -> dict[MissionKind, int]:
        """The whole missions of each kind."""
        return {kind: shells // SHELLS_IN_A_MISSION for kind, shells in self.shells.items()}

    def ration(self, kind: MissionKind) -> str:
        """``4``, or with part of a mission ``3 5/6``."""
        whole, part = divmod(self.shells[kind], SHELLS_IN_A_MISSION)
        return f"{whole or ''} {part}/{SHELLS_IN_A_MISSION}".strip() if part else str(whole)

    @property
    def key(self) -> str:
        return self.plan.id


def batteries_of(position: Position, side: Side) -> list[Battery]:
    return [battery for battery in position.all(Battery).values() if battery.side is side]


def own_battery(view: View, name: str) -> Battery:
    battery = view.all(Battery).get(name)
    if battery is None or battery.side is not view.deciding:
        raise Refused("B11", f"You have no battery {name}.")
    return battery


def check_list(position: Position, side: Side, plan: BatteryPlan, finished: bool) -> None:
    """The optional rules go first: where both refuse a list, theirs is the limit to quote."""
    for rule in reversed(position.rules.using(Rule.check_target_list)):
        rule.check_target_list(position, side, plan, finished)


def _set_mission(state: State, name: str, mission: Mission | None, ration: MissionKind, change: int) -> None:
    battery = state.all(Battery)[name]
    shells = battery.shells | {ration: battery.shells[ration] + change}
    state.put(structs.replace(battery, mission=mission, shells=shells))


class MissionCalled(Event):
    battery: str
    mission: Mission

    def apply(self, state: State) -> None:
        _set_mission(state, self.battery, self.mission, self.mission.kind, -self.mission.shells)

    def tell(self, witness: Witness) -> Line | None:
        side, mission = witness.state.all(Battery)[self.battery].side, self.mission
        if not witness.trusted_by(side):
            return None
        text = f"{self.battery} is called for {mission_name(mission)} on {mission.hex}, due in turn {mission.due}."
        return Line(text, "B11", side, Cue("notice", mission.hex))


class MissionCancelled(Event):
    battery: str
    refunded: MissionKind

    def apply(self, state: State) -> None:
        mission = state.all(Battery)[self.battery].mission
        _set_mission(state, self.battery, None, self.refunded, mission.shells if mission else 0)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.all(Battery)[self.battery].side
        return Line(f"{self.battery} cancels its mission.", "B11", side) if witness.trusted_by(side) else None


class CallMissions(Question):
    rule = "B11"

    @property
    def prompt(self) -> str:
        return "call artillery or pass"

    def refusal(self, rule: str | None = None) -> Refused:
        """It is the order of the phases that forbids fire and movement now."""
        return super().refusal(rule or "B2")


class Call(Order[Mission]):
    usage = "call BATTERY HEX [he|smoke|flare|mines]"
    free = True
    battery: str
    place: Place
    kind: MissionKind = MissionKind.HE

    def __str__(self) -> str:
        return f"call {self.battery} {self.place} {self.kind}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        battery, place = words.name("a battery"), words.place()
        return cls(battery, place, MissionKind(words.choice("a mission", MissionKind) if words else "he"))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if not isinstance(view.question, CallMissions):
            return
        side = view.question.side
        idle = [battery for battery in batteries_of(view, side) if not battery.mission]
        seen = {hex for unit in view.counters(side) for hex in sight_lines(view).visible(unit.hex)} if idle else set()
        for battery in idle:
            for hex in sorted(seen.union(battery.plan.targets)):
                yield from (cls(battery.key, hex, kind) for kind in MissionKind if battery.shells[kind])

    def check(self, view: View) -> Mission:
        asked(view, CallMissions, "B11")
        battery, hex, tables = own_battery(view, self.battery), self.place, view.tables.artillery
        if not isinstance(hex, Hex):
            cited = "H1" if self.kind is MissionKind.MINES else "B11"
            raise Refused(cited, f"Artillery cannot deliver {MISSION_NAMES[self.kind]} to a hexside: name a hex.")
        require_on_map(view, hex)
        require_mission(view, battery, self.kind)
        if hex in battery.plan.targets:
            require_whole_mission(battery, self.kind)
            return Mission(self.kind, hex, view.turn + tables.listed_delay, listed=True)
        for rule in view.rules.using(Rule.unlisted_mission):
            if mission := rule.unlisted_mission(view, battery.key, self.kind, hex):
                return mission
        require_whole_mission(battery, self.kind)
        require_observer(view, battery, hex)
        return Mission(self.kind, hex, view.turn + tables.unlisted_delay, listed=False)

    def resolve(self, resolver: Resolver, preview: Mission) -> None:
        call(resolver, self.battery, preview)


def call(resolver: Resolver, battery: str, mission: Mission) -> None:
    if all(rule.approves(resolver, battery, mission) for rule in resolver.state.rules.using(Rule.approves)):
        resolver.emit(MissionCalled(battery, mission))


def require_observer(view: Position, battery: Battery, hex: Hex) -> None:
    clear, unlisted = sight_lines(view).clear, f"{hex} is not on {battery.key}'s list"
    in_line = [unit for unit in view.counters(battery.side) if not unit.is_decoy and clear(unit.hex, hex)]
    if not in_line:
        raise Refused("B11", f"{unlisted}, and none of your units sees it.")
    if all(obscurity(view, unit, hex) for unit in in_line):
        dark = obscurity(view, min(in_line, key=lambda unit: unit.hex.distance(hex)), hex)
        assert dark
        raise Refused(dark.rule, f"{unlisted}, and none of your units sees it. {dark.reason}")


def require_mission(position: Position, battery: Battery, kind: MissionKind) -> None:
    """Refuse a mission that the battery could not fire anywhere."""
    if battery.mission:
        raise Refused("B11", f"{battery.key} already has a mission pending: cancel it first.")
    if not any(rule.delivers(kind) for rule in position.rules):
        raise Refused("N3", "Flares are fired only at night.")
    if kind is MissionKind.MINES and not position.tables.artillery.guns[battery.plan.type].lays_mines:
        raise Refused("B11", f"{battery.key} is a {battery.plan.type} battery, which cannot deliver mines.")
    if not battery.shells[kind]:
        raise Refused("B11", f"{battery.key} has no {kind} missions left.")


def require_whole_mission(battery: Battery, kind: MissionKind) -> None:
    if not battery.left[kind]:
        raise Refused("B11", f"{battery.key} has only {battery.ration(kind)} of a mission, and this takes a whole one.")


class Cancel(Order[Mission]):
    usage = "cancel BATTERY"
    free = True
    battery: str

    def __str__(self) -> str:
        return f"cancel {self.battery}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name("a battery"))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        return (cls(name) for name in view.all(Battery))

    def check(self, view: View) -> Mission:
        asked(view, CallMissions, "B11")
        battery = own_battery(view, self.battery)
        if battery.mission is None:
            raise Refused("B11", f"{battery.key} has no mission to cancel.")
        return battery.mission

    def resolve(self, resolver: Resolver, preview: Mission) -> None:
        resolver.emit(MissionCancelled(self.battery, preview.kind))


def _pending(plan: MissionPlan) -> Mission:
    usual = 1 if plan.ranging else SHELLS_IN_A_MISSION
    shells = usual if plan.shells is None else plan.shells
    return Mission(plan.kind, plan.hex, plan.due, plan.listed, plan.ranging, plan.settled, shells)


class Batteries(Rule):
    id = "B11"
    title = "Artillery"
    orders = (Call, Cancel)

    def prepare(self, state: State, scenario: Scenario) -> None:
        rations = dict.fromkeys(MissionKind, 0) | scenario.tables.artillery.missions
        for side in Side:
            for plan in scenario.force(side).batteries:
                shells = {kind: SHELLS_IN_A_MISSION * left for kind, left in (rations | plan.missions).items()}
                shells[MissionKind.HE] += plan.spare_shells
                mission = _pending(plan.pending) if plan.pending else None
                state.put(Battery(side, structs.replace(plan, pending=None), shells, mission))

    def check_target_list(self, position: Position, side: Side, battery: BatteryPlan, finished: bool) -> None:
        most = position.tables.artillery.planned_targets
        if len(battery.targets) > most:
            raise Refused("B11", f"{battery.id} may list {most} targets, not {len(battery.targets)}.")

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        # Lists are checked once, at set-up.
        for side in () if scenario.start.under_way else Side:
            for index, plan in enumerate(scenario.force(side).batteries):
                try:
                    check_list(state, side, plan, finished=True)
                except Refused as refusal:
                    yield Fault((side, "batteries", index), f"{refusal} Change its planned or fpf hexes")
