"""Which hexes each battery should list."""

from typing import NamedTuple

from firefight.ai.ground import gap
from firefight.ai.situation import Situation
from firefight.board import Hex
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.objectives import Holding
from firefight.rules.target_lists import OTHER_TARGETS, TargetLists, fpf_ground

APART = 3


class TargetList(NamedTuple):
    planned: tuple[Hex, ...]
    fpf: Hex | None


def draw_up(situation: Situation) -> dict[str, TargetList]:
    """A scenario's author knows the ground, so his targets stay, and the rest of each list is filled."""
    view, side = situation.view, situation.side
    own, merits = [unit.hex for unit in view.counters(side)], _merits(situation)
    radius = view.tables.artillery.radius
    ranked = [hex for hex in sorted(merits, key=merits.__getitem__, reverse=True) if gap(hex, own) > radius]
    with_fpf, near = TargetLists in view.rules, fpf_ground(view, side)
    most = view.tables.artillery.planned_targets
    lists, listed = {}, [hex for battery in batteries_of(view, side) for hex in battery.plan.targets]
    for battery in batteries_of(view, side):
        planned, fpf = list(battery.plan.planned), battery.plan.fpf
        if with_fpf and (fpf not in near or (fpf and gap(fpf, own) <= radius)):
            free = [hex for hex in sorted(near) if hex not in planned]
            fpf = min(
                free,
                key=lambda hex: (gap(hex, own) <= radius, gap(hex, ranked[:40]), -merits.get(hex, 0)),
                default=None,
            )
            listed += [fpf] if fpf else []
        room = min(OTHER_TARGETS, most - 1) * bool(fpf) if with_fpf else most - bool(fpf)
        for hex in ranked:
            if len(planned) < room and gap(hex, listed) >= APART:
                planned.append(hex)
                listed.append(hex)
        lists[battery.key] = TargetList(tuple(planned[:room]), fpf if most else None)
    return lists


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
        if goals and (onward := situation.marches.trail(site.bank, goals, view.units[name].on_foot)[:4]):
            merits[onward[-1]] = max(situation.stakes.values())
    return merits
