"""The workshop's screen: the editor's pages on a ruleset, and the ways on to measuring, playing and teaching it."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.editor.charts.page import SECTIONS, ChartsPage
from firefight.client.editor.model.workbench import Workbench
from firefight.client.scenes.battles import Battles
from firefight.client.ui.commands import Command, Placed
from firefight.client.workshop.changes import changes_in
from firefight.client.workshop.document import RulesetDocument, holder_of, new_draft, ruleset_of, unsaved_work
from firefight.client.workshop.filing import RulesetFiling
from firefight.client.workshop.measuring import Measure
from firefight.client.workshop.options import OPTIONS
from firefight.files.errors import FileError
from firefight.files.folders import rulesets_folder, yaml_files
from firefight.files.locks import stamp_of
from firefight.files.scenarios import shipped_ruleset

if TYPE_CHECKING:
    from firefight.client.app import App


def _latest_document() -> RulesetDocument:
    """The player's own ruleset that was saved last, or a new one."""
    stamps = {path: stamp.modified for path in yaml_files(rulesets_folder()) if (stamp := stamp_of(path))}
    with suppress(FileError):
        if stamps:
            return RulesetDocument.open(max(stamps, key=stamps.__getitem__))
    return RulesetDocument()


class Workshop(ChartsPage):
    """It opens on any work that was left unsaved."""

    is_home = True

    def __init__(self, app: App) -> None:
        left = unsaved_work()
        document, draft = left or (_latest_document(), new_draft())
        super().__init__(app, Workbench(document, lambda: None), (OPTIONS, *SECTIONS), holder_of(shipped_ruleset()))
        self.bench.draft = draft
        self.filing = RulesetFiling(app, self.bench, self._document_switched)
        if left:
            when = time.strftime("%H:%M on %Y-%m-%d", time.localtime(draft.kept_at))
            self.bench.document_changed()
            self.bench.notify(f"This is the work that was left unsaved at {when}. Save keeps it, and Undo drops it.")

    @property
    def heading(self) -> str:
        return f"Rules workshop: {self.bench.scenario.name}{' (not saved)' if self.bench.document.modified else ''}"

    def _document_switched(self) -> None:
        self.turn_to(OPTIONS)

    def _after_fields(self, label: str, run: Callable[[], object], key: str = "", primary: bool = False) -> Command:
        """A command that first takes in what is being typed, and waits while that is wrong."""

        def guarded() -> None:
            self.read_fields()
            if not self.problems:
                run()

        return Command(label, guarded, key, primary=primary)

    def footer_buttons(self) -> list[Placed]:
        filing, command = self.filing, self._after_fields
        files = [
            command("Open", filing.choose_file),
            command("Save", filing.save, "ctrl+s", primary=self.bench.document.modified),
            command("Save as", filing.save_as),
        ]
        onward = [
            command("Measure", self._measure, "f6"),
            command("Play", self._play, "f5"),
            command("Quiz", self._quiz, "f7"),
        ]
        return self.footer([*files, *self.history_commands()], onward)

    def go_back(self) -> None:
        self.read_fields()
        self.filing.once_safe(self._leave)

    def _leave(self) -> None:
        self.app.remove(self)
        self.bench.draft.discard()

    def close(self) -> None:
        super().close()
        self.bench.draft.release()

    def _measure(self) -> None:
        holder = self.bench.scenario
        changes = list(changes_in(holder, self.sections))
        self.app.push(Measure(self.app, holder, changes, self.item.label if self.item else ""))

    def _play(self) -> None:
        self.app.push(Battles(self.app, ruleset_of(self.bench.scenario)))

    def _quiz(self) -> None:
        from firefight.client.workshop.teaching import offer_quiz  # The course is slow to import.

        holder = self.bench.scenario
        offer_quiz(self.app, ruleset_of(holder), changes_in(holder, SECTIONS))

    def update(self, seconds: float) -> bool:
        self.filing.watch_disk()
        return super().update(seconds)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.read_fields()
            self.filing.open(Path(event.file))
        super().handle(event)
