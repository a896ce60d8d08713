"""Matching what people type to the words that the game knows."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 16


def plain(word: str) -> str:
    """Letter case never matters, and a space or hyphen is an underscore."""
    return re.sub(r"[\s-]+", "_", word.strip().casefold())


def nearest(word: str, known: Iterable[str]) -> str | None:
    spellings = {plain(name): name for name in known}
    near = get_close_matches(plain(word)[:40], spellings, n=1, cutoff=0.6)
    return spellings[near[0]] if near else None


def remedy(word: str, known: Iterable[str]) -> str:
    """The nearest known word as a question, or else the choice."""
    choices = list(known)
    if near := nearest(word, choices):
        return f"did you mean '{near}'?"
    if not choices:
        return "there are none to choose from, so remove it"
    advice = f"choose from {', '.join(choices[:_MOST_LISTED])}"
    return f"{advice} and others" if len(choices) > _MOST_LISTED else advice
