"""The simulator, run beside the window."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import closing

from firefight.ai import DEFAULT_LEVEL
from firefight.engine.scenario import Scenario
from firefight.simulation.match import Match, Played
from firefight.simulation.memory import jobs_that_fit
from firefight.simulation.runner import WorkerLost, cores, play_all

GAMES = 200


def balance_games(scenario: Scenario, games: int = GAMES) -> list[Match]:
    """The same games as ``firefight simulate`` plays."""
    return [Match(scenario, DEFAULT_LEVEL, DEFAULT_LEVEL, seed) for seed in range(1, games + 1)]


class Sampling:
    """``played`` grows as the games end, in the order given."""

    def __init__(self, matches: Sequence[Match]) -> None:
        self.games = len(matches)
        self.played: list[Played] = []
        self.failure = ""
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(matches,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """Ask the games to stop, without waiting for their processes to end."""
        self._stopped.set()

    def _run(self, matches: Sequence[Match]) -> None:
        try:
            # One job would be played in this process, and slow the window.
            jobs = max(2, jobs_that_fit(matches[0].scenario, cores() - 1)) if matches else 1
            with closing(play_all(matches, jobs, self._stopped.is_set)) as games:
                for game in games:
                    self.played.append(game)
        except WorkerLost:
            self.failure = "A worker process was ended, perhaps for want of memory."
        except Exception as error:
            self.failure = f"The simulator met an error of its own ({type(error).__name__}: {error})."
