"""Keeping running copies out of each other's files.

A lock says that a file is in use now. A stamp says whether anyone has changed it since it was last seen, which also
covers a copy that has come and gone, and a lock that was deleted.
"""

from __future__ import annotations

import os
import weakref
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firefight.files.text import draft_prefix

_SUFFIX = ".firefight-lock"


class Stamp(NamedTuple):
    inode: int
    size: int
    modified: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns)


class InUse(Exception):
    """Another running game holds the file."""


class Lock:
    """Held until ``release`` or the end of the process. Raises ``InUse`` or ``OSError``."""

    def __init__(self, path: Path) -> None:
        # It brings in asyncio, which commands that only read need not wait for.
        from filelock import FileLock, Timeout

        file = _lock_file(path)
        lock = FileLock(file, thread_local=False)
        try:
            # Where the file system has no locks, stamps are left to do the work alone.
            with suppress(NotImplementedError):
                lock.acquire(timeout=0)
        except Timeout:
            raise InUse from None
        held = stamp_of(file)

        def release() -> None:
            with suppress(OSError):
                # If it was deleted and made again, it is someone else's.
                if held and file.stat().st_ino == held.inode:
                    file.unlink()
            with suppress(OSError):
                lock.release()

        self.release = weakref.finalize(self, release)


def _lock_file(path: Path) -> Path:
    real = Path(os.path.realpath(path))
    return real.with_name(f".{real.name}{_SUFFIX}")


def is_in_use(path: Path) -> bool:
    try:
        if _lock_file(path).exists():
            Lock(path).release()
    except InUse:
        return True
    except (OSError, ValueError):
        pass
    return False


def sweep(folder: Path) -> None:
    """Remove the locks and half-written drafts that killed copies have left."""
    for file in list(folder.glob(f".?*{_SUFFIX}")):
        path = folder / file.name[1:].removesuffix(_SUFFIX)
        with suppress(InUse, OSError):
            lock = Lock(path)
            for draft in folder.glob(f"{draft_prefix(path)}*.tmp"):
                draft.unlink()
            lock.release()
