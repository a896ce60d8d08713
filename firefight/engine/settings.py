"""How a rule declares what it reads from a file: its settings, and its numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Meta, structs

from firefight.engine.frozen import Data
from firefight.engine.glyphs import Emblem, Symbol, Tint

if TYPE_CHECKING:
    from firefight.engine.position import Position
    from firefight.engine.scenario import Scenario

Value = TypeVar("Value")
Part = TypeVar("Part", bound=Data)
Rows = Iterator[Iterable[object]]
"""A table for the rulebook, with its header first."""


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    """A key that a rule adds to one ``part`` of a scenario, such as ``UnitPlan``. ``kind`` is its annotation.

    The reader, the schema, the editor and saves all follow from it.
    """

    part: type[Data]
    key: str
    kind: Any
    default: Value
    label: str = ""
    """What the editor calls it. With none, it only records a battle under way, and is not offered."""

    hint: str = ""
    who: Literal["any", "foot", "vehicle"] = "any"
    """For a unit: the kind that can have it."""

    initial: str = ""
    """For hexes of the map: the letter that stands for it in the map's rows."""

    symbol: Symbol | None = None
    """For places: how each is drawn, unless the map's art or a marker already shows it."""

    tint: Tint = "plain"
    emblem: Emblem = ()
    note: Callable[[Position], str] | None = None
    """For places on the map: what it does there, for the hex's card."""

    layer: str = ""
    """For hexsides: settings of one layer never share a hexside, so the editor replaces one with another."""

    choices: Mapping[Value, str] | None = None
    """The words on its buttons, where the values alone would not be clear."""

    goes_with: tuple[str, ...] = ()
    """For a unit: it does nothing unless the unit has one of these keys too."""

    names_unit: bool = False
    """For a unit: its value is the id of a friend, and follows when the editor renames or removes that."""

    essential: bool = False
    """For a gun: a battery of such guns cannot be played without the rule. For a unit type: it is not offered."""

    def of(self, part: Data) -> Value:
        value: Value = getattr(part, self.key)
        return value

    def set(self, part: Part, value: Value) -> Part:
        return structs.replace(part, **{self.key: value})


class Switch(NamedTuple):
    """The key of ``options`` that turns on a rule that is neither a house rule nor a guest, and its usual values."""

    key: str
    off: object
    on: object
    compared: bool = True
    """Whether it makes sense to ask what the rule changes in a battle."""


Share = Annotated[float, Meta(ge=0.25, le=1, multiple_of=0.25)]
"""A part of a unit's movement points."""


class Numbers(Data):
    """A rule's numbers, with the published values as defaults. A scenario changes them under ``tables: KEY``."""

    key: ClassVar[str]

    @classmethod
    def of(cls, game: Position | Scenario) -> Self:
        numbers: Self = getattr(game.tables, cls.key)
        return numbers
