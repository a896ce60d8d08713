"""What the editor's tools, sheets and menus share: the document, what is selected in it, and the latest notice."""

from __future__ import annotations

from collections.abc import Callable

from firefight.client.editor.model import forces
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.drafts import Draft
from firefight.client.editor.model.paths import CannotEdit, Path
from firefight.client.editor.model.records import dropped_in_words, in_step
from firefight.client.editor.model.set_ups import Shown, with_variants_in_step
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side


class Workbench:
    """``on_change`` is called after every change to the document."""

    def __init__(self, document: Document, on_change: Callable[[], None]) -> None:
        self.document = document
        self.draft = Draft()
        self.side = Side.US
        self.selected: list[str] = []
        """The ids of the selected units. Some may be of units that an edit has since removed."""

        self.notice, self.notice_is_warning = "", False
        self._on_change = on_change
        self._shown: Shown | None = None
        self._laid_out: tuple[Scenario, Scenario] | None = None
        """The document's scenario, and the same with the shown variant in place."""

    @property
    def shown(self) -> Shown | None:
        """The variant in hand, while it exists: an undo may take it away."""
        shown = self._shown
        return shown if shown and shown.number <= len(self.document.scenario.force(shown.side).variants) else None

    def show(self, shown: Shown | None) -> None:
        self._shown, self._laid_out = shown, None
        self._on_change()

    @property
    def scenario(self) -> Scenario:
        """What the tools work on."""
        whole, shown = self.document.scenario, self.shown
        if not shown:
            return whole
        if not self._laid_out or self._laid_out[0] is not whole:
            self._laid_out = whole, shown.of(whole)
        return self._laid_out[1]

    @property
    def picked(self) -> str | None:
        """The id of the selected unit, if there is just one."""
        return self.selected[0] if len(self.selected) == 1 else None

    @picked.setter
    def picked(self, unit_id: str | None) -> None:
        self.selected = [unit_id] if unit_id else []

    @property
    def selected_paths(self) -> list[Path]:
        ids = set(self.selected)
        return [(side, "units", index) for side, index, unit in self.scenario.unit_plans() if unit.id in ids]

    @property
    def picked_path(self) -> Path | None:
        return forces.path_of(self.scenario, self.picked) if self.picked else None

    def notify(self, text: str, warning: bool = False) -> None:
        self.notice, self.notice_is_warning = text, warning

    def commit(self, label: str, scenario: Scenario, run: object = None) -> list[str]:
        """Make an edit, and return what it dropped from the record of a battle under way. Raises ``CannotEdit``."""
        before, picked = self.scenario, self.picked_path
        scenario, dropped = in_step(before, scenario)
        whole = with_variants_in_step(before, scenario)
        if shown := self.shown:
            whole = self.document.scenario if scenario == before else shown.put_back(self.document.scenario, whole)
        self.document.change(label, whole, run)
        if self.scenario is not before:
            self.document_changed()
        if dropped:
            self.notify(dropped_in_words(dropped), warning=True)
        if picked and not self.picked_path:
            # A unit that has been given a new id is still the selected one.
            units = scenario.force(picked[0]).units
            if len(units) == len(before.force(picked[0]).units):
                self.picked = units[picked[2]].id
        return dropped

    def change(self, label: str, scenario: Scenario, run: object = None) -> None:
        """Make an edit, or say why it cannot be made."""
        try:
            self.commit(label, scenario, run)
        except CannotEdit as refusal:
            self.notify(str(refusal), warning=True)

    def undo(self) -> None:
        label = self.document.undo()
        self.document_changed()
        self.notify(f"Undone: {label}.")

    def redo(self) -> None:
        label = self.document.redo()
        self.document_changed()
        self.notify(f"Redone: {label}.")

    def switch_to(self, document: Document, draft: Draft | None = None) -> None:
        self.draft.discard()
        self.document, self.draft, self.picked = document, draft or Draft(), None
        self._shown = None
        self.document_changed()

    def document_changed(self) -> None:
        self._on_change()
        self.notify(self.draft.keep(self.document) or "", warning=True)
