"""The boxes that open over a game: its menu, the briefing, and the line for typed orders."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from firefight.client.play.table import Table
from firefight.client.scenes.help import Help
from firefight.client.scenes.preferences import Preferences
from firefight.client.scenes.summary import options_in_words, victory_in_words
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.engine.orders import BadOrder
from firefight.engine.words import Refused, Side
from firefight.game.game import read_order
from firefight.rules.base.turn import Until

if TYPE_CHECKING:
    from firefight.client.app import App
    from firefight.client.play.scene import PlayScene


def game_menu(scene: PlayScene) -> Dialog:
    app, table = scene.app, scene.table
    choices = [
        Command("Resume", lambda: None, "escape", primary=True),
        Command("Briefing", lambda: app.push(briefing(scene)), "b"),
        scene.rules_command(),
        Command("Keys and help", lambda: app.push(Help(app)), "f2"),
        Command("Type an order", lambda: app.push(order_prompt(scene)), "/", enabled=table.awaiting),
        Command("Settings", lambda: app.push(Preferences(app)), "s"),
        Command("Leave", app.pop, "q"),
    ]
    saved = "The game is saved after every order. Continue, on the menu, takes it up again."
    kept = table.warning or (saved if table.path else "This game is not saved.")
    return Dialog(app, table.game.scenario.name, kept, choices)


def who_looks_box(app: App, table: Table, answer: Callable[[Side], None]) -> Dialog:
    """Neither answer is the default, and each side's stays in its place, so that habit cannot give the wrong one."""
    keys = {Side.US: "u", Side.USSR: "r"}
    choices = [Command(table.title(side), partial(answer, side), keys[side]) for side in Side]
    return Dialog(app, "Who is looking?", "A peek shows your secrets, so the other player must look away.", choices)


def briefing(scene: PlayScene) -> Dialog:
    """A side's own briefing is shown only when its secrets are."""
    scenario = scene.table.game.scenario
    own = [
        f"{scenario.force(side).name or side.label}: {scenario.force(side).briefing}"
        for side in Side
        if scenario.force(side).briefing and scene.table.audience.trusted_by(side)
    ]
    parts = [scenario.briefing, *own, victory_in_words(scenario), options_in_words(scenario.options)]
    return Dialog(scene.app, "Briefing", "\n\n".join(" ".join(part.split()) for part in parts if part))


def order_prompt(scene: PlayScene) -> Prompt:
    def give(text: str) -> str | None:
        tool = scene.active_tool
        if not (text and tool):
            return None
        try:
            order = read_order(text, tool.own_view)
        except BadOrder as error:
            return f"{str(error)[0].upper()}{str(error)[1:]}"
        if isinstance(order, Until):
            return "'until' passes for both sides, so it is for scripts. Use Skip rest of phase."
        try:
            scene.table.give(order)
        except Refused as refusal:
            return tool.public_reason(order, refusal)
        return None

    examples = "For example: fire A1 T1 with 105mm, or: move A1 0304 back 0305 face SE."
    return Prompt(scene.app, "Type an order", examples, give)
