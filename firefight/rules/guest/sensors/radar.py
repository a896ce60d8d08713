"""G2: radar detects vehicles as far as its line of sight, through soft cover, and moving foot out to 50 hexes.

Ruling: soft cover is woods, smoke and darkness, while hills and towns still block. Detected is spotted. Foot is moving
if it moved this turn or last. To fire, a unit must still see its target.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from firefight.board import Board, Hex, Sight
from firefight.engine.position import Position
from firefight.engine.rule import Guest
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.rules.guest.sensors.devices import SensorNumbers

RADAR = Setting(UnitPlan, "radar", bool, False, "Radar")


class RadarSet(Tag, tag="radar_set"):
    rule = "G2"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Radar", "G2")


@lru_cache(maxsize=4)
def radar_lines(board: Board) -> Sight:
    return Sight(replace(board, woods=frozenset()))


class Radar(Guest):
    id = "G2"
    title = "Radar"
    option = "sensors"
    settings = (RADAR,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if RADAR.of(plan):
                state.tag(plan.id, RadarSet())

    def detects(self, position: Position, viewer: Unit, unit: Unit, hex: Hex) -> bool:
        if not viewer.tag(RadarSet):
            return False
        reach = SensorNumbers.of(position).radar_foot_range
        if unit.on_foot and not (unit.has_moved(position.turn) and viewer.hex.distance(hex) <= reach):
            return False
        return radar_lines(position.board).clear(viewer.hex, hex)
