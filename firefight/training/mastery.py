"""When a rule is mastered. A right answer earns more the harder it was to guess, and mastery fades until reviewed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from firefight.training.tries import Try

GOAL = 40
MOST_POINTS = 4
"""For an answer, which earns one for each of its choices: about twice the bits that a guesser has to find."""

DRILL_POINTS = 2
MISS_COSTS = 12
FADES_BY = 12
FIRST_REVIEW = timedelta(days=5)
_LATER_REVIEWS = (FIRST_REVIEW * 4, FIRST_REVIEW * 16)
_RECENT = 5


class Mastery(StrEnum):
    UNTRIED = "untried"
    STRUGGLING = "struggling"
    LEARNING = "learning"
    FADED = "faded"
    MASTERED = "mastered"


SIGNS = {
    Mastery.UNTRIED: ".",
    Mastery.STRUGGLING: "!",
    Mastery.LEARNING: "~",
    Mastery.FADED: "?",
    Mastery.MASTERED: "*",
}


@dataclass
class Progress:
    """One player's, on one rule. Give it the tries in order."""

    points: int = 0
    _mastered_at: datetime | None = None
    _faded: bool = False
    _reviews: int = 0
    _recent: list[bool] = field(default_factory=list)
    _met: set[tuple[str, str]] = field(default_factory=set)

    def take(self, one: Try) -> None:
        self.wait_until(one.at)
        self._recent = [*self._recent, one.right][-_RECENT:]
        # After the first time, the answer is remembered and not worked out.
        if (one.kind, one.item) in self._met:
            return
        self._met.add((one.kind, one.item))
        if not one.right:
            self.points, self._mastered_at = max(0, self.points - MISS_COSTS), None
        elif not one.helped:
            earned = DRILL_POINTS if one.kind == "drill" else min(one.choices, MOST_POINTS)
            self.points = min(GOAL, self.points + earned)
        if self.points == GOAL and self._mastered_at is None:
            self._mastered_at, self._reviews, self._faded = one.at, self._reviews + self._faded, False

    def wait_until(self, now: datetime) -> None:
        """Points are lost for each review that has fallen due."""
        lasts = (FIRST_REVIEW, *_LATER_REVIEWS)[min(self._reviews, len(_LATER_REVIEWS))]
        if self._mastered_at and (away := now - self._mastered_at) >= lasts:
            # Twice as long away costs as much again, so that a fortnight is not held to be a year.
            self.points = max(0, GOAL - FADES_BY * (away // lasts).bit_length())
            self._mastered_at, self._faded = None, True

    @property
    def recent_misses(self) -> int:
        return self._recent.count(False)

    @property
    def mastery(self) -> Mastery:
        if not self._recent:
            return Mastery.UNTRIED
        if self.points == GOAL:
            return Mastery.MASTERED
        if self.recent_misses > len(self._recent) / 2:
            return Mastery.STRUGGLING
        return Mastery.FADED if self._faded else Mastery.LEARNING


def progress_of(tries: Iterable[Try], now: datetime) -> Progress:
    progress = Progress()
    for one in tries:
        progress.take(one)
    progress.wait_until(now)
    return progress
