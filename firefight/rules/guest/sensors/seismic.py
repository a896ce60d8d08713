"""G2: a seismic sensor reports movement within 3 hexes, but not what or how many, if a communications roll succeeds.

Ruling: the roll is 3+ on a d6. It senses the enemy alone, and no dummy. It reports once, as the movement phase ends.
"""

from __future__ import annotations

from firefight.board import Hex
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.moves import Leg
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase, Side
from firefight.rules.guest.radio import RADIO
from firefight.rules.guest.sensors.devices import COMMS, Device, Sensor, SensorNumbers


class Tremor(Device, tag="tremor"):
    """Sensed but not yet reported, so that not even the owner knows of it."""

    rule = "G2"

    def shown_to(self, audience: Audience) -> Tremor | None:
        return self if audience is Audience.UMPIRE else None


class Sensed(Event, tag="sensed"):
    side: Side
    hex: Hex

    def apply(self, state: State) -> None:
        state.put(Tremor(self.side, self.hex))


class SensorReported(Event, tag="sensor_reported"):
    """With no ``die`` the communications roll was waived."""

    side: Side
    hex: Hex
    heard: bool
    die: int | None = None

    def apply(self, state: State) -> None:
        state.remove(Tremor, Tremor(self.side, self.hex).key)
        if self.heard:
            state.put(Sensor(self.side, self.hex, state.turn))

    def tell(self, witness: Witness) -> Line | None:
        if not (witness.trusted_by(self.side) if self.heard else witness.audience is Audience.UMPIRE):
            return None
        reach = SensorNumbers.of(witness.state).seismic_range
        news = f"reports movement within {reach} hexes" if self.heard else "fails to get its report through"
        dice = (Handful("Radio", 6, (self.die,), COMMS.of(witness.state.options)),) if self.die else ()
        return Line(f"The sensor in {self.hex} {news}.", "G2", self.side, Cue("notice", self.hex), dice=dice)


class SeismicSensors(Guest):
    id = "G2"
    title = "Seismic sensors"
    option = "sensors"

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        state, reach = resolver.state, SensorNumbers.of(resolver.state).seismic_range
        for sensor in () if unit.is_decoy else state.all(Sensor).values():
            near = min(sensor.place.distance(leg.origin), sensor.place.distance(leg.hex)) <= reach
            if near and sensor.side is not unit.side and sensor.key not in state.all(Tremor):
                resolver.emit(Sensed(sensor.side, sensor.place))

    def phase_ended(self, resolver: Resolver) -> None:
        state, needs = resolver.state, COMMS.of(resolver.state.options)
        # In the sensors' own order, since the order in which they were set off would tell the owner more.
        for sensor in state.all(Sensor).values() if state.phase is Phase.MOVEMENT else ():
            if sensor.key in state.all(Tremor):
                die = resolver.roll(RADIO, 6) if needs > 1 else None
                resolver.emit(SensorReported(sensor.side, sensor.place, die is None or die >= needs, die))
