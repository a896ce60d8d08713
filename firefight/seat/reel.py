"""Plays log lines one after another, each for as long as its animation takes."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from firefight.engine.events import CueKind, Line
from firefight.game.chronicle import Moment
from firefight.game.folding import add_line

_SECONDS: dict[CueKind, float] = {
    "step": 0.13,
    "turn": 0.1,
    "shot": 1.3,
    "hit": 1.1,
    "shell": 0.7,
    "loss": 0.5,
    "notice": 0.35,
    "spotted": 0.2,
    "vanished": 0,
    "die": 0.35,
}
_SECONDS_A_HANDFUL = 0.65
_LONGEST_RUN = 8.0


def _length(moment: Moment) -> float:
    cue, dice = moment.line.cue, moment.line.dice
    if dice and not (cue and cue.kind == "shell"):
        return _SECONDS_A_HANDFUL * (len(dice) + 1)
    return _SECONDS[cue.kind] if cue else 0


class Reel:
    """``lines`` is the log as far as it has been shown, so that no result is read before it is seen."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._waiting: deque[Moment] = deque()
        self._elapsed = 0.0
        self._hurry = 1.0

    @property
    def current(self) -> Moment | None:
        return self._waiting[0] if self._waiting else None

    @property
    def progress(self) -> float:
        """From 0 to 1 through the current moment."""
        return min(1.0, self._elapsed / (_length(self._waiting[0]) or 1)) if self._waiting else 1.0

    def start(self, lines: Iterable[Line], moments: Iterable[Moment] = ()) -> None:
        self.lines, self._waiting = list(lines), deque()
        self.extend(moments)

    def extend(self, moments: Iterable[Moment]) -> None:
        self._waiting += moments
        self._elapsed = 0.0
        self._hurry = max(1.0, sum(map(_length, self._waiting)) / _LONGEST_RUN)
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds * self._hurry
        while self._waiting and self._elapsed >= _length(self._waiting[0]):
            self._elapsed -= _length(self._waiting[0])
            add_line(self.lines, self._waiting.popleft().line)

    def skip(self) -> None:
        self.advance(float("inf"))
