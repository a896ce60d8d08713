"""Results on disk. Every change is merged into the file under a lock, so two running copies lose nothing."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import structs

from firefight.engine.frozen import Frozen
from firefight.engine.words import listed
from firefight.files import folders
from firefight.files.errors import FileError, file_error
from firefight.files.spreadsheets import spreadsheet
from firefight.files.text import cause, read_text, write_whole
from firefight.rules.club.conditions import CLUB_RULES
from firefight.training.asked import asked_by_drill, asked_by_question
from firefight.training.attempt import Attempt, Standing
from firefight.training.quiz import Answer, QuizQuestion
from firefight.training.results import Results
from firefight.training.syllabus import STANDARD, Syllabus
from firefight.training.tries import Asked, Player, Renaming, Try, name_key, rule_key, tidy_name

FORMAT = 2
_SECONDS_TO_WAIT = 5
_EVENING = timedelta(hours=12)
_MEND = "restore it from a copy, or move it away to start afresh"


class _Stored(Frozen, forbid_unknown_fields=True):
    format: Literal[1, 2]
    players: tuple[Player, ...]
    tries: tuple[Try, ...]
    asked: tuple[Asked, ...] = ()
    renamings: tuple[Renaming, ...] = ()
    deleted: tuple[str, ...] = ()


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
    results.add(stored.players, stored.tries, stored.asked, stored.renamings, stored.deleted)
    return results


def merged(paths: Iterable[Path], syllabus: Syllabus = STANDARD) -> Results:
    results = Results(syllabus)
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
    tries = results.tries
    lists: dict[str, Iterable[object]] = {
        "players": results.players,
        "tries": tries,
        "asked": [results.asked[id] for id in sorted({one.asked for one in tries} & results.asked.keys())],
        "renamings": results.renamings,
        "deleted": sorted(results.deleted),
    }
    parts = (
        b'"%b": [\n%b\n]' % (key.encode(), b",\n".join(map(msgspec.json.encode, records)))
        for key, records in lists.items()
    )
    return b'{"format": %d,\n%b}\n' % (FORMAT, b",\n".join(parts))


def csv_bytes(results: Results) -> bytes:
    """A row for each player and rule."""
    counts = ["answers", "right answers", "drill tries", "drills passed", "drills unaided", "points"]
    rows = ([player, rule, *score[:7]] for player, own in results.table().items() for rule, score in own.items())
    return spreadsheet(["player", "rule", "mastery", *counts], rows)


class Gradebook:
    """This computer's results. Trouble with the file never stops a lesson: it is told in ``problem``, and whatever
    could not be written is kept for the next change."""

    def __init__(self, path: Path | None = None, syllabus: Syllabus = STANDARD) -> None:
        self.path = path or results_path()
        self.results = Results(syllabus)
        self.problem: str | None = None
        self.demonstrated: set[str] = set()
        """The keys of the drills that have been passed with nobody playing. They are not stored."""

        self.solutions_shown: set[str] = set()
        """Likewise, of those whose solutions have been played."""

        try:
            if self.path.exists():
                self.results.merge(read_results(self.path))
        except (FileError, OSError) as error:
            self.problem = str(error)

    @property
    def syllabus(self) -> Syllabus:
        return self.results.syllabus

    def enrol(self, name: str) -> str:
        """Put a player on the roster, and return the name as it is kept. Raises ``ValueError`` for a blank one."""
        return self._set_roster(name, True)

    def dismiss(self, name: str) -> None:
        """Take a player off the roster. Their record is kept, and returns with them."""
        self._set_roster(name, False)

    def rename(self, name: str, to: str) -> None:
        """Renaming a player to another's name joins their records. Raises ``ValueError`` for a blank one."""
        to, people = tidy_name(to), (self.results.person(name), self.results.person(to))
        entries = {name_key(entry.name): entry for person in people if person for entry in person.entries}
        at = _after(one.at for one in self.results.renamings if name_key(one.player) in entries)
        self.results.add(renamings=[Renaming(entry.name, at, to) for entry in entries.values()])
        self._set_roster(to, any(person.on_roster for person in people if person))

    def delete(self, one: Try) -> None:
        self.results.add(deleted=[one.id])
        self._save()

    def record_answer(self, player: str, question: QuizQuestion, reply: str) -> None:
        self.record_answers(question, {player: reply})

    def record_answers(self, question: QuizQuestion, replies: Mapping[str, str]) -> None:
        """A whole room's, by name. Raises ``ValueError``, and records none, if the question cannot judge one."""
        asked, answers = asked_by_question(question), {name: question.judge(one) for name, one in replies.items()}
        self.results.add(tries=[self._answer(*each, question, asked) for each in answers.items()], asked=[asked])
        self._save()

    def record_sheet(self, player: str, sheet: str, marks: Iterable[tuple[QuizQuestion, Answer]]) -> None:
        """A worksheet's answers, in place of any that were entered for it before."""
        earlier = [one for one in self.results.tries_of(player) if one.sheet == sheet]
        at = earlier[0].at if earlier else datetime.now(UTC)
        self.results.add(deleted=[one.id for one in earlier])
        for number, (question, answer) in enumerate(marks):
            asked = asked_by_question(question)
            one = self._answer(player, answer, question, asked)
            one = structs.replace(one, at=at + timedelta(microseconds=number), sheet=sheet)
            self.results.add(tries=[one], asked=[asked])
        self._save()

    def record_drill(self, player: str | None, attempt: Attempt, saw_solution: bool = False) -> None:
        """A try that has ended or been given up. One that was never begun is not kept, nor is a demonstration."""
        drill, verdict, now = attempt.drill, attempt.verdict, datetime.now(UTC)
        if player is None and verdict.standing is Standing.PASSED:
            self.demonstrated.add(drill.key)
        if player is None and saw_solution:
            self.solutions_shown.add(drill.key)
        if player is None or not (verdict.is_final or attempt.is_begun or saw_solution):
            return
        asked, passed = asked_by_drill(drill), verdict.standing is Standing.PASSED
        restarted = any(
            one.kind == "drill" and one.item == drill.key and now - one.at < _EVENING and one.id != attempt.id
            for one in self.results.tries_of(player)
        )
        helps = {
            "a hint was taken": attempt.hints,
            "the solution was shown": saw_solution or attempt.answer_known,
            "it was not the first try": restarted,
        }
        helped = [words for words, given in helps.items() if given]
        faults = [*attempt.refusals, *([verdict] if verdict.standing is Standing.FAILED else [])]
        why = [*dict.fromkeys(fault.text for fault in faults), *([] if verdict.is_final else ["It was given up."])]
        one = Try(
            attempt.id,
            now,
            self._entry(player),
            "drill",
            drill.key,
            # The first lesson teaches the controls, and proves nothing about a rule.
            tuple(rule_key(rule, CLUB_RULES.of(drill.scenario)) for rule in drill.rules if drill.lesson.level),
            passed,
            helped=bool(helped or attempt.refusals),
            asked=asked.id,
            given=", ".join(attempt.own_orders),
            why=" ".join([*why, *([f"{listed(helped).capitalize()}."] if helped else [])]),
            orders=tuple(attempt.orders),
            marked=tuple(dict.fromkeys(str(place) for fault in faults for place in fault.places)),
        )
        self.results.add(tries=[one], asked=[asked])
        self._save()

    def take_in(self, paths: Iterable[Path]) -> None:
        """Merge other laptops' files into this one. Raises ``FileError`` if one of them cannot be read."""
        self.results.merge(merged(paths))
        self._save()

    def take_roster(self, players: Iterable[Player], renamings: Iterable[Renaming]) -> None:
        """Merge the roster that a club ladder carries."""
        before = self.results.players, self.results.renamings
        self.results.add(players, renamings=renamings)
        if (self.results.players, self.results.renamings) != before:
            self._save()

    def _answer(self, player: str, answer: Answer, question: QuizQuestion, asked: Asked) -> Try:
        return Try(
            secrets.token_hex(8),
            datetime.now(UTC),
            self._entry(player),
            "quiz",
            question.key,
            (rule_key(question.rule, CLUB_RULES.of(question.game.scenario)),),
            answer.correct,
            asked=asked.id,
            given=str(answer.text),
            why="" if answer.correct else answer.why,
            choices=max(1, int(1 / question.guess_chance)),
        )

    def _entry(self, name: str) -> str:
        """The name that this player's records go under. One who is not known is put on the roster."""
        name = entry = tidy_name(name)
        if person := self.results.person(name):
            return person.entries[-1].name
        if any(name_key(player.name) == name_key(name) for player in self.results.players):
            # Its first bearer has been renamed, and keeps what was recorded under it.
            entry = f"{name} #{secrets.token_hex(4)}"
            self.results.add(renamings=[Renaming(entry, datetime.now(UTC), name)])
        self.results.add([Player(entry, datetime.now(UTC))])
        return entry

    def _set_roster(self, name: str, on_roster: bool) -> str:
        entry, person = self._entry(name), self.results.person(tidy_name(name))
        assert person
        self.results.add([Player(entry, _after(one.changed for one in person.entries), on_roster)])
        self._save()
        return person.name

    def _save(self) -> None:
        try:
            self.results.merge(merge_into(self.path, self.results))
            self.problem = None
        except FileError as error:
            self.problem = str(error)


def _after(moments: Iterable[datetime]) -> datetime:
    """Now, unless another laptop's clock is ahead of this one."""
    return max([datetime.now(UTC), *(moment + timedelta(microseconds=1) for moment in moments)])
