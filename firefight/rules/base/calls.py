"""B11: the orders that call and cancel missions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from firefight.board import Hex, Place
from firefight.engine.missions import MISSION_NAMES, Control, Mission
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Refused, Side
from firefight.rules.base.batteries import Battery, CallMissions, MissionCancelled, batteries_of, own_battery
from firefight.rules.base.shellfire import PlannedMission
from firefight.rules.base.sight import lines_between, obscurity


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
        observers = view.all_counters(side) if idle else []
        seen = {hex for unit in observers for hex in lines_between(view, unit).visible(unit.hex)}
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
        if control := control_of(view, battery):
            return control.mission(self.kind, hex)
        if hex in battery.plan.targets:
            require_whole_mission(battery, self.kind)
            return PlannedMission(self.kind, hex, view.turn + tables.listed_delay, listed=True)
        for rule in view.rules.using(Rule.unlisted_mission):
            if mission := rule.unlisted_mission(view, battery.key, self.kind, hex):
                return mission
        require_whole_mission(battery, self.kind)
        require_observer(view, battery, hex)
        return PlannedMission(self.kind, hex, view.turn + tables.unlisted_delay, listed=False)

    def resolve(self, resolver: Resolver, preview: Mission) -> None:
        preview.call(resolver, self.battery)


def control_of(position: Position, battery: Battery) -> Control | None:
    return next(
        filter(None, (rule.control(position, battery.plan) for rule in position.rules.using(Rule.control))), None
    )


def listing_batteries(position: Position, side: Side) -> list[Battery]:
    """Those that keep a target list. One with its own way of being called has none."""
    return [battery for battery in batteries_of(position, side) if not control_of(position, battery)]


def require_observer(view: Position, battery: Battery, hex: Hex) -> None:
    observers, unlisted = view.all_counters(battery.side), f"{hex} is not on {battery.key}'s list"
    in_line = [unit for unit in observers if not unit.is_decoy and lines_between(view, unit).clear(unit.hex, hex)]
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
    if kind not in position.rules.loads:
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


class Calls(Rule):
    id = "B11"
    title = "Artillery"
    orders = (Call, Cancel)
