"""Writing a file for the player under a name that is free, and saying where it went."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.ui.dialog import Dialog, waiting
from firefight.files.errors import FileError
from firefight.files.games import write_output

if TYPE_CHECKING:
    from firefight.client.app import App


def write_and_tell(app: App, folder: Path, stem: str, suffix: str, make: Callable[[], bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
        path = next(name for name in names if not name.exists())
        with waiting(app, f"Writing {path.name}…"):
            write_output(path, make())
    except (FileError, OSError) as error:
        app.push(Dialog(app, "It could not be written", str(error)))
    else:
        app.push(Dialog(app, "Written", str(path)))
