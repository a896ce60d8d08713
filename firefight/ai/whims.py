"""A player's own chance, which has nothing to do with the game's dice."""

from collections.abc import Sequence
from typing import TypeVar

from firefight.engine.dice import Dice
from firefight.rules.schema import DiceScript

Item = TypeVar("Item")


class Whims:
    """The same on any system, for the same seed."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, DiceScript())
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        return self._dice.roll("whim", self._drawn, sides=limit) - 1

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in items]

    def about(self, topic: str) -> int:
        """A large number that is always the same for one topic, so that asking twice gives the same advice."""
        return self._dice.roll(f"whim about {topic}", 0, sides=2**31)
