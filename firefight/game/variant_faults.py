"""What is wrong with a scenario's variants, each of which must be as sound as the set-up that is written."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product

from firefight.board import Hex
from firefight.engine.scenario import MOST_VARIANTS, Fault, Force, Scenario
from firefight.engine.spelling import remedy
from firefight.engine.variants import force_in, laid_out, variant_title
from firefight.engine.words import Side, count_of, listed


def variant_faults(scenario: Scenario, check: Callable[[Scenario], list[Fault]]) -> list[Fault]:
    """For a scenario in which ``check`` finds nothing wrong as it is written."""
    if found := [fault for side in Side for fault in _name_faults(scenario, side)]:
        return found
    us, ussr = (range(1, len(scenario.force(side).variants) + 1) for side in Side)
    alone = [*({Side.US: number} for number in us), *({Side.USSR: number} for number in ussr)]
    together = (
        {Side.US: ours, Side.USSR: theirs}
        for ours, theirs in product(us, ussr)
        if _ground(force_in(scenario.us, ours)) & _ground(force_in(scenario.ussr, theirs))
    )
    for draws in (alone, together):
        if found := [_blamed(scenario, draw, fault) for draw in draws for fault in check(laid_out(scenario, draw))]:
            break
    return found


def _ground(force: Force) -> set[Hex]:
    return {plan.hex for plan in force.units if plan.hex} | {place for place in force.mines if isinstance(place, Hex)}


def _name_faults(scenario: Scenario, side: Side) -> Iterator[Fault]:
    force, key = scenario.force(side), f"{side}_variant"
    if len(force.variants) > MOST_VARIANTS:
        problem = f"there are {len(force.variants):,} variants and the limit is {MOST_VARIANTS}; remove some"
        yield Fault((side, "variants"), problem)
        return
    if (scenario.dice.variant(side) or 0) > len(force.variants):
        problem = f"the {side.label} has {count_of(len(force.variants), 'variant')}"
        yield Fault(("dice", key), f"{problem}; write a number from 0, for the set-up as written, to that")
    for number, variant in enumerate(force.variants, 1):
        for kind in ("units", "batteries"):
            known, seen = {plan.id.casefold(): plan.id for plan in getattr(force, kind)}, set()
            for index, change in enumerate(getattr(variant, kind)):
                path, title = (side, "variants", number - 1, kind, index), variant_title(force, number)
                if change.id.casefold() not in known:
                    problem = f"{title} names '{change.id}', which is none of the {side.label}'s {kind}"
                    yield Fault(path, f"{problem}; {remedy(change.id, known.values())}")
                    break
                if change.id.casefold() in seen:
                    yield Fault(path, f"{title} names {change.id} twice; keep one")
                seen.add(change.id.casefold())


def _blamed(scenario: Scenario, draw: Mapping[Side, int], fault: Fault) -> Fault:
    """The fault of a scenario that was laid out, moved to the line of the variant that caused it."""
    side = next((side for side in draw if side == fault.path[0]), next(iter(draw)))
    force = scenario.force(side)
    path: tuple[str | int, ...] = (side, "variants", draw[side] - 1)
    match fault.path:
        case (owner, "mines", *rest) if owner == side:
            path = (*path, "mines", *rest)
        case (owner, "units" | "batteries" as kind, int(index), *rest) if owner == side:
            ids = [change.id.casefold() for change in getattr(force.variants[draw[side] - 1], kind)]
            if (name := getattr(force, kind)[index].id.casefold()) in ids:
                path = (*path, kind, ids.index(name), *rest)
    titles = [f"{side.label} {variant_title(scenario.force(side), number)}" for side, number in draw.items()]
    return Fault(path, f"in {listed(titles)}, {fault.message}")
