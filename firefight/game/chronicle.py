"""The game as one audience saw it: its log, and the view after each line for animation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firefight.engine.events import Event, Line
from firefight.engine.state import State
from firefight.engine.view import View, view_of
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Side
from firefight.game.folding import add_line


class Entry(NamedTuple):
    """An order and the events that it caused. A game's first entry has no order."""

    order: str | None
    side: Side | None
    events: tuple[Event, ...]


class Moment(NamedTuple):
    line: Line
    view: View


def told(entry: Entry, state: State, audience: Audience) -> Iterator[Line]:
    """Apply an entry's events, pausing just after each one that the audience learns of."""
    witness = Witness(state, audience)
    for event in entry.events:
        line = event.tell(witness)
        event.apply(state)
        if line:
            yield line


class Chronicle:
    """Reads a game's entries as they are added, and starts again if one is undone."""

    def __init__(self, opening: State, audience: Audience) -> None:
        self._opening = opening
        self._audience = audience
        self._restart()

    def _restart(self) -> None:
        self.lines: list[Line] = []
        self._state = self._opening.copy()
        self._count = 0
        self._last: Entry | None = None

    def read(self, entries: Sequence[Entry]) -> None:
        for line in self._unread(entries):
            add_line(self.lines, line)

    def watch(self, entries: Sequence[Entry]) -> list[Moment]:
        """Read on, keeping the view that went with each new line."""
        moments = []
        for line in self._unread(entries):
            add_line(self.lines, line)
            moments.append(Moment(line, view_of(self._state, self._audience)))
        return moments

    def is_stale(self, entries: Sequence[Entry]) -> bool:
        """Whether an entry that it has read has since been taken back."""
        return self._count > 0 and (self._count > len(entries) or entries[self._count - 1] is not self._last)

    def _unread(self, entries: Sequence[Entry]) -> Iterator[Line]:
        if self.is_stale(entries):
            self._restart()
        for entry in entries[self._count :]:
            yield from told(entry, self._state, self._audience)
            self._count, self._last = self._count + 1, entry
