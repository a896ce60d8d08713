"""What one rule did to each shot: the recorded working without that rule's line, read with the same dice."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import structs

from firefight.engine.shots import Odds, column_for
from firefight.engine.tables import Tables
from firefight.engine.words import Result
from firefight.reports.figures.replay import RolledAttack


class ShiftedShot(NamedTuple):
    attack: RolledAttack
    column_without: int | None
    """None if the shot could not have been taken."""

    columns_gained: int

    result_without: Result
    in_doubt: bool
    """Whether that result would have needed another die, which the real shot never rolled."""

    kills_gained: float
    """The chance of a K, less the chance without the rule."""

    @property
    def changed(self) -> bool:
        return not self.in_doubt and self.result_without is not self.attack.result


def shifted_shots(rule: str, attacks: Iterable[RolledAttack], tables: Tables) -> Iterator[ShiftedShot]:
    """``rule`` is an id such as ``H4``, or ``N`` for all of N1 to N5."""
    for attack in attacks:
        if without := _without(rule, attack.odds, tables):
            gained = attack.odds.chances(tables)[Result.K] - without.chances(tables)[Result.K]
            result = without.result(tables, attack.roll)
            rolled = dict(zip(attack.odds.halvings, attack.confirm, strict=False))
            if rolled and not without.is_confirmed(tuple(rolled[term] for term in without.halvings)):
                result = Result.NONE
            if attack.diverted:
                result = Result.NONE
            might_stray = bool(without.bystanders) and attack.result is Result.NONE
            in_doubt = result is not Result.NONE and ((bool(without.halvings) and not rolled) or might_stray)
            no_shot = tables.profile(without.on_foot).first_column - 1
            columns = max(attack.odds.column, no_shot) - max(without.column, no_shot)
            column = without.column if without.column > no_shot else None
            yield ShiftedShot(attack, column, columns, result, in_doubt, gained / 36)


def _without(rule: str, odds: Odds, tables: Tables) -> Odds | None:
    """None if the rule had no part in it."""
    shifts, halvings, cuts = (
        tuple(term for term in terms if rule not in (term.rule, term.rule[:1]))
        for terms in (odds.shifts, odds.halvings, odds.cut_ratings)
    )
    if (shifts, halvings, cuts) == (odds.shifts, odds.halvings, odds.cut_ratings):
        return None
    # The cuts were all alike, so the rating after one fewer is on record.
    rating = odds.cut_ratings[len(cuts) - 1].value if cuts else odds.rating
    return structs.replace(odds, halvings=halvings, column=column_for(tables, odds.on_foot, rating, shifts))
