"""The values that describe a move: its legs, the price of each, and the route that they add up to."""

from __future__ import annotations

from math import inf
from typing import Literal, NamedTuple

from msgspec import Struct

from firefight.board import Direction, Hex, Hexside, Place
from firefight.engine.shots import Odds
from firefight.engine.words import Refused, Term

Ending = Literal["halt", "unload", "exit"]


class Leg(Struct, frozen=True, omit_defaults=True, gc=False):
    """One hex of a move. ``cost`` is paid on entering it."""

    origin: Hex
    hex: Hex
    back: bool = False
    first: bool = False
    overrun: bool = False
    cost: float = 0

    @property
    def hexside(self) -> Hexside:
        return Hexside.between(self.origin, self.hex)

    @property
    def heading(self) -> Direction:
        """The way that a vehicle faces to make it."""
        return self.hex.direction_to(self.origin) if self.back else self.origin.direction_to(self.hex)


class Going(Struct):
    """The price of one leg, which each rule may adjust in turn."""

    ground: list[Term]
    road: Term | None
    """Paid in place of ``ground``."""

    barred: Refused | None = None
    turns_to_open: float | None = None
    """If it is barred: about how long the unit would take to open the way itself, if it can."""

    extras: list[Term] = []
    setting_off: list[Term] = []
    """Paid before the leg is tried, by the rule that charges it."""

    early: Refused | None = None
    """Why the leg cannot be tried once ``early_share`` of the unit's movement points are spent."""

    early_share: float = inf

    @property
    def way(self) -> list[Term]:
        return [self.road] if self.road else self.ground

    @property
    def terms(self) -> list[Term]:
        return self.setting_off + self.way + self.extras


class Route(Struct, frozen=True, kw_only=True):
    """A checked move."""

    unit: str
    legs: tuple[Leg, ...]
    face: Direction | None = None
    ending: Ending | None = None
    boarding: bool = False
    """Whether the unit ends aboard a carrier, and so takes no room in the hex."""

    terms: tuple[Term, ...]
    allowance: float

    @property
    def cost(self) -> float:
        return total(self.terms)

    def facings(self, turned: bool) -> list[Direction]:
        """How a vehicle faces in each hex entered: as it drove in, or once it has ``turned`` there."""
        headings = [leg.heading for leg in self.legs]
        return [*headings[1:], self.face or headings[-1]] if turned and headings else headings


class Risk(NamedTuple):
    """Something on a route that may stop the unit. ``chance`` is that of going on, and None for a mere warning."""

    place: Place
    label: str
    chance: float | None
    rule: str
    odds: Odds | None = None
    """The attack, if it is one."""


def total(terms: tuple[Term, ...] | list[Term]) -> float:
    value: float = 0
    for term in terms:
        value += term.value
    return value
