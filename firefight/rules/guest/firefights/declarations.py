"""G4: its numbers, settings and dice."""

from typing import Annotated, Literal

from msgspec import Meta, field

from firefight.engine.cards import signed
from firefight.engine.dice import Stream
from firefight.engine.frozen import Data
from firefight.engine.scenario import UnitPlan
from firefight.engine.settings import Numbers, Rows, Setting
from firefight.engine.tables import Column, Count, Points, Shift, Sides, UnitType

Wound = Literal["dead", "serious", "light", "unhurt"]


class Saves(Data):
    """What is added to each save."""

    solid: Shift = 1
    improved: Shift = 2
    lying: Shift = 1
    smoke: Shift = 1
    ambush: Shift = 1
    irregular: Shift = -1
    exposed: Shift = -1
    rapid: Shift = -1
    flanked: Shift = -2
    artillery: Shift = -3


class FirefightNumbers(Numbers):
    key = "firefights"
    hits_on: Sides = 4
    save_sides: Sides = 10
    saves_on: Sides = 5
    morale_needs: Sides = 4
    failures_to_suppress: Column = 2
    saves: Saves = Saves()
    optimum: dict[str, Count] = field(default_factory=lambda: {"rifles": 1, "mg": 2})
    """The small arms, each with its optimum range in multiples of the quality die's sides."""

    optimum_dice: Annotated[int, Meta(ge=0, le=9)] = 1
    columns_to_a_hit: Column = 2
    reach_factor: Column = 2
    rapid_points: Points = 2
    first_aid: Annotated[tuple[Wound, ...], Meta(min_length=6, max_length=6)] = (
        "dead",
        "serious",
        "serious",
        "light",
        "light",
        "unhurt",
    )
    without_armour: Shift = -1

    def wound(self, die: int, body_armour: bool) -> Wound:
        roll = die if body_armour else die + self.without_armour
        return self.first_aid[max(1, min(6, roll)) - 1]

    def table(self) -> Rows:
        yield "first aid", *range(1, 7)
        for label, armoured in (("in body armour", True), (f"without, {signed(self.without_armour)}", False)):
            yield label, *(self.wound(die, armoured) for die in range(1, 7))


_Figures = Annotated[int, Meta(ge=1, le=30)]
_Support = Annotated[int, Meta(ge=0, le=30)]
_USUAL = "leave it empty for its type's usual number"

TYPE_FIGURES = Setting(UnitType, "figures", _Figures, 4, "Figures", who="foot")
TYPE_SUPPORT = Setting(UnitType, "support", _Support, 0, "Support dice", who="foot")
FIGURES: Setting[int | None] = Setting(UnitPlan, "figures", _Figures | None, None, "Figures", _USUAL, "foot")
SUPPORT: Setting[int | None] = Setting(UnitPlan, "support", _Support | None, None, "Support dice", _USUAL, "foot")
IRREGULAR = Setting(UnitPlan, "irregular", bool, False, "Irregular", who="foot")
AMBUSHER = Setting(UnitPlan, "ambusher", bool, False, "Ambusher", who="foot")

FIREPOWER_DICE = Stream("firepower", "firepower", sides=12)
SAVE_DICE = Stream("saves", "a save", sides=12)
MORALE_DICE = Stream("morale", "morale", sides=12)
FIRST_AID_DICE = Stream("first_aid", "first aid")
