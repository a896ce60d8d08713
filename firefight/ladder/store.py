"""A ladder's file: an SQLite database of records and replays, to which rows are only ever added.

Each change is one transaction, so two running copies lose nothing, and a merge is taken whole or not at all.
"""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from firefight.files.errors import FileError, file_error
from firefight.files.outputs import Kind, kind_of
from firefight.files.text import MOST_BYTES, cause, is_write_protected
from firefight.ladder.records import KINDS, Played, Record

FORMAT = 1
_APPLICATION = int.from_bytes(b"FFLD")
_SECONDS_TO_WAIT = 5
_NAMES = {kind: name for name, kind in KINDS.items()}
_NEW = (
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE records (kind TEXT, body TEXT, crc INTEGER, PRIMARY KEY (kind, body)) WITHOUT ROWID",
    "CREATE TABLE replays (game TEXT PRIMARY KEY, save BLOB)",
    # So that the file begins like a ladder even if its first long merge is cut short.
    "COMMIT",
    "BEGIN IMMEDIATE",
)


class Store:
    """Every method raises ``FileError``, naming the file that is at fault."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def records(self) -> list[Record]:
        """An empty list if there is no file yet."""
        if kind_of(self.path) is None:
            return []
        with self._open() as database:
            if not _has_tables(database):
                return []
            rows = database.execute("SELECT kind, CAST(body AS BLOB), crc FROM records").fetchall()
        try:
            if any(zlib.crc32(body) != crc for _, body, crc in rows):
                raise ValueError("a record fails its checksum")
            return [msgspec.json.decode(body, type=KINDS[kind]) for kind, body, _ in rows]
        except (ValueError, TypeError, KeyError, msgspec.MsgspecError) as error:
            raise self._damaged(error) from None

    def add(self, records: Iterable[Record], replays: Iterable[tuple[str, bytes]] = ()) -> None:
        """What is already here is not added again. ``replays`` are compressed saves, by the ids of their games."""
        bodies = [(_NAMES[type(record)], msgspec.json.encode(record, order="sorted")) for record in records]
        with self._open(writing=True) as database:
            rows = [(kind, body.decode(), zlib.crc32(body)) for kind, body in bodies]
            database.executemany("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", rows)
            database.executemany("INSERT OR IGNORE INTO replays VALUES (?, ?)", replays)

    def add_game(self, game: Played, save: bytes, roster: Iterable[Record]) -> None:
        self.add([game, *roster], [(game.id, zlib.compress(save))])

    def take_in(self, other: Store) -> None:
        """Add all that the other holds."""
        with other._open() as database:
            # Checksums cannot tell of a row that has been lost.
            if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise other._damaged("its pages do not add up")
        records = other.records()
        new = _games(records) - _games(self.records())
        # Read first, so that two merges in opposite directions cannot wait for each other.
        self.add(records, other._packed(sorted(new)) if new else [])

    def replay(self, game: str) -> bytes:
        """The game's save."""
        return zlib.decompress(self._packed([game])[0][1])

    def _packed(self, games: list[str]) -> list[tuple[str, bytes]]:
        found = []
        with self._open() as database:
            for game in games:
                row = database.execute("SELECT CAST(save AS BLOB) FROM replays WHERE game = ?", (game,)).fetchone()
                if not (row and row[0] and _unpacks(row[0])):
                    raise self._damaged(f"the replay of game {game} cannot be read")
                found.append((game, row[0]))
        return found

    @contextmanager
    def _open(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        if (kind := kind_of(self.path)) not in (Kind.LADDER, None):
            assert kind
            raise file_error(self.path, 1, f"this is {kind.value}, not a club ladder; {_where_ladders_are(kind)}")
        try:
            if writing:
                if is_write_protected(self.path):
                    raise PermissionError("it is write-protected")
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, _SECONDS_TO_WAIT, isolation_level=None)) as database, database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                    problem = f"this ladder has format {version}, which is newer than this Firefight reads"
                    raise file_error(self.path, 1, f"{problem} (format {FORMAT}); upgrade Firefight to open it")
                if writing and not _has_tables(database):
                    for statement in _NEW:
                        database.execute(statement)
                yield database
        except (OSError, sqlite3.OperationalError) as error:
            problem = f"it cannot be {'written' if writing else 'read'} ({cause(error)})"
            raise file_error(self.path, 1, f"{problem}; check the folder and the disk, and try again") from None
        except (sqlite3.Error, UnicodeError) as error:
            raise self._damaged(error) from None

    def _damaged(self, why: object) -> FileError:
        mend = "copy it again, or move it away and merge another computer's"
        return file_error(self.path, 1, f"this ladder is damaged ({why}); {mend}")


def _has_tables(database: sqlite3.Connection) -> bool:
    """A file that another copy has only just made has none."""
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def _games(records: Iterable[Record]) -> set[str]:
    return {record.id for record in records if isinstance(record, Played)}


def _unpacks(packed: bytes) -> bool:
    unpacker = zlib.decompressobj()
    try:
        unpacker.decompress(packed, MOST_BYTES)
    except zlib.error:
        return False
    return unpacker.eof


def _where_ladders_are(kind: Kind) -> str:
    if kind is Kind.RESULTS:
        return "merge it under Training, or with firefight train --results"
    return "a ladder is the file club-ladder.db that Firefight keeps in its saves folder"
