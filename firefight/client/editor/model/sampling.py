"""The simulator, run beside the window."""

from __future__ import annotations

import threading
from contextlib import closing

from firefight.ai import DEFAULT_LEVEL
from firefight.engine.scenario import Scenario
from firefight.simulation.match import Match, Played
from firefight.simulation.runner import WorkerLost, cores, play_all

GAMES = 200


class Sampling:
    """The same games as ``firefight simulate`` plays. ``played`` grows as they end."""

    def __init__(self, scenario: Scenario, games: int = GAMES) -> None:
        self.games = games
        self.played: list[Played] = []
        self.failure = ""
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(scenario,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """Ask the games to stop, without waiting for their processes to end."""
        self._stopped.set()

    def _run(self, scenario: Scenario) -> None:
        matches = (Match(scenario, DEFAULT_LEVEL, DEFAULT_LEVEL, seed) for seed in range(1, self.games + 1))
        try:
            # One job would be played in this process, and slow the window.
            with closing(play_all(matches, max(2, cores() - 1), self._stopped.is_set)) as games:
                for game in games:
                    self.played.append(game)
        except WorkerLost:
            self.failure = "A worker process was ended, perhaps for want of memory."
        except Exception as error:
            self.failure = f"The simulator met an error of its own ({type(error).__name__}: {error})."
