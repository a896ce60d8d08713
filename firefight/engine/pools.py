"""The values that describe an attack made with handfuls of dice (G4), and their exact chances."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from msgspec import Struct

from firefight.engine.words import Result, Term

SUCCESS = 4
"""A hit, a quality check and a morale die all need this much."""

SAVE_SIDES = 10
SAVE_NEEDS = 5
FAILURES_TO_SUPPRESS = 2


class Prospect(NamedTuple):
    """Chances from 0 to 1. ``hits`` and ``casualties`` are by number."""

    hits: tuple[float, ...]
    casualties: tuple[float, ...]
    pinned: float
    """At least: it includes ``suppressed``. Neither includes a team that is wiped out."""

    suppressed: float
    unharmed: float


class Pool(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """With no ``sides`` the dice are not rolled, and each is a hit."""

    dice: int
    sides: int | None = None
    firepower: tuple[Term, ...] = ()
    saves: tuple[Term, ...] = ()
    morale: int
    figures: int
    failures: int = 0
    """Morale dice that the target has already failed this turn."""

    @property
    def save_needs(self) -> int:
        """The lowest natural roll that saves. A 1 never does."""
        return max(2, SAVE_NEEDS - int(sum(term.value for term in self.saves)))

    @property
    def prospect(self) -> Prospect:
        return _prospect(self.dice, self.sides, self.save_needs, self.morale, self.figures, self.failures)

    def chances(self) -> dict[Result, float]:
        """In 36ths, like a column's: K wipes the team out, and S is any lesser effect."""
        prospect = self.prospect
        wiped_out, unharmed = prospect.casualties[-1], prospect.unharmed
        shares = {Result.K: wiped_out, Result.S: max(0.0, 1 - wiped_out - unharmed), Result.NONE: unharmed}
        return {result: 36 * shares.get(result, 0) for result in Result}


def chance_to_pass(sides: int, needs: int = SUCCESS) -> float:
    return max(0, sides + 1 - needs) / sides


def _binomial(dice: int, chance: float) -> Iterator[float]:
    return (comb(dice, some) * chance**some * (1 - chance) ** (dice - some) for some in range(dice + 1))


@lru_cache(maxsize=4096)
def _prospect(dice: int, sides: int | None, save_needs: int, morale: int, figures: int, failures: int) -> Prospect:
    hits = tuple(_binomial(dice, chance_to_pass(sides) if sides else 1.0))
    casualties, pinned, suppressed, unharmed = [0.0] * (figures + 1), 0.0, 0.0, 0.0
    for scored, chance in enumerate(hits):
        falling = list(_binomial(scored, 1 - chance_to_pass(SAVE_SIDES, save_needs)))
        failing = list(_binomial(scored, 1 - chance_to_pass(morale)))
        for fallen, share in enumerate(falling):
            casualties[min(fallen, figures)] += chance * share
        surviving = chance * sum(falling[:figures])
        pinned += surviving * sum(failing[max(0, 1 - failures) :])
        suppressed += surviving * sum(failing[max(0, FAILURES_TO_SUPPRESS - failures) :])
        unharmed += chance * falling[0] * failing[0]
    return Prospect(hits, tuple(casualties), pinned, suppressed, unharmed)
