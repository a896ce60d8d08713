"""G2: hiding sensors and trip flares. A side with a set-up may move its own within the ground that it may mine."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import structs

from firefight.board import Hex, Hexside, Place
from firefight.engine.events import Cue, Event, Line
from firefight.engine.orders import Words, require_on_map
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.units import SecretMarker
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Side, count_of
from firefight.rules.base.setup import SetUpOrder, own_deployment, setting_up
from firefight.rules.guest.sensors.devices import Device, Sensor, TripFlare, places_of

NAMES: dict[type[Device], str] = {Sensor: "sensor", TripFlare: "trip flare"}


class Stock(SecretMarker):
    """How many devices the side has in all."""

    sensors: int
    trip_flares: int

    @property
    def key(self) -> str:
        return self.side


def in_stock(position: Position, side: Side, kind: type[Device]) -> int:
    stock = position.all(Stock).get(side, Stock(side, 0, 0))
    return stock.sensors if kind is Sensor else stock.trip_flares


class DeviceHidden(Event):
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


class DeviceLifted(DeviceHidden):
    def apply(self, state: State) -> None:
        state.remove(type(self.device), self.device.key)

    def tell(self, witness: Witness) -> Line | None:
        text = f"The {self.side.label} takes up its {NAMES[type(self.device)]} at {self.place}."
        return Line(text, "G2", self.side) if witness.trusted_by(self.side) else None


class DeviceOrder(SetUpOrder):
    place: Place

    def __str__(self) -> str:
        return f"{self.usage.split()[0]} {self.place}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.place())

    def _side(self, view: View) -> Side:
        view.rules.require(Sensors)
        deployment = own_deployment(view)
        require_on_map(view, self.place)
        if not deployment.may_mine(self.place):
            raise Refused("B12", f"{self.place} is outside the ground that you may prepare.")
        return deployment.side


class HideSensor(DeviceOrder):
    usage = "sensor HEX"
    kind: ClassVar[type[Device]] = Sensor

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


class Sensors(Rule):
    id = "G2"
    title = "Sensors"
    summary = "Hidden sensors report movement, trip flares light it up, and radar sees through woods, smoke and night."
    option = "sensors"
    orders = (HideSensor, HideTripFlare, LiftDevice)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for side in Side:
            force = scenario.force(side)
            for device in (*(Sensor(side, h) for h in force.sensors), *(TripFlare(side, p) for p in force.trip_flares)):
                state.put(device)
            if force.setup:
                state.put(Stock(side, len(force.sensors), len(force.trip_flares)))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        forces = {
            str(side): structs.replace(
                scenario.force(side),
                sensors=tuple(places_of(state, side, Sensor)),
                trip_flares=tuple(places_of(state, side, TripFlare)),
            )
            for side in Side
        }
        return structs.replace(scenario, **forces)
