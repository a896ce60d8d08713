"""A shot that waits while the players are asked something."""

from typing import Self

from firefight.engine.agenda import Agenda
from firefight.engine.frozen import Frozen
from firefight.engine.resolver import Resolver
from firefight.engine.shots import Odds, ShotOffer
from firefight.engine.words import Result


class PausedShot(Frozen):
    """``offered`` holds the question that the shot answered, in the one form that a save has for any question."""

    offered: Agenda
    odds: Odds

    @classmethod
    def of(cls, offer: ShotOffer, odds: Odds) -> Self:
        return cls(Agenda(offer, ()), odds)

    def finish(self, resolver: Resolver, result: Result) -> None:
        offer = self.offered.question
        assert isinstance(offer, ShotOffer)
        offer.after_shot(resolver, self.odds, result)
