"""Dice: one seeded stream for each purpose, so that one kind of roll never shifts another."""

from __future__ import annotations

from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

from firefight.engine.events import Event
from firefight.engine.scenario import DiceScript
from firefight.engine.units import PublicMarker

if TYPE_CHECKING:
    from firefight.engine.state import State


class Stream(NamedTuple):
    """One kind of roll. ``purpose`` follows "Roll for", and ``sides`` are those of its largest die."""

    name: str
    purpose: str
    dice: int = 1
    sides: int = 6
    undoable: bool = False
    """Whether knowing it beforehand gains so little that an undo may reach past it. It then falls the same again."""

    fewest_dice: int | None = None
    """If some of its rolls take fewer than ``dice``."""

    @property
    def totals(self) -> range:
        return range(self.fewest_dice or self.dice, self.dice * self.sides + 1)

    def nearest(self, total: int) -> int:
        """A total that was set beforehand may have been meant for other dice."""
        return max(self.totals[0], min(total, self.totals[-1]))


class Dice:
    """Holds no position. A roll depends only on the seed, its stream and its number, on any system."""

    def __init__(self, seed: int, script: DiceScript) -> None:
        self._seed = seed
        self._script = script

    def roll(self, stream: Stream, number: int) -> int:
        """The total of that stream's roll, counting from 0."""
        scripted: tuple[int, ...] = getattr(self._script, stream.name)
        if number < len(scripted):
            return stream.nearest(scripted[number])
        return seeded_roll(self._seed, stream.name, number, stream.sides, stream.dice)


def seeded_roll(seed: int, purpose: str, number: int, sides: int, dice: int = 1) -> int:
    entropy = int.from_bytes(blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=16).digest())
    return sum(entropy // sides**die % sides + 1 for die in range(dice))


class Rolled(Event, tag="rolled"):
    stream: str
    value: int

    def apply(self, state: State) -> None:
        state.rolls[self.stream] = state.rolls.get(self.stream, 0) + 1


class SetDice(PublicMarker, tag="set_dice"):
    """The stream's next rolls, in order, which were set by hand and come before the seed's."""

    stream: str
    values: tuple[int, ...]

    @property
    def key(self) -> str:
        return self.stream


class SetDieUsed(Event, tag="set_die_used"):
    stream: str

    def apply(self, state: State) -> None:
        if rest := state.all(SetDice)[self.stream].values[1:]:
            state.put(SetDice(self.stream, rest))
        else:
            state.remove(SetDice, self.stream)
