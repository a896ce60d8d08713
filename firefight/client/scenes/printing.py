"""Printing a battle as a table-top set, from the editor or the battle picker."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.scenario import Scenario
from firefight.files.folders import saves_folder
from firefight.files.outputs import plain_stem

if TYPE_CHECKING:
    from firefight.client.app import App


def offer_print(app: App, scenario: Scenario) -> None:
    """Ask for the size of the paper, and write the PDF. The scenario must have no errors."""
    text = (
        "This makes a PDF of the map, the counters, a player's aid and each side's secret orders. "
        "Print it at full size, so that the counters fit the hexes."
    )
    choices = [
        Command("A4 paper", partial(_write, app, scenario, "a4"), "return", primary=True),
        Command("Letter paper", partial(_write, app, scenario, "letter"), "l"),
    ]
    app.push(Dialog(app, f"Print {scenario.name}", text, choices))


def _write(app: App, scenario: Scenario, paper: str) -> None:
    def pdf() -> bytes:
        from firefight.reports.tabletop import tabletop_pdf  # Slow to import, and seldom wanted.

        return tabletop_pdf(scenario, paper)

    write_and_tell(app, saves_folder(), f"{plain_stem(scenario.name, 'battle')}-{paper}", ".pdf", pdf)
