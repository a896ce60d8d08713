"""What a player has told the client to do for them: play planned orders, skip a phase, and pass some questions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from firefight.board import Hex
from firefight.engine.agenda import Question
from firefight.engine.orders import AnyOrder, Order
from firefight.engine.records import save_name
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.engine.words import Phase
from firefight.game.game import read_order
from firefight.rules.base.fire import Area
from firefight.rules.base.going import risks_of
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.mines import Minefield
from firefight.rules.base.movement import Move
from firefight.rules.base.routes import hazards
from firefight.rules.base.turn import FireTurn, MoveTurn, Pass
from firefight.seat.absence import Absence
from firefight.seat.fireplan import PlannedCall, due_call
from firefight.seat.holding import Holding
from firefight.seat.idle import has_only_long_shots
from firefight.seat.marches import Plan, next_move, rerouted
from firefight.seat.threats import forecast, with_shot


def _contacts(view: View) -> frozenset[str]:
    """Spotted enemies and known hazards. A side's own mines are no news, and saying so would give them away."""
    enemies = [unit.id for unit in view.all_counters() if unit.side is not view.deciding and unit.spotted]
    own = {mines.place for mines in view.all(Minefield).values() if mines.owners}
    return frozenset([*enemies, *(hazards(view) - own)])


class _SavedPlan(msgspec.Struct, omit_defaults=True):
    order: str
    start: str
    aim: str
    abreast: bool = False
    public: _SavedPlan | None = None

    @classmethod
    def of(cls, plan: Plan) -> _SavedPlan:
        public = cls.of(plan.public) if plan.public else None
        return cls(str(plan.order), str(plan.start), str(plan.aim), plan.abreast, public)

    def read(self, view: View) -> Plan:
        public = self.public.read(view) if self.public else None
        return Plan(read_order(self.order, view), Hex.parse(self.start), Hex.parse(self.aim), self.abreast, public)


class _Saved(msgspec.Struct, omit_defaults=True):
    moves: list[_SavedPlan] = []
    running: bool = False
    skipping: tuple[int, Phase] | None = None
    not_asked: list[str] = []
    contacts: list[str] = []
    accepted: int = 0
    faces_enemy: bool = False
    uncautioned: bool = False
    away: Absence | None = None
    missions: list[PlannedCall] = []
    holding: Holding | None = None


def _name(kind: type[Any]) -> str:
    return kind.usage.split()[0] if issubclass(kind, Order) else save_name(kind)


