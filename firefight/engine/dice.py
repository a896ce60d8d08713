"""Seeded dice: one stream for each purpose, so that one kind of roll never shifts another."""

from hashlib import blake2b

from firefight.engine.scenario import DiceScript


class Dice:
    """Holds no position. A roll depends only on the seed, its stream and its number, on any system."""

    def __init__(self, seed: int, script: DiceScript) -> None:
        self._seed = seed
        self._script = script

    def roll(self, stream: str, number: int, dice: int = 1, sides: int = 6) -> int:
        """The total of that stream's roll, counting from 0."""
        scripted: tuple[int, ...] = getattr(self._script, stream, ())
        if number < len(scripted):
            return min(scripted[number], dice * sides)
        entropy = int.from_bytes(blake2b(f"{self._seed}/{stream}/{number}".encode(), digest_size=16).digest())
        return sum(entropy // sides**die % sides + 1 for die in range(dice))
