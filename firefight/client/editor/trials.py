"""Trying the battle out: playing it, and having the computer play it many times."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.ai import DEFAULT_LEVEL
from firefight.client.editor.balance import BalanceBox
from firefight.client.play.by_hand import StagedScene
from firefight.client.play.scene import PlayScene
from firefight.client.scenes.opening import PLAYERS
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side, count_of
from firefight.seat.host import Host
from firefight.seat.record import new_save
from firefight.seat.staging import StagedTable
from firefight.seat.table import Table

if TYPE_CHECKING:
    from firefight.client.app import App


def test_play(app: App, scenario: Scenario) -> None:
    choices = [
        Command("Play both sides", partial(_play, app, scenario, []), "return", primary=True),
        Command("Play the US", partial(_play, app, scenario, [Side.USSR]), "u"),
        Command("Play the USSR", partial(_play, app, scenario, [Side.US]), "r"),
        Command("Watch the computer", partial(_play, app, scenario, list(Side)), "w"),
    ]
    app.push(Dialog(app, "Test play", "The game is not saved. Esc and then Leave comes back here.", choices))


def _play(app: App, scenario: Scenario, computers: list[Side]) -> None:
    save = new_save(scenario, PLAYERS, dict.fromkeys(computers, DEFAULT_LEVEL))

    def show_result() -> None:
        outcome = table.view.outcome
        assert outcome
        points = " to ".join(f"{side.label} {outcome.points[side]}" for side in Side)
        choices = [
            Command("Back to the editor", app.home, "return", primary=True),
            Command("Look at the map", lambda: None, "escape"),
        ]
        title = f"The {outcome.winner.label} wins" if outcome.winner else "A draw"
        app.push(Dialog(app, title, f"{points}, after {count_of(table.view.turn, 'turn')}.", choices))

    table = (StagedTable if scenario.options.staging else Table)(Host(save, saved=False), app.settings)
    app.push(
        StagedScene(app, table, show_result) if isinstance(table, StagedTable) else PlayScene(app, table, show_result)
    )


def check_balance(app: App, scenario: Scenario) -> None:
    app.push(BalanceBox(app, scenario))
