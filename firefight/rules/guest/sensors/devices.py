"""G2: what a side hides on the map."""

from collections.abc import Iterator

from firefight.board import Hex, Place
from firefight.engine.glyphs import Glyph
from firefight.engine.position import Position
from firefight.engine.scenario import Force, Options
from firefight.engine.settings import Numbers, Setting
from firefight.engine.tables import Count, Die, Radius
from firefight.engine.units import SecretMarker
from firefight.engine.words import Side


class SensorNumbers(Numbers):
    key = "sensors"
    seismic_range: Radius = 3
    radar_foot_range: Count = 50


SENSORS: Setting[tuple[Hex, ...]] = Setting(Force, "sensors", tuple[Hex, ...], (), "Seismic sensor", symbol="tremor")
TRIP_FLARES: Setting[tuple[Place, ...]] = Setting(
    Force, "trip_flares", tuple[Place, ...], (), "Trip flare", symbol="wire"
)
_ROLLS = {1: "Always"} | {roll: f"{roll}+" for roll in range(2, 7)}
COMMS = Setting(Options, "comms", Die, 3, "Sensor reports", "the d6 roll on which a report arrives", choices=_ROLLS)


class Device(SecretMarker):
    place: Place

    @property
    def key(self) -> str:
        return f"{self.side} {self.place}"


class Sensor(Device, tag="sensor"):
    """``reported`` is the last turn in which its report came through."""

    rule = "G2"
    place: Hex
    reported: int | None = None

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        reach = SensorNumbers.of(position).seismic_range
        note = f"{self.side.label} sensor: reports movement within {reach} hexes."
        if self.reported:
            note += f" It last did so in turn {self.reported}."
        # A report comes as movement ends, so it is news for the whole of the next turn.
        ringing = self.reported is not None and self.reported >= position.turn - 1
        yield Glyph(
            place=self.place,
            symbol="tremor",
            name="Seismic sensor",
            rule="G2",
            tint="warning" if ringing else "plain",
            side=self.side,
            caption="movement" if ringing else "",
            note=note,
            area=tuple(position.board.around(self.place, reach)),
        )


class TripFlare(Device, tag="trip_flare"):
    rule = "G2"

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        note = f"{self.side.label} trip flare at {self.place}."
        yield Glyph(place=self.place, symbol="wire", name="Trip flare", rule="G2", side=self.side, note=note)


def places_of(position: Position, side: Side, kind: type[Device]) -> list[Place]:
    return [device.place for device in position.all(kind).values() if device.side is side]
