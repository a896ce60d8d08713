"""G13: its numbers."""

from typing import Annotated

from msgspec import Meta

from firefight.engine.settings import Numbers, Share
from firefight.engine.tables import Column, Radius, Shift, Sides, Word

_Reach = Annotated[int, Meta(ge=0, le=9)]


class BuildingNumbers(Numbers):
    key = "buildings"
    catch_sides: Sides = 10
    catch_needs: Sides = 5
    in_rain: Shift = -1
    from_the_air: Shift = 2
    explosive_guns: tuple[Word, ...] = ("105mm", "115mm", "73mm")
    first_smoke: _Reach = 1
    later_smoke: _Reach = 2
    burning_column: Column = 5
    firelight: Radius = 1
    tank_guns: tuple[Word, ...] = ("105mm", "115mm")
    wary_share: Share = 0.5
    strike_delay: Column = 1
