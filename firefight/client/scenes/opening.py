"""The ways into a game or a replay, from the menus or the command line."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from firefight.client.hosting import host_game
from firefight.client.play.by_hand import StagedScene
from firefight.client.play.scene import PlayScene
from firefight.client.replay.scene import open_replay
from firefight.client.scenes.result import ResultScene
from firefight.client.scenes.seating import SeatingBox, Seats, Way
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.words import Side
from firefight.files.errors import FileError
from firefight.files.folders import is_campaign
from firefight.files.games import Opened, fresh_seed, open_file
from firefight.files.outputs import Kind, kind_of
from firefight.files.pictures import collect
from firefight.files.saves import Save
from firefight.game.opening import with_options
from firefight.ladder.entering import enter
from firefight.rules.schema import DiceScript, Ruleset
from firefight.seat.host import Host
from firefight.seat.record import Record, new_save
from firefight.seat.staging import StagedTable
from firefight.seat.table import Table

if TYPE_CHECKING:
    from firefight.client.app import App

Begin = Callable[["App", Save], None]

PLAYERS = {Side.US: "Player 1", Side.USSR: "Player 2"}
BLIND_WATCH = 4
"""In blind play units start by firing unasked on this column, so that reaction fire needs no change of seat."""


def offer_battle(
    app: App,
    scenario: Scenario,
    players: dict[Side, str],
    written: Hidden,
    usual: Way = Way.ONE_SCREEN,
    muster: Callable[[Seats, Callable[[Scenario], None]], None] | None = None,
) -> None:
    """Ask how it will be played, and start it. ``written`` is its hiding before the player changed any option.

    ``muster`` comes between the two, and passes on the battle with the forces that the players have chosen.
    """
    hidden = scenario.options.hidden
    shared: Hidden | None = Hidden.OPEN if hidden is written else hidden
    # A decision under way may concern a dummy, which open counters would leave out.
    if hidden is Hidden.NONE or scenario.start.agenda:
        shared = None

    def seated(seats: Seats) -> None:
        if muster:
            muster(seats, partial(start, seats))
        else:
            start(seats, scenario)

    def start(seats: Seats, battle: Scenario) -> None:
        chosen = with_options(battle, structs.replace(battle.options, hidden=seats.hidden))
        start_battle(app, chosen, PLAYERS | seats.guests, seats.computers, _begin_for(seats), seats.members)

    app.push(SeatingBox(app, hidden, shared, seated, usual, _typed(players), scenario.options.staging))


def _offer_position(app: App, save: Save, players: dict[Side, str]) -> None:
    """A scenario whose orders have been played keeps the hiding that they were played under."""

    def start(seats: Seats) -> None:
        save.players, save.computers = _named(PLAYERS | seats.guests, seats.computers), seats.computers
        enter(save, seats.members)
        _begin_for(seats)(app, save)

    options = Record(save).scenario.options
    app.push(SeatingBox(app, options.hidden, None, start, Way.ONE_SCREEN, _typed(players), options.staging))


def _typed(players: dict[Side, str]) -> dict[Side, str]:
    return {side: name for side, name in players.items() if name != PLAYERS[side]}


def _begin_for(seats: Seats) -> Begin:
    return host_game if seats.way is Way.SCREEN_EACH else play


def start_battle(
    app: App,
    scenario: Scenario,
    players: dict[Side, str],
    computers: dict[Side, str],
    begin: Begin,
    members: Mapping[Side, str] | None = None,
) -> None:
    """``members`` are the players' entries on the roster, for the club ladder."""
    if scenario.options.hidden is Hidden.BLIND and scenario.options.watch is None:
        scenario = structs.replace(scenario, options=structs.replace(scenario.options, watch=BLIND_WATCH))
    save = new_save(scenario, _named(players, computers), computers)
    enter(save, members or {})
    begin(app, save)


def _named(players: dict[Side, str], computers: dict[Side, str]) -> dict[Side, str]:
    return players | {side: f"Computer, {level}" for side, level in computers.items()}


def play(app: App, save: Save, path: Path | None = None, from_menu: bool = True) -> None:
    """Leaving the game returns to the menu, or else to the present screen."""
    if from_menu:
        app.home()

    table = (StagedTable if Record(save).scenario.options.staging else Table)(Host(save, path), app.settings)
    if isinstance(table, StagedTable):
        app.push(StagedScene(app, table, partial(show_result, app, table)))
    else:
        scene = PlayScene(app, table, partial(show_result, app, table))
        scene.screens = lambda: host_game(app, save, table.host.path)
        app.push(scene)


def show_result(app: App, table: Table, begin: Begin = play) -> None:
    """``begin`` opens a rematch, which a campaign's battle does not have."""
    save = table.host.save
    if save.campaign:
        from firefight.client.campaign.scene import count_battle  # It starts its battles from here.

        onward = count_battle(app, save)
    else:
        onward = Command("Rematch, sides swapped", partial(_rematch, app, save, begin), "r", primary=True)
    app.push(ResultScene(app, table, onward, partial(_watch_again, app, table)))


def _rematch(app: App, save: Save, begin: Begin) -> None:
    scenario = structs.replace(Record(save).scenario, seed=fresh_seed(), dice=DiceScript())
    players, computers, members = (
        {side.enemy: name for side, name in by_side.items()}
        for by_side in (PLAYERS | save.players, save.computers, save.ladder.players if save.ladder else {})
    )
    start_battle(app, scenario, players, computers, begin, members)


def _watch_again(app: App, table: Table) -> None:
    path = table.host.path
    app.home()
    open_replay(app, table.host.save, path, partial(play, app))


def play_opened(app: App, opened: Opened, players: dict[Side, str] = PLAYERS) -> None:
    record = Record(opened.save)
    collect(record.scenario.map.picture, opened.path.parent)
    if opened.is_save or record.outcome:
        play(app, opened.save, opened.path if opened.is_save else None)
    elif record.orders:
        _offer_position(app, opened.save, players)
    else:
        offer_battle(app, record.scenario, players, record.scenario.options.hidden)
    _mention_faults(app, opened)


def replay_opened(app: App, opened: Opened) -> None:
    collect(Record(opened.save).scenario.map.picture, opened.path.parent)
    open_replay(app, opened.save, opened.path if opened.is_save else None, partial(play, app))
    _mention_faults(app, opened)


def _mention_faults(app: App, opened: Opened) -> None:
    if opened.save.warning:
        app.push(Dialog(app, "This save was cut short", opened.save.warning))
    if opened.refused:
        number, order, refusal = opened.refused
        text = f"Order {number} ({order}) is refused. {refusal}\n\nThe game stands as it was before that order."
        app.push(Dialog(app, "An order in the file is not legal", text))


def open_path(app: App, path: Path, then: Callable[[App, Opened], None], ruleset: Ruleset | None = None) -> None:
    """A scenario is played by ``ruleset``, and a save by the rules that it was begun with."""
    if is_campaign(path):
        from firefight.client.campaign.picker import open_file_of_campaign

        open_file_of_campaign(app, path, ruleset)
        return
    try:
        opened = open_file(path, ruleset=ruleset if ruleset and kind_of(path) is not Kind.SAVE else None)
    except FileError as error:
        app.push(Dialog(app, "That file cannot be opened", str(error)))
    else:
        then(app, opened)
