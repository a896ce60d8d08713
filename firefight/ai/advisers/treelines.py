"""G6: a unit stands back from a treeline while it can do no good there, and closes up when it can."""

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision
from firefight.ai.situation import Situation
from firefight.engine.units import Unit
from firefight.rules.base.batteries import batteries_of
from firefight.rules.guest.standing_back import CloseUp, StandBack, StandingBack, StandingBackFromTrees, is_at_treeline


class Treelines(Adviser):
    rules = (StandingBackFromTrees,)

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        view = situation.view
        for unit in view.counters(situation.side) if view.board.treelines else ():
            if _is_of_use(situation, unit):
                if CloseUp(unit.id).allowed(view):
                    return Decision(CloseUp(unit.id), f"{unit.id} can neither watch nor fire from back there.")
            elif is_at_treeline(view.board, unit.hex) and StandBack(unit.id).allowed(view):
                return Decision(StandBack(unit.id), f"{unit.id} cannot fire to any purpose, so it keeps out of sight.")
        return None


def _is_of_use(situation: Situation, unit: Unit) -> bool:
    """One that the enemy has found is kept there only if it has a shot at some enemy from where it stands."""
    if unit.firepower_kill or not unit.type.weapons:
        return bool(batteries_of(situation.view, unit.side)) and not (unit.spotted or unit.is_decoy)
    enemies = [contact.unit for contact in situation.contacts]
    has_shot = any(situation.gunnery.has_shot(unit, enemy, unit.hex.distance(enemy.hex)) for enemy in enemies)
    return has_shot or not (unit.spotted or unit.tag(StandingBack)) or not enemies
