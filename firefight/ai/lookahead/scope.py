"""Which decisions are worth a look-ahead, and which friends take part in it."""

from __future__ import annotations

from firefight.ai.contacts import real_counters
from firefight.ai.decision import Plan
from firefight.ai.situation import LARGEST_MAP, Situation
from firefight.engine.units import Unit
from firefight.rules.base.mines import Clear
from firefight.rules.base.movement import Move

WHOLE_FORCE = 8
NEIGHBOURS = 6
WORTH_A_LOOK = 0.15


def whole_force(situation: Situation) -> list[Unit]:
    """Every friend, if they are few enough to be played out together."""
    friends = _friends(situation)
    return friends if len(friends) <= WHOLE_FORCE else []


def neighbours(situation: Situation, unit: Unit, plan: Plan) -> list[Unit]:
    """In a larger force, the unit and those nearest it, if its move draws fire or ends in the enemy's sight."""
    if is_duty(situation, unit, plan) or not (friends := _friends(situation)):
        return []
    threats, end = situation.threats, situation.reach(unit).hexes[plan.entry]
    danger = (threats.belief * threats.clear[:, end] * threats.harm_to_tanks[:, end])[threats.ahead == 0].sum()
    if danger + plan.risk / situation.worth(unit) < WORTH_A_LOOK:
        return []
    return sorted(friends, key=lambda friend: (friend.id != unit.id, friend.hex.distance(unit.hex)))[:NEIGHBOURS]


def may_have_duty(situation: Situation, unit: Unit) -> bool:
    goal = situation.goals.get(unit.id)
    return unit.is_decoy or unit.hex in situation.shelled or bool(goal and goal.task in ("clear", "leave"))


def is_duty(situation: Situation, unit: Unit, plan: Plan) -> bool:
    """Whether the move is for a reason that a look-ahead does not play out."""
    leaves = isinstance(plan.order, Move) and plan.order.ending == "exit"
    return unit.is_decoy or unit.hex in situation.shelled or leaves or isinstance(plan.order, Clear)


def _friends(situation: Situation) -> list[Unit]:
    if not situation.skill.looks_ahead or len(situation.ground.hexes) > LARGEST_MAP:
        return []
    # Where a rule hides one line and not the next, as crops and fires do, each would have to be put to the engine.
    if situation.vision.tracing or not any(contact.likely for contact in situation.contacts):
        return []
    return real_counters(situation.view, situation.side)
