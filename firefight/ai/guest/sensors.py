"""G2: what a sensor's report suggests."""

from firefight.board import Hex
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.guest.sensors.devices import Sensor
from firefight.rules.guest.sensors.seismic import SENSOR_RANGE


def unexplained_reports(view: View, side: Side) -> list[Hex]:
    """The sensors that have just reported, with no spotted enemy near enough to be the cause."""
    enemies = [unit.hex for unit in view.counters(side.enemy)]
    return [
        sensor.place
        for sensor in view.all(Sensor).values()
        if sensor.side is side
        and sensor.reported is not None
        and sensor.reported >= view.turn - 1
        and all(sensor.place.distance(hex) > SENSOR_RANGE for hex in enemies)
    ]
