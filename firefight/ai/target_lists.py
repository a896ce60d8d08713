"""Which hexes each battery should list."""

from msgspec import structs

from firefight.ai.ground import gap
from firefight.ai.marches import Gait
from firefight.ai.situation import Situation
from firefight.board import Hex
from firefight.engine.scenario import BatteryPlan
from firefight.engine.tables import MissionKind
from firefight.engine.words import Refused
from firefight.rules.base.batteries import batteries_of, check_list
from firefight.rules.base.objectives import Holding

APART = 3


def draw_up(situation: Situation) -> dict[str, BatteryPlan]:
    """Each battery's list. A scenario's author knows the ground, so his targets stay, and the rest is filled."""
    view, side = situation.view, situation.side
    own, merits = [unit.hex for unit in view.counters(side)], _merits(situation)
    radius = view.tables.artillery.radius
    ranked = [hex for hex in sorted(merits, key=merits.__getitem__, reverse=True) if gap(hex, own) > radius]
    fpf_ground = {hex for adviser in situation.advisers for hex in adviser.fpf_ground(view, side)}
    lists, listed = {}, [hex for battery in batteries_of(view, side) for hex in battery.plan.targets]

    def fpf_rank(hex: Hex) -> tuple[bool, int, float]:
        return gap(hex, own) <= radius, gap(hex, ranked[:40]), -merits.get(hex, 0)

    for battery in batteries_of(view, side):
        kept, fpf = battery.plan.planned, battery.plan.fpf
        if situation.skill.teamwork and battery.shells[MissionKind.HE]:
            kept = _with_richer_posts(situation, kept, listed)
        if fpf_ground and (fpf not in fpf_ground or (fpf and gap(fpf, own) <= radius)):
            fpf = min(sorted(fpf_ground.difference(kept)), key=fpf_rank, default=None)
            listed += [fpf] if fpf else []
        plan = structs.replace(battery.plan, planned=(), fpf=fpf)
        if not _is_legal(situation, plan):
            plan = structs.replace(plan, fpf=None)
        for hex in (*kept, *ranked):
            if hex not in plan.targets and (hex in kept or gap(hex, listed) >= APART):
                if not _is_legal(situation, longer := structs.replace(plan, planned=(*plan.planned, hex))):
                    break
                plan = longer
                listed.append(hex)
        lists[battery.key] = plan
    return lists


def _with_richer_posts(situation: Situation, targets: tuple[Hex, ...], listed: list[Hex]) -> tuple[Hex, ...]:
    """A target on one of the enemy's posts gives way to a richer post that no list covers. ``listed`` follows."""
    view, radius = situation.view, situation.view.tables.artillery.radius
    posts = [hex for hex in situation.stakes if view.all(Holding)[hex].holder is situation.side.enemy]
    own = [unit.hex for unit in view.counters(situation.side)]

    def need(target: Hex) -> tuple[float, int]:
        """Of posts that are worth the same, the nearer is the easier to storm."""
        return max(situation.stakes[post] for post in posts if post.distance(target) <= radius), gap(target, own)

    for post in posts:
        on_posts = [target for target in targets if gap(target, posts) <= radius]
        if gap(post, listed) > radius and on_posts and need(post) > need(least := min(on_posts, key=need)):
            targets = tuple(post if target == least else target for target in targets)
            listed[listed.index(least)] = post
    return targets


def _is_legal(situation: Situation, plan: BatteryPlan) -> bool:
    try:
        check_list(situation.view, situation.side, plan, finished=True)
    except Refused:
        return False
    return True


def _merits(situation: Situation) -> dict[Hex, float]:
    """The objectives that it must take, the far bank of its bridges for smoke, and the ways in to its own ground."""
    view, side = situation.view, situation.side
    own = [unit.hex for unit in view.counters(side)]
    merits: dict[Hex, float] = {}
    for trail in situation.approaches():
        for hex in trail:
            merits[hex] = merits.get(hex, 0) + 1 / (2 + abs(gap(hex, own) - APART))
    for hex, stake in situation.stakes.items():
        if view.all(Holding)[hex].holder is not side:
            merits[hex] = stake if view.all(Holding)[hex].holder else stake / 10
    for name, site in situation.sites.items():
        goals = tuple(hex for hex in situation.stakes if view.all(Holding)[hex].holder is not side)
        if goals and (onward := situation.marches.trail(site.bank, goals, Gait.of(view.units[name]))[:4]):
            merits[onward[-1]] = max(situation.stakes.values())
    return merits
