"""G4: an attack made with handfuls of dice, its exact chances and its working."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple, Self

from msgspec import Struct, structs

from firefight.engine.cards import Card, Note, Row, Spread, percent, signed
from firefight.engine.shots import Bystanders, Odds
from firefight.engine.tables import Tables
from firefight.engine.words import Result, Term, count_of
from firefight.rules.guest.quality import chance_to_roll


class Prospect(NamedTuple):
    """Chances from 0 to 1. ``hits`` and ``casualties`` are by number."""

    hits: tuple[float, ...]
    casualties: tuple[float, ...]
    pinned: float
    """At least: it includes ``suppressed``. Neither includes a team that is wiped out."""

    suppressed: float
    unharmed: float
    strays: float
    """How many casualties fall on bystanders instead, on average."""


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

    bystanders: Bystanders | None = None
    hits_on: int = 4
    save_sides: int = 10
    saves_on: int = 5
    morale_needs: int = 4
    failures_to_suppress: int = 2

    @property
    def save_needs(self) -> int:
        """The lowest natural roll that saves. A 1 never does."""
        return max(2, self.saves_on - int(sum(term.value for term in self.saves)))

    @property
    def prospect(self) -> Prospect:
        return _prospect(self)

    def chances(self) -> dict[Result, float]:
        """In 36ths, like a column's: K wipes the team out, and S is any lesser effect."""
        prospect = self.prospect
        wiped_out, unharmed = prospect.casualties[-1], prospect.unharmed
        shares = {Result.K: wiped_out, Result.S: max(0.0, 1 - wiped_out - unharmed), Result.NONE: unharmed}
        return {result: 36 * shares.get(result, 0) for result in Result}


class PoolOdds(Odds, kw_only=True):
    """``base`` and ``halvings`` count dice, and so does ``column``, for standing orders to go by."""

    on_table = False
    pool: Pool

    @property
    def rating(self) -> int:
        return int((self.halvings[-1] if self.halvings else self.base).value)

    def among(self, bystanders: Bystanders | None) -> Self:
        return structs.replace(self, bystanders=bystanders, pool=structs.replace(self.pool, bystanders=bystanders))

    def chances_once_fired(self, tables: Tables) -> dict[Result, float]:
        return self.pool.chances()

    @property
    def headline(self) -> str:
        pool = self.pool
        return f"{pool.dice}d{pool.sides}" if pool.sides else count_of(pool.dice, "hit")

    def in_words(self) -> str:
        changes = "".join(f", {term.label.lower()} {signed(term.value)}" for term in self.pool.saves)
        return f"{self.headline}{changes}, so saves need {self.pool.save_needs}"

    def working(self, tables: Tables) -> Card:
        pool, prospect = self.pool, self.pool.prospect
        rows = [Row(term.label, str(term.value), term.rule) for term in pool.firepower[:1]]
        rows += [Row(term.label, signed(term.value), term.rule) for term in pool.firepower[1:]]
        rows += [Row(term.label, f"to {term.value}", term.rule) for term in self.halvings]
        spreads = [Spread("Casualties", prospect.casualties)]
        if pool.sides:
            rows.append(Row(f"Firepower, hitting on {pool.hits_on}+", f"{pool.dice}d{pool.sides}", total=True))
            spreads.insert(0, Spread("Hits", prospect.hits))
        else:
            rows.append(Row(self.base.label, str(self.column), self.base.rule))
            rows.append(Row("Hits", str(pool.dice), "G4", total=True))
        rows += [Row(term.label, signed(term.value), term.rule) for term in pool.saves]
        rows.append(Row(f"Each hit is saved on a d{pool.save_sides}", f"{pool.save_needs}+", total=True))
        rows += [pool.bystanders.row] if pool.bystanders else []
        fate = f"Morale d{pool.morale}: pinned {percent(prospect.pinned)}, suppressed {percent(prospect.suppressed)}."
        if wiped_out := prospect.casualties[-1]:
            fate += f" Wiped out {percent(wiped_out)}."
        return Card("", rows=rows, spreads=spreads, notes=[Note(fate)])

    def details(self) -> dict[str, object]:
        pool = self.pool
        dice = {"dice": pool.dice, "sides": pool.sides, "save_needs": pool.save_needs, "morale": pool.morale}
        terms = {"firepower": _by_name(pool.firepower), "saves": _by_name(pool.saves)}
        chances = {name: value for name, value in pool.prospect._asdict().items() if name != "strays" or value}
        return {"pool": {**dice, **terms, **chances}}


def _by_name(terms: tuple[Term, ...]) -> dict[str, float]:
    return {term.name: term.value for term in terms}


def _binomial(dice: int, chance: float) -> Iterator[float]:
    return (comb(dice, some) * chance**some * (1 - chance) ** (dice - some) for some in range(dice + 1))


def _less_strays(unsaved: list[float], bystanders: Bystanders | None) -> list[float]:
    """The chance of each number of casualties, once the bystanders have taken what they may."""
    if not bystanders:
        return unsaved
    left = [0.0] * len(unsaved)
    for number, chance in enumerate(unsaved):
        for strays, share in enumerate(_binomial(number, bystanders.chance)):
            left[number - min(strays, bystanders.counters)] += chance * share
    return left


@lru_cache(maxsize=4096)
def _prospect(pool: Pool) -> Prospect:
    figures, failures = pool.figures, pool.failures
    hits = tuple(_binomial(pool.dice, chance_to_roll(pool.hits_on, pool.sides) if pool.sides else 1.0))
    casualties, pinned, suppressed, unharmed = [0.0] * (figures + 1), 0.0, 0.0, 0.0
    strays = 0.0
    for scored, chance in enumerate(hits):
        unsaved = list(_binomial(scored, 1 - chance_to_roll(pool.save_needs, pool.save_sides)))
        falling = _less_strays(unsaved, pool.bystanders)
        strays += chance * sum(number * (unsaved[number] - share) for number, share in enumerate(falling))
        failing = list(_binomial(scored, 1 - chance_to_roll(pool.morale_needs, pool.morale)))
        for fallen, share in enumerate(falling):
            casualties[min(fallen, figures)] += chance * share
        surviving = chance * sum(falling[:figures])
        pinned += surviving * sum(failing[max(0, 1 - failures) :])
        suppressed += surviving * sum(failing[max(0, pool.failures_to_suppress - failures) :])
        unharmed += chance * falling[0] * failing[0]
    return Prospect(hits, tuple(casualties), pinned, suppressed, unharmed, strays)
