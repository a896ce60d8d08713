"""Results on disk. Every change is merged into the file under a lock, so two running copies lose nothing."""

from __future__ import annotations

import csv
import io
import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

import msgspec

from firefight.engine.frozen import Frozen
from firefight.files import folders
from firefight.files.errors import FileError, file_error
from firefight.files.text import cause, read_text, write_whole
from firefight.training.asked import Asked, asked_by_drill, asked_by_question
from firefight.training.attempt import Attempt, Standing
from firefight.training.quiz import QuizQuestion
from firefight.training.results import Player, Results, Try, tidy_name

FORMAT = 2
_SECONDS_TO_WAIT = 5
_MEND = "restore it from a copy, or move it away to start afresh"


class _Stored(Frozen, forbid_unknown_fields=True):
    format: Literal[1, 2]
    players: tuple[Player, ...]
    tries: tuple[Try, ...]
    asked: tuple[Asked, ...] = ()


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
    results.add(stored.players, stored.tries, stored.asked)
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
    lists = {"players": results.players, "tries": results.tries, "asked": results.asked.values()}
    parts = (
        b'"%b": [\n%b\n]' % (key.encode(), b",\n".join(map(msgspec.json.encode, records)))
        for key, records in lists.items()
    )
    return b'{"format": %d,\n%b}\n' % (FORMAT, b",\n".join(parts))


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

    def record_answer(self, player: str, question: QuizQuestion, given: int) -> bool:
        """Returns whether it was right."""
        self.record_answers(question, {player: given})
        return question.choices[given].correct

    def record_answers(self, question: QuizQuestion, answers: Mapping[str, int]) -> None:
        """A whole room's, by name."""
        asked = asked_by_question(question)
        for player, given in answers.items():
            choice = question.choices[given]
            why = "" if choice.correct else choice.why
            one = Try(
                secrets.token_hex(8),
                datetime.now(UTC),
                tidy_name(player),
                "quiz",
                question.key,
                (question.rule,),
                choice.correct,
                asked=asked.id,
                given=choice.text,
                why=why,
                choices=len(question.choices),
            )
            self.results.add(tries=[one], asked=[asked])
        self._save()

    def record_drill(self, player: str | None, attempt: Attempt, saw_solution: bool = False) -> None:
        """A try that has ended, or been given up after it was begun. Nobody is charged for a demonstration."""
        drill, verdict = attempt.drill, attempt.verdict
        if player is None or not (verdict.is_final or attempt.is_begun):
            return
        asked, passed = asked_by_drill(attempt), verdict.standing is Standing.PASSED
        faults = [refusal.text for refusal in attempt.refusals]
        if not passed:
            faults.append(verdict.text if verdict.is_final else "The try was given up.")
        one = Try(
            attempt.id,
            datetime.now(UTC),
            tidy_name(player),
            "drill",
            drill.key,
            # The first lesson teaches the controls, and proves nothing about a rule.
            drill.rules if drill.lesson.level else (),
            passed,
            helped=saw_solution or bool(attempt.hints or attempt.refusals),
            asked=asked.id,
            given=", ".join(attempt.own_orders),
            why=" ".join(dict.fromkeys(faults)),
            orders=tuple(entry.order for entry in attempt.game.entries[attempt.first_entry :]),
        )
        self.results.add(tries=[one], asked=[asked])
        self._save()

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

    def _save(self) -> None:
        try:
            self.results, self.problem = merge_into(self.path, self.results), None
        except FileError as error:
            self.problem = str(error)
