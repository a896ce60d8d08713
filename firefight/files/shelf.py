"""Looking after the saves folder: a save's title, renaming it, and deleting it."""

import os
from contextlib import suppress
from pathlib import Path

from firefight.files.errors import FileError, file_error
from firefight.files.folders import examples
from firefight.files.games import open_file, write_save
from firefight.files.locks import InUse, Lock, is_in_use
from firefight.files.nodes import parse
from firefight.files.outputs import Kind, kind_of
from firefight.files.scenarios import child
from firefight.files.text import cause, is_write_protected

_HEAD_BYTES = 2000
_RUNNING = "this game is being played; close it first"


def title_of(path: Path) -> str:
    """The title from the top of the file, without loading the game. It is empty if none stands there."""
    with suppress(OSError, FileError):
        with path.open("rb") as file:
            head, found, _ = file.read(_HEAD_BYTES).partition(b"\nscenario:")
        if found and (title := child(parse(head.decode(errors="replace"), str(path), typed=False), "title")):
            return title.value if isinstance(title.value, str) else ""
    return ""


def is_example(path: Path) -> bool:
    return Path(os.path.realpath(path)) in examples()


def rename(path: Path, title: str) -> None:
    """Set the title inside a save. Raises ``FileError``."""
    _require_own_save(path)
    if is_in_use(path):
        raise file_error(path, 1, _RUNNING)
    save = open_file(path).save
    played = save.stamp
    save.title = title
    write_save(path, save)
    # Saves are listed, and continued, by when they were last played.
    if played:
        with suppress(OSError):
            os.utime(path, ns=(played.modified, played.modified))


def delete(path: Path) -> None:
    """Raises ``FileError``."""
    _require_own_save(path)
    try:
        lock = Lock(path)
        try:
            path.unlink(missing_ok=True)
        finally:
            lock.release()
    except InUse:
        raise file_error(path, 1, _RUNNING) from None
    except OSError as error:
        raise file_error(path, 1, f"it cannot be deleted ({cause(error)}); check the folder's permissions") from None


def _require_own_save(path: Path) -> None:
    if is_example(path):
        raise file_error(path, 1, "this example comes with Firefight, and is kept as it is")
    if is_write_protected(path):
        raise file_error(path, 1, "this file is write-protected; allow writing to it first")
    if (kind := kind_of(path)) not in (Kind.SAVE, None):
        raise file_error(path, 1, f"this is {kind.value}, not a saved game; use your file manager for it")
