"""G13: an air battery makes air strikes.

Ruling: a howitzer's columns +2, on one hex that a friend sees, next turn. It lists no targets, never scatters, and
drops only high explosive.
"""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from firefight.board import Hex
from firefight.engine.cards import Note
from firefight.engine.missions import Control, Mission
from firefight.engine.offers import Sketch
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import BatteryPlan, Fault, Scenario
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.tables import MissionKind, Shell
from firefight.engine.words import Refused, Side, count_of
from firefight.rules.base.batteries import Battery, RationNumbers
from firefight.rules.base.results import sweep_notes
from firefight.rules.base.shellfire import CallMade, MissionLanded, mission_card, shell
from firefight.rules.base.sight import sees
from firefight.rules.guest.buildings.numbers import BuildingNumbers

AIRCRAFT = Setting(Shell, "aircraft", bool, False, "Makes air strikes", essential=True)


def is_air(position: Position, gun: str | None) -> bool:
    guns = position.tables.artillery.guns
    return gun in guns and AIRCRAFT.of(guns[gun])


class AirStrike(Mission):
    @property
    def name(self) -> str:
        return "an air strike"

    @property
    def label(self) -> str:
        return "STRIKE"

    def cost(self, position: Position) -> int:
        return RationNumbers.of(position).shells_in_a_mission

    def marked(self, position: Position) -> list[Hex]:
        return [self.hex]

    def sketch(self, position: Position, battery: str) -> Sketch:
        card = mission_card(position, battery, self)
        card.notes.insert(0, Note("It strikes this hex alone, and does not scatter.", rule="G13"))
        if any(unit.hex == self.hex for unit in position.counters(position.all(Battery)[battery].side)):
            card.notes.append(Note("Your own units are under it now.", warning=True))
        card.notes += sweep_notes(position, [self.hex])
        return Sketch(card, hexes=(self.hex,))

    def call(self, resolver: Resolver, battery: str) -> None:
        resolver.emit(StrikeCalled(battery, self))

    def land(self, resolver: Resolver, battery: str) -> None:
        aircraft = resolver.state.all(Battery)[battery]
        resolver.emit(MissionLanded(battery, self.hex.column, self.hex.row))
        shell(resolver, aircraft, [self.hex], [self.hex])


class StrikeCalled(CallMade, tag="strike_called"):
    mission: AirStrike


def _strike(position: Position, battery: str, kind: MissionKind, hex: Hex) -> AirStrike:
    if not any(sees(position, unit, hex) for unit in position.all_counters(position.all(Battery)[battery].side)):
        raise Refused("G13", f"An air strike needs a hex that a friend sees, and none of your units sees {hex}.")
    return AirStrike(kind, hex, position.turn + BuildingNumbers.of(position).strike_delay, listed=False)


class AirStrikes(Guest):
    id = "G13"
    title = "Air strikes"
    option = "buildings"
    settings = (AIRCRAFT,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for battery in state.all(Battery).values():
            if is_air(state, battery.plan.type):
                shells = dict.fromkeys(MissionKind, 0) | {MissionKind.HE: battery.shells[MissionKind.HE]}
                pending = battery.mission and AirStrike(MissionKind.HE, battery.mission.hex, battery.mission.due, False)
                state.put(structs.replace(battery, shells=shells, mission=pending))

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side in Side:
            for index, plan in enumerate(scenario.force(side).batteries):
                kinds = [kind for kind, left in plan.missions.items() if left]
                kinds += [plan.pending.kind] if plan.pending else []
                if is_air(state, plan.type) and any(kind is not MissionKind.HE for kind in kinds):
                    problem = f"{plan.id} makes air strikes, which are only high explosive (G13)"
                    yield Fault((side, "batteries", index), f"{problem}; give it only 'he' missions")

    def check_target_list(self, position: Position, side: Side, battery: BatteryPlan, finished: bool) -> None:
        if battery.targets and is_air(position, battery.type):
            raise Refused("G13", f"{battery.id} makes air strikes, so it lists no targets.")

    def control(self, position: Position, battery: BatteryPlan) -> Control | None:
        if not is_air(position, battery.type):
            return None
        delay = BuildingNumbers.of(position).strike_delay
        when = "next turn" if delay == 1 else f"in {count_of(delay, 'turn')}"
        return Control(
            f"Click a tinted hex: an air strike hits it {when} (G13).", partial(_strike, position, battery.id)
        )
