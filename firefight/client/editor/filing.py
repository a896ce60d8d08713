"""The editor's dealings with files. Nothing here loses work without asking first."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.editor.mend_page import MendPage
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.drafts import Draft, abandoned
from firefight.client.editor.model.mending import Mending
from firefight.client.editor.model.workbench import Workbench
from firefight.client.scenes.browse import Browse, by_line, is_own
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.engine.words import count_of
from firefight.files.errors import FileError
from firefight.files.folders import battles, home
from firefight.files.locks import Stamp, stamp_of
from firefight.files.outputs import plain_stem
from firefight.files.pictures import BadPicture, put_beside

if TYPE_CHECKING:
    from firefight.client.app import App

Then = Callable[[], object]


def _nothing() -> None: ...


def read_document(app: App, path: Path, then: Callable[[Document], object]) -> None:
    try:
        document = Document.open(path)
    except FileError as error:
        again = partial(read_document, app, path, then)
        if mending := Mending.of(path):
            app.push(MendPage(app, mending, then, again))
        else:
            choices = [Command("Try again", again, "return", primary=True)]
            app.push(Dialog(app, f"{path.name} cannot be opened", by_line(error), choices))
    else:
        then(document)


def once_agreed(app: App, document: Document, then: Then) -> None:
    """The set-ups in an unfinished game's save are not shown without asking."""
    if document.shows_secrets:
        text = "This game is not finished, and the editor will show where both sides began, with mines and targets."
        app.push(Dialog(app, "Show secrets?", text, [Command("Show them", then, "s")]))
    else:
        then()


