"""The table for a drill."""

from collections.abc import Sequence

from firefight.engine.orders import AnyOrder
from firefight.engine.words import Refused, Side
from firefight.files.saves import Save
from firefight.game.game import read_order
from firefight.rules.base.turn import Pass, Until
from firefight.seat.host import Host
from firefight.seat.table import Preferences, Table
from firefight.training.attempt import Attempt, Verdict


class DrillTable(Table):
    """The drill plays the other side. With a ``solution`` it plays the learner's too."""

    is_battle = False

    def __init__(self, attempt: Attempt, preferences: Preferences, solution: Sequence[str] | None) -> None:
        self.attempt = attempt
        self.refusal: Verdict | None = None
        self.solution = None if solution is None else list(solution)
        super().__init__(Host(Save(attempt.game), saved=False), preferences, alone=attempt.side)

    @property
    def finished(self) -> bool:
        return self.attempt.verdict.is_final and not self.reel.current

    def give(self, side: Side, order: AnyOrder) -> None:
        # An order out of turn is no mistake in the drill.
        self.require_decision(side)
        self.attempt.consider(order)
        try:
            super().give(side, order)
        except Refused as refusal:
            self.refusal = self.attempt.refuse(refusal, order)
            raise
        self.refusal = None

    def play_order(self, order: AnyOrder) -> None:
        super().play_order(order)
        if self.attempt.review().is_final or not self.attempt.learners_turn:
            self.resume()

    def automatic_order(self) -> AnyOrder | None:
        attempt = self.attempt
        while self.solution is not None and attempt.learners_turn:
            order = read_order(self.solution.pop(0), attempt.view) if self.solution else Pass()
            if not isinstance(order, Until):
                return order
            attempt.play(order)
        return attempt.next_order() or self.host.autopilots[attempt.side].next_order(attempt.view)
