"""G5 and G13: the walls and mounds on the map, and the gates and breaches in them."""

from collections.abc import Iterator
from functools import partial

from firefight.board import Board, Hexside, Obstacle
from firefight.engine.glyphs import Glyph
from firefight.engine.position import Position
from firefight.engine.scenario import MapPlan
from firefight.engine.settings import Setting
from firefight.engine.units import PublicMarker
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers


def name_of(obstacle: Obstacle) -> str:
    return obstacle.replace("_", " ")


def _note(kind: Obstacle, position: Position) -> str:
    options, effects = {rule.option for rule in position.rules}, []
    if drills := "vehicle_drills" in options:
        effects.append(f"a vehicle pays {DrillNumbers.of(position).obstacle_points:g} MP more and makes a check")
    cited = " (G13)" if drills else ""
    if "buildings" in options and kind is Obstacle.COMPOUND_WALL:
        effects.append(f"{'foot' if drills else 'every unit'} needs a gate or a breach{cited}")
    elif "buildings" in options and kind is not Obstacle.MOUND:
        effects.append(f"it can be breached{cited}")
    return f"{', and '.join(effects)}."


HEXSIDES: dict[Obstacle, Setting[tuple[Hexside, ...]]] = {
    kind: Setting(
        MapPlan,
        f"{kind}s",
        tuple[Hexside, ...],
        (),
        name_of(kind).capitalize(),
        note=partial(_note, kind),
        layer="obstacles",
    )
    for kind in Obstacle
}
GATES: Setting[tuple[Hexside, ...]] = Setting(
    MapPlan, "gates", tuple[Hexside, ...], (), "Gate", symbol="gate", note=lambda _: "any unit passes the wall freely."
)


class Breach(PublicMarker, tag="breach"):
    rule = "G13"
    sways_prices = True
    hexside: Hexside

    @property
    def key(self) -> str:
        return self.hexside

    @property
    def opens(self) -> Hexside:
        return self.hexside

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        note = f"The wall at {self.hexside} is breached, and hinders nobody."
        yield Glyph(place=self.hexside, symbol="gap", name="Breach", rule="G13", note=note)


def is_made_up(board: Board, hexside: Hexside) -> bool:
    return hexside in board.road_sides or hexside in board.trail_sides or hexside in board.bridges


def obstacle_at(position: Position, hexside: Hexside) -> Obstacle | None:
    """What stands there with no way through it."""
    board = position.board
    if hexside not in board.obstacles or is_made_up(board, hexside):
        return None
    is_open = hexside in board.features[GATES.key] or hexside in position.all(Breach)
    return None if is_open else board.obstacles[hexside]


def wall_at(position: Position, hexside: Hexside) -> Obstacle | None:
    obstacle = obstacle_at(position, hexside)
    return None if obstacle is Obstacle.MOUND else obstacle
