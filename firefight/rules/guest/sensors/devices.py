"""G2: what a side hides on the map."""

from firefight.board import Hex, Place
from firefight.engine.position import Position
from firefight.engine.units import SecretMarker
from firefight.engine.words import Side


class Device(SecretMarker):
    place: Place

    @property
    def key(self) -> str:
        return f"{self.side} {self.place}"


class Sensor(Device):
    """``reported`` is the last turn in which its report came through."""

    place: Hex
    reported: int | None = None


class TripFlare(Device):
    pass


def places_of(position: Position, side: Side, kind: type[Device]) -> list[Place]:
    return [device.place for device in position.all(kind).values() if device.side is side]
