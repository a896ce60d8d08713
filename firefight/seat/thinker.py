"""A computer player that thinks beside the window, so that the window never freezes."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread

from firefight.ai import Decision, Player
from firefight.engine.view import View

_SHARE_OF_A_FRAME = 0.012


class Thinker:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._view: View | None = None
        self._thought: Future[Decision] | None = None

    def decision(self, view: View, patience: float = _SHARE_OF_A_FRAME) -> Decision | None:
        """Ask on each frame until it answers."""
        if self._thought and not wait([self._thought], patience).done:
            return None
        if self._thought and self._view is view:
            return self._thought.result()
        self._view, self._thought = view, Future()
        # A daemon, so that Quit does not wait for it.
        Thread(target=self._think, args=(view, self._thought), daemon=True).start()
        return None

    def when_done(self, call: Callable[[], object]) -> None:
        """For a caller with no frames: ``call`` is made, on any thread, once it is worth asking again."""
        assert self._thought
        self._thought.add_done_callback(lambda _: call())

    def _think(self, view: View, thought: Future[Decision]) -> None:
        try:
            thought.set_result(self._player.decide(view))
        except Exception as error:
            thought.set_exception(error)
