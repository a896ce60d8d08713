"""G5: vehicle drills, from Force on Force. Small rules under one switch."""

from firefight.rules.guest.vehicle_drills.armour import AddOnArmour, UpArmour
from firefight.rules.guest.vehicle_drills.duds import Duds
from firefight.rules.guest.vehicle_drills.missiles import Missiles
from firefight.rules.guest.vehicle_drills.night_devices import NightDevices
from firefight.rules.guest.vehicle_drills.obstacles import Obstacles
from firefight.rules.guest.vehicle_drills.retreat import VehicleDrills
from firefight.rules.guest.vehicle_drills.rockets import Rockets
from firefight.rules.guest.vehicle_drills.stations import RemoteStations
from firefight.rules.guest.vehicle_drills.wheels import ManyWheels

PARTS = (
    VehicleDrills(),
    AddOnArmour(),
    ManyWheels(),
    Missiles(),
    NightDevices(),
    Obstacles(),
    UpArmour(),
    RemoteStations(),
    Rockets(),
    Duds(),
)
