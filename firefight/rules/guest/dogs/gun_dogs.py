"""G9: a gun dog is a robot vehicle with a remote weapon station. Its weapon and armour are those of its unit type.

Ruling: its station needs no check. It has no crew to bail out, and is too light to overrun.
"""

from __future__ import annotations

from collections.abc import Iterator

from firefight.engine.moves import Route
from firefight.engine.position import Position
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario
from firefight.engine.settings import Setting
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.tables import UnitType
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.words import Refused, Term
from firefight.rules.guest.dogs.numbers import DogNumbers
from firefight.rules.guest.quality import Resolute
from firefight.rules.guest.vehicle_drills.night_devices import NightDevice
from firefight.rules.guest.vehicle_drills.stations import Station
from firefight.rules.night import Night, NightSights

ROBOT = Setting(UnitType, "robot", bool, False, "Robot", who="vehicle", essential=True)


class Robot(Tag, Resolute, tag="robot"):
    rule = "G9"
    public = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Robot: thermal sights, and its fire ignores suppression", "G9")


class GunDogs(Guest):
    """A gun dog that has also been given G5's station or sights gains nothing twice."""

    id = "G9"
    title = "Gun dogs"
    option = "dogs"
    settings = (ROBOT,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for unit in list(state.units.values()):
            if unit.is_vehicle and ROBOT.of(unit.type):
                state.tag(unit.id, Robot())
                if Night in state.rules:
                    state.tag(unit.id, NightSights())

    def spotting_reach(self, position: Position, viewer: Unit, hexes: int) -> int:
        is_thermal = viewer.tag(Robot) and Night in position.rules and not viewer.tag(NightDevice)
        return hexes * DogNumbers.of(position).thermal_factor if is_thermal else hexes

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        if shot.firer.suppressed and shot.firer.tag(Robot) and not shot.firer.tag(Station):
            yield Term("rws", -position.tables.shifts.suppressed, "G9", "Remote weapon station ignores that")

    def check_route(self, position: Position, unit: Unit, route: Route) -> None:
        if unit.tag(Robot) and any(leg.overrun for leg in route.legs):
            raise Refused("G9", f"{unit.id} is a robot dog, and too light to overrun.")
