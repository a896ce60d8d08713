"""How often the difference between two sets of rules bears on a game: each order is also tried under the other set."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import structs

from firefight.engine.dice import Dice
from firefight.engine.events import Event
from firefight.engine.orders import AnyOrder
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.view import view_of
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Refused
from firefight.game.game import Game
from firefight.rules import RULES, rulebook_for
from firefight.rules.club.conditions import CLUB_RULES


class Influence:
    """``swayed`` counts the orders that would have worked out differently, and ``barred`` those refused outright."""

    def __init__(self, game: Game, other: Scenario) -> None:
        own = game.scenario
        assert own.seed is not None
        self.swayed = self.barred = 0
        self._game, self._dice, self._types = game, Dice(own.seed, own.dice), other.unit_types
        self._switched = {rule.id for rule in RULES if rule.is_on(own.options) != rule.is_on(other.options)}
        # A rule that is off has none of its markers in this game, so it is known by its lines in the log instead.
        options = own.options if self._switched else structs.replace(other.options, hidden=own.options.hidden)
        trial = structs.replace(own, tables=other.tables, options=options)
        self._rules = rulebook_for(CLUB_RULES.set(trial, CLUB_RULES.of(other)))

    def play(self, order: AnyOrder) -> None:
        before, preview = self._game.state, self._game.preview(order)
        events = self._game.play(order)
        try:
            self.swayed += self._try(before.copy(), order) != (preview, events) or self._cites_switched(before, events)
        except Refused:
            self.swayed += 1
            self.barred += 1

    def _try(self, state: State, order: AnyOrder) -> tuple[object, list[Event]]:
        """The order's working and its events under the other rules, with the same dice."""
        assert state.deciding
        state.rules = self._rules
        for unit in list(state.units.values()):
            if unit.type != self._types[unit.type_id]:
                state.change(unit.id, type=self._types[unit.type_id])
        preview = order.check(view_of(state, Audience(state.deciding)))
        resolver = Resolver(state, self._dice)
        order.resolve(resolver, preview)
        if not order.free:
            resolver.run_to_decision()
        return preview, resolver.events

    def _cites_switched(self, state: State, events: Sequence[Event]) -> bool:
        cited: set[str | None] = set()
        for event in events if self._switched else ():
            if line := event.tell(Witness(state, Audience.UMPIRE)):
                odds = line.attack and line.attack.odds
                cited |= {term.rule for term in (*odds.shifts, *odds.halvings)} if odds else set()
                if line.cue or not line.routine:
                    cited.add(line.rule)
            event.apply(state)
        # Night is N, and its lines cite N1 to N5.
        return any(not self._switched.isdisjoint((rule, rule[0])) for rule in cited if rule)
