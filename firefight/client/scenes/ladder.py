"""The club ladder: its standings, and its games with their replays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from firefight.client.course.players import rename_prompt
from firefight.client.replay.scene import open_replay
from firefight.client.scenes.browse import Browse
from firefight.client.scenes.opening import play
from firefight.client.scenes.page import ListPage
from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import Command, Placed, button_width
from firefight.client.ui.dialog import Dialog, waiting
from firefight.client.ui.style import DIM, GOLD, INK, TEXT, WARNING, Colour
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import Side, count_of
from firefight.files.errors import FileError
from firefight.files.folders import saves_folder
from firefight.ladder.book import Ladder
from firefight.ladder.standings import Result, Season
from firefight.ladder.tables import games_csv, standings_csv
from firefight.training.gradebook import Gradebook

if TYPE_CHECKING:
    from firefight.client.app import App

_NO_GAMES = (
    "No game is on the ladder yet. Start a battle, and choose its two players at the foot of “How will you play?”. "
    "It is recorded here when it ends.\n\nMerge takes in the games of another computer."
)


class _Column(NamedTuple):
    heading: str
    share: int
    """Of the width."""


class TablePage(ListPage):
    """A row for each item, with a button at its end that opens it."""

    row_height = 34
    columns: Sequence[_Column] = ()
    link = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ladder = Ladder()
        self.season = Season([], [])
        self.problem = self.news = ""

    def read(self) -> None:
        try:
            self.season, self.problem = self.ladder.season(), ""
        except FileError as error:
            self.season, self.problem = Season([], []), str(error)

    def cells(self, number: int) -> Sequence[object]:
        raise NotImplementedError

    def open_row(self, number: int) -> None:
        raise NotImplementedError

    def footnote(self) -> str:
        raise NotImplementedError

    def is_faint(self, number: int) -> bool:
        return False

    def export(self, stem: str, make: Callable[[], bytes]) -> Command:
        write_it = partial(write_and_tell, self.app, saves_folder(), stem, ".csv", make)
        return Command("Export CSV", write_it, "c", enabled=bool(self.labels()))

    @property
    def list_area(self) -> pygame.Rect:
        return self.body.move_to(y=self.body.y + self.px(18), height=self.body.height - self.px(18 + 24))

    @property
    def _link_width(self) -> int:
        return button_width(self.px, Command(self.link, bool))

    def rows(self) -> list[Placed]:
        placed, width = [], self._link_width
        for number, (row, area) in zip(self.shown(), super().rows(), strict=True):
            link = Command(self.link, partial(self._follow_link, number))
            placed.append((row, area.move_to(width=area.width - width - self.px(4))))
            placed.append((link, area.move_to(x=area.right - width, width=width)))
        return placed

    def _follow_link(self, number: int) -> None:
        self.chosen = number
        self.open_row(number)

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.labels()):
            self.chosen, self.focus = number, None

    def press(self, key: str) -> None:
        if key in ("page up", "page down") and (count := len(self.labels())):
            step = len(self.shown()) if key == "page down" else -len(self.shown())
            self.choose(max(0, min(self.chosen + step, count - 1)))
        else:
            super().press(key)

    def _draw_cells(self, surface: pygame.Surface, cells: Sequence[object], y: int, size: int, ink: Colour) -> None:
        px, area = self.px, self.list_area
        x, unit = area.x + px(12), (area.width - self._link_width - px(16)) / sum(one.share for one in self.columns)
        for column, cell in zip(self.columns, cells, strict=True):
            width = round(unit * column.share)
            room = pygame.Rect(0, 0, width - px(8), px(self.row_height - 2)).move_to(midleft=(x, y))
            write_fitted(surface, px, str(cell), size, ink, room, middle=True)
            x += width

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body = self.px, self.body
        write(surface, self.news, px.font(15), GOLD, midright=(body.right, px(27)))
        if self.problem:
            write_fitted(surface, px, self.problem, 17, WARNING, body)
        elif not self.season.games:
            write_fitted(surface, px, _NO_GAMES, 17, TEXT, body)
        else:
            self._draw_cells(surface, [column.heading for column in self.columns], body.y + px(4), 13, DIM)
            note = body.move_to(y=body.bottom - px(26), height=px(38))
            write_fitted(surface, px, self.footnote(), 13, DIM, note, middle=True)

    def draw_over_widgets(self, surface: pygame.Surface) -> None:
        for number, (_, row) in zip(self.shown(), super().rows(), strict=True):
            ink = INK if number == self.chosen else DIM if self.is_faint(number) else TEXT
            self._draw_cells(surface, self.cells(number), row.centery, 14, ink)
        super().draw_over_widgets(surface)


class LadderPage(TablePage):
    title = "Club ladder"
    columns = (
        _Column("Place", 2),
        _Column("Player", 11),
        *(_Column(heading, 3) for heading in ("Rating", "Played", "Won", "Drawn", "Lost")),
    )
    link = "Games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.read()

    @property
    def _player(self) -> str | None:
        return self.season.standings[self.chosen].player if self.season.standings else None

    def _refresh(self, player: str | None = None) -> None:
        """The choice stays on its player, or goes to the one given."""
        player = player or self._player
        self.read()
        self.chosen = next((n for n, standing in enumerate(self.season.standings) if standing.player == player), 0)

    def labels(self) -> list[str]:
        return [""] * len(self.season.standings)

    def cells(self, number: int) -> Sequence[object]:
        return self.season.standings[number]

    def open_row(self, number: int) -> None:
        self.app.push(GamesPage(self.app, self._refresh, self.season.standings[number].player))

    def footnote(self) -> str:
        games = self.season.games
        rated = sum(not game.unrated for game in games)
        return f"{count_of(len(games), 'game')}, {rated} rated. Ratings start at 1000. Kept in {self.ladder.path}"

    def layout(self) -> list[Placed]:
        app, ranked = self.app, bool(self.season.standings)
        left = [
            Command("Merge", self._choose_file, "m"),
            self.export("ladder-standings", lambda: standings_csv(self.season)),
            Command("Rename", self._rename, "n", enabled=ranked),
        ]
        right = [
            Command("All games", lambda: app.push(GamesPage(app, self._refresh)), "a", enabled=bool(self.season.games)),
            Command("Games", lambda: self.open_row(self.chosen), "return", primary=True, enabled=ranked),
        ]
        return self.rows() + self.footer(left, right)

    def _rename(self) -> None:
        assert self._player
        self.app.push(rename_prompt(self.app, Gradebook(), self._player, self._refresh))

    def _choose_file(self) -> None:
        purpose = f"Merge another computer's {self.ladder.path.name}"
        self.app.push(Browse(self.app, self._merge, purpose, (".db", ".yaml", ".yml")))

    def _merge(self, path: Path) -> None:
        try:
            with waiting(self.app, "Merging…"):
                self.news = f"Merged: {count_of(self.ladder.merge(path), 'new game')}."
        except FileError as error:
            self.app.push(Dialog(self.app, "That file cannot be merged", str(error)))
            return
        while self.app.scene is not self:
            self.app.pop()
        self._refresh()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._merge(Path(event.file))
        super().handle(event)


class GamesPage(TablePage):
    columns = (
        _Column("Ended", 18),
        _Column("Battle", 18),
        *(_Column(side.label, 19) for side in Side),
        _Column("Result", 26),
    )
    link = "Replay"

    def __init__(self, app: App, changed: Callable[[], None], player: str | None = None) -> None:
        super().__init__(app)
        self._changed, self._player = changed, player
        self.title = f"Club ladder: the games of {player}" if player else "Club ladder: all games"
        self.games: list[Result] = []
        self.read()

    def read(self) -> None:
        chosen = self.games[self.chosen].record.id if self.games else None
        super().read()
        self.games = [game for game in self.season.games if not self._player or game.has(self._player)]
        self.chosen = next((number for number, game in enumerate(self.games) if game.record.id == chosen), 0)

    def labels(self) -> list[str]:
        return [""] * len(self.games)

    def cells(self, number: int) -> Sequence[object]:
        game = self.games[number]
        verdict = "Struck out" if game.is_struck else f"Not rated. {game.verdict}" if game.unrated else game.verdict
        players = (f"{game.changes[side]:+}  {name}" if game.changes else name for side, name in game.names.items())
        return game.when, game.record.battle, *players, verdict

    def is_faint(self, number: int) -> bool:
        return bool(self.games[number].unrated)

    def footnote(self) -> str:
        return self.games[self.chosen].summary if self.games else ""

    def open_row(self, number: int) -> None:
        try:
            save = self.ladder.replay(self.games[number])
        except FileError as error:
            self.app.push(Dialog(self.app, "That replay cannot be opened", str(error)))
        else:
            open_replay(self.app, save, None, partial(play, self.app))

    def layout(self) -> list[Placed]:
        if self.games and self.games[self.chosen].is_struck:
            strike = Command("Restore", partial(self._strike, False), "s")
        else:
            strike = Command("Strike out", self._ask_to_strike, "s", enabled=bool(self.games))
        replay = Command("Replay", lambda: self.open_row(self.chosen), "return", primary=True, enabled=bool(self.games))
        return self.rows() + self.footer([strike, self.export("ladder-games", lambda: games_csv(self.games))], [replay])

    def _ask_to_strike(self) -> None:
        text = f"{self.footnote()}\n\nIt will not count, here or after any merge. It stays listed, and can be restored."
        strike = Command("Strike it out", partial(self._strike, True), "y")
        self.app.push(Dialog(self.app, "Strike out this game?", text, [strike]))

    def _strike(self, struck: bool) -> None:
        try:
            self.ladder.strike(self.games[self.chosen], struck)
        except FileError as error:
            self.app.push(Dialog(self.app, "The ladder was not changed", str(error)))
        self.read()
        self._changed()
