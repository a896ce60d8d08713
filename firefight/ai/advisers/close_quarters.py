"""G8, G9 and G11: when to assault, what a dog is worth, and firing after a short move."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import structs

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision, Plan
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.board import Hex
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.units import Tag, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result
from firefight.rules.base.fire import Fire
from firefight.rules.base.going import Waypoint, can_move, risks_of
from firefight.rules.base.movement import Move
from firefight.rules.base.odds import odds_if_seen
from firefight.rules.base.sight import sees
from firefight.rules.base.turn import FireTurn, MoveTurn, ready_units
from firefight.rules.guest.close_combat.assault import Assault, CloseCombat, held_next_to
from firefight.rules.guest.close_combat.contest import Contest, Grenades
from firefight.rules.guest.close_combat.prisoners import Prisoners
from firefight.rules.guest.close_combat.storm import sacrifice_for
from firefight.rules.guest.dogs.ammo_dogs import AmmoDog, OpenAmmoDog
from firefight.rules.guest.dogs.handlers import BITE, Dog
from firefight.rules.guest.special_forces import Special, SpecialForces

A_DOG = 1.0
WORTH_TRYING = 0.15
"""The least gain for which a team assaults."""

GROUND_LATER = 0.5
"""How much of an objective counts if it is won before the last turn, since it can be lost again."""

DRIVEN_BACK = 0.15
"""The share of its worth that a team loses by falling back."""

FORLORN = 0.25
"""With less chance than this to win its first fight, a team puts off its assault until the last turn."""

WORTH_CLOSING = 0.35
"""The least share of its own worth that a team must expect from next turn's assault, to go looking for it."""

WORTH_AMMUNITION = 0.25
"""The least chance of an effect for which an ammo dog is opened."""


