"""Passing in order to move last. An enemy that has moved takes no reaction fire, and can be fired at as it moves.

It is a gamble, because the phase is over if the enemy passes too.
"""

from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left

WHY_WAIT = "Let the enemy move first, since each unit that he moves is one fewer to fire at yours."
MOST_LOST_PHASES = 1
LEAST_TO_MOVE = 0.9


class Patience:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._enemy_passed_in: int | None = None
        self._waiting_in: int | None = None
        self._lost_phases = 0

    def note(self) -> None:
        """Call at each of its own turns to move."""
        view, side = self._situation.view, self._situation.side
        if side.enemy in view.passed:
            self._enemy_passed_in = view.turn
        if self._waiting_in not in (None, view.turn):
            self._lost_phases += 1
        self._waiting_in = None

    def waits(self) -> bool:
        situation, view = self._situation, self._situation.view
        if self._enemy_passed_in == view.turn or self._lost_phases >= MOST_LOST_PHASES or turns_left(view) < 1:
            return False
        contacts = situation.contacts
        to_move = sum(contact.belief for contact in contacts if contact.ready and not contact.unit.mobility_kill)
        advancing = any(contact.unit.moved_on >= view.turn - 1 >= 0 for contact in contacts)
        if to_move < LEAST_TO_MOVE or not (advancing and situation.intelligence.enemy_goals(view)):
            return False
        self._waiting_in = view.turn
        return True
