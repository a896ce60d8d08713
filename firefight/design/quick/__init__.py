"""A meeting engagement on any generated map, with the US coming from the west and the Soviets from the east."""

from firefight.design.quick.battle import force_in_words, quick_battle
from firefight.design.quick.forces import Strength

__all__ = ["Strength", "force_in_words", "quick_battle"]
