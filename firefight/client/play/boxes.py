"""The boxes that open over a game: its menu, the briefing, questions to the players, and the line for typed orders."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from firefight.client.app import App
from firefight.client.scenes.help import Help
from firefight.client.scenes.preferences import Preferences
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.engine.words import Side
from firefight.seat.cautions import Caution
from firefight.seat.proposals import Proposal
from firefight.seat.seat import Seat
from firefight.seat.summary import briefing_for
from firefight.seat.table import Table


def game_menu(app: App, table: Table, seat: Seat | None, rules: Command, screens: Callable[[], None] | None) -> Dialog:
    """``seat`` is the one that is being asked, if any."""
    choices = [
        Command("Resume", lambda: None, "escape", primary=True),
        Command("Briefing", lambda: app.push(briefing(app, table)), "b"),
        rules,
        Command("Keys and help", lambda: app.push(Help(app)), "f2"),
        Command(
            "Type an order", lambda: app.push(order_prompt(app, seat)) if seat else None, "/", enabled=seat is not None
        ),
        Command("Settings", lambda: app.push(Preferences(app)), "s"),
    ]
    if screens:
        choices.append(Command("A screen each", screens, "e"))
    if seat and table.is_battle:
        choices.append(Command("Offer a draw", seat.offer_draw, "d"))
        choices.append(Command("Concede", lambda: app.push(_concede_box(app, seat)), "c"))
    choices.append(Command("Leave", app.pop, "q"))
    saved = "The game is saved after every order. Continue, on the menu, takes it up again."
    kept = table.host.warning or (saved if table.host.path else "This game is not saved.")
    return Dialog(app, table.scenario.name, kept, choices)


def _concede_box(app: App, seat: Seat) -> Dialog:
    title, side = seat.table.host.title, seat.side
    text = f"The game ends at once, and the {title(side.enemy)} wins. This cannot be undone."
    choices = [
        Command(f"The {side.label} concedes", seat.concede, "y"),
        Command("Play on", lambda: None, "escape", primary=True),
    ]
    return Dialog(app, f"Concede for the {title(side)}?", text, choices)


def caution_box(app: App, caution: Caution, seat: Seat, proceed: Callable[[], object]) -> Dialog:
    """Space does nothing here, since one Space too many may be what opened it."""

    def proceed_always() -> None:
        seat.stop_cautions()
        proceed()

    choices = [Command(caution.proceed, proceed, "return"), Command("Go back", lambda: None, "escape")]
    if caution.routine:
        choices.insert(1, Command(f"{caution.proceed}, and stop asking", proceed_always, "z"))
    return Dialog(app, caution.title, caution.text, choices)


def proposal_box(app: App, table: Table, proposal: Proposal, answer: Callable[[bool], None]) -> Dialog:
    choices = [
        Command(proposal.yes, partial(answer, True), "y"),
        Command(proposal.no, partial(answer, False), "escape"),
    ]
    return Dialog(app, proposal.title, f"For the {table.host.title(proposal.to)} to answer. {proposal.text}", choices)


def who_looks_box(app: App, table: Table, answer: Callable[[Side], None]) -> Dialog:
    """Neither answer is the default, and each side's stays in its place, so that habit cannot give the wrong one."""
    keys = {Side.US: "u", Side.USSR: "r"}
    choices = [Command(table.host.title(side), partial(answer, side), keys[side]) for side in Side]
    return Dialog(app, "Who is looking?", "A peek shows your secrets, so the other player must look away.", choices)


def briefing(app: App, table: Table) -> Dialog:
    return Dialog(app, "Briefing", "\n\n".join(briefing_for(table.scenario, table.audience)))


def order_prompt(app: App, seat: Seat) -> Prompt:
    examples = "For example: fire A1 T1 with 105mm, or: move A1 0304 back 0305 face SE."
    return Prompt(app, "Type an order", examples, lambda text: seat.give(text) if text else None)
