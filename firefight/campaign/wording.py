"""A campaign in words, for its screen and for the command line."""

from collections.abc import Iterator

from firefight.campaign.plan import Plan
from firefight.campaign.state import Campaign, Member
from firefight.engine.words import Audience, Side, count_of, listed
from firefight.rules.schema import UnitPlan

_DAMAGE = {"firepower_kill": "cannot fire", "mobility_kill": "cannot move"}
_JOBS = {"replace": "replaced", "repair": "repaired", "rearm": "rearmed"}
_SUPPLIES = {setting.key: setting.label.lower() for setting, _ in UnitPlan.declared}


def standing(campaign: Campaign) -> str:
    us, ussr = map(campaign.score, Side)
    if campaign.coming:
        return f"Before battle {len(campaign.route)}, the score is US {us}, USSR {ussr}."
    if (winner := campaign.leader) is None:
        return f"The campaign is drawn, {us} all."
    if us != ussr:
        return f"The {winner.label} wins the campaign, {max(us, ussr)} to {min(us, ussr)}."
    points = f"{campaign.battle_points(winner)} to {campaign.battle_points(winner.enemy)}"
    return f"The {winner.label} wins the campaign, {us} all, on the points of its battles: {points}."


def condition_in_words(member: Member) -> str:
    unit = member.condition
    if unit.destroyed:
        return "lost"
    parts = [_DAMAGE[damage] for damage in unit.damage]
    parts += [f"{_SUPPLIES.get(key, key)}: {left}" for key, left in unit.supplies.items()]
    weapons = (name for name in member.type.weapons if name in unit.rounds)
    parts += [f"{unit.rounds[name]} × {member.tables.weapon_name(name)}" for name in weapons]
    return ", ".join(parts) or ("a replacement" if unit.replaced else "fit and fully armed")


def stakes_in_words(plan: Plan, battle: str) -> str:
    stakes = plan.stakes[battle]
    worth = f"Its winner scores {stakes.worth}."
    if stakes.next is None:
        return f"{worth} It is the last battle."
    us, ussr, draw = (plan.battles[stakes.next.after(winner)].name for winner in (*Side, None))
    if len(stakes.following) == 1:
        return f"{worth} Next comes {us}."
    return f"{worth} A US win leads to {us}, a USSR win to {ussr}, and a draw to {draw}."


def replacements_in_words(plan: Plan) -> str:
    prices = plan.heading.replacements
    return (
        f"After each battle the winner has {count_of(prices.won, 'point')} to spend on replacements, repairs and "
        f"ammunition, the loser {prices.lost}, and after a draw each has {prices.drawn}. Points may be saved. Below "
        f"{prices.least_strength}% of its strength, a side gets units back free."
    )


def status(campaign: Campaign, audience: Audience) -> Iterator[str]:
    """Its lines."""
    plan, progress = campaign.plan, campaign.progress
    yield f"{plan.name}. {standing(campaign)}"
    for number, fought in enumerate(progress.fought, 1):
        yield f"{number}. {plan.battles[fought.battle].name}. {fought.verdict}."
    if coming := campaign.coming:
        state = "is under way" if progress.started else "is next"
        yield f"{len(campaign.route)}. {plan.battles[coming].name} {state}. {stakes_in_words(plan, coming)}"
    for side in Side:
        if not campaign.shows(side, audience):
            yield f"The {side.label} force is secret."
            continue
        yield f"{side.label}, with {count_of(campaign.unspent(side), 'replacement point')} unspent:"
        for member in campaign.force(side):
            unit = member.condition
            jobs = f"; to be {listed([_JOBS[job] for job in unit.jobs])}" if unit.jobs else ""
            yield f"  {unit.id} ({member.type.name or unit.type}): {condition_in_words(member)}{jobs}"