@dataclass
class Autopilot:
    """One side's. It reads only that side's view, and pauses as soon as anything new is spotted."""

    planned: list[Plan] = field(default_factory=list)
    running: bool = False
    skipping: tuple[int, Phase] | None = None
    waived: set[type] = field(default_factory=set)
    """Questions and routine orders that are passed in every turn, until the player asks for them again.

    Of the shots after a move, only the long ones are.
    """

    news: str = ""
    """Why it paused, for the player's next prompt."""

    faces_enemy: bool = False
    """A vehicle that is moved singly, with no facing given, ends its move facing the enemy."""

    uncautioned: bool = False
    """The player has asked not to be given routine cautions."""

    away: Absence | None = None
    """In blind play, the player has left the screen until a later phase."""

    holding: Holding | None = None
    """On a shared screen, the side is passed for in movement."""

    missions: list[PlannedCall] = field(default_factory=list)
    """The fire plan. A call is kept for a turn after it is made, so that an undo finds them."""

    _contacts: frozenset[str] = frozenset()
    _accepted: int = 0
    """The turn in which the player has seen the enemy's fire on the planned moves, and said to go."""

    def plan(self, plans: Iterable[Plan]) -> None:
        new = list(plans)
        self.cancel([plan.unit for plan in new])
        self.planned += new

    def cancel(self, units: Iterable[str]) -> None:
        dropped = set(units)
        self.planned = [plan for plan in self.planned if plan.unit not in dropped]

    def go(self, view: View) -> None:
        self.running, self._contacts = bool(self.planned), _contacts(view) | self._fallen(view)
        # Before the moves begin, no route has been shown.
        self._accepted = view.turn if isinstance(view.question, MoveTurn) else 0

    def skip_rest(self, view: View) -> None:
        self.skipping, self._contacts = (view.turn, view.phase), _contacts(view) | self._fallen(view)

    def _fallen(self, view: View) -> frozenset[str]:
        """The planned units that have been destroyed or stopped for good."""
        units = [view.units[plan.unit] for plan in self.planned if plan.unit in view.units]
        return frozenset(unit.id for unit in units if unit.destroyed or unit.mobility_kill)

    def stop(self) -> None:
        """The plans are kept, and wait for ``go``."""
        self.running, self.skipping = False, None

    def unfinished(self, view: View) -> list[Plan]:
        return [plan for plan in self.planned if plan.is_unfinished(view)]

    def due(self, view: View) -> AnyOrder | None:
        """The next planned move that can be made now."""
        moves = (next_move(view, plan, self.planned) for plan in self.planned)
        return next(filter(None, moves), None) if isinstance(view.question, MoveTurn) else None

    def next_order(self, view: View) -> AnyOrder | None:
        question = view.question
        if self.skipping != (view.turn, view.phase):
            self.skipping = None
        if view.phase is not Phase.MOVEMENT:
            # Finished plans last out the phase, so that an undo finds them.
            self.planned = [plan for plan in self.planned if plan.rest(view)]
        self.running = self.running and bool(self.planned)
        if (self.running or self.skipping) and _contacts(view) - self._contacts:
            self._meet_contact(view)
        # Whoever hit it may have been lost from sight with it, and so be no contact.
        if self.running and self._fallen(view) - self._contacts and self.unfinished(view):
            self.news = "A unit has been knocked out on the way, so the plans are paused."
            self.stop()
        self.missions = [planned for planned in self.missions if planned.turn >= view.turn - 1]
        if call := due_call(view, self.missions):
            return call
        if type(question) in self.waived and (not isinstance(question, HaltShot) or has_only_long_shots(view)):
            return Pass()
        if self.running and self._accepted != view.turn and isinstance(question, MoveTurn):
            self.planned = [rerouted(view, plan) for plan in self.planned]
        if self.running and (move := self.due(view)):
            if self._accepted == view.turn or not _is_attacked(view, move):
                return with_shot(view, move)
            self.news = "The next planned move meets known fire or mines, so the plans are paused."
            self.stop()
        skippable = isinstance(question, FireTurn | MoveTurn) or (question and question.routine)
        return Pass() if self.skipping and skippable else None

    def _meet_contact(self, view: View) -> None:
        self.planned = [rerouted(view, plan) for plan in self.planned]
        if self.running and self.unfinished(view):
            self.news = "Something new has been spotted, so the plans are paused."
        elif self.skipping and not self._is_news_to_a_skip(view):
            return
        elif self.skipping:
            self.news = "Something new has been spotted, so you are asked again."
        self.stop()

    def _is_news_to_a_skip(self, view: View) -> bool:
        """With both armies face up, a player who skipped movement had already seen every enemy that is now spotted."""
        if view.options.hidden in (Hidden.NONE, Hidden.OPEN) and view.phase is Phase.MOVEMENT:
            return bool(_contacts(view) - self._contacts - view.units.keys())
        return True

    def saved(self) -> dict[str, Any]:
        """Plain words, numbers and lists. It is empty if there is nothing to keep."""
        moves = [_SavedPlan.of(plan) for plan in self.planned]
        saved = _Saved(moves, self.running, self.skipping, sorted(map(_name, self.waived)))
        saved.faces_enemy, saved.uncautioned, saved.away = self.faces_enemy, self.uncautioned, self.away
        saved.missions, saved.holding = self.missions, self.holding
        if self.running or self.skipping:
            saved.contacts, saved.accepted = sorted(map(str, self._contacts)), self._accepted
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(saved))
        return plain

    @classmethod
    def restored(cls, plain: object, view: View) -> Autopilot:
        """The reverse of ``saved``, given the side's view. Raises ``ValueError`` if it is not such a value."""
        saved = msgspec.convert(plain, _Saved, strict=False)
        plans = [move.read(view) for move in saved.moves]
        if not all(planned.call.place in view.board for planned in saved.missions):
            raise ValueError("a planned mission is off the map")
        orders = [kind for rule in view.rules for kind in rule.orders]
        kinds: list[type[AnyOrder | Question]] = [*orders, *Question.__subclasses__()]
        waived = {kind for kind in (*filter(_is_routine, kinds), HaltShot) if _name(kind) in saved.not_asked}
        return cls(
            plans,
            saved.running,
            saved.skipping,
            waived,
            faces_enemy=saved.faces_enemy,
            uncautioned=saved.uncautioned,
            away=saved.away,
            holding=saved.holding,
            missions=saved.missions,
            _contacts=frozenset(saved.contacts),
            _accepted=saved.accepted,
        )


def _is_routine(kind: type[AnyOrder | Question]) -> bool:
    return kind.routine if issubclass(kind, Question) else kind is Area or bool(kind.offer and kind.offer.routine)


def _is_attacked(view: View, order: AnyOrder) -> bool:
    if not isinstance(order, Move):
        return False
    route = order.check(view)
    mined = any(risk.odds for risk in risks_of(view, view.units[order.unit], route))
    return mined or any(threat.spotted for threat in forecast(view, route).threats)
