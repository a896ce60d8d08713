"""Face-up play on one screen: a side that holds its ground is passed for in movement, until something happens."""

from typing import NamedTuple

from firefight.engine.words import Audience, Side
from firefight.game.game import Game
from firefight.seat.absence import shots_so_far


class Holding(NamedTuple):
    """How things stood when the side began to hold. Both players know all of it."""

    shots: int
    units: tuple[str, ...]

    @classmethod
    def now(cls, game: Game, side: Side) -> "Holding":
        return cls(shots_so_far(game), tuple(unit.id for unit in game.view(Audience.BOTH).counters(side)))

    def why_it_ends(self, game: Game, side: Side) -> str:
        """Empty while it lasts."""
        now = Holding.now(game, side)
        if now.shots != self.shots:
            return "A shot has been fired"
        if not set(now.units) <= set(self.units):
            return "A unit has arrived"
        return "" if can_outwait(game, side) else "The enemy cannot move"


def can_outwait(game: Game, side: Side) -> bool:
    """With no enemy to wait for, the game would run to its end unasked."""
    return any(not unit.immobile for unit in game.view(Audience.BOTH).counters(side.enemy))
