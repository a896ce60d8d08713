"""Results on disk. Every change is merged into the file under a lock, so two running copies lose nothing."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

import msgspec

from firefight.engine.frozen import Frozen
from firefight.files import folders
from firefight.files.errors import FileError, file_error
from firefight.files.text import cause, read_text, write_whole
from firefight.training.attempt import Attempt, Standing
from firefight.training.quiz import QuizQuestion
from firefight.training.results import Player, Results, Try, new_try, tidy_name

FORMAT = 1
_SECONDS_TO_WAIT = 5
_MEND = "restore it from a copy, or move it away to start afresh"


class _Stored(Frozen, forbid_unknown_fields=True):
    format: Literal[1]
    players: tuple[Player, ...]
    tries: tuple[Try, ...]


def results_path() -> Path:
    return folders.saves_folder() / "training-results.json"


def read_results(path: Path) -> Results:
    """Raises ``FileError``."""
    try:
        plain = json.loads(read_text(path))
        if isinstance(plain, dict) and isinstance(version := plain.get("format"), int | float) and version > FORMAT:
            problem = f"these results have format {version}, which is newer than this Firefight reads (format {FORMAT})"
            raise file_error(path, 1, f"{problem}; upgrade Firefight to open them")
        stored = msgspec.convert(plain, _Stored)
        # JSON can spell half a character, which could never be written back.
        msgspec.json.encode(stored)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise file_error(path, line, f"this is not a sound file of training results ({error}); {_MEND}") from None
    results = Results()
    results.add(stored.players, stored.tries)
    return results


def merged(paths: Iterable[Path]) -> Results:
    results = Results()
    for path in paths:
        results.merge(read_results(path))
    return results


def merge_into(path: Path, results: Results, force: bool = False) -> Results:
    """Add to what the file holds, and return the whole. Only ``force`` replaces an unread file.

    Raises ``FileError``.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(path):
            whole = Results()
            try:
                if path.exists():
                    whole = read_results(path)
            except FileError:
                if not force:
                    raise
            whole.merge(results)
            write_whole(path, _file_bytes(whole), force)
    except (OSError, ValueError) as error:
        raise file_error(path, 1, f"it cannot be written ({cause(error)}); check the folder and the disk") from None
    return whole


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    # It brings in asyncio, which commands that only read need not wait for.
    from filelock import FileLock

    # Unlike a game's lock this one is waited for, so its file is left for the next in line.
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=_SECONDS_TO_WAIT)
    with suppress(NotImplementedError):
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _file_bytes(results: Results) -> bytes:
    """One record to a line, so that damage can be found and cut out."""
    players, tries = (b",\n".join(map(msgspec.json.encode, records)) for records in (results.players, results.tries))
    return b'{"format": %d,\n"players": [\n%b\n],\n"tries": [\n%b\n]}\n' % (FORMAT, players, tries)


def csv_bytes(results: Results) -> bytes:
    """A row for each player and rule. The byte-order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["player", "rule", "mastery", "answers", "right answers", "drill tries", "drills passed"])
    for player, scores in results.table().items():
        writer.writerows([_inert(player), rule, *score[:5]] for rule, score in scores.items())
    return text.getvalue().encode("utf-8-sig")


def _inert(name: str) -> str:
    """An apostrophe makes a cell text. Where Excel splits at semicolons, a cell may begin within the name too."""
    pieces = "".join(letter if letter.isprintable() else " " for letter in name).split(";")
    return ";".join(piece if piece.lstrip()[:1].isalnum() else f"'{piece}" for piece in pieces)


class Gradebook:
    """This computer's results. Trouble with the file never stops a lesson: it is told in ``problem``, and whatever
    could not be written is kept for the next change."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or results_path()
        self.results = Results()
        self.problem: str | None = None
        try:
            if self.path.exists():
                self.results = read_results(self.path)
        except (FileError, OSError) as error:
            self.problem = str(error)

    def enrol(self, name: str) -> str:
        """Put a player on the roster, and return the name as it is kept. Raises ``ValueError`` for a blank one."""
        return self._set_roster(name, True)

    def dismiss(self, name: str) -> None:
        """Take a player off the roster. Their record is kept, and returns with them."""
        self._set_roster(name, False)

    def record_answer(self, player: str, question: QuizQuestion, choice: int) -> bool:
        """Returns whether it was right."""
        right = question.choices[choice].correct
        self._record(new_try(player, "quiz", question.key, [question.rule], right, False))
        return right

    def record_drill(self, player: str, attempt: Attempt, saw_solution: bool = False) -> None:
        """Once for each finished try."""
        drill, passed = attempt.drill, attempt.verdict.standing is Standing.PASSED
        # The first lesson teaches the controls, and proves nothing about a rule.
        rules = drill.rules if drill.lesson.level else ()
        self._record(new_try(player, "drill", drill.key, rules, passed, saw_solution or bool(attempt.hints)))

    def take_in(self, paths: Iterable[Path]) -> None:
        """Merge other laptops' files into this one. Raises ``FileError`` if one of them cannot be read."""
        self.results.merge(merged(paths))
        self._save()

    def _set_roster(self, name: str, on_roster: bool) -> str:
        name, now = tidy_name(name), datetime.now(UTC)
        if known := self.results.player(name):
            # Another laptop's clock may be ahead of this one.
            name, now = known.name, max(now, known.changed + timedelta(microseconds=1))
        self.results.add([Player(name, now, on_roster)])
        self._save()
        return name

    def _record(self, one: Try) -> None:
        self.results.add(tries=[one])
        self._save()

    def _save(self) -> None:
        try:
            self.results, self.problem = merge_into(self.path, self.results), None
        except FileError as error:
            self.problem = str(error)
