"""A game as it stands in its save, for the screens that list, replay or sum up games and give no orders."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from firefight.coach.review import Review
from firefight.engine.events import Line
from firefight.engine.orders import AnyOrder
from firefight.engine.position import Outcome
from firefight.engine.scenario import Options, Scenario
from firefight.engine.view import View
from firefight.engine.words import Audience, Side
from firefight.files.games import fresh_seed, new_game
from firefight.files.saves import Save
from firefight.game.branch import take_over
from firefight.game.snapshot import position_as_scenario
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.seat.timeline import Timeline
from firefight.training import compare

if TYPE_CHECKING:
    from firefight.training.attempt import Attempt
    from firefight.training.quiz.question import QuizQuestion

_LOOK_BACK = 12


def _is_shot_or_move(order: AnyOrder) -> bool:
    return isinstance(order, Fire | Move) or bool(order.offer and order.offer.pick == "direction")


def new_save(scenario: Scenario, players: Mapping[Side, str], computers: Mapping[Side, str]) -> Save:
    return Save(new_game(scenario), dict(players), computers=dict(computers))


class Record:
    def __init__(self, save: Save) -> None:
        self._save, self._game = save, save.game
        self.scenario = save.game.scenario

    @staticmethod
    def of_quiz(question: QuizQuestion) -> Record:
        return Record(Save(question.game))

    @staticmethod
    def of_attempt(attempt: Attempt) -> Record:
        return Record(Save(attempt.game))

    @property
    def orders(self) -> int:
        """The number of orders played."""
        return len(self._game.entries) - 1

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    @property
    def has_secrets(self) -> bool:
        return self._game.has_secrets

    @property
    def keeps_secrets(self) -> bool:
        """Whether there are secrets that the players have yet to see."""
        return self.has_secrets and self.outcome is None

    def view(self, audience: Audience) -> View:
        return self._game.view(audience)

    def log(self, audience: Audience) -> list[Line]:
        return self._game.log(audience)

    def public_view(self) -> View:
        """What anyone may see."""
        return self.view(Audience.UMPIRE if self.outcome else Audience.BOTH)

    def timeline(self, audience: Audience) -> Timeline:
        return Timeline(self._game, audience)

    def review(self, side: Side) -> Review:
        """Not yet worked out."""
        return Review(self._game, side)

    def position(self, orders: int) -> Scenario:
        """The position after that many orders, as a scenario."""
        return position_as_scenario(self._game, orders)

    def take_over(self, orders: int, options: Options, fresh_dice: bool) -> Save:
        """A new game for the same players, from the position after that many orders."""
        game = take_over(self._game, orders, options, fresh_seed() if fresh_dice else None)
        return Save(game, dict(self._save.players), computers=dict(self._save.computers))

    def subject(self, order: AnyOrder, audience: Audience) -> compare.Subject:
        """An order not yet given, to be compared with each rule on and off."""
        return compare.subject_of(self._game, order, audience)

    def latest_subjects(self, orders: int, audience: Audience) -> list[compare.Subject]:
        """The shots and moves of the last order, up to that one, that had any."""
        for entry in range(orders, max(0, orders - _LOOK_BACK), -1):
            subjects = compare.recorded_subjects(self._game, entry, audience)
            if entry == orders and subjects:
                return subjects
            if shown := [subject for subject in subjects if _is_shot_or_move(subject.order)]:
                return shown
        return []
