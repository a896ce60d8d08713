"""The values that describe an attack: the shot intended, its odds, and the roll as someone saw it."""

from __future__ import annotations

from enum import StrEnum
from math import prod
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
    """The whole working of an attack. Each halving holds the least that its confirming d6 must show."""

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

    cut_ratings: tuple[Term, ...] = ()
    """Only on record from format 1, where halving cut the rating: the whole rating, then what each cut left."""

    @property
    def rating(self) -> int:
        return int((self.halvings[-1] if self.pool and self.halvings else self.base).value)

    @property
    def confirmations(self) -> tuple[Term, ...]:
        """The halvings that each ask for a d6. A pool has fewer dice instead."""
        return () if self.pool else self.halvings

    @property
    def chance_to_confirm(self) -> float:
        return prod((7 - term.value) / 6 for term in self.confirmations)

    def is_confirmed(self, dice: tuple[int, ...]) -> bool:
        return all(die >= term.value for die, term in zip(dice, self.confirmations, strict=True))

    def result(self, tables: Tables, roll: int) -> Result:
        row = tables.profile(self.on_foot).results.get(self.column)
        return row[roll - 2] if row else Result.NONE

    def chances(self, tables: Tables) -> dict[Result, float]:
        """The chance of each result, in 36ths."""
        if self.pool:
            return self.pool.chances()
        chances: dict[Result, float] = dict.fromkeys(Result, 0)
        for roll, ways in WAYS_TO_ROLL.items():
            chances[self.result(tables, roll)] += ways
        if self.halvings:
            chances = {result: ways * self.chance_to_confirm for result, ways in chances.items()}
            chances[Result.NONE] += 36 * (1 - self.chance_to_confirm)
        return chances


def column_for(tables: Tables, on_foot: bool, rating: float, shifts: tuple[Term, ...]) -> int:
    """B5: rating plus shifts, no higher than the results table goes."""
    return min(int(rating + sum(shift.value for shift in shifts)), max(tables.profile(on_foot).results))


class Attack(Struct, frozen=True):
    """An attack as one audience saw it. ``odds`` is withheld when the attacker was not spotted.

    A pool's ``roll`` is the number of hits. ``result`` is what stood after the ``confirm`` dice.
    """

    target: str
    roll: int
    result: Result
    odds: Odds | None
    confirm: tuple[int, ...] = ()


class ShotOffer(Question):
    """A question that a ``fire`` order answers."""

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        """The shot that this question allows those two, or a refusal."""
        raise NotImplementedError

    def after_shot(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        """Say what happens next."""
