"""The scenario in hand: its history, and the file that it came from."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.survey import Error, errors_of
from firefight.client.editor.model.typed import sentence
from firefight.engine.scenario import MapPlan, Scenario
from firefight.files.errors import file_error
from firefight.files.folders import SHIPPED, find, home
from firefight.files.locks import is_in_use, stamp_of
from firefight.files.saves import looks_like_save, read_save
from firefight.files.scenarios import shipped_data
from firefight.files.sources import Source, source_of
from firefight.files.text import cause, read_text, write_whole
from firefight.game.faults import broken_references
from firefight.seat.record import Record

NEW_MAP = (20, 14)
NEW_TURNS = 8


class _Step(NamedTuple):
    """The scenario on the far side of an edit."""

    label: str
    scenario: Scenario


class Document:
    """The scenario may break the rules, but can always be laid out: an edit that would prevent that is refused."""

    def __init__(self, source: Source | None = None, path: Path | None = None) -> None:
        self.source = source or Source(Scenario(map=MapPlan(NEW_MAP), turns=NEW_TURNS, **shipped_data()))
        self.scenario = self.source.scenario
        self.errors: list[Error] = errors_of(self.scenario)
        self.path = path
        self.stamp = stamp_of(path) if path else None
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._run: object = None

    @staticmethod
    def open(name: str | Path) -> Document:
        """A save gives a copy of its scenario. Raises ``FileError``."""
        path = find(name).absolute()
        stamp, text = stamp_of(path), read_text(path)
        if looks_like_save(text):
            return Document(Source(Record(read_save(text, path)).scenario))
        document = Document(source_of(text, path), path)
        document.stamp = stamp
        return document

    @property
    def modified(self) -> bool:
        return self.scenario != self.source.scenario

    # History

    def change(self, label: str, scenario: Scenario, run: object = None) -> None:
        """Edits of one ``run``, such as the letters typed into a field, are undone together. Raises ``CannotEdit``."""
        if scenario == self.scenario:
            return
        errors = errors_of(scenario)
        if errors and (broken := broken_references(scenario)):
            raise CannotEdit(sentence(broken[0].message))
        if run is None or run != self._run:
            self._done.append(_Step(label, self.scenario))
        self.scenario, self.errors, self._run = scenario, errors, run
        self._undone.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> str:
        """Says what was undone."""
        return self._travel(self._done, self._undone)

    def redo(self) -> str:
        return self._travel(self._undone, self._done)

    def _travel(self, ahead: list[_Step], behind: list[_Step]) -> str:
        step = ahead.pop()
        behind.append(_Step(step.label, self.scenario))
        self.scenario, self.errors, self._run = step.scenario, errors_of(step.scenario), None
        return step.label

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
        """It can be undone. Raises ``FileError``."""
        assert self.path
        stamp, source = stamp_of(self.path), source_of(read_text(self.path), self.path)
        self.change("Reload", source.scenario)
        self.source, self.stamp = source, stamp

    def comments_lost(self, path: Path) -> list[str]:
        """By saving there."""
        return self.source.comments_missing_from(self.source.text(self.scenario, path))

    def save(self, path: Path) -> None:
        """Raises ``FileError``."""
        text = self.source.text(self.scenario, path)
        source = source_of(text, path)
        if is_in_use(path):
            raise file_error(path, 1, "a running game is being saved here; choose another name")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, text.encode())
        except (OSError, ValueError) as error:
            raise file_error(path, 1, f"it cannot be written ({cause(error)}); choose another name or folder") from None
        self.source, self.scenario, self.path, self.stamp = source, source.scenario, path, stamp_of(path)
        self._run = None
