"""Plays matches on several cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from firefight.simulation.match import Match, Played, play

POLL_SECONDS = 0.5

Task = TypeVar("Task")
Done = TypeVar("Done")


class WorkerLost(Exception):
    """A process was ended from outside, and its game with it."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(matches: Iterable[Match], jobs: int, stopped: Callable[[], bool] = bool) -> Generator[Played, None, None]:
    """The games in the order given, so that a run which is cut short does not favour short games.

    With several jobs, ``stopped`` can end the run in the middle of a game.
    """
    return run_all(play, matches, jobs, stopped)


def run_all(
    work: Callable[[Task], Done], tasks: Iterable[Task], jobs: int, stopped: Callable[[], bool] = bool
) -> Generator[Done, None, None]:
    if jobs == 1:
        yield from map(work, tasks)
        return
    others = set(multiprocessing.active_children())
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    with _deaf_to_interrupts():
        pool = multiprocessing.get_context("spawn").Pool(jobs, _ignore_interrupts)
    with pool:
        workers = set(multiprocessing.active_children()) - others
        results = pool.imap(work, tasks)
        while not stopped():
            try:
                yield results.next(POLL_SECONDS)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool replaces a dead worker, and then waits for its game for ever.
                if not all(worker.is_alive() for worker in workers):
                    raise WorkerLost from None


def _ignore_interrupts() -> None:
    """Ctrl-C reaches every process, and only the first should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker inherits this, which covers the time that it spends importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
