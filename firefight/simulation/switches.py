"""The rule that ``--compare`` names, and a scenario with it on or off."""

from firefight.engine.scenario import Scenario
from firefight.engine.spelling import plain
from firefight.game import switches
from firefight.game.opening import with_options
from firefight.game.switches import COMPARED


def switch_named(name: str) -> str:
    """The key in ``COMPARED`` for a rule's option, id or title. Raises ``ValueError``."""
    for switch, rule in COMPARED.items():
        if plain(name) in map(plain, (switch, rule.id, rule.title)):
            return switch
    choices = ", ".join(f"{switch} ({rule.id})" for switch, rule in COMPARED.items())
    raise ValueError(f"'{name}' is not a rule that can be switched; choose one of {choices}")


def switched(scenario: Scenario, switch: str, on: bool) -> Scenario:
    options = switches.switched(scenario.options, COMPARED[switch], on)
    return scenario if options is scenario.options else with_options(scenario, options)
