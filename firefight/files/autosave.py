"""Keeps a game's file up to date after every order, at a cost that does not grow with the game."""

from __future__ import annotations

import os
from concurrent.futures import Executor
from contextlib import suppress
from datetime import datetime
from itertools import accumulate
from pathlib import Path

from firefight.files.folders import examples, saves_folder
from firefight.files.locks import InUse, Lock, stamp_of, sweep
from firefight.files.outputs import free_names, plain_stem
from firefight.files.saves import Save, end_bytes, entry_bytes, head_bytes
from firefight.files.text import cause, is_write_protected, write_whole
from firefight.game.chronicle import Entry


class Autosave:
    """Owns one file, and never writes over what another running copy has written.

    It carries on in ``path`` if that is free and still as ``save`` found it, and otherwise takes a new name in the
    saves folder. With a ``syncer`` an order is handed to the system at once, so a kill loses nothing, and that thread
    waits for the disk.
    """

    def __init__(self, save: Save, path: Path | None = None, syncer: Executor | None = None) -> None:
        self._syncer = syncer
        self.save = save
        self.path: Path | None = None
        self._wanted = None if path is None or Path(os.path.realpath(path)) in examples() else path
        self._stamp = save.stamp
        self._lock: Lock | None = None
        self._written: list[Entry] = []
        self._ends: list[int] = []
        self._ending: bytes | None = None
        """What follows the log in the file, or None if a write did not finish."""

        self._failed = False

    def write(self) -> str | None:
        """Bring the file up to date. If that fails, return a warning: the next call tries again."""
        try:
            if self.path and (stamp_of(self.path) != self._stamp or is_write_protected(self.path)):
                self._let_go()
            path = self.path or self._claim()
            try:
                if kept := self._entries_kept():
                    self._append(path, kept)
                else:
                    self._rewrite(path)
            finally:
                self._stamp = self.save.stamp = stamp_of(path)
        except (OSError, UnicodeError) as error:
            self._failed = True
            where = self.path or saves_folder()
            return f"The game is not being saved: {where} cannot be written ({cause(error)}). Play can go on."
        self._failed = False
        return None

    def write_afresh(self) -> str | None:
        """After a change to the title, notes or players, which stand above the log."""
        self._written = []
        return self.write()

    def close(self) -> None:
        """Free the file for other copies, after a last try if it does not hold this game."""
        if self._failed or (self.path and stamp_of(self.path) not in (self._stamp, None)):
            self.write()
        self._let_go()

    def _let_go(self) -> None:
        if self._lock:
            self._lock.release()
        self._wanted, self.path, self._lock, self._written = self.path or self._wanted, None, None, []

    def _claim(self) -> Path:
        folder = saves_folder()
        with suppress(OSError):
            sweep(folder)
            wanted = self._wanted
            if wanted and not is_write_protected(wanted) and self._take(wanted):
                return wanted
        folder.mkdir(parents=True, exist_ok=True)
        self._stamp = None
        stem = f"{datetime.now():%Y-%m-%d-%H%M}-{plain_stem(self.save.game.scenario.name, 'game')}"
        return next(path for path in free_names(folder, stem, ".yaml") if self._take(path))

    def _take(self, path: Path) -> bool:
        try:
            lock = Lock(path)
        except InUse:
            return False
        if stamp_of(path) not in (self._stamp, None):
            lock.release()
            return False
        self._lock, self.path = lock, path
        return True

    def _entries_kept(self) -> int:
        """How many of those in the file have not been undone."""
        entries = self.save.game.entries
        kept = min(len(entries), len(self._written))
        while kept and self._written[kept - 1] is not entries[kept - 1]:
            kept -= 1
        return kept

    def _rewrite(self, path: Path) -> None:
        game, ending, self._ending = self.save.game, end_bytes(self.save), None
        parts = [head_bytes(self.save), *map(entry_bytes, game.entries)]
        write_whole(path, b"".join([*parts, ending]))
        self._written, self._ends = list(game.entries), list(accumulate(map(len, parts)))[1:]
        self._ending = ending

    def _append(self, path: Path, kept: int) -> None:
        entries, ending = self.save.game.entries, end_bytes(self.save)
        if self._ending == ending and kept == len(entries) == len(self._written):
            return
        del self._written[kept:], self._ends[kept:]
        added, self._ending = [entry_bytes(entry) for entry in entries[kept:]], None
        # The old end goes first, so that at every instant the file is either whole or plainly cut short.
        with path.open("r+b") as file:
            file.truncate(self._ends[-1])
            file.seek(self._ends[-1])
            file.write(b"".join([*added, ending]))
            file.flush()
            if self._syncer:
                self._syncer.submit(_sync, path)
            else:
                os.fsync(file.fileno())
        self._written += entries[kept:]
        self._ends += list(accumulate(map(len, added), initial=self._ends[-1]))[1:]
        self._ending = ending


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