class Filing:
    place = "editor"
    folder_name = "scenarios"

    def __init__(self, app: App, bench: Workbench, fit_view: Callable[[], None]) -> None:
        self._app, self._bench, self._fit_view = app, bench, fit_view
        self._declined: Stamp | None = None

    @property
    def _document(self) -> Document:
        return self._bench.document

    def _ask(self, title: str, text: str, *choices: Command) -> None:
        self._app.push(Dialog(self._app, title, text, choices))

    # Opening and leaving

    def once_safe(self, then: Then) -> None:
        if not self._document.modified:
            then()
            return
        text = f"{self._document.scenario.name} has changes that are not saved."
        save = Command("Save", partial(self.save, then), "return", primary=True)
        self._ask("Save first?", text, save, Command("Discard them", then, "d"))

    def _take(self, document: Document, draft: Draft | None = None) -> None:
        self._declined = None
        self._bench.switch_to(document, draft)
        self._fit_view()

    def start_afresh(self) -> None:
        self.once_safe(lambda: self._take(Document()))

    def choose_file(self) -> None:
        self._app.push(_BattleFiles(self._app, self.open))

    def open(self, path: Path) -> None:
        def take(document: Document) -> None:
            self._app.home()
            once_agreed(self._app, document, partial(self.once_safe, partial(self._take, document)))

        read_document(self._app, path, take)

    def offer_recovery(self) -> None:
        """Offer the newest work that an editor left unsaved: on this file, if one is open."""
        for draft in abandoned():
            try:
                document = draft.restore()
            except FileError:
                continue
            if self._document.path in (None, document.path):
                when = time.strftime("%H:%M on %Y-%m-%d", time.localtime(draft.kept_at))
                self._ask(
                    "Recover unsaved work?",
                    f"{document.scenario.name} has changes that were never saved. The last was made at {when}.",
                    Command("Recover", partial(self._take, document, draft), "return", primary=True),
                    Command("Discard them", draft.discard, "d"),
                    Command("Ask next time", _nothing, "escape"),
                )
                return

    # A file that someone else changes

    def watch_disk(self) -> None:
        document = self._document
        if document.path and document.changed_on_disk and (stamp := stamp_of(document.path)) != self._declined:
            self._declined = stamp
            undoable = " Undo will bring back your unsaved changes." if document.modified else ""
            self._ask(
                "The file has changed",
                f"{document.path.name} was changed outside the {self.place}.{undoable}",
                Command("Reload", self._reload, "return", primary=True),
                Command("Keep mine", _nothing, "escape"),
            )

    def _reload(self) -> None:
        try:
            self._document.reload()
        except FileError as error:
            text = f"The {self.place} keeps its own version until this is mended.\n\n{by_line(error)}"
            self._ask("It cannot be reloaded", text)
        else:
            self._bench.document_changed()
            self._bench.notify("Reloaded.")

    # Saving

    def save(self, then: Then = _nothing) -> None:
        document = self._document
        if not (path := document.own_path):
            self.save_as(then)
        elif document.changed_on_disk:
            text = f"{path.name} was changed outside the {self.place}, and saving would lose those changes."
            self._ask(
                "Replace the changed file?",
                text,
                Command("Save as", partial(self.save_as, then), "a", primary=True),
                Command("Replace", partial(self._warn_of_target, path, then), "r"),
            )
        elif document.modified or not path.exists():
            self._warn_of_target(path, then)
        else:
            self._bench.notify("Nothing has changed since it was saved.")

    def save_as(self, then: Then = _nothing) -> None:
        folder = home() / self.folder_name

        def accept(text: str) -> str | None:
            name = text.strip("\"'")
            if not name or not name.isprintable() or name.endswith(("/", "\\")):
                return "Give the file a name."
            name += "" if name.lower().endswith((".yaml", ".yml")) else ".yaml"
            path = (Path.home() / name[2:] if name.startswith("~/") else folder / name).absolute()
            if path == self._document.own_path:
                self._app.remove(prompt)
                self.save(then)
                return None
            write = partial(self._warn_of_target, path, then)
            self._app.remove(prompt)
            if stamp_of(path) and not self._document.objection_to(path):
                self._ask("Replace that file?", f"{path} is already there.", Command("Replace", write, "r"))
            else:
                write()
            return None

        text = f"A name alone puts it in {folder}, where the battle picker finds it. Or give a full path."
        name = plain_stem(self._document.scenario.name, "")
        prompt = Prompt(self._app, "Save as", text, accept, name, longest=1000, selected=True)
        self._app.push(prompt)

    def _warn_of_target(self, path: Path, then: Then) -> None:
        """Agreeing here is the window's ``--force``."""
        if reason := self._document.objection_to(path):
            self._ask(
                "Replace that file?",
                f"{path}: {reason}.",
                Command("Save as", partial(self.save_as, then), "a", primary=True),
                Command("Replace", partial(self._warn_of_comments, path, then, force=True), "r"),
            )
        else:
            self._warn_of_comments(path, then)

    def _warn_of_comments(self, path: Path, then: Then, force: bool = False) -> None:
        lost = self._document.comments_lost(path)
        if not lost:
            self._write(path, then, force)
            return
        choices = [Command("Save without", partial(self._write, path, then, force), "return", primary=True)]
        if path == self._document.path:
            choices.append(Command("Save as", partial(self.save_as, then), "a"))
        text = f"The {self.place} keeps only the comments at the top of a file. {path.name} would not have:\n"
        self._ask(f"Drop {count_of(len(lost), 'comment')}?", "\n".join([text, *lost]), *choices)

    def _write(self, path: Path, then: Then, force: bool) -> None:
        followed, ruleset = self._document.follow_ruleset(), self._document.source.ruleset_name
        try:
            self._document.save(path, force)
        except FileError as error:
            self._ask("It could not be saved", f"{error}\n\nYour work is still in the {self.place}.")
            return
        self._bench.document_changed()
        errors = len(self._document.errors)
        caveat = f" With {count_of(errors, 'error')} it cannot be played yet." if errors else ""
        if followed:
            caveat += f" The ruleset {ruleset} had changed, and the battle follows it."
        if ruleset and not self._document.source.ruleset_name:
            caveat += f" It now holds its rules in full, since the ruleset {ruleset} is gone or does not give them."
        if picture := self._document.scenario.map.picture:
            try:
                put_beside(picture, path.parent)
            except BadPicture as problem:
                caveat += f" Its picture is not beside it: {problem}"
        self._bench.notify(f"Saved as {path}.{caveat}", warning=bool(caveat))
        then()


class _BattleFiles(Browse):
    """A file browser that begins with the picker's battles, wherever they are, and the player's own first."""

    def __init__(self, app: App, accept: Callable[[Path], None]) -> None:
        super().__init__(app, accept)
        self._folders, self._files, self.title = (
            [Path.cwd()],
            sorted(battles(), key=lambda path: not is_own(path)),
            "Open a battle",
        )
        self._first_page = self._files

    def labels(self) -> list[str]:
        first, *rest = super().labels()
        return ["Another folder…" if self._files is self._first_page else first, *rest]
