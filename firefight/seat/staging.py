"""The table for a game with the option ``staging``, whose orders may wait for real dice."""

from collections.abc import Sequence
from typing import NamedTuple

from firefight.engine.dice import Dice, Rolled, Stream
from firefight.engine.events import Event, Line
from firefight.engine.orders import AnyOrder
from firefight.engine.resolver import Resolver
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Side, count_of
from firefight.rules.base.turn import FIRST, FireTurn
from firefight.seat.table import Table


class Roll(NamedTuple):
    """So many rolls of one stream, thrown together. With no ``rolls``, as many as the player likes."""

    stream: Stream
    rolls: int | None = None
    side: Side | None = None
    target: str = ""

    @property
    def title(self) -> str:
        title = f"{f'The {self.side.label} rolls' if self.side else 'Roll'} for {self.stream.purpose}"
        return f"{title}, against {self.target}" if self.target else title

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
        secret: set[str] = set()
        for start, stream in resolver.seeded_rolls:
            line = self._line_of(resolver.events, start)
            # To ask for a secret roll would tell of it, and it would use up a die that was set for a later one.
            if line is None:
                secret.add(stream.name)
            if line is None or stream.name in secret:
                continue
            count = 1
            while (start + count, stream) in resolver.seeded_rolls:
                count += 1
            # Dice that follow others at once, such as saves, may be either side's.
            follows = start > 0 and isinstance(resolver.events[start - 1], Rolled)
            side = None if follows or stream == FIRST else line.side
            return Roll(stream, count, side, line.attack.target if line.attack else "")
        return None

    def _line_of(self, events: list[Event], roll: int) -> Line | None:
        """The log line that tells this screen of a roll, if one does."""
        state = self.game.state.copy()
        umpire, screen = Witness(state, Audience.UMPIRE), Witness(state, self.audience)
        for index, event in enumerate(events):
            if index >= roll and event.tell(umpire):
                return event.tell(screen)
            event.apply(state)
        return None
