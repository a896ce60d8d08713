"""G9: its numbers."""

from typing import Annotated

from msgspec import Meta

from firefight.engine.settings import Numbers
from firefight.engine.tables import Column, Radius, Shift


class DogNumbers(Numbers):
    key = "dogs"
    scent_hexes: Radius = 2
    attack_hexes: Radius = 2
    attack_bonus: Shift = 3
    ammo_dice: Annotated[int, Meta(ge=0, le=9)] = 2
    ammo_columns: Shift = 2
    thermal_factor: Column = 2
