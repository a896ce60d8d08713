"""Choosing the ruleset that a battle names."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.records import dropped_in_words
from firefight.client.editor.model.workbench import Workbench
from firefight.client.scenes.browse import Browse, by_line
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.files.errors import FileError
from firefight.files.folders import rulesets

if TYPE_CHECKING:
    from firefight.client.app import App


def choose_ruleset(app: App, bench: Workbench) -> None:
    now, use = bench.document.source.ruleset_path, partial(_use, app, bench)
    paths = dict.fromkeys(path.absolute() for path in (*rulesets(), now) if path)
    choices = [
        Command("None", partial(use, None), "n", chosen=now is None),
        *(Command(path.stem, partial(use, path), chosen=now is not None and path == now.absolute()) for path in paths),
        Command("Another file…", lambda: app.push(Browse(app, use, "Choose a ruleset")), "f"),
    ]
    text = (
        "The battle names its ruleset, and follows that file as it changes. Whatever you set in the battle itself wins."
    )
    app.push(Dialog(app, "Ruleset", text, choices))


def _use(app: App, bench: Workbench, path: Path | None) -> None:
    try:
        dropped = bench.document.use_ruleset(path)
    except (FileError, CannotEdit) as error:
        text = by_line(error) if isinstance(error, FileError) else str(error)
        app.push(Dialog(app, "The battle cannot use that ruleset", text))
        return
    app.home()
    bench.document_changed()
    if dropped:
        bench.notify(dropped_in_words(dropped), warning=True)
    else:
        bench.notify(f"The battle is played by {path.stem if path else 'the shipped rules'}.")
