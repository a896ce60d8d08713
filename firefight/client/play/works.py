"""Movement-phase orders other than moving: laying a bridge, clearing mines and mounting a carrier."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import dist

from firefight.board import DIRECTIONS, Hex, Place
from firefight.client.hud.cards import Card, Note
from firefight.client.map import layout
from firefight.engine.orders import AnyOrder
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.carrying import Mount
from firefight.rules.base.mines import Clear, Minefield
from firefight.rules.bridge_layers import BridgeLayers, BridgeUsed, Lay


@dataclass(frozen=True)
class Work:
    """One kind, with an order for each place where it might be done."""

    label: str
    key: str
    origin: Hex
    orders: tuple[AnyOrder, ...]

    def among(self, orders: list[AnyOrder]) -> Work:
        return replace(self, orders=tuple(orders))

    def place_of(self, order: AnyOrder) -> Place:
        return order.hexside if isinstance(order, Lay) else order.place if isinstance(order, Clear) else self.origin

    def places(self) -> list[Place]:
        return [self.place_of(order) for order in self.orders]

    def hexes(self) -> list[Hex]:
        """For the cursor: each mined hex, and the hex across each hexside."""
        return list(dict.fromkeys(hex for place in self.places() for hex in place.hexes if hex != self.origin))

    def nearest(self, spot: layout.Point) -> AnyOrder:
        def distance(order: AnyOrder) -> float:
            xs, ys = zip(*map(layout.centre, self.place_of(order).hexes), strict=True)
            return dist(spot, (sum(xs) / len(xs), sum(ys) / len(ys)))

        return min(self.orders, key=distance)

    def card(self, view: View, order: AnyOrder, preview: int) -> Card:
        if isinstance(order, Lay):
            text = (
                f"If {order.unit} keeps still, the bridge appears as the movement phase of turn {preview} begins (H2)."
            )
        else:
            text = f"This is phase {preview} of the {view.tables.mines.phases_to_clear} in a row that it takes (B10)."
        return Card(f"{self.label} at {self.place_of(order)}", notes=[Note(text)])


def works_for(view: View, unit: Unit) -> Iterator[Work]:
    sides = [unit.hex.side(direction) for direction in DIRECTIONS]
    if unit.type.kind is UnitClass.BRIDGE_LAYER and BridgeLayers in view.rules and not unit.tag(BridgeUsed):
        lays = tuple(Lay(unit.id, side) for side in sides if side in view.board.rivers)
        yield Work("Lay bridge", "b", unit.hex, lays)
    if unit.is_team:
        places: list[Place] = [*sides, *unit.hex.neighbours]
        if clears := tuple(Clear(unit.id, place) for place in places if place in view.all(Minefield)):
            yield Work("Clear mines", "c", unit.hex, clears)
        if mounts := tuple(Mount(unit.id, other.id) for other in view.counters_at(unit.hex) if other.type.carries):
            yield Work("Mount", "m", unit.hex, mounts)
