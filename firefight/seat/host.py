"""The one copy of a game under way, with its file, its computer players and each side's queue."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import structs

from firefight.ai import player
from firefight.engine.events import Event
from firefight.engine.orders import AnyOrder
from firefight.engine.words import Side
from firefight.files.autosave import Autosave
from firefight.files.errors import FileError
from firefight.files.games import fresh_seed
from firefight.files.saves import Save
from firefight.rules.base.calls import Cancel
from firefight.seat.autopilot import Autopilot
from firefight.seat.history import History, Point
from firefight.seat.thinker import Thinker

Place = Literal["laptop", "browser", "computer"]


def _opponent(level: str) -> Thinker:
    # The computer's own random choices must tell nothing of the dice, so they do not come from the game's seed.
    return Thinker(player(level, fresh_seed(), concedes=True))


class Host:
    """It knows nothing of screens. Unless ``saved`` is false, the game is on disk after every order."""

    def __init__(
        self, save: Save, path: Path | None = None, saved: bool = True, syncer: Executor | None = None
    ) -> None:
        self.save, self.game = save, save.game
        self.autopilots = {side: self._restored(side) for side in Side}
        self.thinkers = {side: _opponent(level) for side, level in save.computers.items()}
        self.history = History(self.game)
        self.in_browser: set[Side] = set()
        """The sides that are played on screens of their own."""

        self.watchers: list[Callable[[], None]] = []
        """Each is called after any change to the game."""

        self._autosave = Autosave(save, path, syncer) if saved else None
        self._on_ladder, self._ladder_effect = False, ""
        self.warning = self._keep()

    def _restored(self, side: Side) -> Autopilot:
        try:
            return Autopilot.restored(self.save.plans.get(side, {}), self.game.view(side))
        except ValueError:
            return Autopilot(news="The saved plans are damaged, so they are dropped. No order is lost.")

    def keep_plans(self) -> None:
        """After a change to an autopilot that came with no order."""
        self.warning = self._keep()

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    def title(self, side: Side) -> str:
        name = "computer" if side in self.save.computers else self.save.players.get(side)
        return f"{side.label} ({name})" if name else side.label

    def ladder_effect(self) -> str:
        """What the game did to its players' ratings. Empty unless it is on the club ladder."""
        if self._on_ladder and not self._ladder_effect:
            from firefight.ladder.book import Ladder

            with suppress(FileError):
                if result := Ladder().result_of(self.save):
                    self._ladder_effect = f"{result.effect}."
        return self._ladder_effect

    def place(self, side: Side) -> Place:
        if side in self.thinkers:
            return "computer"
        return "browser" if side in self.in_browser else "laptop"

    def move(self, side: Side, place: Place, level: str) -> None:
        """Change where a side is played. ``level`` is the computer's."""
        if self.thinkers.pop(side, None):
            del self.save.computers[side]
            if not (self.save.ladder and side in self.save.ladder.players):
                self.save.players.pop(side, None)
        self.in_browser.discard(side)
        if place == "browser":
            self.in_browser.add(side)
        elif place == "computer":
            self.save.computers[side], self.thinkers[side] = level, _opponent(level)
        if self._autosave:
            self.warning = self._autosave.write_afresh()

    def play(self, order: AnyOrder) -> list[Event]:
        by_computer, events = self.game.deciding in self.thinkers, self.game.play(order)
        if by_computer and self.save.ladder and not self.save.ladder.computer:
            self.save.ladder = structs.replace(self.save.ladder, computer=True)
            if self._autosave:
                self._autosave.write_afresh()
        self.history.request = None
        if isinstance(order, Cancel):
            # Otherwise a planned call would be made again at once.
            for autopilot in self.autopilots.values():
                autopilot.missions = [planned for planned in autopilot.missions if planned.battery != order.battery]
        # On disk before it is shown, so that quitting cannot take back a roll.
        self.warning = self._keep()
        return events

    def go_back(self, point: Point) -> None:
        self.history.go_back(point)
        self.autopilots[point.side].stop()
        for autopilot in self.autopilots.values():
            autopilot.away = autopilot.holding = None
            autopilot.missions = [planned for planned in autopilot.missions if planned.entries <= point.entries]
        self.warning = self._keep()

    def rescue(self) -> str:
        """Save now, and say where."""
        return self._keep() or (f"The game is saved in {self.path}." if self.path else "")

    def close(self) -> None:
        if self._autosave:
            self._keep()
            self._autosave.close()

    def _keep(self) -> str | None:
        self.save.plans = {side: plans for side in Side if (plans := self.autopilots[side].saved())}
        for watcher in self.watchers:
            watcher()
        if not self._autosave:
            return None
        unsaved, unrecorded = self._autosave.write(), self._record_result()
        return unsaved or unrecorded

    def _record_result(self) -> str | None:
        """Put a finished game on the club ladder. If that fails, return a warning: the next call tries again."""
        if self.save.ladder and self.game.outcome and not self._on_ladder:
            from firefight.ladder.book import Ladder  # A casual game need not wait for it.

            try:
                Ladder().record(self.save)
            except FileError as error:
                return f"This game is not on the club ladder: merge its save there later. {error}"
            self._on_ladder = True
        return None
