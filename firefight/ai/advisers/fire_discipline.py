"""A and G1: what ammunition is worth, and when a unit goes on overwatch."""

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Tag
from firefight.engine.view import View
from firefight.rules.ammunition import Ammunition, PaidFor, Supply
from firefight.rules.base.odds import shot_costs
from firefight.rules.guest.defensive_fire import DefensiveFire, GoOnOverwatch, StandingTo

A_GOOD_SHOT = 1.6
"""What a scarce round might do later."""

A_TURN_OF_FIRE = 0.6
"""As a share of a round. It is less, since a unit with none left can still fire."""


class FireDiscipline(Adviser):
    rules = (Ammunition, DefensiveFire)

    def lasting(self, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
        return tuple(
            _some_or_none(tag) if isinstance(tag, Supply) else tag
            for tag in tags
            if not isinstance(tag, (PaidFor, StandingTo))
        )

    def price_of_shot(self, view: View, odds: Odds) -> float:
        """Nothing while there is enough for every other turn that remains."""
        wanted, firer = turns_left(view) / 2, view.units.get(odds.by)
        if not (wanted and firer and (supply := firer.tag(Supply))):
            return 0
        scarcity = sum(max(0, 1 - cost.left / wanted) for cost in shot_costs(view, odds))
        share = 1 if odds.weapon in supply.rounds or odds.kind is AttackKind.AREA else A_TURN_OF_FIRE
        return A_GOOD_SHOT * scarcity * share * min(1, wanted / 2)

    def instead_of_firing(self, situation: Situation, plan: Planner) -> Decision | None:
        """A unit that is not going to move has nothing to lose by going on overwatch."""
        view, threats = situation.view, situation.threats
        for order in GoOnOverwatch.candidates(view):
            unit = view.units[order.unit]
            if not (order.allowed(view) and threats.clear[:, situation.ground.index[unit.hex]].any()):
                continue
            if unit.action:
                return Decision(order, f"{unit.id} has fired and cannot move, so overwatch costs it nothing.")
            if plan(unit) is None:
                return Decision(order, f"{unit.id} is best where it is, and the enemy may move into its sight.")
        return None


def _some_or_none(supply: Supply) -> Supply:
    return Supply(min(1, supply.turns), {weapon: min(1, left) for weapon, left in supply.rounds.items()})
