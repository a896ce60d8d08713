"""Blind play on one screen: a player who leaves the seat may be passed for until a later phase.

Whether the seat changes is seen by the other player. So an absence ends only for what both know: the phase that was
named, or a shot between the two sides. It never ends because of what the absent side alone can see. The phase
that is suggested depends only on what both know too, so a player who always takes it tells nothing by that.
"""

from collections.abc import Collection
from typing import NamedTuple

from firefight.engine.view import View
from firefight.engine.words import TURN, Phase, Side
from firefight.game.game import Game
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.turn import ActivationEnded, ChainBegan, FireTurn, MoveTurn, Passed, PhaseBegan, Resumed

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


def usual_stop(game: Game, side: Side, waived: Collection[type]) -> Stop | None:
    """When a side that gets up now most likely wants the screen again. None is for its very next decision.

    It is done with a phase in which it has just passed, and sits out the kinds of phase that were quiet last turn.
    """
    view, phases = game.view(side), _doings(game)
    now = Stop(view.turn, view.phase)

    def is_wanted(stop: Stop) -> bool:
        if stop.phase is Phase.ARTILLERY:
            return bool(batteries_of(view, side)) and CallMissions not in waived
        last = phases.get(Stop(stop.turn - 1, stop.phase))
        if last is None:
            return True
        if stop.phase is Phase.MOVEMENT:
            return side in last.acted
        # Nobody gives up a fire phase before they have seen where the moves ended.
        return bool(last.acted) or now.phase is Phase.MOVEMENT or (now.phase is Phase.FIRE and stop != now)

    # The enemy may be asked about a reaction in the middle of an activation.
    if now.phase is Phase.SETUP or (view.chain and view.chain.side is side):
        return None
    if side not in phases[now].done and (side in phases[now].acted or is_wanted(now)):
        return None
    return next(filter(is_wanted, stops_ahead(view, side)), None)


class _Doings(NamedTuple):
    """One phase's. Both sides are told of every activation and every pass."""

    acted: set[Side]
    done: set[Side]
    """Those that have passed, and activated nothing since."""


def _doings(game: Game) -> dict[Stop, _Doings]:
    phases: dict[Stop, _Doings] = {}
    doings, active, phase = _Doings(set(), set()), None, None
    for entry in game.entries:
        if phase is Phase.ARTILLERY and entry.side and entry.order == "pass":
            doings.done.add(entry.side)
        for event in entry.events:
            if isinstance(event, PhaseBegan):
                phase, doings = event.phase, _Doings(set(), set())
                phases[Stop(event.turn, phase)] = doings
            elif isinstance(event, ChainBegan | Resumed) and event.chain:
                active = event.chain.side
            elif isinstance(event, Passed):
                doings.done.add(event.side)
            elif isinstance(event, ActivationEnded) and active:
                doings.acted.add(active)
                doings.done.discard(active)
    return phases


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
    return sum(attack.kind.mutual for attack in odds if attack)
