"""The scenario in hand: its history, and the file that it came from."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.records import in_step
from firefight.client.editor.model.survey import Error, errors_of
from firefight.client.editor.model.typed import sentence
from firefight.engine.scenario import Fault
from firefight.files.errors import FileError
from firefight.files.folders import SHIPPED, find, home
from firefight.files.locks import stamp_of
from firefight.files.outputs import Kind, objection, write_output
from firefight.files.pictures import collect
from firefight.files.saves import looks_like_save, read_save
from firefight.files.scenarios import ruleset_at, shipped_data
from firefight.files.sources import Source, source_of
from firefight.files.text import read_text
from firefight.game.faults import broken_references, faults, recorded_faults
from firefight.rules.schema import DiceScript, MapPlan, Scenario
from firefight.seat.record import Record

NEW_MAP = (20, 14)
NEW_TURNS = 8


def unopenable(scenario: Scenario, unread: Iterable[tuple[str | int, ...]] = ()) -> list[Fault]:
    """What must be mended before the editor can show a scenario, or that it has no other tool to mend."""
    if (broken := broken_references(scenario, unread)) or unread:
        return broken
    stale = [fault for fault in recorded_faults(scenario) if fault.path[0] != "tables"]
    return stale or [fault for fault in (faults(scenario) if scenario.orders else ()) if fault.path[0] == "orders"]


class _Step(NamedTuple):
    """The scenario on the far side of an edit."""

    label: str
    scenario: Scenario
    source: Source
    """For the ruleset that was named then."""


class Document:
    """The scenario may break the rules, but can always be laid out: an edit that would prevent that is refused."""

    def __init__(self, source: Source | None = None, path: Path | None = None, mended: Scenario | None = None) -> None:
        """``mended`` is what has been made of a file that could not be opened as it was."""
        self.source = source or Source(Scenario(map=MapPlan(NEW_MAP), turns=NEW_TURNS, **shipped_data()))
        self.scenario = mended or self.source.scenario
        self._mended = mended is not None
        if path:
            collect(self.scenario.map.picture, path.parent)
        self.errors: list[Error] = errors_of(self.scenario)
        self.path = path
        self.stamp = stamp_of(path) if path else None
        self.shows_secrets = False
        """It holds both sides' set-ups from a game that is still being played."""

        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._run: object = None

    @staticmethod
    def open(name: str | Path) -> Document:
        """A save gives a copy of its scenario, without that one game's dice. Raises ``FileError``."""
        path = find(name).absolute()
        stamp, text = stamp_of(path), read_text(path)
        if looks_like_save(text):
            record = Record(read_save(text, path))
            collect(record.scenario.map.picture, path.parent)
            document = Document(Source(structs.replace(record.scenario, seed=None, dice=DiceScript())))
            document.shows_secrets = record.keeps_secrets
            return document
        document = Document(source_of(text, path, unopenable), path)
        document.stamp = stamp
        return document

    @property
    def modified(self) -> bool:
        return self._mended or self.scenario != self.source.scenario

    # History

    def change(self, label: str, scenario: Scenario, run: object = None) -> None:
        """Edits of one ``run``, such as the letters typed into a field, are undone together. Raises ``CannotEdit``."""
        if scenario == self.scenario:
            return
        errors = errors_of(scenario)
        if errors and (broken := broken_references(scenario)):
            raise CannotEdit(sentence(broken[0].message))
        if run is None or run != self._run:
            self._done.append(_Step(label, self.scenario, self.source))
        self.scenario, self.errors, self._run = scenario, errors, run
        self._undone.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> str:
        """Undo an edit, and return its label."""
        return self._travel(self._done, self._undone)

    def redo(self) -> str:
        return self._travel(self._undone, self._done)

    def _travel(self, ahead: list[_Step], behind: list[_Step]) -> str:
        step = ahead.pop()
        behind.append(_Step(step.label, self.scenario, self.source))
        self._name_ruleset_of(step.source)
        self.scenario, self.errors, self._run = step.scenario, errors_of(step.scenario), None
        return step.label

    # The ruleset

    def _name_ruleset_of(self, other: Source) -> None:
        self.source = replace(
            self.source, ruleset_name=other.ruleset_name, ruleset_path=other.ruleset_path, ruleset=other.ruleset
        )

    def use_ruleset(self, path: Path | None) -> list[str]:
        """Name another ruleset or none, and return the records dropped. Raises ``FileError``, ``CannotEdit``."""
        source, scenario = self.source.under(path, self.scenario)
        scenario, dropped = in_step(self.scenario, scenario)
        self.change("Ruleset", scenario)
        self._name_ruleset_of(source)
        return dropped

    def follow_ruleset(self) -> bool:
        """Take in any change to the named ruleset's file, and say whether there was one."""
        source = self.source
        if not source.ruleset_path:
            return False
        with suppress(FileError, CannotEdit):
            if ruleset_at(source.ruleset_path) != source.ruleset:
                self.use_ruleset(source.ruleset_path)
                self.source = replace(self.source, ruleset_name=source.ruleset_name)
                return True
        return False

    # The file

    @property
    def own_path(self) -> Path | None:
        """Where Save writes. A battle that came with the game is saved as a copy."""
        shipped = self.path and home() != SHIPPED and self.path.is_relative_to(SHIPPED / "scenarios")
        return None if shipped else self.path

    @property
    def changed_on_disk(self) -> bool:
        return bool(self.path and (now := stamp_of(self.path)) and now != self.stamp)

    def reload(self) -> None:
        """Read the file again, as an edit that can be undone. Raises ``FileError``."""
        assert self.path
        stamp, source = stamp_of(self.path), source_of(read_text(self.path), self.path, unopenable)
        self.change("Reload", source.scenario)
        self.source, self.stamp, self._mended = source, stamp, False
        collect(self.scenario.map.picture, self.path.parent)

    def comments_lost(self, path: Path) -> list[str]:
        """The comments that saving there would drop."""
        return self.source.comments_missing_from(self.source.text(self.scenario, path))

    def objection_to(self, path: Path) -> str | None:
        """Why saving there needs ``force``."""
        return objection(path, Kind.SCENARIO, self.stamp)

    def save(self, path: Path, force: bool = False) -> None:
        """Raises ``FileError``."""
        # The folder comes first, since a path to the ruleset may lead through it. If it cannot, the writing says so.
        with suppress(OSError, ValueError):
            path.parent.mkdir(parents=True, exist_ok=True)
        text = self.source.text(self.scenario, path)
        source = source_of(text, path)
        write_output(path, text.encode(), Kind.SCENARIO, force, self.stamp)
        self.source, self.scenario, self.path, self.stamp = source, source.scenario, path, stamp_of(path)
        self._run, self._mended = None, False
