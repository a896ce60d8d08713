"""The values that describe an attack: the shot intended, its odds, and the roll as someone saw it."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

from firefight.board import Hex, Place
from firefight.engine.agenda import Question
from firefight.engine.pools import Pool
from firefight.engine.tables import Tables
from firefight.engine.units import Unit
from firefight.engine.words import Result, Side, Term

if TYPE_CHECKING:
    from firefight.engine.position import Position
    from firefight.engine.resolver import Resolver

MINE = "mine"
FIRE = "a fire"
"""Who attacks, when it is no unit or battery."""

WAYS_TO_ROLL = {roll: 6 - abs(roll - 7) for roll in range(2, 13)}


class AttackKind(StrEnum):
    AIMED = "aimed"
    OPPORTUNITY = "opportunity"
    OVERWATCH = "overwatch"
    HALT = "halt"
    REPLY = "reply"
    AREA = "area"
    OVERRUN = "overrun"
    MINE = "mine"
    SHELL = "shell"
    BAIL_OUT = "bail_out"
    FIRE = "fire"


class Shot(Struct, frozen=True):
    """Direct fire at a unit, or with no ``target`` at a hex. ``left`` is the hex that a moving target came from."""

    kind: AttackKind
    firer: Unit
    hex: Hex
    target: Unit | None = None
    left: Hex | None = None


class Odds(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The whole working of an attack. Each halving holds the rating that it leaves."""

    kind: AttackKind
    by: str
    side: Side | None = None
    target: str | None
    weapon: str | None = None
    origin: Hex | None = None
    at: Place
    on_foot: bool
    base: Term
    halvings: tuple[Term, ...] = ()
    shifts: tuple[Term, ...] = ()
    column: int
    pool: Pool | None = None
    """Handfuls of dice in place of 2d6 (G4). ``base`` and ``halvings`` then count dice."""

    @property
    def rating(self) -> int:
        return int((self.halvings[-1] if self.halvings else self.base).value)

    def result(self, tables: Tables, roll: int) -> Result:
        row = tables.profile(self.on_foot).results.get(self.column)
        return row[roll - 2] if row else Result.NONE

    def chances(self, tables: Tables) -> dict[Result, float]:
        """36ths by result, which are whole numbers except for a pool."""
        if self.pool:
            return self.pool.chances()
        chances: dict[Result, float] = dict.fromkeys(Result, 0)
        for roll, ways in WAYS_TO_ROLL.items():
            chances[self.result(tables, roll)] += ways
        return chances


def column_for(tables: Tables, on_foot: bool, rating: float, shifts: tuple[Term, ...]) -> int:
    """B5: rating plus shifts, no higher than the results table goes."""
    return min(int(rating + sum(shift.value for shift in shifts)), max(tables.profile(on_foot).results))


class Attack(Struct, frozen=True):
    """An attack as one audience saw it. ``odds`` is withheld when the attacker was not spotted.

    A pool's ``roll`` is the number of hits.
    """

    target: str
    roll: int
    result: Result
    odds: Odds | None


class ShotOffer(Question):
    """A question that a ``fire`` order answers."""

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        """The shot that this question allows those two, or a refusal."""
        raise NotImplementedError

    def after_shot(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        """Say what happens next."""
