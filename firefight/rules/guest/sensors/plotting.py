"""G2: hiding sensors and trip flares. A side with a set-up may move its own within the ground that it may mine."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import structs

from firefight.board import Hex, Hexside, Place
from firefight.engine.aid import Aid, Chit, in_batches
from firefight.engine.cards import Card, Note
from firefight.engine.events import Cue, Event, Line
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import require_on_map
from firefight.engine.position import Position
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Force, Scenario
from firefight.engine.state import State
from firefight.engine.units import SecretMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Side, count_of
from firefight.rules.base.setup import SetUp, SetUpOrder, own_deployment, setting_up
from firefight.rules.guest.radio import RADIO
from firefight.rules.guest.sensors.devices import (
    COMMS,
    SENSORS,
    TRIP_FLARES,
    Device,
    Sensor,
    SensorNumbers,
    TripFlare,
    places_of,
)
from firefight.rules.night import Night

NAMES: dict[type[Device], str] = {Sensor: "sensor", TripFlare: "trip flare"}


class Stock(SecretMarker, tag="stock"):
    """How many devices the side has in all."""

    rule = "G2"
    set_up_only = True
    sensors: int
    trip_flares: int

    @property
    def key(self) -> str:
        return self.side


def in_stock(position: Position, side: Side, kind: type[Device]) -> int:
    stock = position.all(Stock).get(side, Stock(side, 0, 0))
    return stock.sensors if kind is Sensor else stock.trip_flares


class DeviceHidden(Event, tag="device_hidden"):
    side: Side
    place: Place
    flare: bool = False

    @property
    def device(self) -> Device:
        return TripFlare(self.side, self.place) if self.flare else Sensor(self.side, self.place.hexes[0])

    def apply(self, state: State) -> None:
        state.put(self.device)

    def tell(self, witness: Witness) -> Line | None:
        text = f"The {self.side.label} hides a {NAMES[type(self.device)]} at {self.place}."
        return Line(text, "G2", self.side, Cue("notice", self.place)) if witness.trusted_by(self.side) else None


class DeviceLifted(DeviceHidden, tag="device_lifted"):
    def apply(self, state: State) -> None:
        state.remove(type(self.device), self.device.key)

    def tell(self, witness: Witness) -> Line | None:
        text = f"The {self.side.label} takes up its {NAMES[type(self.device)]} at {self.place}."
        return Line(text, "G2", self.side) if witness.trusted_by(self.side) else None


class DeviceOrder(SetUpOrder):
    answers = SetUp
    place: Place

    def _side(self, view: View) -> Side:
        view.rules.require(Sensors)
        deployment = own_deployment(view)
        require_on_map(view, self.place)
        if not deployment.may_mine(self.place):
            raise Refused("B12", f"{self.place} is outside the ground that you may prepare.")
        return deployment.side

    def sketch(self, view: View, preview: Event) -> Sketch:
        assert isinstance(preview, DeviceHidden)
        lifting, kind = isinstance(preview, DeviceLifted), type(preview.device)
        title = f"{'Take up the' if lifting else 'Hide a'} {NAMES[kind]} at {self.place}"
        glyphs = (
            structs.replace(glyph, tint="danger" if lifting else "warning") for glyph in preview.device.glyphs(view)
        )
        return Sketch(Card(title, notes=[_use(view, kind)]), glyphs=tuple(glyphs))


def _use(view: View, kind: type[Device]) -> Note:
    if kind is TripFlare:
        return Note("The first enemy to enter its hex, or to cross its hexside, lights a flare over itself.", rule="G2")
    text = f"It reports enemy movement within {SensorNumbers.of(view).seismic_range} hexes, but not what or how many."
    if (comms := COMMS.of(view.options)) > 1:
        text += f" The report gets through on {comms}+ of a d6."
    return Note(text, rule="G2")


class HideSensor(DeviceOrder):
    usage = "sensor HEX"
    offer: ClassVar[Offer] = Offer("Sensors", "e", "hex", "Click in the shaded ground to hide a sensor.")
    kind: ClassVar[type[Device]] = Sensor

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        for deployment in setting_up(view):
            hidden, stock = places_of(view, deployment.side, cls.kind), in_stock(view, deployment.side, cls.kind)
            move = f"To move a {NAMES[cls.kind]}, click it to take it up, then click its new place. N finds them."
            if stock:
                yield cls.offer._replace(
                    label=f"{cls.offer.label} {len(hidden)}/{stock}",
                    hint=cls.offer.hint if len(hidden) < stock else move,
                    choices=tuple(hidden),
                    area=tuple(sorted(deployment.mine_zone)),
                    card=Card(cls.offer.label, notes=[_use(view, cls.kind)]),
                )

    @classmethod
    def picked(cls, view: View, subject: str | None, choice: Place) -> DeviceOrder:
        """A click on one that is hidden takes it up."""
        hidden = view.deciding and choice in places_of(view, view.deciding, cls.kind)
        return LiftDevice(choice) if hidden else cls(choice)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            if len(places_of(view, deployment.side, cls.kind)) < in_stock(view, deployment.side, cls.kind):
                sides = {Hexside.between(hex, other) for hex in deployment.mine_zone for other in hex.neighbours}
                yield from (cls(place) for place in sorted({*deployment.mine_zone, *sides}))

    def check(self, view: View) -> Event:
        side, name = self._side(view), NAMES[self.kind]
        hidden, stock = places_of(view, side, self.kind), in_stock(view, side, self.kind)
        if self.kind is Sensor and not isinstance(self.place, Hex):
            raise Refused("G2", "A sensor lies in a hex, not on a hexside.")
        if self.place in hidden:
            raise Refused("G2", f"You already have a {name} at {self.place}.")
        if not stock:
            raise Refused("G2", f"You have no {name}s in this battle.")
        if len(hidden) >= stock:
            raise Refused("G2", f"You have hidden your {count_of(stock, name)}: take one up first.")
        return DeviceHidden(side, self.place, flare=self.kind is TripFlare)


class HideTripFlare(HideSensor):
    usage = "tripflare HEX|HEXSIDE"
    offer = Offer(
        "Trip flares",
        "x",
        "place",
        "Click in the shaded ground to hide a trip flare. Point near an edge, or press 1 to 6, for a hexside.",
    )
    kind = TripFlare


class LiftDevice(DeviceOrder):
    usage = "lift HEX|HEXSIDE"

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            yield from map(cls, sorted({place for kind in NAMES for place in places_of(view, deployment.side, kind)}))

    def check(self, view: View) -> Event:
        side = self._side(view)
        for kind in (TripFlare, Sensor):
            if self.place in places_of(view, side, kind):
                return DeviceLifted(side, self.place, flare=kind is TripFlare)
        raise Refused("G2", f"You have no sensor or trip flare at {self.place}.")


class Sensors(Guest):
    id = "G2"
    title = "Sensors"
    summary = "Hidden sensors report movement, trip flares light it up, and radar sees through woods, smoke and night."
    source = Source.FIREFORCE
    option = "sensors"
    numbers = SensorNumbers
    settings = (SENSORS, TRIP_FLARES, COMMS)
    orders = (HideSensor, HideTripFlare, LiftDevice)
    streams = (RADIO,)

    def aid(self, scenario: Scenario) -> Aid:
        """Sensors and trip flares are plotted on paper, so only the flares that they light need markers."""
        numbers, comms = SensorNumbers.of(scenario), COMMS.of(scenario.options)
        radio = f", on {comms}+ of a d6" if comms > 1 else ""
        reminder = (
            f"A sensor reports enemy movement within {numbers.seismic_range} hexes as the phase ends{radio}. A trip "
            "flare lights a flare over the first enemy to meet it. Radar spots vehicles, and moving foot within "
            f"{numbers.radar_foot_range}, through woods, smoke and darkness. A side with a set-up zone may move its "
            "sensors and trip flares before play, within the ground that it may mine."
        )
        by_night = Night().is_on(scenario.options)
        return Aid(reminder, (Chit("FLARE", "tripped", in_batches(0), "light"),) if by_night else ())

    def prepare(self, state: State, scenario: Scenario) -> None:
        for side in Side:
            force = scenario.force(side)
            sensors, flares = SENSORS.of(force), TRIP_FLARES.of(force)
            for hex in sensors:
                state.put(Sensor(side, hex))
            for place in flares:
                state.put(TripFlare(side, place))
            if force.setup:
                state.put(Stock(side, len(sensors), len(flares)))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(side: Side, force: Force) -> Force:
            force = SENSORS.set(force, tuple(place.hexes[0] for place in places_of(state, side, Sensor)))
            return TRIP_FLARES.set(force, tuple(places_of(state, side, TripFlare)))

        return scenario.with_forces(as_it_stands)
