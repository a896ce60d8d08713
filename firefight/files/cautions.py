"""What is legal in a scenario but has no effect, and so is probably a slip."""

from collections.abc import Iterator, Mapping

from firefight.engine.scenario import Scenario
from firefight.engine.spelling import nearest
from firefight.engine.variants import laid_out, variant_title
from firefight.engine.words import Side, listed
from firefight.files.scenarios import definitions, shipped_data
from firefight.game.victory_checks import victory_cautions
from firefight.rules.club.conditions import RULESET_NAME
from firefight.rules.schema import Ruleset


def cautions(scenario: Scenario) -> Iterator[str]:
    """A sentence for each, as ``check`` and the editor show it."""
    said = list(_of_set_up(scenario))
    yield from said
    for side in Side:
        force = scenario.force(side)
        for number in range(1, len(force.variants) + 1):
            own = (caution for caution in _of_set_up(laid_out(scenario, {side: number})) if caution not in said)
            yield from (f"In {side.label} {variant_title(force, number)}: {caution}" for caution in own)
        if force.variants and scenario.orders and scenario.seed is None and scenario.dice.variant(side) is None:
            yield f"The orders may not suit every {side.label} set-up. Fix one with dice: {{{side}_variant: 0}}."
    for _, _, plan in scenario.unit_plans():
        for setting, _ in plan.declared:
            if setting.goes_with and setting.of(plan) and not any(getattr(plan, key) for key in setting.goes_with):
                keys = listed([f"'{key}'" for key in setting.goes_with], "or")
                yield f"{plan.id}'s '{setting.key}' does nothing without {keys}."
    used = {
        "unit type": {unit.type for _, _, unit in scenario.unit_plans()},
        "weapon": {weapon for unit_type in scenario.unit_types.values() for weapon in unit_type.weapons},
        "gun": {battery.type for side in Side for battery in scenario.force(side).batteries},
    }
    # A ruleset serves many battles, so it may define what this one lacks.
    yield from _idle(Ruleset.of(scenario), used, may_be_spare=bool(RULESET_NAME.of(scenario)))


def _of_set_up(scenario: Scenario) -> Iterator[str]:
    if late := [unit.id for _, _, unit in scenario.unit_plans() if (unit.arrives or 0) > scenario.turns]:
        yield f"{listed(late)} can never arrive: the battle ends after turn {scenario.turns}."
    yield from victory_cautions(scenario)


def ruleset_cautions(ruleset: Ruleset) -> Iterator[str]:
    carried = {weapon for unit_type in ruleset.unit_types.values() for weapon in unit_type.weapons}
    return _idle(ruleset, {"unit type": set(), "weapon": carried, "gun": set()}, may_be_spare=True)


def _idle(rules: Ruleset, used: Mapping[str, set[str]], may_be_spare: bool) -> Iterator[str]:
    shipped = definitions(**shipped_data())
    for what, defined in definitions(rules.unit_types, rules.tables).items():
        for name in defined:
            if name not in shipped[what] and name not in used[what] and (what == "weapon" or not may_be_spare):
                near = nearest(name, shipped[what])
                mend = f"Did you mean '{near}'?" if near else f"To change a shipped {what}, use its name."
                yield f"'{name}' is a new {what} that nothing uses. {mend}"
    for rule in rules.club_rules:
        firers = [kind for name, kind in rules.unit_types.items() if rule.when.firer.may_be(name, kind)]
        if 0 in (rule.shift, rule.points):
            yield f"{rule.id} changes nothing, since its effect is 0."
        elif rule.when.weapon and not any(weapon in kind.weapons for kind in firers for weapon in rule.when.weapon):
            yield f"{rule.id} can never hold, since no firer that it describes has such a weapon."
