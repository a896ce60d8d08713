"""Moving last without passing. An enemy that has moved takes no reaction fire, and can be fired at as it moves.

A pass would lose the whole move if the enemy passed too. So it waits by activating units with nothing to lose.
"""

from firefight.ai.decision import Decision, Plan
from firefight.ai.situation import Situation
from firefight.board import DIRECTIONS
from firefight.engine.units import Unit

WORTH_WAITING = 0.3
"""The least risk for which it puts a move off."""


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
