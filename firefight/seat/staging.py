"""The table for a game with the option ``staging``, whose orders may wait for real dice."""

from collections.abc import Sequence
from typing import NamedTuple

from firefight.engine.dice import Dice, Rolled, Stream
from firefight.engine.events import Event
from firefight.engine.orders import AnyOrder
from firefight.engine.resolver import Resolver
from firefight.engine.words import Audience, Side, count_of
from firefight.game.chronicle import Entry, told
from firefight.rules.base.turn import FIRST, FireTurn
from firefight.seat.table import Table


class Roll(NamedTuple):
    """So many rolls of one stream, thrown together. With no ``rolls``, as many as the player likes."""

    stream: Stream
    rolls: int | None = None
    side: Side | None = None

    @property
    def title(self) -> str:
        return f"{f'The {self.side.label} rolls' if self.side else 'Roll'} for {self.stream.purpose}"

    @property
    def request(self) -> str:
        dice, sides = self.stream.dice, self.stream.sides
        if self.rolls is None:
            what = f"total of {dice}d{sides}" if dice > 1 else f"die, from 1 to {sides}"
            return f"Type the next {what}, or several with spaces between."
        if self.rolls > 1:
            return f"Type {self.rolls} rolls of {dice if dice > 1 else 'a '}d{sides}, with spaces between."
        return f"Type the total of {dice}d{sides}." if dice > 1 else f"Type one d{sides}."

    def read(self, text: str) -> list[int]:
        """The numbers typed. Raises ``ValueError`` with what to mend."""
        words, totals = text.replace(",", " ").split(), self.stream.totals
        for word in words:
            if word not in map(str, totals):
                raise ValueError(f"'{word}' cannot be rolled. Type a number from {totals[0]} to {totals[-1]}.")
        if words and self.rolls and len(words) != self.rolls:
            raise ValueError(f"That is {count_of(len(words), 'number')}, and this roll takes {self.rolls}.")
        return [int(word) for word in words]


class StagedTable(Table):
    real_dice = False
    held_back: tuple[AnyOrder, Roll] | None = None
    """An order that waits for a real die."""

    _queued: tuple[AnyOrder, ...] = ()
    """Orders that were given together with that one."""

    def automatic_order(self) -> AnyOrder | None:
        """A side with no shot is still asked to fire, since a trainer may yet put a unit where it has one."""
        view = self.game.view()
        if isinstance(view.question, FireTurn):
            return self.host.autopilots[view.question.side].next_order(view)
        return super().automatic_order()

    def play_order(self, order: AnyOrder) -> None:
        if self.held_back:
            self._queued += (order,)
            return
        roll = self._first_unset_roll(order) if self.real_dice else None
        self.held_back = (order, roll) if roll else None
        if roll:
            self.resume()
        else:
            super().play_order(order)

    def step(self) -> None:
        if not self.held_back:
            super().step()

    def rolled(self, settings: Sequence[AnyOrder]) -> None:
        """``settings`` set the dice. With none, the computer rolls whatever else this order needs."""
        assert self.held_back
        (order, _), self.held_back = self.held_back, None
        queued, self._queued = self._queued, ()
        for setting in settings:
            super().play_order(setting)
        if settings:
            self.play_order(order)
        else:
            super().play_order(order)
        for following in queued:
            if following.allowed(self.game.view()):
                self.play_order(following)

    def _first_unset_roll(self, order: AnyOrder) -> Roll | None:
        """Found by playing the order on a copy of the state. Like dice with no event between them are one handful."""
        resolver = Resolver(self.game.state, Dice(0, self.game.scenario.dice))
        order.resolve(resolver, order.check(self.game.view()))
        if not order.free:
            resolver.run_to_decision()
        if not resolver.seeded_rolls:
            return None
        (start, stream), count = resolver.seeded_rolls[0], 1
        while (start + count, stream) in resolver.seeded_rolls:
            count += 1
        # Dice that follow others at once, such as saves, may be either side's.
        follows = start > 0 and isinstance(resolver.events[start - 1], Rolled)
        return Roll(stream, count, None if follows or stream == FIRST else self._roller(resolver.events, start))

    def _roller(self, events: list[Event], roll: int) -> Side | None:
        """The side of the log line that tells of a roll."""
        state = self.game.state.copy()
        for event in events[:roll]:
            event.apply(state)
        lines = told(Entry(None, None, tuple(events[roll:])), state, Audience.UMPIRE)
        return next((line.side for line in lines), None)
