"""Two players at one screen: who may see what, when the curtain falls, and the orders that need nobody."""

from __future__ import annotations

from pathlib import Path

from firefight.ai import player
from firefight.client.overlay.reel import Reel
from firefight.client.play.autopilot import Autopilot
from firefight.client.play.idle import has_nothing_to_do
from firefight.client.play.thinker import Thinker
from firefight.client.settings import Settings
from firefight.engine.events import Rolled
from firefight.engine.orders import AnyOrder
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.view import View
from firefight.engine.words import Audience, Phase, Side
from firefight.files.autosave import Autosave
from firefight.files.games import fresh_seed
from firefight.files.saves import Save
from firefight.game.chronicle import Chronicle, Entry
from firefight.rules.base.turn import Pass
from firefight.rules.guest.defensive_fire import GoOnOverwatch


class Table:
    """Everything drawn during play comes from ``view`` and ``reel``, which belong to ``audience``."""

    kept = True
    """Whether the game is saved."""

    def __init__(self, save: Save, settings: Settings, path: Path | None = None, alone: Side | None = None) -> None:
        self.save, self.game, self._settings = save, save.game, settings
        self.hidden = self.game.scenario.options.hidden
        self.autopilots = {side: Autopilot() for side in Side}
        self.reel = Reel()
        # The computer's own whims must tell nothing of the dice, so they do not come from the game's seed.
        self._thinkers = {side: Thinker(player(level, fresh_seed())) for side, level in save.computers.items()}
        people = [alone] if alone else [side for side in Side if side not in save.computers]
        self._shared = len(people) == len(Side)
        self._open = self.hidden is Hidden.NONE or not people or self.game.outcome is not None
        self.curtain: Side | None = None
        """The side that must come to the screen before anything more is shown."""

        self.seated: Side | None = people[0] if len(people) == 1 else None
        """The side that has the screen to itself."""

        self.peeker: Side | None = None
        self._looking: Side | None = None
        """The side that has said that it is looking, since the screen last waited for the other."""

        self.recapping = False
        """The reel is showing what happened while the seated side was away."""

        self._autosave = Autosave(save, path) if self.kept else None
        self.warning = self._keep()
        self._chronicles = {audience: Chronicle(self.game.opening, audience) for audience in Audience}
        self._seated_in: dict[Side, tuple[int, Phase]] = {}
        self._last_manual: list[int] = []
        self._awaiting = False
        for audience, chronicle in self._chronicles.items():
            chronicle.read(self._already_seen(audience))
        if self._needs_curtain():
            self.curtain = self.game.deciding
        else:
            self._show(animated=True)

    @property
    def scenario(self) -> Scenario:
        return self.game.scenario

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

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
        return self._awaiting and not self.curtain

    @property
    def privy(self) -> bool:
        """The screen shows the deciding side's secrets."""
        return self.game.deciding is not None and self.audience.trusted_by(self.game.deciding)

    @property
    def can_peek(self) -> bool:
        return self.hidden is Hidden.FACE_DOWN and not (self.seated or self._open) and self.game.deciding is not None

    def title(self, side: Side) -> str:
        name = "computer" if side in self.save.computers else self.save.players.get(side)
        return f"{side.label} ({name})" if name else side.label

    @property
    def thinking(self) -> bool:
        return self.game.deciding in self._thinkers and not self.reel.current

    @property
    def finished(self) -> bool:
        """Nothing is left to decide or to show."""
        return self.game.outcome is not None and self._open and not self.reel.current

    def give(self, order: AnyOrder) -> None:
        """A player's order. Raises ``Refused``."""
        played = len(self.game.entries)
        self.play_order(order)
        self._last_manual.append(played)

    def resume(self) -> None:
        """After the autopilot has been given something to do."""
        self._awaiting = False

    def step(self) -> None:
        """Once the screen is still: play one order that needs nobody, or call for the next player."""
        if self._awaiting or self.curtain or self.reel.current or self.finished:
            return
        if self.game.deciding is None:
            self._open, self.peeker = True, None
            self._show(animated=False)
        elif self.game.deciding in self._thinkers:
            if decision := self._thinkers[self.game.deciding].decision(self.game.view()):
                self.play_order(decision.order)
        elif self.peeker not in (None, self.game.deciding):
            self.peek(False)
        elif order := self.automatic_order():
            self.play_order(order)
        elif self._needs_curtain():
            self.curtain, self.seated = self.game.deciding, None
        else:
            self._awaiting = True
            if self._looking is not self.game.deciding:
                self._looking = None
            if self.seated:
                self._seated_in[self.seated] = self._phase

    @property
    def private(self) -> bool:
        """One of two players has the screen, and the other must look away."""
        return self._shared and self.seated is not None and not self._open

    @property
    def handing_over(self) -> bool:
        """The seated player is about to lose the screen in blind play."""
        return not self._awaiting and self.hidden is Hidden.BLIND and self.seated is not None and self._needs_curtain()

    def ask_for_privacy(self) -> None:
        self.curtain, self.peeker = self.game.deciding, None

    def lift_curtain(self) -> None:
        self.seated, self.curtain, self._looking = self.curtain, None, None
        if self.seated:
            self._seated_in[self.seated] = self._phase
        self._show(animated=self.hidden is Hidden.BLIND)
        self.recapping = self.hidden is Hidden.BLIND

    @property
    def must_ask_who_looks(self) -> bool:
        """Whoever asks for a peek may not have noticed that the decision has passed."""
        return self.can_peek and self.awaiting and self._looking is not self.game.deciding

    def say_who_looks(self, side: Side) -> bool:
        """Returns whether that side may peek now."""
        self._looking = side
        return side is self.game.deciding

    def peek(self, looking: bool) -> None:
        peeker = self._looking if looking and self.can_peek and self.awaiting and not self.must_ask_who_looks else None
        if peeker is not self.peeker:
            self.peeker = peeker
            self._show(animated=False)

    @property
    def can_undo(self) -> bool:
        """Automatic orders are taken back with the player's own, or they would only be given again."""
        if not (self._last_manual and self.game.can_undo):
            return False
        secrets, since = self.game.has_secrets, self.game.entries[self._last_manual[-1] :]
        if secrets and any(entry.side is not self.game.deciding for entry in since):
            return False
        return not any(event.is_final(secrets) for entry in since for event in entry.events)

    def undo(self) -> None:
        played = self._last_manual.pop()
        while len(self.game.entries) > played:
            self.game.undo()
        if self.game.deciding:
            self.autopilots[self.game.deciding].stop()
        self.warning = self._keep()
        self._awaiting = False
        self._show(animated=False)

    def rescue(self) -> str:
        """Save now, and say where."""
        return self._keep() or (f"The game is saved in {self.path}." if self.path else "")

    def close(self) -> None:
        if self._autosave:
            self._autosave.write()
            self._autosave.close()

    def _keep(self) -> str | None:
        return self._autosave.write() if self._autosave else None

    @property
    def _phase(self) -> tuple[int, Phase]:
        view = self.game.view()
        return view.turn, view.phase

    def play_order(self, order: AnyOrder) -> None:
        rolled = any(isinstance(event, Rolled) for event in self.game.play(order))
        # On disk before it is shown, so that quitting cannot take back a roll.
        self.warning = self._keep()
        self._awaiting = self._awaiting and order.free
        if self._shared and self.seated and self.hidden is Hidden.FACE_DOWN and self._private_business_done():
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
        if self.hidden is Hidden.BLIND and self._shared and not self._open:
            return entries[
                : max((count for count, entry in enumerate(entries, 1) if entry.side == audience.value), default=0)
            ]
        return entries if len(entries) > 1 else []

    def _show(self, animated: bool) -> None:
        chronicle, self.recapping = self._chronicles[self.audience], False
        if animated:
            self.reel.start(list(chronicle.lines), chronicle.watch(self.game.entries))
        else:
            chronicle.read(self.game.entries)
            self.reel.start(chronicle.lines)

    def _needs_curtain(self) -> bool:
        secret = self.hidden is Hidden.BLIND or (self.hidden is Hidden.FACE_DOWN and self._phase[1] is Phase.SETUP)
        return secret and self._shared and self.game.deciding not in (None, self.seated)

    def _private_business_done(self) -> bool:
        assert self.seated
        if self._phase[1] is Phase.SETUP:
            return False
        return self.game.deciding is not self.seated or self._seated_in[self.seated] != self._phase

    def automatic_order(self) -> AnyOrder | None:
        side = self.game.deciding
        assert side
        if order := self.autopilots[side].next_order(self.game.view()):
            return order
        if not self._settings.auto_pass:
            return None
        # In blind play a side's own view may be used once it has had the screen in this phase: the other player then
        # cannot tell the pass from an order to skip the rest.
        own = self.hidden is Hidden.BLIND and (self.seated is side or self._seated_in.get(side) == self._phase)
        own |= not self._shared
        if self.hidden is Hidden.BLIND and not own and self._phase[1] is not Phase.ARTILLERY:
            return None
        view = self.game.view(side if own else Audience.BOTH)
        keeps_watch = GoOnOverwatch not in self.autopilots[side].waived
        return Pass() if has_nothing_to_do(view, bool(self.game.scenario.force(side).batteries), keeps_watch) else None
