"""One battle under two sets of rules, to be played on the same seeds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from firefight.engine.scenario import Scenario
from firefight.engine.spelling import plain
from firefight.game import switches
from firefight.game.opening import with_options
from firefight.game.switches import COMPARED
from firefight.rules.club.conditions import CLUB_RULES, RULESET_NAME
from firefight.simulation.match import Match


class Comparison(NamedTuple):
    """``key`` names it in files and in JSON, and ``title`` is the subject of a sentence."""

    key: str
    title: str
    on: Scenario
    off: Scenario
    baseline: str = ""
    """What ``off`` is played by, if that is more than the lack of one rule."""

    def matches(self, seeds: Iterable[int], us: str, ussr: str, keep: bool = False) -> Iterator[Match]:
        """For each seed, the game with the change and then the one without."""
        for seed in seeds:
            yield Match(self.on, us, ussr, seed, keep, against=self.off)
            yield Match(self.off, us, ussr, seed, keep, against=self.on)


def switched(scenario: Scenario, switch: str, on: bool) -> Scenario:
    options = switches.switched(scenario.options, COMPARED[switch], on)
    return scenario if options is scenario.options else with_options(scenario, options)


def rule_name(switch: str) -> str:
    return f"{COMPARED[switch].title} ({COMPARED[switch].id})"


def of_rule(scenario: Scenario, name: str) -> Comparison | None:
    """With and without an optional rule or one of the battle's club rules, which is named by id, option or title."""
    for switch, rule in COMPARED.items():
        if plain(name) in map(plain, (switch, rule.id, rule.title)):
            # What the rule needs stays on without it, or that would be measured too.
            on = switched(scenario, switch, on=True)
            off = switched(on if switches.needs(rule) else scenario, switch, on=False)
            return Comparison(switch, rule_name(switch), on, off)
    rules = CLUB_RULES.of(scenario)
    by_word = {plain(club.name): club for club in rules} | {plain(club.id): club for club in rules}
    if club := by_word.get(plain(name)):
        without = CLUB_RULES.set(scenario, tuple(other for other in rules if other is not club))
        return Comparison(club.id, f"{club.name} ({club.id})", scenario, without)
    return None


def of_rulesets(key: str, on: Scenario, off: Scenario) -> Comparison:
    """The same battle, read under two rulesets."""
    baseline = f"the ruleset {name}" if (name := RULESET_NAME.of(off)) else "the battle's own rules"
    return Comparison(key, f"The ruleset {RULESET_NAME.of(on) or key}", on, off, baseline)


def choices(scenario: Scenario) -> list[str]:
    clubs = [f"{club.id} ({club.name})" for club in CLUB_RULES.of(scenario)]
    return [*clubs, *(f"{switch} ({rule.id})" for switch, rule in COMPARED.items())]
