"""What one rule did to each shot: the recorded working without that rule's line, read with the same roll."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from firefight.engine.shots import Odds, column_for
from firefight.engine.tables import Tables
from firefight.engine.words import Result
from firefight.reports.figures.replay import RolledAttack


class ShiftedShot(NamedTuple):
    attack: RolledAttack
    column_without: int
    """0 if the shot could not have been taken."""

    result_without: Result
    kills_gained: float
    """The chance of a K, less the chance without the rule."""

    @property
    def columns_gained(self) -> int:
        return max(self.attack.odds.column, 0) - self.column_without

    @property
    def changed(self) -> bool:
        return self.result_without is not self.attack.result


def shifted_shots(rule: str, attacks: Iterable[RolledAttack], tables: Tables) -> Iterator[ShiftedShot]:
    """``rule`` is an id such as ``H4``, or ``N`` for all of N1 to N5."""
    for attack in attacks:
        if without := _without(rule, attack.odds, tables):
            gained = attack.odds.chances(tables)[Result.K] - without.chances(tables)[Result.K]
            yield ShiftedShot(attack, max(without.column, 0), without.result(tables, attack.roll), gained / 36)


def _without(rule: str, odds: Odds, tables: Tables) -> Odds | None:
    """None if the rule had no part in it."""
    shifts = tuple(term for term in odds.shifts if not term.rule.startswith(rule))
    halvings = sum(not term.rule.startswith(rule) for term in odds.halvings)
    if (len(shifts), halvings) == (len(odds.shifts), len(odds.halvings)):
        return None
    # Halvings are all alike, so the rating after that many of them is on record.
    rating = (odds.base, *odds.halvings)[halvings].value
    return structs.replace(odds, column=column_for(tables, odds.on_foot, rating, shifts))
