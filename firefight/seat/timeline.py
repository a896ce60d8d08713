"""A recorded game as one audience saw it, with any point to hand at once."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from firefight.coach.fortunes import Fortune, fortunes
from firefight.engine.events import Line
from firefight.engine.state import State
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Side
from firefight.game.chronicle import Moment, told
from firefight.game.folding import add_line
from firefight.game.game import Game
from firefight.rules.base.victory import Victory, points

_ORDERS_BETWEEN_COPIES = 25


class Stop(NamedTuple):
    """A point at which the audience learnt something: the orders played, the turn, and the lines so far."""

    orders: int
    turn: int
    lines: int
    lead: int
    """The US's points less the USSR's, as far as the audience knew."""


class TurningPoint(NamedTuple):
    stop: int
    why: str


class Timeline:
    """Orders of which the audience saw nothing are not stops, so even their number stays secret."""

    def __init__(self, game: Game, audience: Audience) -> None:
        self.audience = audience
        self.stops: list[Stop] = []
        self.marks: list[tuple[int, Line]] = []
        """Losses, bridges and mine strikes, by stop."""

        self._game, self._entries = game, game.entries
        self._lines: list[Line] = []
        self._copies: list[State] = []
        state, lead = game.opening.copy(), 0
        for orders, entry in enumerate(game.entries):
            lines = list(told(entry, state, audience))
            self._lines += lines
            self.marks += [(len(self.stops), line) for line in lines if line.milestone]
            if not self.stops or any(line.milestone or line.heading or line.rule == Victory.id for line in lines):
                view = view_of(state, audience)
                lead = points(view, Side.US) - points(view, Side.USSR)
            if lines or not self.stops:
                self.stops.append(Stop(orders, state.turn, len(self._lines), lead))
            if orders % _ORDERS_BETWEEN_COPIES == 0:
                self._copies.append(state.copy())

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def stop_at(self, orders: int) -> int:
        """The last stop at or before that many orders."""
        return max(0, bisect_right(self.stops, orders, key=lambda stop: stop.orders) - 1)

    def turn_starts(self) -> list[int]:
        return [
            number for number, stop in enumerate(self.stops) if not number or self.stops[number - 1].turn != stop.turn
        ]

    @cached_property
    def turning_point(self) -> TurningPoint | None:
        """Where the side that ends ahead went ahead for good, or if it always was, gained most at a stroke."""
        if not (final := self.stops[-1].lead):
            return None
        side = Side.US if final > 0 else Side.USSR
        leads = [stop.lead if final > 0 else -stop.lead for stop in self.stops]
        if behind := [number for number, lead in enumerate(leads) if lead <= 0]:
            return TurningPoint(behind[-1] + 1, f"The {side.label} takes the lead here, and keeps it.")
        gains = [0, *(now - before for before, now in pairwise(leads))]
        if max(gains) <= 0:
            return None
        return TurningPoint(gains.index(max(gains)), f"The {side.label} always leads, and never gains more than here.")

    @cached_property
    def fortunes(self) -> list[Fortune]:
        """By stop. There are none in a view with secrets kept from it, since they read the whole truth."""
        if self._game.has_secrets and self.audience is not Audience.UMPIRE:
            return []
        by_order = fortunes(self._game)
        return [by_order[stop.orders] for stop in self.stops]

    def order_at(self, stop: int) -> tuple[Side | None, str | None]:
        """The side whose order led to a stop, and that order if the audience may know it."""
        entry = self._entries[self.stops[stop].orders]
        return entry.side, entry.order if entry.side and self.audience.trusted_by(entry.side) else None

    def view(self, stop: int) -> View:
        return view_of(self._state(self.stops[stop].orders), self.audience)

    def lines(self, stop: int) -> list[Line]:
        lines: list[Line] = []
        for line in self._lines[: self.stops[stop].lines]:
            add_line(lines, line)
        return lines

    def moments_into(self, stop: int) -> list[Moment]:
        """What is seen on the way to a stop from the one before."""
        orders = self.stops[stop].orders
        state = self._state(orders - 1)
        return [
            Moment(line, view_of(state, self.audience)) for line in told(self._entries[orders], state, self.audience)
        ]

    def _state(self, orders: int) -> State:
        copy, since = divmod(orders, _ORDERS_BETWEEN_COPIES)
        state = self._copies[copy].copy()
        for entry in self._entries[orders - since + 1 : orders + 1]:
            for event in entry.events:
                event.apply(state)
        return state
