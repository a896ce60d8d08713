"""The ruleset in hand. It is held as a battle with no units, so that the editor's forms and history serve it."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import structs

from firefight.client.editor.model.document import Document
from firefight.client.editor.model.drafts import Draft, Kept
from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.typed import sentence
from firefight.engine.scenario import Scenario
from firefight.files.errors import FileError
from firefight.files.folders import RULESET_BANNER, files_in, saves_folder, shipped_rulesets
from firefight.files.locks import is_in_use, stamp_of
from firefight.files.nodes import parse
from firefight.files.outputs import Kind, objection, write_output
from firefight.files.scenarios import ruleset_faults, ruleset_from, shipped_ruleset
from firefight.files.sources import Source, comments_of, heading_of
from firefight.files.text import read_text
from firefight.files.tidy import ruleset_text
from firefight.rules import schema
from firefight.rules.schema import MapPlan, Ruleset

NEW_NAME = "Our club"


def holder_of(ruleset: Ruleset) -> Scenario:
    fields = structs.replace(ruleset, name="").scenario_fields()
    return schema.Scenario(name=ruleset.name or NEW_NAME, map=MapPlan((1, 1)), **fields)


def ruleset_of(holder: Scenario) -> Ruleset:
    return structs.replace(Ruleset.of(holder), name=holder.name)


@dataclass(frozen=True)
class RulesetSource(Source):
    @classmethod
    def of(cls, text: str, path: Path) -> RulesetSource:
        """Raises ``FileError``."""
        holder = holder_of(ruleset_from(parse(text, str(path)), path))
        return cls(holder, heading_of(text), comments=tuple(comments_of(text).values()))

    def text(self, scenario: Scenario, path: Path | None = None) -> str:
        """The banner comes first, since it marks the file as a ruleset even if it changes nothing."""
        body = ruleset_text(ruleset_of(scenario)).removeprefix(RULESET_BANNER)
        return RULESET_BANNER + self.heading.removeprefix(RULESET_BANNER) + body


class RulesetDocument(Document):
    """It never has a fault: an edit that would make one is refused."""

    def __init__(self, source: Source | None = None, path: Path | None = None, mended: Scenario | None = None) -> None:
        super().__init__(source or RulesetSource(holder_of(shipped_ruleset())), path, mended)

    @staticmethod
    def open(name: str | Path) -> RulesetDocument:
        """Raises ``FileError``."""
        path = Path(name).absolute()
        stamp = stamp_of(path)
        document = RulesetDocument(RulesetSource.of(read_text(path), path), path)
        document.stamp = stamp
        return document

    def change(self, label: str, scenario: Scenario, run: object = None) -> None:
        if not scenario.name:
            raise CannotEdit("Give the ruleset a name.")
        if found := ruleset_faults(ruleset_of(scenario)):
            raise CannotEdit(sentence(found[0].message))
        super().change(label, scenario, run)

    @property
    def own_path(self) -> Path | None:
        return None if self.path in shipped_rulesets() else self.path

    def reload(self) -> None:
        assert self.path
        fresh = self.open(self.path)
        self.change("Reload", fresh.scenario)
        self.source, self.stamp, self._mended = fresh.source, fresh.stamp, False

    def objection_to(self, path: Path) -> str | None:
        return objection(path, Kind.RULESET, self.stamp)

    def save(self, path: Path, force: bool = False) -> None:
        text = self.source.text(self.scenario)
        source = RulesetSource.of(text, path)
        # If the folder cannot be made, the writing fails and says so.
        with suppress(OSError, ValueError):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_output(path, text.encode(), Kind.RULESET, force, self.stamp)
        self.source, self.scenario, self.path, self.stamp = source, source.scenario, path, stamp_of(path)
        self._run, self._mended = None, False


def _drafts_folder() -> Path:
    return saves_folder() / "drafts" / "rulesets"


def new_draft() -> Draft:
    return Draft(_drafts_folder() / f"{secrets.token_hex(6)}.json")


def unsaved_work() -> tuple[RulesetDocument, Draft] | None:
    """The newest that a workshop left behind, as one edit to the file that it began from."""
    drafts = [Draft(file) for file in files_in(_drafts_folder(), ".json") if not is_in_use(file)]
    for draft in sorted(drafts, key=lambda draft: -draft.kept_at):
        with suppress(FileError, msgspec.MsgspecError):
            kept = msgspec.json.decode(read_text(draft.file), type=Kept)
            document = RulesetDocument()
            if kept.path:
                with suppress(FileError):
                    document = RulesetDocument.open(kept.path)
                document.path, document.stamp = Path(kept.path), kept.stamp
            document.change("Recover", RulesetSource.of(kept.text, draft.file).scenario)
            return document, draft
    return None
