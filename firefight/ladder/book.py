"""This computer's ladder, and the roster that it shares with the training results."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from firefight.engine.words import Side
from firefight.files import folders
from firefight.files.errors import FileError, file_error
from firefight.files.games import open_file
from firefight.files.outputs import Kind, kind_of
from firefight.files.saves import Save, read_save, save_bytes
from firefight.ladder.records import Played, Record, Strike, game_id, played
from firefight.ladder.standings import Result, Season, season_of
from firefight.ladder.store import Store
from firefight.training.gradebook import Gradebook
from firefight.training.tries import Player, Renaming


def ladder_path() -> Path:
    return folders.saves_folder() / "club-ladder.db"


class Ladder:
    """Every method reads the file afresh, since another copy may have added to it, and raises ``FileError``."""

    def __init__(self) -> None:
        self.path = ladder_path()
        self._store = Store(self.path)

    def season(self) -> Season:
        records, book = self._store.records(), Gradebook()
        book.take_roster(
            [record for record in records if isinstance(record, Player)],
            [record for record in records if isinstance(record, Renaming)],
        )
        # The file carries the roster to other computers. If it cannot be written now, it will be with the next game.
        if records and (news := _roster_news(book, records)):
            with suppress(FileError):
                self._store.add(news)
        return season_of(records, book.results)

    def record(self, save: Save) -> None:
        """A finished game that was entered for the ladder. One that is already here is not recorded again."""
        records = self._store.records()
        orders = {record.id: record.order for record in records if isinstance(record, Played)}
        if game_id(save) not in orders:
            game = played(save, max(orders.values(), default=0))
            self._store.add_game(game, save_bytes(save), _roster_news(Gradebook(), records))

    def merge(self, path: Path) -> int:
        """Take in another computer's ladder, or one finished save. Returns how many games were new."""
        before, kind = self._count(), kind_of(path)
        if kind is None:
            problem = "this file is empty" if os.path.isfile(path) else "there is no such file"  # noqa: PTH113
            raise file_error(path, 1, f"{problem}; give another computer's {self.path.name}")
        if kind is Kind.SAVE:
            self.record(_entered_and_finished(path))
        else:
            self._store.take_in(Store(path))
        return self._count() - before

    def strike(self, game: Result, struck: bool) -> None:
        """Strike a game out, or restore it."""
        if game.is_struck != struck:
            self._store.add([Strike(game.record.id, game.strikes + 1)])

    def replay(self, game: Result) -> Save:
        save = read_save(self._store.replay(game.record.id).decode(errors="replace"), self.path)
        save.players |= {side: game.names[side] for side in Side if side in game.record.members}
        # A note makes a copy among the saves, which a campaign must not take for its battle.
        save.campaign = ""
        return save

    def result_of(self, save: Save) -> Result | None:
        wanted = game_id(save)
        return next((game for game in self.season().games if game.record.id == wanted), None)

    def _count(self) -> int:
        return len({record.id for record in self._store.records() if isinstance(record, Played)})


def _roster_news(book: Gradebook, records: list[Record]) -> list[Record]:
    known = {record for record in records if isinstance(record, Player | Renaming)}
    roster: list[Record] = [*book.results.players, *book.results.renamings]
    return [record for record in roster if record not in known]


def _entered_and_finished(path: Path) -> Save:
    save = open_file(path).save
    if save.ladder is None:
        raise file_error(path, 1, "this game has no players from the roster; choose them when a game is started")
    if save.game.outcome is None:
        raise file_error(path, 1, "this game is not over; it goes on the ladder when it ends")
    return save
