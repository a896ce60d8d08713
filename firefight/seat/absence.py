"""Blind play on one screen: a player who leaves the seat may be passed for until a later phase.

Whether the seat changes is seen by the other player. So an absence ends only for what both know: the phase that was
named, or a shot between the two sides. It never ends because of what the absent side alone can see.
"""

from typing import NamedTuple

from firefight.engine.shots import AttackKind
from firefight.engine.view import View
from firefight.engine.words import TURN, Phase, Side
from firefight.game.game import Game
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.turn import FireTurn, MoveTurn

_KNOWN_TO_BOTH = (AttackKind.AIMED, AttackKind.OPPORTUNITY, AttackKind.OVERWATCH, AttackKind.HALT, AttackKind.OVERRUN)
_MOST_OFFERED = 3


class Stop(NamedTuple):
    """A phase at which to be called back."""

    turn: int
    phase: Phase

    def reached(self, view: View) -> bool:
        return not self.is_after(Stop(view.turn, view.phase))

    def is_after(self, other: "Stop") -> bool:
        order = list(Phase)
        return (self.turn, order.index(self.phase)) > (other.turn, order.index(other.phase))


def stops_ahead(view: View, side: Side) -> list[Stop]:
    """The next phase of each kind in which the side could be asked. ``view`` is its own."""
    phases = [Phase.FIRE, Phase.MOVEMENT]
    if batteries_of(view, side):
        phases.append(Phase.ARTILLERY)
    stops = [Stop(turn, phase) for turn in (view.turn, view.turn + 1) for phase in phases]
    return [stop for stop in stops if not stop.reached(view) and stop.turn <= view.rules.last_turn][:_MOST_OFFERED]


def next_phase(view: View) -> Stop:
    turns_on, following = divmod(TURN.index(view.phase) + 1, len(TURN))
    return Stop(view.turn + turns_on, TURN[following])


class Absence(NamedTuple):
    until: Stop
    shots: int
    """How many had been fired between the sides when the player got up."""

    def passes(self, game: Game) -> bool:
        """Whether the question that is now put to the absent side is passed for it."""
        view = game.view()
        question = view.question
        if not (isinstance(question, FireTurn | MoveTurn) or (question and question.routine)):
            return False
        return not self.until.reached(view) and shots_so_far(game) == self.shots


def shots_so_far(game: Game) -> int:
    odds = [line.attack.odds for line in game.log() if line.attack]
    return sum(attack.kind in _KNOWN_TO_BOTH for attack in odds if attack)
