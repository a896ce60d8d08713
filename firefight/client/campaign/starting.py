"""From a campaign's screen into its battle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firefight.campaign.keeping import CampaignFile, battle_marked
from firefight.campaign.state import Campaign, Seating
from firefight.client.hosting import host_game
from firefight.client.scenes.opening import PLAYERS, play, start_battle
from firefight.client.scenes.seating import SeatingBox, Seats, Way
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.scenario import Hidden
from firefight.engine.words import Side
from firefight.files.autosave import Autosave
from firefight.files.errors import FileError
from firefight.files.locks import is_in_use
from firefight.files.saves import Save
from firefight.seat.record import Record
from firefight.training.gradebook import Gradebook

if TYPE_CHECKING:
    from firefight.client.app import App


def names_of(seating: Seating) -> dict[Side, str]:
    """Of the sides that have one."""
    results = Gradebook().results
    names = {side: results.name_now(entry) for side, entry in seating.members.items()}
    return names | {side: f"computer, {level}" for side, level in seating.computers.items()}


def ask_for_seating(app: App, campaign: Campaign, then: Callable[[Campaign], object]) -> None:
    seating = campaign.progress.seating
    hiding = {scenario.options.hidden for scenario in campaign.plan.battles.values()}
    hidden = max(hiding, key=list(Hidden).index)

    def answer(seats: Seats) -> None:
        levels: dict[Side, Any] = seats.computers
        shared = seats.hidden if seats.way is Way.ONE_SCREEN and hidden is not Hidden.NONE else None
        then(campaign.seated(Seating(seats.members, levels, seats.way is Way.SCREEN_EACH, shared)))

    usual = Way.COMPUTER if seating.computers else Way.SCREEN_EACH if seating.hosted else Way.ONE_SCREEN
    shared = None if hidden is Hidden.NONE else seating.shared or Hidden.OPEN
    names = {side: name for side, name in names_of(seating).items() if side in seating.members}
    app.push(SeatingBox(app, hidden, shared, answer, usual, names, varies=len(hiding) > 1, computers=seating.computers))


def fight(app: App, file: CampaignFile) -> None:
    """Start the coming battle, or go on with it."""
    started = file.campaign.progress.started
    if started is None:
        _from_the_beginning(app, file)
        return
    try:
        opened = battle_marked(started.mark)
    except FileError as error:
        _offer_to_begin_again(app, file, f"Its save is damaged. Mend it to go on.\n\n{error}")
        return
    if opened is None:
        _offer_to_begin_again(app, file, "Its save is not in the saves folder. Put it back to go on.")
    elif not file.campaign.is_battle(Record(opened.save).scenario):
        _offer_to_begin_again(app, file, f"Its save, {opened.path.name}, has been changed into another battle.")
    elif is_in_use(opened.path):
        app.push(Dialog(app, "This battle is being played", "Go on with it in the other window, or close that first."))
    else:
        _play(app, file.campaign, opened.save, opened.path)
        if opened.save.warning:
            app.push(Dialog(app, "This save was cut short", opened.save.warning))


def _offer_to_begin_again(app: App, file: CampaignFile, why: str) -> None:
    text = f"{why}\n\nOr begin the battle again, with the same forces and dice."
    again = Command("Begin it again", partial(_from_the_beginning, app, file), "b")
    app.push(Dialog(app, "The battle under way cannot be opened", text, [again]))


def _from_the_beginning(app: App, file: CampaignFile) -> None:
    def begin(app: App, save: Save) -> None:
        file.adopt(save)
        # Saved now, since hosting may yet fail.
        autosave = Autosave(save)
        autosave.write()
        path = autosave.path
        autosave.close()
        _play(app, file.campaign, save, path)

    try:
        file.begin()
    except FileError as error:
        app.push(Dialog(app, "The battle has not begun", str(error)))
        return
    seating = file.campaign.progress.seating
    start_battle(app, file.campaign.scenario(), dict(PLAYERS), dict(seating.computers), begin, seating.members)


def _play(app: App, campaign: Campaign, save: Save, path: Path | None) -> None:
    (host_game if campaign.progress.seating.hosted else play)(app, save, path)
