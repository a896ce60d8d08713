"""The review: a side's decisions, each judged by what the side knew then."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from firefight.ai.worth import point
from firefight.coach.faults import Fault
from firefight.coach.judge import Judge, subject_of
from firefight.engine.orders import AnyOrder, BadOrder
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Phase, Refused, Side, count_of
from firefight.files.games import keeps_secrets
from firefight.game.counting import is_known
from firefight.game.game import Game, read_order
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import Pass
from firefight.rules.evasive import DeclareEvasion

MOST_LISTED = 5


class Decision(NamedTuple):
    """``order`` counts the game's orders from 1, and ``known`` only those that the side knew to have been given."""

    order: int
    known: int
    view: View
    text: str


class Mistake(NamedTuple):
    """``cost`` is in victory points. ``better`` is the fault's, unless that is a pass and another unit should act."""

    decision: Decision
    played: AnyOrder
    better: AnyOrder
    cost: float
    why: str
    fault: Fault

    @property
    def shown_cost(self) -> float:
        return max(0.1, round(self.cost, 1))


def decisions(game: Game, side: Side) -> Iterator[Decision]:
    """Each of the side's orders, with its view just before. Nothing else of the game reaches the judge."""
    state, audience, known = game.opening.copy(), Audience(side), 0
    for number, entry in enumerate(game.entries):
        if entry.order and entry.side is side:
            yield Decision(number, known + 1, view_of(state, audience), entry.order)
        known += is_known(entry, state, audience)


class Review:
    """``work`` does it, a decision at a time. ``mistakes`` are then all that were found, worst first."""

    def __init__(self, game: Game, side: Side) -> None:
        self.side, self.game = side, game
        self.total = sum(entry.side is side for entry in game.entries)
        self.done = 0
        self._found: list[Mistake] = []
        self._undone: dict[tuple[object, ...], Mistake] = {}
        """What has been left undone, by turn, phase and subject."""

    def work(self) -> Iterator[int]:
        judge = Judge(self.side)
        for decision in decisions(self.game, self.side):
            judge.see(decision.view)
            if decision.view.phase is not Phase.SETUP and (played := _read(decision)):
                self._weigh(judge, decision, played)
            self.done += 1
            yield self.done

    @property
    def mistakes(self) -> list[Mistake]:
        worst_first = sorted([*self._found, *self._undone.values()], key=lambda one: (-one.cost, one.decision.order))
        by_order: dict[int, Mistake] = {}
        wanted = set()
        for mistake in worst_first:
            # Three units that could each have gone to one hex make one mistake.
            place = mistake.fault.omission and isinstance(mistake.better, Move) and mistake.better.destination
            if not place or (place, mistake.decision.view.turn) not in wanted:
                by_order.setdefault(mistake.decision.order, mistake)
                wanted.add((place, mistake.decision.view.turn))
        return list(by_order.values())

    def summary(self, listed: int) -> str:
        found, of = len(self.mistakes), f"in the {self.side.label}'s {count_of(self.total, 'order')}"
        if not self.total:
            return f"nothing to review, since the {self.side.label} has given no order in this game."
        if not found:
            return f"no clear mistake {of}."
        some = f", of which these {listed} cost most" if listed < found else ""
        return f"{count_of(found, 'clear mistake')} {of}{some}."

    def number(self, mistake: Mistake, is_save: bool = True) -> int:
        """Of its order. In an unfinished save, how many secret orders the enemy has given is a secret too."""
        return mistake.decision.known if is_save and keeps_secrets(self.game) else mistake.decision.order

    def _weigh(self, judge: Judge, decision: Decision, played: AnyOrder) -> None:
        view = decision.view
        if not isinstance(view.question, DeclareEvasion):
            self._undone.pop((view.turn, view.phase, subject_of(played)), None)
        for fault in judge.faults(played):
            mistake = Mistake(decision, played, fault.better, fault.loss / point(view), fault.why, fault)
            if fault.omission:
                key = view.turn, view.phase, fault.subject
                if key not in self._undone or mistake.cost > self._undone[key].cost:
                    self._undone[key] = mistake
                continue
            if isinstance(fault.better, Pass) and not isinstance(view.question, DeclareEvasion):
                mistake = _without_passing(judge, mistake)
            self._found.append(mistake)
            return


def _read(decision: Decision) -> AnyOrder | None:
    """None for an order that an earlier release allowed and this one would not."""
    try:
        order = read_order(decision.text, decision.view)
        order.check(decision.view)
    except (BadOrder, Refused):
        return None
    return order


def _without_passing(judge: Judge, mistake: Mistake) -> Mistake:
    """A pass would be a mistake of its own if another unit has something to do."""
    for other in judge.faults(Pass()):
        if other.subject != mistake.fault.subject:
            return mistake._replace(better=other.better, why=f"{mistake.why[:-1]}; {other.subject} had better work.")
    return mistake


def reviewed(game: Game, side: Side) -> Review:
    review = Review(game, side)
    for _ in review.work():
        pass
    return review
