"""A copy of unsaved work, kept after every edit so that it outlives a crash."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from firefight.client.editor.model.document import Document
from firefight.files.errors import FileError, file_error
from firefight.files.folders import files_in, saves_folder
from firefight.files.locks import InUse, Lock, Stamp, is_in_use, stamp_of
from firefight.files.sources import source_of
from firefight.files.text import cause, read_text, write_whole


class Kept(msgspec.Struct):
    text: str
    path: str
    stamp: Stamp | None
    ruleset: str = ""


def _folder() -> Path:
    return saves_folder() / "drafts"


class Draft:
    """A copy of unsaved work. It is locked while its editor runs, so that a second editor leaves it alone."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file or _folder() / f"{secrets.token_hex(6)}.json"
        self._lock: Lock | None = None

    @property
    def kept_at(self) -> float:
        stamp = stamp_of(self.file)
        return stamp.modified / 1e9 if stamp else 0

    def keep(self, document: Document) -> str | None:
        """Write the copy, and return what went wrong, if anything did."""
        if not document.modified:
            self.discard()
            return None
        source = document.source
        kept = Kept(
            source.text(document.scenario), str(document.path or ""), document.stamp, str(source.ruleset_path or "")
        )
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or Lock(self.file)
            write_whole(self.file, msgspec.json.encode(kept))
        except (OSError, ValueError, InUse) as error:
            return f"No copy can be kept against a crash ({cause(error)}), so save often."
        return None

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()
        self.release()

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def restore(self) -> Document:
        """A document with the work as one edit to the file that it began from. Raises ``FileError``."""
        try:
            kept = msgspec.json.decode(read_text(self.file), type=Kept)
        except msgspec.MsgspecError:
            raise file_error(self.file, 1, "this copy of unsaved work is damaged; delete it") from None
        source = source_of(kept.text, self.file)
        document = Document(replace(source, scenario=Document().scenario))
        if kept.path:
            with suppress(FileError):
                document = Document.open(kept.path)
            document.path, document.stamp = Path(kept.path), kept.stamp
        document.change("Recover", source.scenario)
        ruleset = Path(kept.ruleset) if kept.ruleset else None
        if ruleset != document.source.ruleset_path:
            # The copy holds the rules in full, so only the name is wanted.
            with suppress(FileError):
                document.source = document.source.under(ruleset, Document().scenario)[0]
        return document


def abandoned() -> list[Draft]:
    """Newest first."""
    drafts = [Draft(file) for file in files_in(_folder(), ".json") if not is_in_use(file)]
    return sorted(drafts, key=lambda draft: -draft.kept_at)
