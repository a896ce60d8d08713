"""What a player has told the client to do for them in this phase: play planned moves, and skip the rest."""

from __future__ import annotations

from dataclasses import dataclass, field

from firefight.engine.orders import AnyOrder
from firefight.engine.view import View
from firefight.engine.words import Phase
from firefight.rules.base.routes import hazards
from firefight.rules.base.turn import FireTurn, MoveTurn, Pass


def _known_threats(view: View) -> frozenset[str]:
    enemies = [unit.id for unit in view.counters() if unit.side is not view.deciding and unit.spotted]
    return frozenset([*enemies, *hazards(view)])


@dataclass
class Autopilot:
    """One side's. It reads that side's view, and gives up as soon as anything new is spotted."""

    planned: list[AnyOrder] = field(default_factory=list)
    running: bool = False
    skipping: bool = False
    waived: set[type] = field(default_factory=set)
    """Questions and routine orders that are passed in every turn, until the player asks for them again."""

    news: str = ""
    """Why it stopped, for the player's next prompt."""

    _phase: tuple[int, Phase] | None = None
    _threats: frozenset[str] = frozenset()

    def plan(self, view: View, move: AnyOrder) -> None:
        self._engage(view)
        self.planned = [*(other for other in self.planned if other.actor != move.actor), move]

    def go(self, view: View) -> None:
        self._engage(view)
        self.running = bool(self.planned)

    def skip_rest(self, view: View) -> None:
        self.go(view)
        self.skipping = True

    def stop(self) -> None:
        self.planned, self.running, self.skipping = [], False, False

    def next_order(self, view: View) -> AnyOrder | None:
        if self._phase != (view.turn, view.phase):
            self.stop()
        if type(view.question) in self.waived:
            return Pass()
        question = view.question
        skippable = isinstance(question, FireTurn | MoveTurn) or (question and question.routine)
        if not (skippable and (self.running or self.skipping)):
            return None
        if _known_threats(view) - self._threats:
            dropped = "the planned moves are dropped" if self.planned else "you are asked again"
            self.news = f"Something new has been spotted, so {dropped}."
            self.stop()
        while self.planned and isinstance(view.question, MoveTurn):
            move = self.planned.pop(0)
            self.running = bool(self.planned)
            if move.allowed(view):
                return move
            self.news, self.skipping = "A planned move could no longer be made.", False
        return Pass() if self.skipping else None

    def _engage(self, view: View) -> None:
        if self._phase != (view.turn, view.phase):
            self.stop()
        self._phase, self._threats = (view.turn, view.phase), _known_threats(view)
