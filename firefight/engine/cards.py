"""A card: an explanation as plain data, which a front end lays out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from firefight.engine.events import Handful
from firefight.engine.words import Refused, Result


class Row(NamedTuple):
    label: str
    value: str = ""
    rule: str = ""
    total: bool = False


class Note(NamedTuple):
    text: str
    warning: bool = False
    rule: str = ""


class Spread(NamedTuple):
    """The chance of none, of one, of two and so on."""

    label: str
    chances: Sequence[float]

    @property
    def mean(self) -> float:
        return sum(number * chance for number, chance in enumerate(self.chances))


@dataclass
class Card:
    title: str
    subtitle: str = ""
    rows: list[Row] = field(default_factory=list)
    chances: Mapping[Result, float] | None = None
    notes: list[Note] = field(default_factory=list)
    spreads: list[Spread] = field(default_factory=list)
    dice: Sequence[Handful] = ()
    table: list[list[str]] = field(default_factory=list)
    """Rows of cells, below the notes. The first heads the columns, and a row of one cell is a subheading."""

    refusal: Refused | None = field(default=None, compare=False)


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance + 1e-9:.0%}"


def signed(value: float) -> str:
    return f"{value:+g}".replace("-", "−")


def refusal_card(title: str, refusal: Refused) -> Card:
    rows, notes = [Row("Not allowed", rule=refusal.rule)], [Note(refusal.reason, warning=True)]
    return Card(title, rows=rows, notes=notes, refusal=refusal)


def half_points(cost: float) -> str:
    return f"{cost:g}".replace(".5", "½").replace("0½", "½") if cost < 10 else f"{cost:g}".replace(".5", "½")
