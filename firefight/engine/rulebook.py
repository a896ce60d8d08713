"""The rules in force in one game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from copy import copy

from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.words import Phase, Refused


class Rulebook:
    """It also holds the parts of the scenario that both sides know."""

    def __init__(self, rules: Iterable[Rule], scenario: Scenario) -> None:
        self._take(tuple(rules))
        self.options = scenario.options
        self.tables = scenario.tables
        self.victory = scenario.victory
        self.last_turn = scenario.turns
        self.first_phase = Phase(scenario.start.phase)
        self.opening_side = scenario.start.side
        self.map_settings = scenario.map.declared

    def _take(self, rules: tuple[Rule, ...]) -> None:
        self._rules = rules
        self._kinds = frozenset(kind for rule in rules for kind in type(rule).__mro__)
        self._users: dict[Callable[..., object], tuple[Rule, ...]] = {}
        self.loads = {load.kind: load for rule in rules for load in rule.loads}
        self.streams = {stream.name: stream for rule in rules for stream in rule.streams}

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def __contains__(self, kind: type[Rule]) -> bool:
        return kind in self._kinds

    def using(self, hook: Callable[..., object]) -> tuple[Rule, ...]:
        """The rules that override a hook, such as ``Rule.shifts``."""
        if hook not in self._users:
            self._users[hook] = tuple(rule for rule in self._rules if getattr(type(rule), hook.__name__) is not hook)
        return self._users[hook]

    def without(self, *dropped: Rule) -> Rulebook:
        """The same game less some rules, for asking what they change."""
        fewer = copy(self)
        fewer._take(tuple(rule for rule in self._rules if rule not in dropped))
        return fewer

    def including(self, *added: Rule) -> Rulebook:
        more = copy(self)
        more._take((*self._rules, *added))
        return more

    def require(self, kind: type[Rule]) -> None:
        if kind not in self:
            raise Refused(kind.id, f'The rule "{kind.title}" is switched off in this game.')
