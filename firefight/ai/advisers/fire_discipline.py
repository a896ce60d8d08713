"""A and G1: what ammunition is worth, and when a unit goes on overwatch."""

from math import comb

from msgspec import structs

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.contacts import exit_hexes, wanted_exits
from firefight.ai.decision import Decision
from firefight.ai.goals import turns_for
from firefight.ai.marches import Gait
from firefight.ai.situation import Situation
from firefight.ai.worth import is_running, turns_left
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Action, Tag, Unit
from firefight.rules.ammunition import Ammunition, PaidFor, Supply
from firefight.rules.base.odds import shot_costs
from firefight.rules.guest.defensive_fire import DefensiveFire, GoOnOverwatch, StandingTo

A_GOOD_SHOT = 1.6
"""What a scarce round might do later."""

A_TURN_OF_FIRE = 0.6
"""As a share of a round. It is less, since a unit with none left can still fire."""

SHOT_ON_OFFER = 0.85
"""The chance of a good shot in each turn for which a column is passing."""

SLOWED = 1.2
"""How much longer it takes than the map says, as it evades and goes round."""


class FireDiscipline(Adviser):
    rules = (Ammunition, DefensiveFire)

    def lasting(self, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
        return tuple(
            _some_or_none(tag) if isinstance(tag, Supply) else tag
            for tag in tags
            if not isinstance(tag, (PaidFor, StandingTo))
        )

    def price_of_rounds(self, situation: Situation, odds: Odds) -> float:
        """Nothing while there is enough for every other turn that remains."""
        view = situation.view
        wanted, firer = turns_left(view) / 2, view.units.get(odds.by)
        if not (wanted and firer and (supply := firer.tag(Supply))):
            return 0
        column = [unit for unit in view.counters(situation.side.enemy) if is_running(view, unit)]
        if situation.skill.teamwork and column and odds.weapon in supply.rounds:
            return _round_against_a_column(situation, firer, column, supply.rounds[odds.weapon])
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


def _round_against_a_column(situation: Situation, firer: Unit, column: list[Unit], rounds: int) -> float:
    """A plain aimed shot, times the chance that there will be one for every round before the column has gone."""
    view, gunnery, marches = situation.view, situation.gunnery, situation.present_marches
    target = min(column, key=lambda unit: unit.hex.distance(firer.hex))
    exits = exit_hexes(view, wanted_exits(view, target.side))
    last = max(
        turns_for(view, unit, float(marches.to(exits, Gait.of(unit))[situation.ground.index[unit.hex]]))
        + (unit.action is Action.MOVED)
        for unit in column
    )
    turns = int(min(turns_left(view), SLOWED * last))
    all_used = sum(
        comb(turns, shots) * SHOT_ON_OFFER**shots * (1 - SHOT_ON_OFFER) ** (turns - shots)
        for shots in range(rounds, turns + 1)
    )
    columns, confirmed = gunnery.shots(firer, structs.replace(target, tags=()))
    at = firer.hex.distance(target.hex)
    plain = gunnery.harm(False, columns[at]) * confirmed[at]
    return float(all_used * plain * situation.worth(target))


def _some_or_none(supply: Supply) -> Supply:
    return Supply(min(1, supply.turns), {weapon: min(1, left) for weapon, left in supply.rounds.items()})
