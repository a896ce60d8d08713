"""A force's other set-ups. Number 0 is the force as written, and a game's seed draws one number for each side."""

from collections.abc import Callable, Mapping

from msgspec import structs

from firefight.engine.dice import seeded_roll
from firefight.engine.scenario import BatteryPlan, Force, ListVariant, Scenario, UnitPlan, UnitVariant, Variant
from firefight.engine.words import Side


def drawn(scenario: Scenario) -> dict[Side, int]:
    """Each side's variant in the game that has this seed. It is that side's secret."""
    assert scenario.seed is not None

    def draw(side: Side) -> int:
        fixed = scenario.dice.variant(side)
        set_ups = len(scenario.force(side).variants) + 1
        return seeded_roll(scenario.seed or 0, f"{side}_variant", 0, set_ups) - 1 if fixed is None else fixed

    return {side: draw(side) for side in Side}


def as_drawn(scenario: Scenario) -> Scenario:
    return laid_out(scenario, drawn(scenario))


def laid_out(scenario: Scenario, numbers: Mapping[Side, int] = {}) -> Scenario:
    """The scenario with those variants in place and no others. A side that is not named stands as written."""
    if not (scenario.us.variants or scenario.ussr.variants):
        return scenario
    return scenario.with_forces(lambda side, force: force_in(force, numbers.get(side, 0)))


def force_in(force: Force, number: int) -> Force:
    if not number:
        return structs.replace(force, variants=())
    variant = force.variants[number - 1]
    units = {unit.id.casefold(): unit for unit in variant.units}
    lists = {battery.id.casefold(): battery for battery in variant.batteries}

    def listing(plan: BatteryPlan) -> BatteryPlan:
        other = lists.get(plan.id.casefold())
        return structs.replace(plan, planned=other.planned, fpf=other.fpf) if other else plan

    return structs.replace(
        force,
        units=tuple(_placed(plan, units.get(plan.id.casefold(), UnitVariant(plan.id))) for plan in force.units),
        mines=force.mines if variant.mines is None else variant.mines,
        batteries=tuple(map(listing, force.batteries)),
        variants=(),
    )


def _placed(plan: UnitPlan, change: UnitVariant) -> UnitPlan:
    carrier = change.carrier or (None if change.hex else plan.carrier)
    # A passenger goes wherever its carrier does.
    hex, arrives = (None, None) if carrier else (plan.hex, plan.arrives)
    return structs.replace(
        plan,
        hex=change.hex or hex,
        carrier=carrier,
        facing=plan.facing if change.facing is None else change.facing,
        arrives=arrives if change.arrives is None else change.arrives or None,
    )


def variant_between(written: Force, other: Force, like: Variant) -> Variant:
    """What turns one set-up into the other. It has the name of ``like``, and fixes at least what that fixes."""
    plans, batteries = {plan.id: plan for plan in written.units}, {plan.id: plan for plan in written.batteries}
    fixed = {unit.id.casefold(): unit for unit in like.units}
    listed = {battery.id.casefold() for battery in like.batteries}

    def change(plan: UnitPlan) -> UnitVariant:
        usual, old = plans[plan.id], fixed.get(plan.id.casefold(), UnitVariant(plan.id))
        moved = old.hex or old.carrier or (plan.carrier or plan.hex) != (usual.carrier or usual.hex)
        timed = old.arrives is not None or plan.arrives != usual.arrives
        return UnitVariant(
            plan.id,
            hex=plan.hex if moved and not plan.carrier else None,
            carrier=plan.carrier if moved else None,
            facing=plan.facing if old.facing is not None or plan.facing != usual.facing else None,
            arrives=plan.arrives or 0 if timed and not plan.carrier else None,
        )

    return Variant(
        like.name,
        units=tuple(unit for unit in map(change, other.units) if unit != UnitVariant(unit.id)),
        mines=other.mines if like.mines is not None or other.mines != written.mines else None,
        batteries=tuple(
            ListVariant(plan.id, plan.planned, plan.fpf)
            for plan in other.batteries
            if plan.id.casefold() in listed
            or (plan.planned, plan.fpf) != (batteries[plan.id].planned, batteries[plan.id].fpf)
        ),
    )


def in_every_variant(scenario: Scenario, rewrite: Callable[[Scenario], Scenario]) -> Scenario:
    """Makes a change to each set-up in turn, as if it were the only one."""
    changed = rewrite(laid_out(scenario))

    def with_variants(side: Side, force: Force) -> Force:
        variants = (
            variant_between(force, rewrite(laid_out(scenario, {side: number})).force(side), variant)
            for number, variant in enumerate(scenario.force(side).variants, 1)
        )
        return structs.replace(force, variants=tuple(variants))

    return changed.with_forces(with_variants)


def variant_title(force: Force, number: int) -> str:
    if not number:
        return "the set-up as written"
    name = force.variants[number - 1].name
    return f"variant {number} ({name})" if name else f"variant {number}"
