"""H3 and H4: which vehicles evade, and the order that turns one."""

from msgspec import structs

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision, passing
from firefight.ai.lookahead.scope import whole_force
from firefight.ai.lookahead.search import LookAhead
from firefight.ai.moving import best_move
from firefight.ai.plan import WATCHED
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_in_hand
from firefight.board import Direction
from firefight.engine.units import Tag, Unit
from firefight.engine.words import listed
from firefight.rules.base.movement import Move
from firefight.rules.evasive import DeclareEvasion, Evade, Evading, EvasiveManoeuvre, EvasiveNumbers
from firefight.rules.facing import Facing, Pivot

MOST_TRIED = 16
WEAVING = 1.25
"""How much longer a march takes if it is evasive."""

WORTH_EVADING = 0.15


class Driving(Adviser):
    rules = (EvasiveManoeuvre, Facing)

    def turning_order(self, unit: Unit, face: Direction, halt: bool) -> Pivot:
        return Pivot(unit.id, face, halt)

    def gives_up_fire(self, unit: Unit) -> bool:
        return bool(unit.tag(Evading))

    def lasting(self, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
        return tuple(tag for tag in tags if not isinstance(tag, Evading))

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        view = situation.view
        if not isinstance(view.question, DeclareEvasion):
            return None
        able = [unit for unit in view.counters(situation.side) if Evade((unit.id,)).allowed(view)]
        able.sort(key=lambda unit: situation.threats.nearness[situation.ground.index[unit.hex]])
        # The look-ahead knows evasion only as published: it is for a vehicle that moves, and it ends reaction fire.
        numbers = EvasiveNumbers.of(view)
        if able and numbers.must_move and not numbers.reaction_fire and (friends := whole_force(situation)):
            evading = [structs.replace(unit, tags=(*unit.tags, Evading())) for unit in able if not unit.action]
            evaders = tuple(LookAhead(situation, friends + evading).better_versions()) if evading else ()
        else:
            evaders = tuple(unit.id for unit in able[:MOST_TRIED] if _gains_by_evading(situation, unit, plan))
        if not evaders:
            return passing(view, "No vehicle gains as much by evading as it would give up in speed and fire.")
        return Decision(Evade(evaders), f"{listed(evaders)} will evade, since that is worth its cost.")


def _gains_by_evading(situation: Situation, unit: Unit, plan: Planner) -> bool:
    """Whether its best evasive move is worth more than the best that it could otherwise do."""
    threats = situation.threats
    if not situation.skill.tricks:
        return False
    numbers = EvasiveNumbers.of(situation.view)
    if not numbers.must_move and numbers.shift < 0:
        # A vehicle that will not move anyway gives up only its reaction fire, and its passengers' fire.
        is_done = unit.action or unit.suppressed or (numbers.reaction_fire and plan(unit) is None)
        if is_done and not unit.passengers:
            return True
    if unit.action:
        return False
    if not (situation.whereabouts or threats.clear[threats.ahead == 0][:, situation.reach(unit).hexes].any()):
        return False
    evasive = best_move(situation, structs.replace(unit, tags=(*unit.tags, Evading())))
    if not (evasive and isinstance(evasive.order, Move) and evasive.order.path):
        return False
    if situation.exposure[situation.ground.index[evasive.order.path[-1].hex]] > WATCHED and _can_dawdle(
        situation, unit
    ):
        return True
    return evasive.gain > WORTH_EVADING and evasive.gain > (plain.gain if (plain := plan(unit)) else 0) + WORTH_EVADING


def _can_dawdle(situation: Situation, unit: Unit) -> bool:
    """Whether it is making for an exit, more than a move away, and would be in time if it evaded all the way."""
    goal = situation.goals.get(unit.id)
    if not (goal and goal.task == "leave"):
        return False
    turns = float(situation.turns_to(unit, goal, situation.ground.indices([unit.hex]))[0])
    return turns > 1 and WEAVING * turns < turns_in_hand(situation.view, goal.deadline) + 0.75
