"""Asking before a battle under way is restarted at turn 1."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.client.editor.model.restart import restart_in_words, restarted
from firefight.client.editor.model.workbench import Workbench
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.keys import for_this_system
from firefight.engine.words import count_of

if TYPE_CHECKING:
    from firefight.client.app import App


def offer_restart(app: App, bench: Workbench) -> None:
    refit = "Refitted units have their damage repaired, and the usual ammunition and fire missions."
    choices = [
        Command("Restart as they are", partial(_restart, bench, refitted=False), "return", primary=True),
        Command("Restart refitted", partial(_restart, bench, refitted=True), "f"),
    ]
    app.push(Dialog(app, "Restart at turn 1?", "\n\n".join([*restart_in_words(bench.scenario), refit]), choices))


def _restart(bench: Workbench, refitted: bool) -> None:
    bench.change("Restart at turn 1", restarted(bench.scenario, refitted))
    if (errors := bench.document.errors) and not bench.notice:
        text = f"The rules for setting up apply again, and find {count_of(len(errors), 'error')}. F4 goes to each."
        bench.notify(for_this_system(text), warning=True)
