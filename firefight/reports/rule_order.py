"""The order in which pages list the rules."""

from collections.abc import Iterable

from firefight.engine.rule import Rule
from firefight.rules import HOUSE_RULES


def in_book_order(rules: Iterable[Rule]) -> list[Rule]:
    """The house rules first and by number, which is not the order in which they act."""
    return sorted(rules, key=lambda rule: HOUSE_RULES.index(rule) if rule in HOUSE_RULES else len(HOUSE_RULES))
