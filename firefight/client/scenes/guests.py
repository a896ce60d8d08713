"""Switching guest rules, and what a battle loses when one is off."""

from msgspec import structs

from firefight.engine.frozen import Declared
from firefight.engine.needs import unmet_needs
from firefight.engine.scenario import Options, Scenario
from firefight.rules.schema import GuestRule


def switched(options: Options, option: str | None, on: bool) -> Options:
    kept = [rule for rule in GuestRule if (on if rule == option else rule in options.guest_rules)]
    return structs.replace(options, guest_rules=tuple(kept))


def dropped(scenario: Scenario, options: Options) -> list[Declared]:
    """What the battle has that these options cannot play."""
    faults = unmet_needs(structs.replace(scenario, options=options))
    return list(dict.fromkeys(need for need, _ in faults))


def in_words(needs: list[Declared]) -> str:
    return ", ".join(need.setting.label.lower() for need in needs)
