"""G: how something that belongs to neither side moves: a hex at a time, wherever foot could go, whatever the cost."""

from collections.abc import Collection, Sequence

from firefight.board import Hex
from firefight.engine.moves import Leg
from firefight.engine.position import Position
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.units import PublicMarker, Unit
from firefight.engine.words import Side
from firefight.rules.base.going import going_for

_WALKER = Unit(id="", side=Side.US, type_id="", type=UnitType(UnitClass.FOOT), on_foot=True, hex=Hex.at(1, 1))


def dangers(position: Position) -> set[Hex]:
    """Such as fires. It knows of nothing that is secret."""
    kinds = (kind for kind in position.markers if issubclass(kind, PublicMarker))
    return {marker.hazard for kind in kinds for marker in position.all(kind).values() if isinstance(marker.hazard, Hex)}


def steps_from(position: Position, hex: Hex, shunned: Collection[Hex]) -> list[Hex]:
    """Clockwise from north."""
    return [
        step
        for step in hex.neighbours
        if step in position.board and step not in shunned and not going_for(position, _WALKER, Leg(hex, step)).barred
    ]


def flee(position: Position, start: Hex, noises: Sequence[Hex], hexes: int, shunned: Collection[Hex] = ()) -> Hex:
    """The furthest hex from the noises that it can reach with no step towards them, and of those the straightest."""

    def gap(hex: Hex) -> int:
        return min(map(hex.distance, noises))

    def remoteness(hex: Hex) -> tuple[int, int]:
        return gap(hex), sum(map(hex.distance, noises))

    def straightness(hex: Hex) -> int:
        return sum(hex.distance(beside) for noise in noises for beside in noise.neighbours)

    reached, shunned = [start], dangers(position).union(shunned)
    for _ in range(hexes):
        onward = [step for hex in reached for step in steps_from(position, hex, shunned) if gap(step) >= gap(hex)]
        reached = list(dict.fromkeys([*reached, *onward]))
    further = [hex for hex in reached if remoteness(hex) > remoteness(start)]
    return max(further, key=lambda hex: (remoteness(hex), straightness(hex)), default=start)
