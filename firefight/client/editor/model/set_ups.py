"""Keeping a force's variants in step with its units, and editing one of them as if it were the only set-up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from firefight.client.editor.model.paths import with_value
from firefight.engine.scenario import BatteryPlan, Force, ListVariant, Scenario, UnitPlan, UnitVariant, Variant
from firefight.engine.variants import force_in, variant_between
from firefight.engine.words import Side


class Shown(NamedTuple):
    """The variant that the editor has in hand."""

    side: Side
    number: int

    def of(self, whole: Scenario) -> Scenario:
        return with_value(whole, (self.side,), force_in(whole.force(self.side), self.number))

    def put_back(self, whole: Scenario, edited: Scenario) -> Scenario:
        """Places, mines and targets go to the variant, and every other change to the whole battle."""
        old, new = whole.force(self.side), edited.force(self.side)
        written = force_in(structs.replace(new, variants=(_followed(_all_of(old), old, 0, new),)), 1)
        variants = list(_variants_followed(old, new))
        variants[self.number - 1] = variant_between(written, new, variants[self.number - 1])
        return with_value(edited, (self.side,), structs.replace(written, variants=tuple(variants)))


def with_variants_in_step(before: Scenario, after: Scenario) -> Scenario:
    """Variants that an edit left alone follow the units and batteries that it renamed or removed."""
    for side in Side:
        old, new = before.force(side), after.force(side)
        if new.variants and new.variants == old.variants:
            after = with_value(after, (side, "variants"), _variants_followed(old, new))
    return after


def _variants_followed(old: Force, new: Force) -> tuple[Variant, ...]:
    return tuple(_followed(variant, old, number, new) for number, variant in enumerate(old.variants, 1))


def _all_of(force: Force) -> Variant:
    """The set-up as written, with nothing left unsaid."""
    units = (
        UnitVariant(plan.id, None if plan.carrier else plan.hex, plan.carrier, plan.facing, plan.arrives or 0)
        for plan in force.units
    )
    lists = (ListVariant(plan.id, plan.planned, plan.fpf) for plan in force.batteries)
    return Variant("", tuple(units), force.mines, tuple(lists))


def _followed(variant: Variant, old: Force, number: int, new: Force) -> Variant:
    ids = _new_ids(old.units, new.units) | _new_ids(old.batteries, new.batteries)
    placed = {plan.id.casefold(): plan for plan in force_in(old, number).units}

    def unit(change: UnitVariant) -> UnitVariant:
        change = structs.replace(change, id=ids[change.id.casefold()])
        if not change.carrier:
            return change
        if carrier := ids.get(change.carrier.casefold()):
            return structs.replace(change, carrier=carrier)
        gone = placed[change.carrier.casefold()]
        return structs.replace(change, carrier=None, hex=gone.hex, arrives=gone.arrives or 0)

    units = (unit(change) for change in variant.units if change.id.casefold() in ids)
    lists = (structs.replace(one, id=ids[one.id.casefold()]) for one in variant.batteries if one.id.casefold() in ids)
    return structs.replace(variant, units=tuple(units), batteries=tuple(lists))


def _new_ids(old: Sequence[UnitPlan | BatteryPlan], new: Sequence[UnitPlan | BatteryPlan]) -> dict[str, str]:
    """For each that is left. An edit that keeps their number has renamed those that differ."""
    if len(old) == len(new):
        return {one.id.casefold(): other.id for one, other in zip(old, new, strict=True)}
    return {plan.id.casefold(): plan.id for plan in new}
