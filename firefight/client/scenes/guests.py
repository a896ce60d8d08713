"""Switching guest rules, and what a battle loses when one is off."""

from msgspec import structs

from firefight.engine.needs import FORCE_NEEDS, MAP_NEEDS, START_NEEDS, UNIT_NEEDS, Need, unmet_needs
from firefight.engine.scenario import Options, Scenario
from firefight.rules.schema import GuestRule

_NEEDS = UNIT_NEEDS | MAP_NEEDS | FORCE_NEEDS | START_NEEDS
_FIELD_IN_A_ROW = Need("Fields", (GuestRule.FIELDS,))


def switched(options: Options, option: str | None, on: bool) -> Options:
    kept = [rule for rule in GuestRule if (on if rule == option else rule in options.guest_rules)]
    return structs.replace(options, guest_rules=tuple(kept))


def dropped(scenario: Scenario, options: Options) -> list[Need]:
    """What the battle has that these options cannot play."""
    faults = unmet_needs(structs.replace(scenario, options=options))
    return list(dict.fromkeys(_NEEDS.get(str(fault.path[-1]), _FIELD_IN_A_ROW) for fault in faults))


def in_words(needs: list[Need]) -> str:
    return ", ".join(need.label.lower() for need in needs)
