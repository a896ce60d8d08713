"""G1: a unit that is not going to move has nothing to lose by going on overwatch."""

from firefight.ai.decision import Decision
from firefight.ai.manoeuvre import Manoeuvre
from firefight.ai.situation import Situation
from firefight.rules.guest.defensive_fire import GoOnOverwatch


def stand_to(situation: Situation, manoeuvre: Manoeuvre) -> Decision | None:
    view, threats = situation.view, situation.threats
    for order in GoOnOverwatch.candidates(view):
        unit = view.units[order.unit]
        if not (order.allowed(view) and threats.clear[:, situation.ground.index[unit.hex]].any()):
            continue
        if unit.action:
            return Decision(order, f"{unit.id} has fired and cannot move, so overwatch costs it nothing.")
        if manoeuvre.plan(unit) is None:
            return Decision(order, f"{unit.id} is best where it is, and the enemy may move into its sight.")
    return None
