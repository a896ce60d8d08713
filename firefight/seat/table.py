"""One screen and the people at it: who may see what, when the curtain falls, and the orders that need nobody."""

from __future__ import annotations

from typing import Protocol

from firefight.engine.dice import Rolled
from firefight.engine.orders import AnyOrder
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.engine.words import Audience, Phase, Refused, Side
from firefight.game.chronicle import Chronicle, Entry
from firefight.rules.base.agreements import Draw
from firefight.rules.base.turn import Later, MoveTurn, Pass
from firefight.seat.absence import Absence, Stop, next_phase, shots_so_far
from firefight.seat.history import Point
from firefight.seat.holding import can_outwait
from firefight.seat.host import Host
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.proposals import Proposal, computer_agrees, proposal_in
from firefight.seat.reel import Reel


class Preferences(Protocol):
    auto_pass: bool


class Table:
    """Everything shown during play comes from ``view`` and ``reel``, which belong to ``audience``."""

    is_battle = True
    """False for an exercise, which has no score and waives no question."""

    def __init__(self, host: Host, preferences: Preferences, alone: Side | None = None) -> None:
        self.host, self.game, self.preferences = host, host.game, preferences
        self.scenario = self.game.scenario
        self.hidden = self.scenario.options.hidden
        self.reel = Reel()
        self._people = people = [alone] if alone else [side for side in Side if host.place(side) == "laptop"]
        self.shared = len(people) == len(Side)
        self._open = self.hidden is Hidden.NONE or len(host.thinkers) == len(Side) or self.game.outcome is not None
        self.curtain: Side | None = None
        """The side that must come to the screen before anything more is shown."""

        self.seated: Side | None = people[0] if len(people) == 1 else None
        """The side that has the screen to itself."""

        self.peeker: Side | None = None
        self._looking: Side | None = None
        """The side that has said that it is looking, since the screen last waited for the other."""

        self.handing_over = False
        """In blind play, the seated side has no more to decide, and the screen waits for it to get up."""

        self.recapping = False
        """The reel is showing what happened while the seated side was away."""

        self._chronicles = {audience: Chronicle(self.game.opening, audience) for audience in Audience}
        self._seated_in: dict[Side, tuple[int, Phase]] = {}
        self._awaiting = False
        self._last_shown = self.game.entries[-1]
        for audience, chronicle in self._chronicles.items():
            chronicle.read(self._already_seen(audience))
        if self._needs_curtain():
            self.curtain = self.game.deciding
        else:
            self._show(animated=True)

    @property
    def deciding(self) -> Side | None:
        return self.game.deciding

    @property
    def audience(self) -> Audience:
        return Audience.UMPIRE if self._open else Audience(self.seated or self.peeker or Audience.BOTH)

    @property
    def view(self) -> View:
        moment = self.reel.current
        return moment.view if moment else self.game.view(self.audience)

    @property
    def awaiting(self) -> bool:
        """A player must decide now, and the screen is ready for them."""
        return self.asking and not self.reel.current

    @property
    def asking(self) -> bool:
        """A player's decision stands, though the dice of a free order may still be rolling."""
        return self._awaiting and not (self.curtain or self.host.history.request or self._behind)

    @property
    def _behind(self) -> bool:
        """An order has been given or undone at another screen."""
        return self._last_shown is not self.game.entries[-1]

    @property
    def waiting_for(self) -> Side | None:
        """The player at another screen who must decide or answer, once all before that has been shown."""
        side = proposal.to if (proposal := self.proposal) else self.deciding
        if side is None or self.host.place(side) != "browser" or self.reel.current or self._behind:
            return None
        return side

    @property
    def can_peek(self) -> bool:
        return self.hidden is Hidden.FACE_DOWN and self._is_public and self.deciding is not None

    @property
    def can_ask_for_privacy(self) -> bool:
        """With open counters, a side sees its mines and its lists behind the curtain."""
        return self.hidden is Hidden.OPEN and self._is_public and self.deciding is not None

    @property
    def _is_public(self) -> bool:
        """Both players are at this screen, and it keeps their secrets from each other."""
        return self.shared and not (self.seated or self._open)

    @property
    def takes_turns(self) -> bool:
        """Two players take turns at this screen."""
        return self.shared and self.hidden is Hidden.BLIND

    @property
    def proposal(self) -> Proposal | None:
        """The take-back or the draw that play waits for, at whichever screen it is to be answered."""
        return proposal_in(self.game, self.host.history.request)

    def plays(self, side: Side) -> bool:
        return side in self._people

    @property
    def thinking(self) -> bool:
        return self.deciding in self.host.thinkers and not self.reel.current

    @property
    def finished(self) -> bool:
        """Nothing is left to decide or to show."""
        return self.game.outcome is not None and self._open and not (self.reel.current or self._behind)

    def _require_player(self, side: Side) -> None:
        if not self.plays(side):
            raise Refused("B2", f"The {side.label} is not played from this screen.")

    def require_decision(self, side: Side) -> None:
        """Raise ``Refused`` unless that side is played at this screen and must decide now."""
        self._require_player(side)
        if side is not self.deciding:
            raise Refused("B2", f"The {self.deciding.label} must decide now." if self.deciding else "The game is over.")

    def give(self, side: Side, order: AnyOrder) -> None:
        """Play a person's order. Raises ``Refused``."""
        self.require_decision(side)
        played = len(self.game.entries)
        secret = self.can_end_privacy and self._phase[1] is Phase.ARTILLERY and not isinstance(order, Pass)
        self.play_order(order)
        self.host.history.mark(Point(played, side, secret))

    def mark(self, side: Side) -> None:
        """Let Undo come back to this moment, since the side is about to have orders given for it."""
        self.host.history.mark(Point(len(self.game.entries), side))

    def resume(self) -> None:
        """Stop waiting for a person, since the autopilot has been given something to do."""
        self._awaiting = False

    def step(self) -> None:
        """Once the screen is still: play one order that needs nobody, or call for the next player."""
        if self._behind and not (self.curtain or self.reel.current):
            self._awaiting = False
            self._show(animated=not self._chronicles[self.audience].is_stale(self.game.entries))
        if self._awaiting or self.curtain or self.handing_over or self.reel.current or self.finished:
            return
        if proposal := self.proposal:
            if proposal.to in self.host.thinkers:
                self._settle(computer_agrees(proposal, self.game.view(proposal.to)))
        elif self.deciding is None:
            self._open, self.peeker = True, None
            self._show(animated=False)
        elif self.deciding in self.host.thinkers:
            if decision := self.host.thinkers[self.deciding].decision(self.game.view()):
                self.play_order(decision.order)
        elif self.deciding in self.host.in_browser:
            return
        elif self.peeker not in (None, self.deciding):
            self.peek(False)
        elif order := self.automatic_order():
            self.play_order(order)
        elif self._needs_curtain() and self.takes_turns and self.seated:
            self.handing_over = True
        elif self._needs_curtain():
            self.curtain, self.seated = self.deciding, None
        else:
            self._awaiting = True
            if self._looking is not self.deciding:
                self._looking = None
            if self.seated:
                self._seated_in[self.seated] = self._phase

    @property
    def private(self) -> bool:
        """One of two players has the screen, and the other must look away."""
        return self.shared and self.seated is not None and not self._open

    def hand_over(self, until: Stop | None = None) -> None:
        """The seated side gets up. With ``until`` it is passed for till then."""
        assert self.seated
        if until:
            self._send_away(self.seated, until)
        self.curtain, self.seated, self.handing_over = self.deciding, None, False

    def sit_out_phase(self, side: Side) -> None:
        self._send_away(side, next_phase(self.game.view()))

    def _send_away(self, side: Side, until: Stop) -> None:
        self.host.autopilots[side].away = Absence(until, shots_so_far(self.game))
        self.host.keep_plans()

    def ask_for_privacy(self) -> None:
        self.curtain, self.peeker = self.deciding, None

    @property
    def can_end_privacy(self) -> bool:
        return self.private and self.hidden is not Hidden.BLIND and self._phase[1] is not Phase.SETUP

    def end_privacy(self) -> None:
        self.seated = None
        self._show(animated=False)

    def lift_curtain(self) -> None:
        self.seated, self.curtain, self._looking = self.curtain, None, None
        if self.seated:
            self._seated_in[self.seated] = self._phase
            self.host.autopilots[self.seated].away = None
        self._show(animated=self.hidden is Hidden.BLIND)
        self.recapping = self.hidden is Hidden.BLIND

    @property
    def must_ask_who_looks(self) -> bool:
        """Whoever asks for a peek may not have noticed that the decision has passed."""
        return self.can_peek and self.awaiting and self._looking is not self.deciding

    def say_who_looks(self, side: Side) -> bool:
        """Returns whether that side may peek now."""
        self._looking = side
        return side is self.deciding

    def peek(self, looking: bool) -> None:
        peeker = self._looking if looking and self.can_peek and self.awaiting and not self.must_ask_who_looks else None
        if peeker is not self.peeker:
            self.peeker = peeker
            self._show(animated=False)

    def undo(self, side: Side) -> None:
        """Undo the side's last order, or ask the opponent for it. Raises ``Refused``.

        While both players watch one screen either may press the button, so the order is whichever came last.
        A secret call is not counted, since the steps back would tell whether there was one.
        """
        self._require_player(side)
        history = self.host.history
        point = history.latest(None if self.shared and not self.seated else side)
        if self.game.outcome or self.proposal:
            raise Refused("B2", "The game is over." if self.game.outcome else "An answer is awaited.")
        if point is None:
            raise Refused("B2", "There is nothing to undo.")
        if not history.needs_leave(point):
            self._go_back(point)
        elif self.is_battle:
            history.request, self._awaiting, self.handing_over = point, False, False
            self.peek(False)
        else:
            raise Refused("B4", "There is nothing to undo since the last attack or disclosure.")

    def answer(self, side: Side, agreed: bool) -> None:
        """Answer the proposal. The side that asked for a take-back may withdraw it. Raises ``Refused``."""
        self._require_player(side)
        proposal = self.proposal
        if proposal is None or (side is not proposal.to and (agreed or proposal.kind == "draw")):
            raise Refused("B2", f"Nothing has been asked of the {side.label}.")
        self._settle(agreed)
        if self.private and self.deciding:
            # The other player came to the screen to answer, and must look away again.
            self.curtain = self.seated

    def _settle(self, agreed: bool) -> None:
        request = self.host.history.request
        if request is None:
            self.play_order(Draw() if agreed else Pass())
        elif agreed:
            self._go_back(request)
        else:
            self.host.history.request = None

    def _go_back(self, point: Point) -> None:
        self.host.go_back(point)
        self._awaiting = self.handing_over = False
        for chronicle in self._chronicles.values():
            if chronicle.is_stale(self.game.entries):
                chronicle.read(self.game.entries[: point.entries])
        if self._private_business_done():
            self.seated = None
        self._show(animated=False)

    @property
    def _phase(self) -> tuple[int, Phase]:
        view = self.game.view()
        return view.turn, view.phase

    def play_order(self, order: AnyOrder) -> None:
        rolled = any(isinstance(event, Rolled) for event in self.host.play(order))
        self._awaiting, self._last_shown = self._awaiting and order.free, self.game.entries[-1]
        if self._private_business_done():
            # The secrets go before anything invites the other player to look.
            self.seated = None
            self._chronicles[self.audience].read(self.game.entries[:-1])
        if order.free and rolled:
            self.reel.extend(self._chronicles[self.audience].watch(self.game.entries))
        else:
            self._show(animated=not order.free)

    def _already_seen(self, audience: Audience) -> list[Entry]:
        """When a game is taken up again. In blind play a side is still owed what happened since its last order."""
        entries = self.game.entries
        if self.hidden is Hidden.BLIND and self.shared and not self._open:
            return entries[
                : max((count for count, entry in enumerate(entries, 1) if entry.side == audience.value), default=0)
            ]
        return entries if len(entries) > 1 else []

    def _show(self, animated: bool) -> None:
        chronicle, self.recapping = self._chronicles[self.audience], False
        self._last_shown = self.game.entries[-1]
        if animated:
            self.reel.start(list(chronicle.lines), chronicle.watch(self.game.entries))
        else:
            chronicle.read(self.game.entries)
            self.reel.start(chronicle.lines)

    def _needs_curtain(self) -> bool:
        secret = self.hidden is Hidden.BLIND or (self.hidden is not Hidden.NONE and self._phase[1] is Phase.SETUP)
        return secret and self.shared and self.deciding not in (None, self.seated)

    def _private_business_done(self) -> bool:
        if not (self.seated and self.can_end_privacy):
            return False
        return self.deciding is not self.seated or self._seated_in[self.seated] != self._phase

    @property
    def _is_face_up(self) -> bool:
        return self.is_battle and self.shared and self.hidden in (Hidden.NONE, Hidden.OPEN)

    @property
    def holder(self) -> Side | None:
        """The side that is holding its ground. Only one may, so that somebody is always asked."""
        return next((side for side in Side if self._is_face_up and self.host.autopilots[side].holding), None)

    def may_hold(self, side: Side) -> bool:
        return self._is_face_up and not self.holder and can_outwait(self.game, side)

    def stop_holding(self) -> None:
        for autopilot in self.host.autopilots.values():
            autopilot.holding = None
        self.host.keep_plans()

    def _holds(self, side: Side) -> bool:
        autopilot, view = self.host.autopilots[side], self.game.view()
        if not (autopilot.holding and self._is_face_up and view.question):
            return False
        if why := autopilot.holding.why_it_ends(self.game, side):
            autopilot.news = f"{why}, so the {side.label} is asked about moving again."
            self.stop_holding()
            return False
        return view.phase is Phase.MOVEMENT and (isinstance(view.question, MoveTurn) or view.question.routine)

    def automatic_order(self) -> AnyOrder | None:
        side = self.deciding
        assert side
        if order := self.host.autopilots[side].next_order(self.game.view()):
            return order
        if self._holds(side):
            return Pass()
        if self.takes_turns and (away := self.host.autopilots[side].away) and away.passes(self.game):
            return Pass()
        if self.takes_turns and side is not self.seated and Later().allowed(self.game.view()):
            return Later()
        if not self.preferences.auto_pass:
            return None
        # In blind play a side's own view may be used once it has had the screen in this phase: the other player then
        # cannot tell the pass from an order to skip the rest.
        own = self.hidden is Hidden.BLIND and (self.seated is side or self._seated_in.get(side) == self._phase)
        own |= not self.shared
        # A player at another screen can tell a pass that comes at once.
        own &= self.host.place(side.enemy) != "browser"
        if self.hidden is Hidden.BLIND and not own and self._phase[1] is not Phase.ARTILLERY:
            return None
        view = self.game.view(side if own else Audience.BOTH)
        waived = self.host.autopilots[side].waived
        return Pass() if has_nothing_to_do(view, bool(self.scenario.force(side).batteries), waived) else None
