"""One drill, set for a whole room, and everybody's tries at it."""

from __future__ import annotations

import secrets
from enum import StrEnum

from firefight.training.attempt import Attempt, Standing
from firefight.training.drill import Drill
from firefight.training.gradebook import Gradebook


class Progress(StrEnum):
    NOT_BEGUN = "not begun"
    TRYING = "trying"
    MISSED = "missed"
    SOLVED = "solved"


class Exercise:
    def __init__(self, book: Gradebook, drill: Drill) -> None:
        self.book, self.drill = book, drill
        self.id = secrets.token_hex(8)
        self.solution_shown = drill.key in book.demonstrated | book.solutions_shown
        """Once a solution has been on the projector, a pass counts as helped."""

        self._tries: dict[str, list[Attempt]] = {}
        self._recorded: set[str] = set()

    def current(self, player: str) -> Attempt:
        if player not in self._tries:
            self._tries[player] = [Attempt(self.drill)]
        return self._tries[player][-1]

    def tries_of(self, player: str) -> list[Attempt]:
        """Those in which anything was done."""
        return [one for one in self._tries.get(player, []) if one.is_begun or one.verdict.is_final]

    def start_again(self, player: str) -> None:
        self._record(player)
        self._tries[player] = [*self.tries_of(player), Attempt(self.drill)]

    def review(self, player: str) -> None:
        """After an order."""
        if self.current(player).verdict.is_final:
            self._record(player)

    def progress(self, player: str) -> Progress:
        standings = [one.verdict.standing for one in self.tries_of(player)]
        if not standings:
            return Progress.NOT_BEGUN
        if Standing.PASSED in standings:
            return Progress.SOLVED
        return Progress.MISSED if self.current(player).verdict.is_final else Progress.TRYING

    def solution(self) -> Attempt:
        attempt, self.solution_shown = Attempt(self.drill), True
        attempt.follow(self.drill.lesson.solution)
        return attempt

    def finish(self) -> None:
        """A try that the trainer cuts short is no miss, unless the player was refused or took a hint in it."""
        for player in self._tries:
            if (attempt := self.current(player)).refusals or attempt.hints:
                self._record(player)

    def _record(self, player: str) -> None:
        if (attempt := self.current(player)).id not in self._recorded:
            self._recorded.add(attempt.id)
            self.book.record_drill(player, attempt, self.solution_shown)
