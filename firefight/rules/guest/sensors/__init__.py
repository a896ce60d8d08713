"""G2: sensors, from FireForce. Seismic sensors, trip flares and radar."""

from firefight.rules.guest.sensors.plotting import Sensors
from firefight.rules.guest.sensors.radar import Radar
from firefight.rules.guest.sensors.seismic import SeismicSensors
from firefight.rules.guest.sensors.trip_flares import TripFlares

PARTS = (Sensors(), SeismicSensors(), TripFlares(), Radar())
