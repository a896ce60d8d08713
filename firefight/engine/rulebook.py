"""The rules in force in one game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from copy import copy

from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.words import Phase, Refused

Hook = Callable[..., object]


class _Users(dict[Hook, tuple[Rule, ...]]):
    """A dict, since it is asked hundreds of times for each order, and a look-up costs a third of a method's call."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self._rules = rules

    def __missing__(self, hook: Hook) -> tuple[Rule, ...]:
        users = self[hook] = tuple(rule for rule in self._rules if getattr(type(rule), hook.__name__) is not hook)
        return users


class Rulebook:
    """It also holds the parts of the scenario that both sides know."""

    def __init__(self, rules: Iterable[Rule], scenario: Scenario) -> None:
        self._take(tuple(rules))
        self.options = scenario.options
        self.tables = scenario.tables
        self.victory = scenario.victory
        self.last_turn = scenario.turns
        self.earliest_end = scenario.earliest_end
        self.length = scenario.length
        self.first_phase = Phase(scenario.start.phase)
        self.opening_side = scenario.start.side
        self.map_settings = scenario.map.declared

    def _take(self, rules: tuple[Rule, ...]) -> None:
        self._rules = rules
        self._kinds = frozenset(kind for rule in rules for kind in type(rule).__mro__)
        self.using: Callable[[Hook], tuple[Rule, ...]] = _Users(rules).__getitem__
        """The rules that override a hook, such as ``Rule.shifts``."""
        self.reaches_off_map = any(rule.reaches_off_map for rule in rules)
        self.replaced = frozenset(replaced for rule in rules for replaced in rule.replaces)
        self.loads = {load.kind: load for rule in rules for load in rule.loads}
        self.streams = {stream.name: stream for rule in rules for stream in rule.streams}

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def __contains__(self, kind: type[Rule]) -> bool:
        return kind in self._kinds

    def turns_after(self, turn: int, deadline: int | None = None) -> float:
        """How many more turns will be played, up to the deadline. Where a die may end the battle, it is the mean."""
        last = deadline or self.last_turn
        if last <= self.earliest_end or self.earliest_end == self.last_turn:
            return max(0, last - turn)
        rolls = max(0, last - max(turn, self.earliest_end))
        goes_on = self.chance_to_go_on(self.earliest_end)
        return max(0, self.earliest_end - turn) + goes_on * (1 - goes_on**rolls) / (1 - goes_on)

    def chance_to_go_on(self, turn: int) -> float:
        """That another turn follows this one."""
        if turn >= self.last_turn:
            return 0
        return 1 if turn < self.earliest_end else (self.victory.ends_on - 1) / 6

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
