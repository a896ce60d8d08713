"""B11: batteries, their rations and their target lists."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, structs

from firefight.engine.agenda import Question
from firefight.engine.events import Event, Line
from firefight.engine.glyphs import Glyph
from firefight.engine.missions import Mission
from firefight.engine.offers import Wording
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import BatteryPlan, Fault, Scenario
from firefight.engine.settings import Numbers
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import SecretMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side


class RationNumbers(Numbers):
    key = "rations"
    shells_in_a_mission: Annotated[int, Meta(ge=1, le=36)] = 6


class Battery(SecretMarker, tag="battery"):
    plan: BatteryPlan
    shells: dict[MissionKind, int]
    per_mission: int
    mission: Mission | None = None

    @property
    def left(self) -> dict[MissionKind, int]:
        """The whole missions of each kind."""
        return {kind: shells // self.per_mission for kind, shells in self.shells.items()}

    def ration(self, kind: MissionKind) -> str:
        """``4``, or with part of a mission ``3 5/6``."""
        whole, part = divmod(self.shells[kind], self.per_mission)
        return f"{whole or ''} {part}/{self.per_mission}".strip() if part else str(whole)

    @property
    def key(self) -> str:
        return self.plan.id

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        minor = position.phase not in (Phase.SETUP, Phase.ARTILLERY)
        for number, hex in enumerate(self.plan.targets, 1):
            caption = f"{self.key} {'FPF' if hex == self.plan.fpf else number}"
            yield Glyph(
                place=hex,
                symbol="cross",
                name="Listed target",
                rule="B11",
                side=self.side,
                caption=caption,
                minor=minor,
            )
        if mission := self.mission:
            yield Glyph(
                place=mission.hex,
                symbol="area",
                name="Pending mission",
                rule="B11",
                side=self.side,
                caption=f"{self.key} {mission.label}, turn {mission.due}",
                area=tuple(mission.marked(position)),
            )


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


def set_mission(state: State, name: str, mission: Mission | None, ration: MissionKind, change: int) -> None:
    battery = state.all(Battery)[name]
    shells = battery.shells | {ration: battery.shells[ration] + change}
    state.put(structs.replace(battery, mission=mission, shells=shells))


class MissionCancelled(Event, tag="mission_cancelled"):
    battery: str
    refunded: MissionKind

    def apply(self, state: State) -> None:
        mission = state.all(Battery)[self.battery].mission
        set_mission(state, self.battery, None, self.refunded, mission.cost(state) if mission else 0)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.all(Battery)[self.battery].side
        return Line(f"{self.battery} cancels its mission.", "B11", side) if witness.trusted_by(side) else None


class CallMissions(Question, tag="call_missions"):
    rule = "B11"
    routine = True

    @property
    def prompt(self) -> str:
        return "call artillery or pass"

    def wording(self, view: View) -> Wording:
        return Wording("to call artillery", decline="Done" if view.knows_secrets_of(self.side) else "Pass")

    def refusal(self, rule: str | None = None) -> Refused:
        """It is the order of the phases that forbids fire and movement now."""
        return super().refusal(rule or "B2")


def with_lists_cut(scenario: Scenario) -> Scenario:
    """No battery lists more targets than it may. Each keeps its FPF, and then its first targets."""
    most = scenario.tables.artillery.planned_targets

    def cut(battery: BatteryPlan) -> BatteryPlan:
        fpf = battery.fpf if most else None
        return structs.replace(battery, planned=battery.planned[: most - bool(fpf)], fpf=fpf)

    us, ussr = (
        structs.replace(force, batteries=tuple(map(cut, force.batteries))) for force in (scenario.us, scenario.ussr)
    )
    return structs.replace(scenario, us=us, ussr=ussr)


class Batteries(Rule):
    id = "B11"
    title = "Artillery"
    numbers = RationNumbers

    def prepare(self, state: State, scenario: Scenario) -> None:
        rations = dict.fromkeys(MissionKind, 0) | scenario.tables.artillery.missions
        per_mission = RationNumbers.of(scenario).shells_in_a_mission
        for side in Side:
            for plan in scenario.force(side).batteries:
                shells = {kind: per_mission * left for kind, left in (rations | plan.missions).items()}
                listing = structs.replace(plan, missions={}, pending=None)
                state.put(Battery(side, listing, shells, per_mission))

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
