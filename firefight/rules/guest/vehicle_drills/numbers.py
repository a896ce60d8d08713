"""G5: its numbers."""

from typing import Annotated

from msgspec import Meta

from firefight.engine.settings import Numbers, Share
from firefight.engine.tables import Points, Shift, Sides, Word


class DrillNumbers(Numbers):
    key = "vehicle_drills"
    retreat_hexes: Annotated[int, Meta(ge=1, le=9)] = 2
    armour_shift: Shift = -2
    shaped_charges: tuple[Word, ...] = ("law", "rpg7", "73mm")
    """What add-on armour works against, besides guided weapons."""

    up_armoured_shift: Shift = -1
    machine_guns: tuple[Word, ...] = ("mg", "hmg")
    """What a remote weapon station fires."""

    wheels_die: Sides = 8
    slowed_points: Points = 2
    reload_die_shift: Shift = -1
    dud_dice: Annotated[int, Meta(ge=1, le=9)] = 1
    rockets: tuple[Word, ...] = ("law", "rpg7")
    winded_shift: Shift = -1
    high_confidence_shift: Shift = 1
    low_confidence_shift: Shift = -1
    night_sight_factor: Annotated[int, Meta(ge=1, le=9)] = 2
    obstacle_points: Points = 1
    obstacle_share: Share = 0.5
    low_wall_die_shift: Shift = 1
    wall_die_shift: Shift = 0
    compound_wall_die_shift: Shift = -1
    mound_die_shift: Shift = 0
