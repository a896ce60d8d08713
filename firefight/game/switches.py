"""The optional rules, and switching one of them on or off."""

from msgspec import structs

from firefight.board import Heights
from firefight.engine.frozen import Declared
from firefight.engine.needs import is_met, unmet_needs
from firefight.engine.rule import Rule
from firefight.engine.scenario import HouseRule, MapPlan, Options, Scenario
from firefight.rules import GUEST_RULES, HOUSE_RULES, RULES
from firefight.rules.schema import GuestRule

OTHER_OPTIONS = {rule.switch.key: rule for rule in RULES if rule.switch}
"""The rules that have a key of their own under ``options``, by that key."""

COMPARED: dict[str, Rule] = {
    **{str(rule.option): rule for rule in HOUSE_RULES},
    **{key: rule for key, rule in OTHER_OPTIONS.items() if rule.switch and rule.switch.compared},
    **{str(rule.option): rule for rule in GUEST_RULES},
}
"""The rules whose effect can be asked for, by their names in a scenario."""


def switched(options: Options, rule: Rule, on: bool) -> Options:
    """A rule that is already as asked keeps its own setting, such as the kind of night."""
    if rule.is_on(options) == on:
        return options
    if rule.switch:
        return structs.replace(options, **{rule.switch.key: rule.switch.on if on else rule.switch.off})
    names = {*options.house_rules, *options.guest_rules} ^ {rule.option}
    return structs.replace(
        options,
        house_rules=tuple(name for name in HouseRule if name in names),
        guest_rules=tuple(name for name in GuestRule if name in names),
    )


def is_for(need: Declared, rule: Rule) -> bool:
    """Whether this rule reads the setting, in any of its parts."""
    return any(reader is rule or (rule.option and reader.option == rule.option) for reader in need.rules)


def switched_for_map(options: Options, plan: MapPlan) -> Options:
    """The options with a rule on for each kind of feature that the map has."""
    features = plan.board(Heights()).features
    for need in plan.declared:
        if features[need.setting.key] and not is_met(need, options):
            options = switched(options, need.rules[0], on=True)
    return options


def dropped_by(scenario: Scenario, options: Options) -> list[Declared]:
    """What the battle has that these options cannot play."""
    return list(dict.fromkeys(need for need, _ in unmet_needs(structs.replace(scenario, options=options))))


def names_of(needs: list[Declared]) -> str:
    return ", ".join(need.setting.label.lower() or need.setting.key.replace("_", " ") for need in needs)
