"""Who is in the room, and what it is doing."""

from __future__ import annotations

from collections.abc import Callable

from firefight.training.drill import Drill
from firefight.training.gradebook import Gradebook
from firefight.training.room.exercise import Exercise
from firefight.training.room.round import Round, RoundPlan


class Evening:
    def __init__(self, book: Gradebook) -> None:
        self.book = book
        self.absent: set[str] = set()
        self.activity: Round | Exercise | None = None
        self.watchers: list[Callable[[], object]] = []
        """Each is called when the activity changes, or anything in a round does."""

    def players(self) -> list[str]:
        return [name for name in self.book.results.roster if name not in self.absent]

    def ask(self, plan: RoundPlan) -> Round:
        round = Round(self.book, self.players, plan, self._changed)
        self._turn_to(round)
        return round

    def set_drill(self, drill: Drill) -> Exercise:
        exercise = Exercise(self.book, drill)
        self._turn_to(exercise)
        return exercise

    def rest(self) -> None:
        self._turn_to(None)

    def _turn_to(self, activity: Round | Exercise | None) -> None:
        if self.activity:
            self.activity.finish()
        self.activity = activity
        self._changed()

    def _changed(self) -> None:
        for watcher in self.watchers:
            watcher()
