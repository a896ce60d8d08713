"""Keeps a game's file up to date after every order, at a cost that does not grow with the game."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from datetime import datetime
from itertools import accumulate, count
from pathlib import Path

from filelock import FileLock, Timeout

from firefight.files.folders import examples, saves_folder
from firefight.files.saves import Save, end_bytes, entry_bytes, head_bytes
from firefight.files.text import cause, write_whole
from firefight.game.chronicle import Entry


class Autosave:
    """Owns one file, which a lock keeps from any other running copy.

    It carries on in ``path`` if that is free, and otherwise takes a new name in the saves folder.
    """

    def __init__(self, save: Save, path: Path | None = None) -> None:
        self.save = save
        self.path: Path | None = None
        self._wanted = None if path is None or path.resolve() in examples() else path
        self._lock: FileLock | None = None
        self._written: list[Entry] = []
        self._ends: list[int] = []

    def write(self) -> str | None:
        """Bring the file up to date. If that fails, return a warning: the next call tries again."""
        try:
            if self.path is None:
                self._claim()
            if self._written and self.path and self.path.exists():
                self._append(self.path)
            else:
                self._rewrite()
        except OSError as error:
            where = self.path or saves_folder()
            return f"The game is not being saved: {where} cannot be written ({cause(error)}). Play can go on."
        return None

    def write_afresh(self) -> str | None:
        """After a change to the notes or players, which stand above the log."""
        self._written = []
        return self.write()

    def close(self) -> None:
        if self._lock:
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()
            self._lock = None
        self._wanted, self.path, self._written = self.path, None, []

    def _claim(self) -> None:
        with suppress(OSError):
            if self._wanted and os.access(self._wanted, os.W_OK) and self._take(self._wanted):
                return
        saves_folder().mkdir(parents=True, exist_ok=True)
        title = re.sub(r"\W+", "-", self.save.game.scenario.name.lower()).strip("-")[:40]
        stem = f"{datetime.now():%Y-%m-%d-%H%M}-{title or 'game'}"
        for number in count(1):
            path = saves_folder() / f"{stem}{f'-{number}' * (number > 1)}.yaml"
            if not path.exists() and self._take(path):
                if not path.exists():
                    return
                self.close()

    def _take(self, path: Path) -> bool:
        lock = FileLock(path.resolve().with_name(f".{path.resolve().name}.lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            return False
        self._lock, self.path = lock, path
        return True

    def _rewrite(self) -> None:
        assert self.path
        game = self.save.game
        parts = [head_bytes(self.save), *map(entry_bytes, game.entries)]
        write_whole(self.path, b"".join([*parts, end_bytes(game)]))
        self._written, self._ends = list(game.entries), list(accumulate(map(len, parts)))[1:]

    def _append(self, path: Path) -> None:
        entries = self.save.game.entries
        kept = min(len(entries), len(self._written))
        while self._written[kept - 1] is not entries[kept - 1]:
            kept -= 1
        del self._written[kept:], self._ends[kept:]
        added = [entry_bytes(entry) for entry in entries[kept:]]
        # The old end goes first, so that at every instant the file is either whole or plainly cut short.
        with path.open("r+b") as file:
            file.truncate(self._ends[-1])
            file.seek(self._ends[-1])
            file.write(b"".join([*added, end_bytes(self.save.game)]))
            file.flush()
            os.fsync(file.fileno())
        self._written += entries[kept:]
        self._ends += list(accumulate(map(len, added), initial=self._ends[-1]))[1:]
