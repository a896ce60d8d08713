"""G13: buildings, from FireForce and Force on Force. Four small rules under one switch."""

from firefight.rules.guest.buildings.air import AirStrikes
from firefight.rules.guest.buildings.breaching import Breaching
from firefight.rules.guest.buildings.fires import Buildings
from firefight.rules.guest.buildings.wariness import Wariness

__all__ = ["PARTS", "Buildings"]

PARTS = (Buildings(), Breaching(), Wariness(), AirStrikes())
