"""Movement-phase orders other than moving: laying a bridge, clearing mines and mounting a carrier."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import dist

from firefight.board import DIRECTIONS, Hex, Place
from firefight.client.hud.pointer import Cursor
from firefight.client.map import layout
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GO, WHITE, Colour
from firefight.engine.cards import Card, Note
from firefight.engine.orders import AnyOrder
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.carrying import Mount
from firefight.rules.base.mines import Clear, Minefield
from firefight.rules.bridge_layers import BridgeLayers, BridgeUsed, Lay
from firefight.seat.pieces import Piece
from firefight.seat.routing import cannot_move, is_ready_to_move
from firefight.seat.seat import PEEK_HINT


@dataclass(frozen=True)
class Work:
    """One kind, with an order for each place where it might be done."""

    label: str
    key: str
    origin: Hex
    orders: tuple[AnyOrder, ...]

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


class Working(Part):
    mode = "work"
    _work: Work

    def commands(self) -> list[Command]:
        works = works_for(self.view, self.unit) if self.unit else ()
        return [
            Command(work.label, partial(self._start, work), work.key, self._is_on(work), enabled=bool(work.orders))
            for work in works
        ]

    def _is_on(self, work: Work) -> bool:
        return self.in_mode and self._work.key == work.key

    def _start(self, work: Work) -> None:
        context, legal = self.context, self.seat.allowed(work.orders)
        if self._is_on(work):
            self.cancel()
        elif not legal:
            context.notify(str(self.seat.preview(work.orders[0])))
        elif work.key == "m":
            context.choose("Mount which carrier?", {order.carrier: partial(context.give, order) for order in legal})
        else:
            self._work, context.mode = replace(work, orders=tuple(legal)), self.mode
            self.pointer.point_at(self.targets()[0])

    def cancel(self) -> bool:
        self.context.mode = ""
        return True

    def is_ready(self, piece: Piece) -> bool:
        return is_ready_to_move(self.seat, piece)

    def targets(self) -> list[Hex]:
        return self._work.hexes()

    def click(self, cursor: Cursor) -> None:
        self.context.give(self._work.nearest(self.pointer.spot(cursor)))

    def considered(self) -> AnyOrder | None:
        return self._work.nearest(self.pointer.spot(self.cursor)) if self.cursor and self.unit else None

    def hint(self) -> str:
        if self.unit is None:
            return f"{PEEK_HINT} at what this counter can do."
        return f"{self._work.label}: click one of the marked places. N finds the next, and Enter takes it."

    def amend_hint(self, so_far: str) -> str:
        unit = self.unit
        if self.context.mode or unit is None or cannot_move(self.view, unit):
            return so_far
        if all(work.orders for work in works_for(self.view, unit)):
            return so_far
        return f"Click a shaded hex to move. {unit.id} can lay its bridge once it stands beside the river (H2)."

    def cards(self) -> list[Card]:
        if order := self.considered():
            return [
                *self.context.selection_cards(brief=True),
                self._work.card(self.view, order, self.seat.preview(order)),
            ]
        return self.context.selection_cards(brief=False)

    def annotate(self, notes: Annotations) -> None:
        for place in self._work.places() if self.unit else ():
            notes.under.append(partial(_ring, place, WHITE, 0.1, 3))
        if order := self.considered():
            notes.over.append(partial(_ring, self._work.place_of(order), GO, 0.14, 4))


def _ring(place: Place, colour: Colour, share: float, least: int, canvas: Canvas) -> None:
    canvas.ring(place, colour, canvas.weight(share, least))
