"""The way into the editor, from the menu or the command line."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.editor.filing import once_agreed, read_document
from firefight.client.editor.model.document import Document
from firefight.client.editor.scene import Editor

if TYPE_CHECKING:
    from firefight.client.app import App


def open_editor(app: App, what: Document | Path | None = None) -> None:
    if isinstance(what, Path):
        read_document(app, what, partial(open_editor, app))
        return
    document = what or Document()
    once_agreed(app, document, partial(_open, app, document))


def _open(app: App, document: Document) -> None:
    editor = Editor(app, document)
    app.push(editor)
    editor.filing.offer_recovery()
