"""The table for a game with the option ``staging``, whose orders may wait for real dice."""

from itertools import pairwise
from typing import NamedTuple

from firefight.engine.dice import Dice, Rolled, SetDieUsed
from firefight.engine.events import Event
from firefight.engine.orders import AnyOrder
from firefight.engine.resolver import Resolver
from firefight.engine.words import Audience, Side
from firefight.game.chronicle import Entry, told
from firefight.rules.base.turn import FireTurn
from firefight.rules.staging import SetDie
from firefight.seat.table import Table

ROLLS = {
    "first": "who goes first",
    "initiative": "initiative",
    "attack": "an attack",
    "confirm": "confirming a result",
    "scatter": "scatter",
}


class Roll(NamedTuple):
    stream: str
    side: Side | None = None

    @property
    def title(self) -> str:
        return f"{f'The {self.side.label} rolls' if self.side else 'Roll'} for {ROLLS[self.stream]}"


class StagedTable(Table):
    real_dice = False
    held_back: tuple[AnyOrder, Roll] | None = None
    """An order that waits for a real die."""

    def automatic_order(self) -> AnyOrder | None:
        """A side with no shot is still asked to fire, since a trainer may yet put a unit where it has one."""
        view = self.game.view()
        if isinstance(view.question, FireTurn):
            return self.host.autopilots[view.question.side].next_order(view)
        return super().automatic_order()

    def play_order(self, order: AnyOrder) -> None:
        roll = self._first_unset_roll(order) if self.real_dice else None
        self.held_back = (order, roll) if roll else None
        if roll:
            self.resume()
        else:
            super().play_order(order)

    def step(self) -> None:
        if not self.held_back:
            super().step()

    def rolled(self, value: int | None) -> None:
        """With no value, the computer rolls whatever else this order needs."""
        assert self.held_back
        (order, roll), self.held_back = self.held_back, None
        if value is None:
            super().play_order(order)
        else:
            super().play_order(SetDie(roll.stream, value))
            self.play_order(order)

    def _first_unset_roll(self, order: AnyOrder) -> Roll | None:
        """Found by playing the order on a copy of the state. The guest rules' own dice are left to the computer."""
        resolver = Resolver(self.game.state, Dice(0, self.game.scenario.dice))
        order.resolve(resolver, order.check(self.game.view()))
        if not order.free:
            resolver.run_to_decision()
        for number, (before, event) in enumerate(pairwise([None, *resolver.events])):
            if isinstance(event, Rolled) and event.stream in ROLLS and not isinstance(before, SetDieUsed):
                return Roll(event.stream, None if event.stream == "first" else self._roller(resolver.events, number))
        return None

    def _roller(self, events: list[Event], roll: int) -> Side | None:
        """The side of the log line that tells of a roll."""
        state = self.game.state.copy()
        for event in events[:roll]:
            event.apply(state)
        lines = told(Entry(None, None, tuple(events[roll:])), state, Audience.UMPIRE)
        return next((line.side for line in lines), None)
