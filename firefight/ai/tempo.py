"""How the enemy is using the movement phases: how readily he moves, and how much he has still to move in this one."""

from __future__ import annotations

from statistics import fmean
from typing import TYPE_CHECKING

from firefight.ai.ground import gap
from firefight.ai.worth import turns_in_hand
from firefight.board import Hex
from firefight.engine.scenario import Hidden
from firefight.engine.units import Action
from firefight.engine.view import View
from firefight.engine.words import Phase
from firefight.rules.base.turn import MoveTurn

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

OPENING_TURNS = 2
"""In these, any vehicle that is free to move is taken to be on the march."""

UNSEEN_ON_THE_MARCH = (1, 0.85, 0.6, 0.4)
"""The share of the unseen vehicles that move in the first turn, the second, the third and any other."""

SLUGGISH = 0.3
LAST_DASH = 0.8
A_REAL_MOVE = 2
"""In hexes. A shorter one may be a feint, to draw a pass."""

FLUKE = 0.06
"""The greatest chance that it accepts of all his chains so far having been empty."""

LEAST_TO_COME, AFTER_A_PASS = 0.25, 0.1


class Tempo:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._counts: dict[int, tuple[int, int]] = {}
        """For each turn, his counters that were seen to move, and those that could have."""
        self._chains: dict[int, int] = {}
        """For each turn, how often he has had the move and not passed."""
        self._starts: list[tuple[str, Hex]] = []
        """Where his counters were as the movement phase began. A face-down one has no id."""
        self._began_in = self._passed_in = 0

    def note(self, view: View) -> None:
        side, turn = self._situation.side, view.turn
        if view.phase is not Phase.MOVEMENT or not (self._counts or self._starts):
            self._starts = [(unit.id, unit.hex) for unit in view.counters(side.enemy)]
            self._starts += [("", blank.hex) for blank in view.blanks if blank.side is not side]
        if view.phase is not Phase.MOVEMENT:
            return
        free = [unit for unit in view.counters(side.enemy) if not (unit.mobility_kill or unit.suppressed)]
        moved = [unit.action is Action.MOVED for unit in free if unit.action in (None, Action.MOVED)]
        moved += [blank.moved for blank in view.blanks if blank.side is not side]
        self._counts[turn] = sum(moved), len(moved)
        if isinstance(view.question, MoveTurn) and (not view.chain or view.chain.left == view.chain.size):
            if side.enemy in view.passed:
                self._passed_in = turn
            elif self._began_in == turn or view.first is not side:
                self._chains[turn] = self._chains.get(turn, 0) + 1
            self._began_in = turn

    @property
    def restlessness(self) -> float:
        """How likely each of his counters is to move. On the last turn even a careful player goes for the points."""
        return self._habit if turns_in_hand(self._situation.view) else max(LAST_DASH, self._habit)

    @property
    def _habit(self) -> float:
        """Near 0 if he keeps still, and 1 if half his counters or more move in a turn."""
        moves = sum(moved for moved, _ in self._counts.values())
        chances = sum(free for turn, (_, free) in self._counts.items() if turn < self._situation.view.turn)
        return min(1, 2 * (moves + 1) / (chances + 2))

    @property
    def must_be_dug_out(self) -> bool:
        """Whether he keeps still, and wins or draws if he is left alone."""
        return self._habit < SLUGGISH and self._situation.lead <= 0

    @property
    def is_moving(self) -> bool:
        """Whether he has made a real move in this phase, and has yet to pass."""
        situation, view = self._situation, self._situation.view
        if self._passed_in == view.turn:
            return False
        enemy = situation.side.enemy
        moved = [(unit.id, unit.hex) for unit in view.counters(enemy) if unit.action is Action.MOVED]
        moved += [("", blank.hex) for blank in view.blanks if blank.side is enemy and blank.moved]
        for name, hex in moved:
            starts = [start for known, start in self._starts if known == name] or [start for _, start in self._starts]
            if gap(hex, starts) >= A_REAL_MOVE:
                return True
        if moved or view.options.hidden is not Hidden.BLIND or view.turn not in self._chains:
            return False
        return fmean(not size for size in situation.chains[enemy]) ** sum(self._chains.values()) <= FLUKE

    @property
    def marchers(self) -> float:
        """How many more vehicles he is expected to move in this phase. One that is evading counts twice."""
        situation, view = self._situation, self._situation.view
        if self._passed_in == view.turn:
            return 0
        count = 0.0
        for contact in situation.contacts:
            unit = contact.unit
            if contact.likely and contact.ready and unit.is_vehicle and not unit.mobility_kill:
                if situation.gives_up_fire(unit):
                    count += 2
                elif view.turn <= OPENING_TURNS or unit.moved_on >= view.turn - 1:
                    count += 1
        if view.options.hidden is Hidden.BLIND:
            share = UNSEEN_ON_THE_MARCH[min(view.turn, len(UNSEEN_ON_THE_MARCH)) - 1]
            count += max(0, share * len(situation.intelligence.missing(view, [])) - self._activations)
        return count

    @property
    def still_to_move(self) -> float:
        """The share of this turn's moves that he has yet to make, if he has as many vehicles as this side."""
        situation, view = self._situation, self._situation.view
        if self._passed_in == view.turn:
            return AFTER_A_PASS
        vehicles = sum(unit.is_vehicle for unit in view.counters(situation.side))
        return max(LEAST_TO_COME, 1 - self._activations / max(1, vehicles))

    @property
    def _activations(self) -> float:
        situation = self._situation
        sizes = [size for size in situation.chains[situation.side.enemy] if size] or [0]
        return self._chains.get(situation.view.turn, 0) * fmean(sizes)
