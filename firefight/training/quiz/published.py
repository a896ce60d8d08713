"""What the questions quote of the optional rules: their published numbers, and the keys that stage them."""

from firefight.rules.ammunition import AMMO, AmmunitionNumbers
from firefight.rules.base.odds import FireNumbers
from firefight.rules.bridge_layers import BridgeNumbers, LaidBridge
from firefight.rules.evasive import EvasiveNumbers
from firefight.rules.facing import FacingNumbers, aspect
from firefight.rules.initiative import InitiativeNumbers
from firefight.rules.night import FRESH_FLARES, NIGHT_VISION, NightNumbers
from firefight.rules.target_lists import ListNumbers

AMMUNITION = AmmunitionNumbers()
BRIDGES = BridgeNumbers()
EVASIVE = EvasiveNumbers()
FACING = FacingNumbers()
FIRE = FireNumbers()
INITIATIVE = InitiativeNumbers()
LISTS = ListNumbers()
NIGHT = NightNumbers()

__all__ = ["AMMO", "FRESH_FLARES", "NIGHT_VISION", "LaidBridge", "aspect"]
