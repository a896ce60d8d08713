"""Moving last. An enemy that has moved takes no reaction fire, and can be fired at as it moves.

A pass loses the rest of the move if the enemy passes too. So it never begins with one, and risks one only while he is
plainly still moving up. Otherwise it waits by activating units with nothing to lose.
"""

from firefight.ai.decision import Decision, Plan, passing
from firefight.ai.ground import field_of_view
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_in_hand
from firefight.board import DIRECTIONS
from firefight.engine.units import Action, Unit
from firefight.rules.base.objectives import Holding
from firefight.rules.base.sight import sight_lines

WORTH_WAITING = 0.3
"""The least risk for which it puts a move off."""

FEWEST_MARCHERS = 2
MARCHING_SHARE = 0.3
"""A large force always leaves some units behind, so of that there must be this share still to move."""

SMALL_GAIN = 2.5
LEAST_TURNS = 2
LIKELY_SEEN = 0.1
WHY_WAIT = "The enemy is still moving up. Once he has moved he takes no reaction fire, and shows his hand."


class Patience:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._waited_in = 0
        self._was_caught = False

    def note(self) -> None:
        """Call at each of its turns to move. Once a phase has ended on a wait, it waits no more in that game."""
        self._was_caught |= self._waited_in not in (0, self._situation.view.turn)
        self._waited_in = 0

    def may_wait(self) -> bool:
        """Whether the enemy has so much still to move that any move can wait."""
        situation = self._situation
        # One who leads, with nothing left to claim, loses nothing by ending the phase.
        must_come = situation.lead >= 0 or any(held.holder is None for held in situation.view.all(Holding).values())
        if not (must_come and self._may_risk_a_pass()):
            return False
        vehicles = sum(contact.likely and contact.unit.is_vehicle for contact in situation.contacts)
        return situation.tempo.marchers >= max(FEWEST_MARCHERS, MARCHING_SHARE * vehicles)

    def may_let_small_gains_wait(self) -> bool:
        """Whether he has anything still to move. The phase is then likelier to end, so little may be at stake."""
        return self._may_risk_a_pass() and self._situation.tempo.marchers >= 1

    def _may_risk_a_pass(self) -> bool:
        situation, view = self._situation, self._situation.view
        if self._was_caught or not situation.is_small_fight or turns_in_hand(view) < LEAST_TURNS:
            return False
        has_begun = any(unit.action is Action.MOVED for unit in view.counters(situation.side))
        is_racing = any(goal.task == "leave" for goal in situation.goals.values())
        return has_begun and situation.tempo.is_moving and not is_racing

    def gains_by_waiting(self, unit: Unit) -> bool:
        """Whether the enemy sees, or soon may, anywhere that the unit could go."""
        situation, reach = self._situation, self._situation.reach(unit)
        if situation.threats.clear[:, reach.hexes].any():
            return True
        if not (unseen := situation.whereabouts):
            return False
        sight = sight_lines(situation.view)
        watchers = (unseen.ending[field_of_view(sight, hex)[unseen.hexes]].sum() for hex in reach.entries)
        return any(count.round(6) > LIKELY_SEEN for count in watchers)

    def wait(self) -> Decision:
        self._waited_in = self._situation.view.turn
        return passing(self._situation.view, WHY_WAIT)


def mark_time(situation: Situation, risky: Plan, plans: list[tuple[Unit, Plan | None]]) -> Decision | None:
    """An activation that costs nothing, to be spent while the guns that threaten a move may yet move themselves."""
    view, threats = situation.view, situation.threats
    contacts = situation.contacts
    advancing = any(contact.unit.moved_on >= max(1, view.turn - 1) for contact in contacts)
    to_move = any(contact.ready and not contact.unit.mobility_kill for contact in contacts)
    if risky.risk < WORTH_WAITING or not (advancing and to_move) or situation.side.enemy in view.passed:
        return None
    for unit, plan in plans:
        if plan and unit.is_decoy and plan.order.allowed(view):
            return Decision(plan.order, plan.why)
    for unit, plan in plans:
        # Nobody sees it or is expected to, so it gives up no shot and gives nothing away.
        unseen = not threats.clear[:, situation.ground.index[unit.hex]].any()
        if plan or not (unit.facing and unseen) or situation.stays_put(unit):
            continue
        if unit.type.weapons and not unit.firepower_kill and unit.moved_on < max(1, view.turn - 1):
            continue
        for adviser in situation.advisers:
            turn = adviser.turning_order(unit, DIRECTIONS[(unit.facing.number + 1) % 6], halt=False)
            if turn and turn.allowed(view):
                return Decision(turn, f"{unit.id} marks time, so that the enemy must move before {risky.order.actor}.")
    return None
