"""G2: a page of set-up for sensors, and one for trip flares."""

from __future__ import annotations

from functools import partial

from firefight.board import Hex, Place
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.glyphs import draw_glyph
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import FAINT, GO, ORANGE
from firefight.engine.cards import Card, Note, refusal_card
from firefight.engine.words import Refused
from firefight.rules.base.setup import Deployment
from firefight.rules.guest.sensors.devices import COMMS, Device, Sensor, SensorNumbers, TripFlare, places_of
from firefight.rules.guest.sensors.plotting import NAMES, DeviceOrder, HideSensor, HideTripFlare, LiftDevice, in_stock

_PAGES: dict[type[Device], tuple[str, str]] = {Sensor: ("Sensors", "e"), TripFlare: ("Trip flares", "x")}


def hiding_parts(context: Context) -> list[Part]:
    return [Hiding(context, kind) for kind in _PAGES if in_stock(context.seat.own_view, context.seat.side, kind)]


class Hiding(Part):
    mode: str

    def __init__(self, context: Context, kind: type[Device]) -> None:
        super().__init__(context)
        self.kind, (self.mode, self._key) = kind, _PAGES[kind]
        self.deployment = self.seat.own_view.all(Deployment)[self.side]
        if not (self.deployment.zone or context.mode):
            context.mode = self.mode

    def _hidden(self) -> list[Place]:
        return places_of(self.view, self.side, self.kind)

    def commands(self) -> list[Command]:
        label = f"{self.mode} {len(self._hidden())}/{in_stock(self.view, self.side, self.kind)}"
        return [Command(label, self._open, self._key, self.in_mode)]

    def _open(self) -> None:
        self.context.mode = self.mode
        self.context.select(None)

    def targets(self) -> list[Hex]:
        return list(dict.fromkeys(place.hexes[0] for place in self._hidden()))

    def click(self, cursor: Cursor) -> None:
        self.context.give(self._order(cursor))

    def considered(self) -> DeviceOrder | None:
        return self._order(self.cursor) if self.cursor else None

    def _order(self, cursor: Cursor) -> DeviceOrder:
        hidden, place = self._hidden(), cursor.hex if self.kind is Sensor else cursor.place
        if place not in hidden and cursor.position and cursor.hex in hidden:
            # A hex's wire reaches almost to its edge.
            place = cursor.hex
        if place in hidden:
            return LiftDevice(place)
        return HideSensor(place) if self.kind is Sensor else HideTripFlare(place)

    def hint(self) -> str:
        name = NAMES[self.kind]
        if len(self._hidden()) >= in_stock(self.view, self.side, self.kind):
            return f"To move a {name}, click it to take it up, then click its new place. N finds them."
        sides = " Point near an edge, or press 1 to 6, for a hexside." if self.kind is TripFlare else ""
        return f"Click in the shaded ground to hide a {name}.{sides}"

    def cards(self) -> list[Card]:
        order, name, comms = self.considered(), NAMES[self.kind], COMMS.of(self.view.options)
        radio = f" The report gets through on {comms}+ of a d6." if comms > 1 else ""
        use = (
            f"It reports enemy movement within {SensorNumbers.of(self.view).seismic_range} hexes, but not what or how many.{radio}"
            if self.kind is Sensor
            else "The first enemy to enter its hex, or to cross its hexside, lights a flare over itself."
        )
        card = Card(f"{name.capitalize()}s", notes=[Note(use, rule="G2")])
        if order:
            if isinstance(refusal := self.seat.preview(order), Refused):
                return [card, refusal_card("Not here", refusal)]
            card.title = f"{'Take up the' if isinstance(order, LiftDevice) else 'Hide a'} {name} at {order.place}"
        return [card]

    def annotate(self, notes: Annotations) -> None:
        notes.under.append(self._draw_zone)
        if (order := self.considered()) and not isinstance(self.seat.preview(order), Refused):
            notes.over.append(partial(self._draw_device, order))

    def _draw_zone(self, canvas: Canvas) -> None:
        canvas.tint(self.deployment.mine_zone, (*GO, 48))
        canvas.outline(self.deployment.mine_zone, GO, canvas.weight(0.08))

    def _draw_device(self, order: DeviceOrder, canvas: Canvas) -> None:
        lifting = isinstance(order, LiftDevice)
        if side := self.view.deciding:
            device = TripFlare(side, order.place) if self.kind is TripFlare else Sensor(side, order.place.hexes[0])
            for glyph in device.glyphs(self.view):
                draw_glyph(canvas, glyph, FAINT if lifting else ORANGE)
