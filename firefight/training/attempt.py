"""One try at a drill."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from firefight.board import Hex, Place
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import Phase, Refused
from firefight.files.games import new_game
from firefight.game.game import Game, legal_orders, read_order
from firefight.rules import VERBS
from firefight.rules.base.turn import Pass, Until
from firefight.training.drill import Condition, Drill
from firefight.training.goals import Finding, goal_places, judge
from firefight.training.working import attack_in, places_of

_DEEDS = [kind for verb, kind in VERBS.items() if verb not in ("pass", "until", "hold", "watch")]
_PHASES = list(Phase)


class Standing(StrEnum):
    GOING_ON = "going_on"
    REFUSED = "refused"
    """The order was illegal. Nothing has changed, and the try goes on."""

    PASSED = "passed"
    FAILED = "failed"


class Verdict(NamedTuple):
    standing: Standing
    text: str = ""
    rule: str | None = None
    places: tuple[Place, ...] = ()
    shot: Odds | None = None
    """The attack that failed the try."""

    @property
    def is_final(self) -> bool:
        return self.standing in (Standing.PASSED, Standing.FAILED)


class Attempt:
    """Until ``verdict.is_final``: ``play`` the learner's order if it is ``learners_turn``, and otherwise ``advance``.

    A screen that plays orders on ``game`` itself takes them from ``next_order``, and calls ``review`` after each.
    """

    answer_known = False
    """Whether the learner was shown the solution beforehand."""

    focus: tuple[Hex, ...] = ()
    """Where to look, if the map may be too large to show whole."""

    def __init__(self, drill: Drill, seed: int = 0, game: Game | None = None) -> None:
        """``game`` is one that already stands at the drill's position."""
        self.id = secrets.token_hex(8)
        self.drill = drill
        self.side = drill.lesson.side
        self.game = game or new_game(drill.without_luck(), seed)
        for order in drill.scenario.orders:
            self.game.play(order)
        self.first_entry = len(self.game.entries)
        """Entries before this one set the scene."""

        self.verdict = Verdict(Standing.GOING_ON)
        self.refusals: list[Verdict] = []
        self.hints: list[str] = []
        """Those given so far."""

        start, by = self.game.view(), drill.lesson.by
        self.deadline = (by.turn, Phase(by.phase)) if by else (start.turn, start.phase)
        """The turn and phase at whose end the try is over."""

        self._asks = {Phase(name) for name in drill.lesson.asks} or {start.phase, self.deadline[1]}
        self._script = [read_order(order, self.game.view("umpire")) for order in drill.lesson.opponent]
        self._waiting: Until | None = None
        self._next: tuple[View, AnyOrder | None] | None = None

    @property
    def view(self) -> View:
        return self.game.view(self.side)

    @property
    def marked(self) -> tuple[Place, ...]:
        """The hexes and hexsides that the goal names."""
        return tuple(dict.fromkeys(place for goal in self.drill.lesson.goal for place in goal_places(goal)))

    @property
    def learners_turn(self) -> bool:
        return not self.verdict.is_final and self.next_order() is None

    @property
    def own_orders(self) -> list[str]:
        """The learner's, without the passes."""
        entries = self.game.entries[self.first_entry :]
        return [entry.order for entry in entries if entry.side is self.side and entry.order not in (None, str(Pass()))]

    @property
    def orders(self) -> list[str]:
        """Both sides', since the drill began."""
        return [entry.order for entry in self.game.entries[self.first_entry :] if entry.order]

    @property
    def is_begun(self) -> bool:
        return bool(self.own_orders or self.refusals or self.hints)

    def instruction(self, unit_selected: bool = False) -> str:
        return (unit_selected and self.drill.lesson.when_selected) or self.drill.lesson.task

    def hint(self) -> str | None:
        """The next hint, until they run out."""
        unseen = self.drill.lesson.hints[len(self.hints) :]
        self.hints += unseen[:1]
        return unseen[0] if unseen else None

    def next_order(self) -> AnyOrder | None:
        """The other side's order or a needless pass. None if the learner must decide, or the try is over."""
        if self.verdict.is_final or self.game.deciding is None:
            return None
        view = self.game.view()
        if self._next is None or self._next[0] is not view:
            self._next = view, self._needless_pass(view) if view.deciding is self.side else self._scripted(view)
        return self._next[1]

    def advance(self) -> Verdict:
        """Play ``next_order``, if there is one."""
        if order := self.next_order():
            self.game.play(order)
        return self.review()

    def play(self, order: AnyOrder | str) -> Verdict:
        """Give the learner's order. Text that is no order at all raises ``BadOrder``."""
        if not self.learners_turn:
            return self.verdict
        order = read_order(order, self.view)
        self.consider(order)
        try:
            if isinstance(order, Until):
                # The game would pass for the other side as well.
                order.check(self.view)
                self._waiting, self._next = order, None
            else:
                self.game.play(order)
        except Refused as refusal:
            return self.refuse(refusal, order)
        return self.review()

    def consider(self, order: AnyOrder) -> None:
        """Called before the learner's order is played. It may raise ``Refused``, which is not held against them."""

    def refuse(self, refusal: Refused, order: AnyOrder | str = "") -> Verdict:
        """Make a lesson of a refusal, such as one that a preview has raised."""
        mistakes = self.drill.lesson.mistakes
        usual = next((mistake for mistake in mistakes if (mistake.refused or "").upper() == refusal.rule), Condition())
        named = places_of(read_order(order, self.view), self.view) if order else ()
        places = (*(refusal.places or named), *usual.show) or self._own_hexes()
        text, rule = f"{refusal.reason} {usual.say}".strip(), (usual.rule or refusal.rule).upper()
        self.refusals.append(Verdict(Standing.REFUSED, text, rule, tuple(dict.fromkeys(places))))
        return self.refusals[-1]

    def review(self) -> Verdict:
        """Judge the game as it now stands."""
        if not self.verdict.is_final:
            self.verdict = self._judged()
        return self.verdict

    def follow(self, plan: Iterable[str]) -> Verdict:
        """Play these orders for the learner, and then pass to the end."""
        orders = iter(plan)
        while not self.verdict.is_final:
            if not self.learners_turn:
                self.advance()
            elif order := next(orders, None):
                self.play(order)
            elif (verdict := self.play(Pass())).standing is Standing.REFUSED:
                self.verdict = verdict._replace(standing=Standing.FAILED)
        return self.verdict

    def _needless_pass(self, view: View) -> AnyOrder | None:
        waiting = self._waiting is not None and not self._waiting.reached(view)
        idle = waiting or view.phase not in self._asks or next(legal_orders(view, _DEEDS), None) is None
        return Pass() if idle and Pass().allowed(view) else None

    def _scripted(self, view: View) -> AnyOrder:
        """The first of the script's unplayed orders that is legal now. ``until`` holds back those after it."""
        played = [entry.order for entry in self.game.entries[self.first_entry :] if entry.side is not self.side]
        for order in self._script:
            if isinstance(order, Until):
                if not order.reached(view):
                    break
            elif str(order) in played:
                played.remove(str(order))
            elif order.allowed(view):
                return order
        return Pass()

    def _own_hexes(self) -> tuple[Place, ...]:
        return tuple(unit.hex for unit in self.view.counters(self.side))

    def _attacks(self) -> list[Odds]:
        entries = self.game.entries[self.first_entry :]
        return [odds for entry in entries for event in entry.events if (odds := attack_in(event))]

    def _judged(self) -> Verdict:
        lesson, state, attacks = self.drill.lesson, self.game.state, self._attacks()
        for mistake in lesson.mistakes:
            if (finding := judge(mistake, state, attacks)).holds:
                return self._failed(mistake, finding)
        turn, phase = self.deadline
        over = state.question is None or (state.turn, _PHASES.index(state.phase)) > (turn, _PHASES.index(phase))
        unmet = [(goal, finding) for goal in lesson.goal if not (finding := judge(goal, state, attacks)).holds]
        if not unmet and (over or lesson.judge == "at_once"):
            return Verdict(Standing.PASSED, lesson.moral or "That does it.", self.drill.rules[0])
        lost = {unit.id.casefold() for unit in state.units.values() if unit.destroyed}
        for goal, finding in unmet:
            if over or (goal.unit and goal.unit.id.casefold() in lost):
                return self._failed(goal, finding)
        return Verdict(Standing.GOING_ON)

    def _failed(self, condition: Condition, finding: Finding) -> Verdict:
        places = (*finding.places, *condition.show) or self._own_hexes()
        # An author's reason is for a plan that went wrong, and would puzzle a learner who tried none.
        reason = condition.say if self.refusals or self.own_orders else f"You only passed. {condition.say}"
        text, rule = f"{finding.fact} {reason}".strip(), (condition.rule or self.drill.rules[0]).upper()
        return Verdict(Standing.FAILED, text, rule, tuple(dict.fromkeys(places)), finding.shot)
