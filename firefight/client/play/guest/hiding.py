"""G2: the set-up tool, with a page each for sensors and trip flares."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.board import Direction, Hex, Place
from firefight.client.hud.cards import Card, Note, refusal_card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.guest import devices
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.deploying import DeployTool
from firefight.client.ui.style import DANGER, FAINT, GO, ORANGE
from firefight.engine.words import Refused, Side
from firefight.rules.base.setup import SetUpOrder
from firefight.rules.guest.sensors.devices import Device, Sensor, TripFlare, places_of
from firefight.rules.guest.sensors.plotting import NAMES, DeviceOrder, HideSensor, HideTripFlare, LiftDevice, in_stock
from firefight.rules.guest.sensors.seismic import SENSOR_RANGE

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene

_PAGES: dict[str, tuple[type[Device], str]] = {"Sensors": (Sensor, "e"), "Trip flares": (TripFlare, "x")}


class HidingTool(DeployTool):
    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        stocked = [page for page, (kind, _) in _PAGES.items() if in_stock(self.own_view, side, kind)]
        if stocked and not self.deployment.zone:
            self.page = stocked[0]

    @property
    def kind(self) -> type[Device] | None:
        """What this page hides."""
        return _PAGES[self.page][0] if self.page in _PAGES else None

    def _hidden(self, kind: type[Device]) -> list[Place]:
        return places_of(self.view, self.side, kind)

    def pages(self) -> list[tuple[str, str, str]]:
        return super().pages() + [
            (page, f"{page} {len(self._hidden(kind))}/{stock}", key)
            for page, (kind, key) in _PAGES.items()
            if (stock := in_stock(self.view, self.side, kind))
        ]

    def targets(self) -> list[Hex]:
        if self.kind is None:
            return super().targets()
        return list(dict.fromkeys(place.hexes[0] for place in self._hidden(self.kind)))

    def _order(self, cursor: Cursor | None, face: Direction | None = None) -> SetUpOrder | None:
        if self.kind is None or cursor is None:
            return super()._order(cursor, face)
        hidden, place = self._hidden(self.kind), cursor.hex if self.kind is Sensor else cursor.place
        if place not in hidden and cursor.position and cursor.hex in hidden:
            # A hex's wire reaches almost to its edge.
            place = cursor.hex
        if place in hidden:
            return LiftDevice(place)
        return HideSensor(place) if self.kind is Sensor else HideTripFlare(place)

    def hint(self) -> str:
        if self.kind is None:
            return super().hint()
        name = NAMES[self.kind]
        if len(self._hidden(self.kind)) >= in_stock(self.view, self.side, self.kind):
            return f"To move a {name}, click it to take it up, then click its new place. N finds them."
        sides = " Point near an edge, or press 1 to 6, for a hexside." * (self.kind is TripFlare)
        return f"Click in the shaded ground to hide a {name}.{sides}"

    def cards(self) -> list[Card]:
        if self.kind is None:
            return super().cards()
        order, name, comms = self.considered(), NAMES[self.kind], self.view.options.comms
        radio = f" The report gets through on {comms}+ of a d6." * (comms > 1)
        use = (
            f"It reports enemy movement within {SENSOR_RANGE} hexes, but not what or how many.{radio}"
            if self.kind is Sensor
            else "The first enemy to enter its hex, or to cross its hexside, lights a flare over itself."
        )
        card = Card(f"{name.capitalize()}s", notes=[Note(use, rule="G2")])
        if isinstance(order, DeviceOrder):
            if isinstance(refusal := self.preview(order), Refused):
                return [card, refusal_card("Not here", refusal)]
            card.title = f"{'Take up the' if isinstance(order, LiftDevice) else 'Hide a'} {name} at {order.place}"
        return [card]

    def annotate(self, notes: Annotations) -> None:
        if self.kind is None:
            super().annotate(notes)
            return
        notes.under.append(self._draw_zone)
        if isinstance(order := self.considered(), DeviceOrder) and not isinstance(self.preview(order), Refused):
            notes.over.append(partial(self._draw_device, order))

    def _draw_zone(self, canvas: Canvas) -> None:
        canvas.tint(self.deployment.mine_zone, (*GO, 48))
        canvas.outline(self.deployment.mine_zone, GO, canvas.weight(0.08))

    def _draw_device(self, order: DeviceOrder, canvas: Canvas) -> None:
        lifting = isinstance(order, LiftDevice)
        if self.kind is TripFlare:
            devices.draw_trip_flare(canvas, order.place, FAINT if lifting else ORANGE)
        else:
            devices.draw_earshot(canvas, self.view, order.place.hexes[0], DANGER if lifting else ORANGE)
            devices.draw_sensor(canvas, order.place.hexes[0], FAINT if lifting else ORANGE)
