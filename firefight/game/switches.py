"""The optional rules, and switching one of them on or off."""

from msgspec import structs

from firefight.board import Heights
from firefight.engine.frozen import Declared
from firefight.engine.needs import is_met, unmet_needs
from firefight.engine.rule import Rule, Source
from firefight.engine.scenario import HouseRule, MapPlan, Options, Scenario
from firefight.engine.words import listed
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


def by_source() -> dict[str, list[Rule]]:
    """The guest rules, under the name of the game that each comes from."""
    groups = {str(source or "Other"): [r for r in GUEST_RULES if r.source is source] for source in (*Source, None)}
    return {name: rules for name, rules in groups.items() if rules}


def needs(rule: Rule) -> list[Rule]:
    """The other options that it cannot be played without."""
    return [other for other in COMPARED.values() if other is not rule and isinstance(other, rule.requires)]


def needed_by(rule: Rule, options: Options) -> list[Rule]:
    """The options that are on, and cannot be played without it."""
    return [other for other in COMPARED.values() if other.is_on(options) and rule in needs(other)]


def is_played(rule: Rule, options: Options) -> bool:
    """Whether it is on, or in force because a file lists a rule that needs it."""
    return rule.is_on(options) or bool(rule.option and needed_by(rule, options))


def described(rule: Rule) -> str:
    """Its summary, and which options are switched with it."""
    brings = [other.id if other.option else other.mention for other in needs(rule)]
    takes = [other.id for other in COMPARED.values() if rule in needs(other)]
    text = f"{rule.summary} Switches on {listed(brings)}." if brings else rule.summary
    return f"{text} Needed by {listed(takes)}." if takes else text


def switched(options: Options, rule: Rule, on: bool) -> Options:
    """A rule comes on with those that it needs, and goes off with those that need it."""
    for other in needs(rule) if on else needed_by(rule, options):
        options = switched(options, other, on)
    return _switched_alone(options, rule, on)


def with_switches_needed(options: Options) -> Options:
    """With each option that has a key of its own, such as night, switched on if a rule that is listed needs it."""
    for rule in OTHER_OPTIONS.values():
        if needed_by(rule, options):
            options = _switched_alone(options, rule, on=True)
    return options


def with_option(options: Options, key: str, value: object) -> Options:
    """If that puts a rule such as night off, those that need it go too."""
    options, rule = structs.replace(options, **{key: value}), OTHER_OPTIONS.get(key)
    return switched(options, rule, False) if rule and not rule.is_on(options) else options


def _switched_alone(options: Options, rule: Rule, on: bool) -> Options:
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


def names_of(dropped: list[Declared]) -> str:
    return ", ".join(need.setting.label.lower() or need.setting.key.replace("_", " ") for need in dropped)
