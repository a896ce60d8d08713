"""The game: orders in, events out, and a view for each side."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from firefight.engine.dice import Dice, Rolled
from firefight.engine.events import Event, Line, Secrets
from firefight.engine.orders import AnyOrder, parse_order
from firefight.engine.position import Outcome
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.variants import as_drawn
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Phase, Refused, Side, count_of
from firefight.game.chronicle import Chronicle, Entry
from firefight.game.opening import opening_agenda, opening_state
from firefight.rules import STREAMS, VERBS
from firefight.rules.base.agreements import NoteTakeBack
from firefight.rules.base.batteries import Battery
from firefight.rules.base.setup import Deployment
from firefight.rules.base.turn import Pass, Until, open_game


class Undo(NamedTuple):
    side: Side | None
    before: State


class Game:
    """One game of a scenario, which must have a seed. With ``entries`` it is replayed from their events alone."""

    def __init__(self, scenario: Scenario, entries: Iterable[Entry] = ()) -> None:
        if scenario.seed is None:
            raise ValueError("the scenario needs a seed")
        self.scenario = structs.replace(scenario, orders=())
        self.entries: list[Entry] = []
        self._opening = opening_state(as_drawn(scenario))
        self._dice = Dice(scenario.seed, scenario.dice)
        self._state = self._opening.copy()
        self.secrets = _secrets_of(self.opening, scenario)
        self._undo: list[Undo] = []
        self._views: dict[str, View] = {}
        self._chronicles: dict[tuple[Audience, bool], Chronicle] = {}
        for entry in entries:
            after = self._state if self.is_final(entry) else self._state.copy()
            for event in entry.events:
                event.apply(after)
            self._record(entry, after)
        if not self.entries:
            resolver = Resolver(self._state, self._dice)
            open_game(resolver, scenario.start, opening_agenda(self._state, scenario))
            resolver.run_to_decision()
            self._record(Entry(None, None, tuple(resolver.events)), resolver.state)

    @property
    def opening(self) -> State:
        """The position to replay from. Once a blind game is over, ``both`` is told of all that was spotted in it."""
        return replace(self._opening, common=None) if self.outcome and self._opening.common else self._opening

    @property
    def deciding(self) -> Side | None:
        """The side that must give the next order, or None once the game is over."""
        return self._state.deciding

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def has_secrets(self) -> bool:
        return self.scenario.options.hidden is not Hidden.NONE

    @property
    def state(self) -> State:
        """A copy of the whole truth. Players should be given a ``view``."""
        return self._state.copy()

    def view(self, audience: str | None = None) -> View:
        """What ``us``, ``ussr``, ``both`` or the ``umpire`` may know. By default, the side that must decide."""
        chosen = audience or self.deciding or Audience.UMPIRE
        if chosen not in self._views:
            self._views[chosen] = view_of(self._state, Audience(chosen))
        return self._views[chosen]

    def log(self, audience: str = Audience.UMPIRE) -> list[Line]:
        """The game so far in plain sentences, as that audience saw it."""
        chosen = Audience(audience)
        retold = chosen is Audience.BOTH and self.outcome is not None
        chronicle = self._chronicles.setdefault((chosen, retold), Chronicle(self.opening, chosen))
        chronicle.read(self.entries)
        return list(chronicle.lines)

    def legal_orders(self, unit: str | None = None) -> list[AnyOrder]:
        """The orders that ``play`` would accept now, or only those given to one unit."""
        view = self.view()
        if unit is None:
            return list(legal_orders(view))
        orders = (order for kind in VERBS.values() for order in kind.candidates(view))
        return [order for order in orders if (order.actor or "").casefold() == unit.casefold() and order.allowed(view)]

    def preview(self, order: AnyOrder | str) -> Any:
        """``Odds`` for a shot and a ``Route`` for a move, without playing it. Raises ``Refused`` if it is illegal."""
        view = self.view()
        return read_order(order, view).check(view)

    def play(self, order: AnyOrder | str) -> list[Event]:
        """Give an order for the deciding side. Raises ``Refused`` or ``BadOrder``, and then nothing has changed."""
        view = self.view()
        order = read_order(order, view)
        preview = order.check(view)
        if isinstance(order, Until):
            events = []
            while not order.reached(self._state):
                events += self.play(Pass())
            return events
        resolver = Resolver(self._state.copy(), self._dice)
        order.resolve(resolver, preview)
        if not order.free:
            resolver.run_to_decision()
        self._record(Entry(str(order), view.deciding, tuple(resolver.events)), resolver.state)
        return resolver.events

    @property
    def can_undo(self) -> bool:
        return self.undoable > 0

    @property
    def undoable(self) -> int:
        """How many times running ``undo`` would succeed."""
        deciding = self.deciding
        for count, (side, before) in enumerate(reversed(self._undo)):
            secret_phase = self.has_secrets and before.phase in (Phase.SETUP, Phase.ARTILLERY)
            if side is not deciding and (self.secrets.counters or secret_phase):
                return count
            deciding = side
        return len(self._undo)

    def undo(self) -> None:
        """Take back the last order, unless it may have disclosed something or rolled a die that matters."""
        if not self.can_undo:
            raise Refused("B4", "There is nothing to undo since the last attack, disclosure or change of side.")
        self._state = self._undo.pop().before
        self.entries.pop()
        self._views = {}

    def take_back(self, orders: int = 1) -> None:
        """Take back that many orders, whatever they did. It is for the players to agree to.

        The log notes it, and the dice that they rolled are not used again.
        """
        kept = len(self.entries) - orders
        if not 0 < kept < len(self.entries):
            raise Refused("B2", f"{count_of(orders, 'order')} cannot be taken back, of {len(self.entries) - 1}.")
        seen, state = self._state.rolls, self._opening.copy()
        del self.entries[kept:]
        for event in (event for entry in self.entries for event in entry.events):
            event.apply(state)
        self._state, self._views = state, {}
        used = tuple((name, rolls - state.rolls.get(name, 0)) for name, rolls in sorted(seen.items()))
        self.play(NoteTakeBack(orders, tuple((name, rolls) for name, rolls in used if rolls)))

    def is_final(self, entry: Entry) -> bool:
        """Whether an undo cannot reach past that entry."""
        return entry.order is None or any(
            not STREAMS[event.stream].undoable if isinstance(event, Rolled) else event.is_final(self.secrets)
            for event in entry.events
        )

    def _record(self, entry: Entry, after: State) -> None:
        if self.is_final(entry):
            self._undo.clear()
        else:
            self._undo.append(Undo(entry.side, self._state))
        self.entries.append(entry)
        self._state, self._views = after, {}


def _secrets_of(opening: State, scenario: Scenario) -> Secrets:
    if opening.options.hidden is Hidden.NONE:
        return Secrets()
    batteries = opening.all(Battery).values()
    guns = opening.tables.artillery.guns
    may_mine = any(guns[battery.plan.type].lays_mines and battery.shells[MissionKind.MINES] for battery in batteries)
    may_mine |= any(deployment.mines for deployment in opening.all(Deployment).values())
    # What can be undone must not tell which variant was drawn.
    forces = scenario.us, scenario.ussr
    may_mine |= any(force.mines or variant.mines for force in forces for variant in force.variants)
    hidden = (
        marker
        for kind, markers in opening.markers.items()
        if not (kind is Battery or kind.set_up_only)
        for marker in markers.values()
        if marker.shown_to(Audience.BOTH) is None
    )
    ground = may_mine or any(True for _ in hidden)
    return Secrets(counters=opening.options.hidden is not Hidden.OPEN, ground=ground, missions=bool(batteries))


def read_order(order: AnyOrder | str, view: View) -> AnyOrder:
    """Text becomes an order, with the ids that the view knows spelt as they were first typed."""
    if not isinstance(order, str):
        return order
    return parse_order(order, VERBS, {name.casefold(): name for name in (*view.units, *view.all(Battery))})


def legal_orders(view: View, kinds: Iterable[type[AnyOrder]] | None = None) -> Iterator[AnyOrder]:
    for kind in VERBS.values() if kinds is None else kinds:
        yield from kind.legal(view)
