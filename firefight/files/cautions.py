"""What is legal in a scenario but has no effect, and so is probably a slip."""

from collections.abc import Iterator, Mapping

from firefight.engine.scenario import Scenario
from firefight.engine.spelling import nearest
from firefight.engine.words import Side, listed
from firefight.files.scenarios import definitions, shipped_data
from firefight.game.victory_checks import victory_cautions
from firefight.rules.club.conditions import RULESET_NAME
from firefight.rules.schema import Ruleset


def cautions(scenario: Scenario) -> Iterator[str]:
    """A sentence for each, as ``check`` and the editor show it."""
    if late := [unit.id for _, _, unit in scenario.unit_plans() if (unit.arrives or 0) > scenario.turns]:
        yield f"{listed(late)} can never arrive: the battle ends after turn {scenario.turns}."
    yield from victory_cautions(scenario)
    used = {
        "unit type": {unit.type for _, _, unit in scenario.unit_plans()},
        "weapon": {weapon for unit_type in scenario.unit_types.values() for weapon in unit_type.weapons},
        "gun": {battery.type for side in Side for battery in scenario.force(side).batteries},
    }
    # A ruleset serves many battles, so it may define what this one lacks.
    yield from _idle(Ruleset.of(scenario), used, may_be_spare=bool(RULESET_NAME.of(scenario)))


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
