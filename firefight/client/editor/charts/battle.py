"""The editor's pages for a battle's own rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import structs

from firefight.client.editor.charts.page import SECTIONS, ChartsPage
from firefight.client.editor.model.workbench import Workbench
from firefight.client.ui.commands import Placed
from firefight.files.scenarios import shipped_ruleset

if TYPE_CHECKING:
    from firefight.client.app import App


class BattleCharts(ChartsPage):
    """Changes are counted from the ruleset that the battle names."""

    def __init__(self, app: App, bench: Workbench) -> None:
        ruleset = bench.document.source.ruleset or shipped_ruleset()
        super().__init__(app, bench, SECTIONS, structs.replace(bench.scenario, **ruleset.scenario_fields()))
        bench.notify("Changes here are this battle's alone. For every battle, make a ruleset in the Rules workshop.")

    @property
    def heading(self) -> str:
        return f"Charts: {self.bench.scenario.name}"

    def footer_buttons(self) -> list[Placed]:
        return self.footer(self.history_commands(), [])
