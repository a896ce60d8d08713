"""A player's own chance, which has nothing to do with the game's dice."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from firefight.engine.dice import Dice
from firefight.engine.scenario import DiceScript

Item = TypeVar("Item")


class Luck:
    """Draws that are the same on any system, for the same seed."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, DiceScript())
        self._draws = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        return self._dice.roll("whim", self._draws, sides=limit) - 1

    def drawn(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items in a random order, each drawn only when it is wanted."""
        pool = list(items)
        while pool:
            yield pool.pop(self.below(len(pool)))

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return list(self.drawn(items))

    def about(self, topic: str) -> int:
        """A large number that is always the same for one topic, so that asking twice gives the same advice."""
        return self._dice.roll(f"whim about {topic}", 0, sides=2**31)