class CloseQuarters(Adviser):
    rules = (CloseCombat, SpecialForces)

    def lasting(self, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
        return tuple(tag for tag in tags if not isinstance(tag, (Grenades, Prisoners, AmmoDog)))

    def extra_worth(self, view: View, unit: Unit) -> float:
        prisoners = unit.tag(Prisoners)
        return A_DOG * bool(unit.tag(Dog)) + bool(unit.tag(Special)) + 0.5 * (prisoners.held if prisoners else 0)

    def price_of_shot(self, view: View, odds: Odds) -> float:
        if not (isinstance(odds, Contest) and odds.kind is BITE):
            return 0
        return A_DOG * min(1, turns_left(view) / 2) * _chance(odds, -odds.margin, losing=True)

    def price_of_acting(self, situation: Situation, unit: Unit) -> float:
        return max((plan.gain for plan in _assaults(situation, unit)), default=0)

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        view = situation.view
        if isinstance(view.question, FireTurn):
            return _open_ammo_dog(view)
        teams = [unit for unit in ready_units(view, MoveTurn) if unit.is_team and unit.on_map]
        assaults = [one for team in teams for one in _assaults(situation, team) if one.gain > WORTH_TRYING]
        if best := max(assaults, key=lambda one: one.gain, default=None):
            return Decision(best.order, best.why)
        for team in teams:
            if decision := _close_in(situation, team) or _move_and_fire(situation, team, plan):
                return decision
        return None


def _chance(odds: Contest, lead: int, losing: bool = False) -> float:
    """Of that lead or better, or if ``losing`` of that or worse."""
    return sum(chance for rolled, chance in odds.leads().items() if (rolled <= lead if losing else rolled >= lead))


def _assaults(situation: Situation, team: Unit) -> Iterator[Plan]:
    view = situation.view
    if not (CloseCombat in view.rules and team.is_team and team.on_map):
        return
    for hex in held_next_to(view, team):
        if plan := _weigh(situation, team, hex):
            yield plan


def _weigh(situation: Situation, team: Unit, hex: Hex) -> Plan | None:
    """What it may destroy and take, less what it may lose to the fire, the mines and the rolls, in that order."""
    view, order = situation.view, Assault(team.id, hex)
    try:
        route, fights = order.prospects_for(view, team)
    except Refused:
        return None
    if not fights:
        return None
    own = situation.worth(team)
    going, risk = _under_fire(situation, team)
    for hazard in risks_of(view, team, route):
        risk += going * situation.gunnery.harm_of(hazard.odds) * own if hazard.odds else 0
        going *= 1 if hazard.chance is None else hazard.chance
    if turns_left(view) and going * _chance(fights[0], 1) < FORLORN:
        return None
    gain = 0.0
    for odds in fights:
        chances = {result: ways / 36 for result, ways in odds.chances(view.tables).items()}
        gain += (
            going
            * situation.worth(view.units[odds.target or ""])
            * (chances[Result.K] + DRIVEN_BACK * chances[Result.S])
        )
        gain += going * A_DOG * _chance(odds, odds.margin) * (odds.routed is Result.NONE)
        risk += going * _chance(odds, -odds.margin, losing=True) * (A_DOG if sacrifice_for(team) else own)
        going *= chances[Result.K] + chances[Result.S]
    gain += going * situation.stakes.get(hex, 0) * (GROUND_LATER if turns_left(view) else 1)
    gain -= going * situation.stakes.get(team.hex, 0) * GROUND_LATER * (len(view.counters_at(team.hex)) <= 1)
    why = f"{team.id} can assault {hex} with {fights[0].in_words()}, and has a {going:.0%} chance to take it."
    return Plan(order, gain - situation.caution(team) * risk, risk, why)


def _under_fire(situation: Situation, team: Unit) -> tuple[float, float]:
    """The chance of getting through the reaction fire, and the worth lost to it."""
    view, through, lost = situation.view, 1.0, 0.0
    mover = structs.replace(team, moved_on=view.turn)
    for enemy in view.counters(team.side.enemy):
        if enemy.action or enemy.suppressed or not sees(view, enemy, team.hex, mover):
            continue
        try:
            odds = odds_if_seen(view, Shot(AttackKind.OPPORTUNITY, enemy, team.hex, mover, team.hex))
        except Refused:
            continue
        lost += through * situation.gunnery.harm_of(odds) * situation.worth(team)
        through *= odds.chances(view.tables)[Result.NONE] / 36
    return through, lost


def _close_in(situation: Situation, team: Unit) -> Decision | None:
    """A team that is on the attack steps up to an enemy whom it expects to beat."""
    view, goal = situation.view, situation.goals.get(team.id)
    if not (CloseCombat in view.rules and goal and goal.task == "take" and turns_left(view) and can_move(view, team)):
        return None
    if situation.stays_put(team) or held_next_to(view, team):
        return None
    best, most = None, WORTH_CLOSING * situation.worth(team)
    reach = situation.reach(team)
    for hex, entry in reach.entries.items():
        there = structs.replace(team, hex=hex)
        if not entry or hex in situation.held or reach.mines[entry]:
            continue
        for target in held_next_to(view, there):
            if min(map(target.distance, goal.hexes)) > 1 or not (plan := _weigh(situation, there, target)):
                continue
            order = _with_shot(view, team, reach.paths[entry])
            if plan.gain > most and order.allowed(view):
                best, most = Decision(order, f"{team.id} moves up to {hex}, to assault {target} next turn."), plan.gain
    return best


def _with_shot(view: View, team: Unit, path: tuple[Waypoint, ...]) -> Move:
    halting = Move(team.id, path, ending="halt")
    return halting if team.tag(Special) and halting.allowed(view) else Move(team.id, path)


def _move_and_fire(situation: Situation, team: Unit, plan: Planner) -> Decision | None:
    """A short move that it means to make anyway ends with a shot, if there is a spotted enemy in sight."""
    view = situation.view
    move = plan(team) if team.tag(Special) and situation.skill.tricks else None
    if not (move and isinstance(move.order, Move) and move.order.destination and not move.order.ending):
        return None
    order, there = _with_shot(view, team, move.order.path), structs.replace(team, hex=move.order.destination)
    enemies = [enemy for enemy in view.counters(team.side.enemy) if enemy.spotted and enemy.is_team]
    if order.ending and any(sees(view, there, enemy.hex, enemy) for enemy in enemies):
        return Decision(order, f"{team.id} moves no further than {there.hex}, so that it can still fire.")
    return None


def _open_ammo_dog(view: View) -> Decision | None:
    for order in OpenAmmoDog.candidates(view):
        if not order.allowed(view):
            continue
        shots = [Fire(order.unit, enemy.id) for enemy in view.all_counters(view.units[order.unit].side.enemy)]
        misses = [shot.check(view).chances(view.tables)[Result.NONE] / 36 for shot in shots if shot.allowed(view)]
        if 1 - min(misses) >= WORTH_AMMUNITION:
            return Decision(order, f"{order.unit} has a shot that is worth its ammo dog.")
    return None
