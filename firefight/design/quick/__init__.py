"""A meeting, an attack or a river crossing on any generated map, with stock forces or bought ones."""

from firefight.design.quick.battle import Engagement, budget, quick_battle
from firefight.design.quick.briefing import force_in_words
from firefight.design.quick.market import MINEFIELD, Item, Market, Purchase, units_of
from firefight.design.quick.terms import Kind, Strength, Terms, UnplayableError

__all__ = [
    "MINEFIELD",
    "Engagement",
    "Item",
    "Kind",
    "Market",
    "Purchase",
    "Strength",
    "Terms",
    "UnplayableError",
    "budget",
    "force_in_words",
    "quick_battle",
    "units_of",
]
