"""Opening rulesets. Saving, and the questions that guard it, are the editor's."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from firefight.client.editor.filing import Filing
from firefight.client.editor.mend_page import MendPage
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.drafts import Draft
from firefight.client.editor.model.mending import Mending
from firefight.client.scenes.browse import by_line
from firefight.client.scenes.rulesets import ask_for_ruleset
from firefight.client.ui.commands import Command
from firefight.client.workshop.document import RulesetDocument, RulesetSource, new_draft
from firefight.files.errors import FileError
from firefight.files.outputs import Kind, kind_of
from firefight.files.sources import Source
from firefight.files.text import read_text


class _Mending(Mending):
    def source_in(self, text: str) -> Source:
        return RulesetSource.of(text, self.path)

    def document(self) -> Document:
        stage = self._stages[-1]
        document = RulesetDocument(stage.source, self.path, stage.scenario)
        document.stamp = self._stamp
        return document


class _MendPage(MendPage):
    place = "workshop"


class RulesetFiling(Filing):
    place = "workshop"
    folder_name = "rulesets"

    def _take(self, document: Document, draft: Draft | None = None) -> None:
        super()._take(document, new_draft())

    def start_afresh(self) -> None:
        self.once_safe(partial(self._take, RulesetDocument()))

    def choose_file(self) -> None:
        def take(path: Path | None) -> None:
            if path:
                self.open(path)
            else:
                self.start_afresh()

        ask_for_ruleset(self._app, "", "A new one", self._document.path, take, "Open a ruleset")

    def open(self, path: Path) -> None:
        self.once_safe(partial(self._read, path))

    def _read(self, path: Path) -> None:
        try:
            self._take(RulesetDocument.open(path))
        except FileError as error:
            again = partial(self._read, path)
            if kind_of(path) is Kind.RULESET:
                self._app.push(_MendPage(self._app, _Mending(path.absolute(), read_text(path)), self._take, again))
            else:
                self._ask(f"{path.name} cannot be opened", by_line(error), Command("Try again", again, "return"))
