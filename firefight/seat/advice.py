"""A hint: what the computer would do in the player's place, and why."""

from __future__ import annotations

from firefight.ai import LEVELS, Decision, player
from firefight.board import Hex, Place
from firefight.engine.cards import Card, Note
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.seat.thinker import Thinker


class Adviser:
    """Each side has its own player, since a player remembers what it has been shown."""

    def __init__(self) -> None:
        self.decision: Decision | None = None
        self._thinkers: dict[Side, Thinker] = {}
        self.view: View | None = None

    @property
    def thinking(self) -> bool:
        return self.view is not None and self.decision is None

    def ask(self, view: View) -> None:
        self.view, self.decision = view, None

    def update(self, view: View | None) -> None:
        """``view`` is the deciding side's if the screen may show it. Advice on any other is dropped."""
        if view is not self.view:
            self.view = self.decision = None
        elif view and view.deciding and self.decision is None:
            if view.deciding not in self._thinkers:
                self._thinkers[view.deciding] = Thinker(player(LEVELS[-1]))
            self.decision = self._thinkers[view.deciding].decision(view)

    def card(self) -> Card | None:
        if self.decision is None:
            return Card("Hint", "Thinking…") if self.thinking else None
        return Card(f"Hint: {self.decision.why}", notes=[Note(f"The order: {self.decision.order}")])

    def places(self) -> list[Place]:
        if self.decision is None or self.view is None:
            return []
        order = self.decision.order
        named = [getattr(order, field, None) for field in ("hex", "hexside", "place", "destination")]
        names = getattr(order, "units", [order.actor] if order.actor else [])
        actors: list[Hex] = [self.view.units[name].hex for name in names]
        return [*actors, *(place for place in named if isinstance(place, Place))]
