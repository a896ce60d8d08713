"""G2: radar detects vehicles as far as its line of sight, through soft cover, and moving foot out to 50 hexes.

Ruling: soft cover is woods, smoke and darkness, while hills and towns still block. Detected is spotted. Foot is moving
if it moved this turn or last. To fire, a unit must still see its target.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from firefight.board import Board, Hex, Sight
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit

FOOT_RANGE = 50


class RadarSet(Tag):
    def remarks(self) -> Iterator[Remark]:
        yield Remark("Radar", "G2")


@lru_cache(maxsize=4)
def radar_lines(board: Board) -> Sight:
    return Sight(replace(board, woods=frozenset()))


class Radar(Rule):
    id = "G2"
    title = "Radar"
    option = "sensors"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if plan.radar:
                state.tag(plan.id, RadarSet())

    def detects(self, position: Position, viewer: Unit, unit: Unit, hex: Hex) -> bool:
        if not viewer.tag(RadarSet):
            return False
        if unit.on_foot and not (unit.has_moved(position.turn) and viewer.hex.distance(hex) <= FOOT_RANGE):
            return False
        return radar_lines(position.board).clear(viewer.hex, hex)
