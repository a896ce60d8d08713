"""The way into the editor, from the menu or the command line."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.editor.filing import read_document
from firefight.client.editor.model.document import Document
from firefight.client.editor.scene import Editor

if TYPE_CHECKING:
    from firefight.client.app import App


def open_editor(app: App, what: Document | Path | None = None) -> None:
    document = read_document(app, what) if isinstance(what, Path) else what or Document()
    if document is None:
        return
    editor = Editor(app, document)
    app.push(editor)
    editor.filing.offer_recovery()
