"""Turns one checked order into events, and runs the game on to the next decision."""

from collections import deque
from collections.abc import Iterator

from firefight.engine.agenda import Agenda, Asked, Question, Step
from firefight.engine.dice import Dice, Rolled, SetDice, SetDieUsed, Stream
from firefight.engine.events import Event
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.words import Side


class Resolver:
    """Rules read ``state`` and change it only through ``emit``."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.events: list[Event] = []
        self.seeded_rolls: list[tuple[int, Stream]] = []
        """The rolls that nobody had set by hand, each with the index of its event."""

        self._dice = dice
        self._steps = deque(state.waiting_steps)

    def unit(self, unit_id: str) -> Unit:
        """The unit as it is now. Units do not change in place, so fetch it again after an event."""
        return self.state.units[unit_id]

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def roll(self, stream: Stream, sides: int | None = None) -> int:
        """Every die of every rule is rolled here. ``sides`` chooses a smaller die than the stream's largest."""
        if sides:
            stream = stream._replace(sides=sides)
        if by_hand := self.state.all(SetDice).get(stream.name):
            value = stream.nearest(by_hand.values[0])
            self.emit(SetDieUsed(stream.name))
        else:
            value = self._dice.roll(stream, self.state.rolls.get(stream.name, 0))
            self.seeded_rolls.append((len(self.events), stream))
        self.emit(Rolled(stream.name, value))
        return value

    def do_last(self, *steps: Step) -> None:
        self._steps.extend(steps)

    def do_next(self, *steps: Step) -> None:
        """Put these, in this order, ahead of everything that is waiting."""
        self._steps.extendleft(reversed(steps))

    def upcoming(self) -> Iterator[Step]:
        """The steps that are waiting, the next one first."""
        return iter(self._steps)

    def is_waiting(self, step: Step) -> bool:
        return step in self._steps

    def bring_forward(self, side: Side) -> None:
        """Put the questions that a side has put off ahead of everything that is waiting."""
        put_off = [step for step in self._steps if isinstance(step, Question) and step.can_wait and step.side is side]
        self._steps = deque([*put_off, *(step for step in self._steps if step not in put_off)])

    def drop(self, kind: type[Step]) -> None:
        """Forget the waiting steps of one class, such as the rest of a move."""
        self._steps = deque(step for step in self._steps if not isinstance(step, kind))

    def run_to_decision(self) -> None:
        while self._steps:
            step = self._steps.popleft()
            if isinstance(step, Question):
                self.emit(Asked(Agenda(step, tuple(self._steps))))
                return
            step.run(self)
