"""Writing a file for the player under a name that is free, and saying where it went."""

from __future__ import annotations

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, waiting
from firefight.engine.words import Audience
from firefight.files.errors import FileError
from firefight.files.folders import saves_folder
from firefight.files.outputs import free_names, plain_stem, write_output
from firefight.files.saves import Save
from firefight.seat.record import Record

if TYPE_CHECKING:
    from firefight.client.app import App


def write_and_tell(app: App, folder: Path, stem: str, suffix: str, make: Callable[[], bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(free_names(folder, stem, suffix))
        with waiting(app, f"Writing {path.name}…"):
            write_output(path, make())
    except (FileError, OSError) as error:
        app.push(Dialog(app, "It could not be written", str(error)))
    else:
        browse = [Command("Open it", partial(_browse, app, path), "o"), Command("Close", lambda: None, "escape")]
        app.push(Dialog(app, "Written", str(path), browse if suffix in (".html", ".pdf") else ()))


def write_report(app: App, save: Save, audience: Audience | None = None) -> None:
    def report() -> bytes:
        from firefight.reports.page import report_html  # Slow to import, and seldom wanted.

        return report_html(save, audience).encode()

    write_and_tell(app, saves_folder(), f"{stem_of(save)}-report", ".html", report)


def stem_of(save: Save) -> str:
    return plain_stem(Record(save).scenario.name, "game")


def _browse(app: App, path: Path) -> None:
    if not webbrowser.open(path.resolve().as_uri()):
        app.push(Dialog(app, "No browser was found", f"Open this file in one yourself: {path}"))
