"""The rules that can be compared, and a scenario with one of them on or off."""

from msgspec import structs

from firefight.engine.rule import Rule
from firefight.engine.scenario import Darkness, HouseRule, Options, Scenario
from firefight.engine.spelling import plain
from firefight.game.opening import with_options
from firefight.rules import GUEST_RULES, HOUSE_RULES, RULES
from firefight.rules.ammunition import Ammunition
from firefight.rules.night import Night
from firefight.rules.schema import GuestRule

SWITCHES: dict[str, Rule] = {
    **{str(rule.option): rule for rule in HOUSE_RULES},
    "night": next(rule for rule in RULES if isinstance(rule, Night)),
    "ammo": next(rule for rule in RULES if isinstance(rule, Ammunition)),
    **{str(rule.option): rule for rule in GUEST_RULES},
}
USUAL_NIGHT = Darkness.MOONLESS


def switch_named(name: str) -> str:
    """The key in ``SWITCHES`` for a rule's option, id or title. Raises ``ValueError``."""
    for switch, rule in SWITCHES.items():
        if plain(name) in map(plain, (switch, rule.id, rule.title)):
            return switch
    choices = ", ".join(f"{switch} ({rule.id})" for switch, rule in SWITCHES.items())
    raise ValueError(f"'{name}' is not a rule that can be switched; choose one of {choices}")


def switched(scenario: Scenario, switch: str, on: bool) -> Scenario:
    """A rule that is already as asked keeps the scenario's own setting, such as its kind of night."""
    if SWITCHES[switch].is_on(scenario.options) == on:
        return scenario
    return with_options(scenario, _options(scenario.options, switch, on))


def _options(options: Options, switch: str, on: bool) -> Options:
    if switch == "night":
        return structs.replace(options, night=USUAL_NIGHT if on else Darkness.OFF)
    if switch == "ammo":
        return structs.replace(options, ammo=on)
    house = tuple(rule for rule in HouseRule if (on if rule == switch else rule in options.house_rules))
    guests = tuple(rule for rule in GuestRule if (on if rule == switch else rule in options.guest_rules))
    return structs.replace(options, house_rules=house, guest_rules=guests)
