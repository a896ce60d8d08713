"""The editor's menu, and its dealings with files. Nothing here loses work without asking first."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.editor.model import ground
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.drafts import Draft, abandoned
from firefight.client.editor.model.paths import CannotEdit, marked
from firefight.client.editor.model.typed import from_text
from firefight.client.scenes.battles import by_line, is_own
from firefight.client.scenes.browse import Browse
from firefight.client.scenes.generating import GenerateMap
from firefight.client.scenes.preferences import Preferences
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.engine.needs import MAP_NEEDS
from firefight.engine.scenario import GuestRule, MapPlan
from firefight.engine.words import count_of
from firefight.files.errors import FileError
from firefight.files.folders import battles, home
from firefight.files.locks import Stamp, stamp_of

if TYPE_CHECKING:
    from firefight.client.app import App
    from firefight.client.editor.scene import Editor

Then = Callable[[], object]

_COMMENTS_SHOWN = 6


def _nothing() -> None: ...


def read_document(app: App, path: Path, then: Callable[[Document], object]) -> None:
    try:
        document = Document.open(path)
    except FileError as error:
        text = f"Mend this in a text editor, then try again.\n\n{by_line(error)}"
        again = Command("Try again", partial(read_document, app, path, then), "return", primary=True)
        app.push(Dialog(app, f"{path.name} cannot be opened", text, [again]))
    else:
        then(document)


class Filing:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._app = editor, editor.app
        self.draft = Draft()
        self._declined: Stamp | None = None
        self._generator: GenerateMap | None = None

    @property
    def _document(self) -> Document:
        return self._editor.document

    def _ask(self, title: str, text: str, *choices: Command) -> None:
        self._app.push(Dialog(self._app, title, text, choices))

    def open_menu(self) -> None:
        editor, app, path = self._editor, self._app, self._document.own_path
        self._ask(
            editor.scenario.name,
            f"The file is {path}." if path else "This battle has no file of its own yet.",
            Command("Resume", _nothing, "escape", primary=True),
            Command("New", partial(self._once_safe, lambda: self._take(Document())), "n"),
            Command("Open", self._choose_file, "o"),
            Command("Save as", self.save_as, "a"),
            Command("Map size", self.ask_size, "m"),
            Command("Generate a map", self.generate, "g"),
            Command("Keys and help", editor.open_help, "f2"),
            Command("Settings", lambda: app.push(Preferences(app)), "s"),
            Command("Leave", partial(self._once_safe, self._leave), "q"),
        )

    # The map as a whole

    def ask_size(self) -> None:
        editor = self._editor

        def resize(text: str) -> str | None:
            try:
                size = from_text(text.replace("by", "x"), ("map", "size"))
                if size != editor.scenario.map.size:
                    editor.commit("Map size", ground.resized(editor.scenario, *size))
            except CannotEdit as refusal:
                return str(refusal)
            return None

        text = "Columns and rows. The top left corner stays, and units that would be cut off come in to the edge."
        self._app.push(
            Prompt(self._app, "Map size", text, resize, "{} x {}".format(*editor.scenario.map.size), selected=True)
        )

    def generate(self) -> None:
        """With the seed and settings as they were left."""
        self._generator = self._generator or GenerateMap(self._app, self._take_map)
        self._app.push(self._generator)

    def _take_map(self, plan: MapPlan) -> None:
        editor, before = self._editor, self._document.scenario
        needed = [need.rules[0] for key, need in MAP_NEEDS.items() if getattr(plan, key)]
        needed += [GuestRule.FIELDS] * bool(plan.board(before.tables.heights).fields)
        scenario = marked(ground.on_map(before, plan), ("options", "guest_rules"), needed, on=True)
        editor.change("Generate a map", scenario)
        editor.map.camera.fit()

    # Opening and leaving

    def _once_safe(self, then: Then) -> None:
        if not self._document.modified:
            then()
            return
        text = f"{self._document.scenario.name} has changes that are not saved."
        save = Command("Save", partial(self.save, then), "return", primary=True)
        self._ask("Save first?", text, save, Command("Discard them", then, "d"))

    def _leave(self) -> None:
        self.draft.discard()
        self._app.remove(self._editor)

    def _take(self, document: Document, draft: Draft | None = None) -> None:
        self.draft.discard()
        self.draft, self._declined = draft or Draft(), None
        self._editor.document, self._editor.picked = document, None
        self._editor.document_changed()
        self._editor.map.camera.fit()

    def _choose_file(self) -> None:
        self._app.push(_BattleFiles(self._app, self.open))

    def open(self, path: Path) -> None:
        def take(document: Document) -> None:
            self._app.home()
            self._once_safe(partial(self._take, document))

        read_document(self._app, path, take)

    def offer_recovery(self) -> None:
        """Of the newest work that an editor left unsaved: on this file, if one is open."""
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
            undoable = " Undo will bring back your unsaved changes." * document.modified
            self._ask(
                "The file has changed",
                f"{document.path.name} was changed outside the editor.{undoable}",
                Command("Reload", self._reload, "return", primary=True),
                Command("Keep mine", _nothing, "escape"),
            )

    def _reload(self) -> None:
        try:
            self._document.reload()
        except FileError as error:
            text = f"The editor keeps its own version until this is mended.\n\n{by_line(error)}"
            self._ask("It cannot be reloaded", text)
        else:
            self._editor.document_changed()
            self._editor.notify("Reloaded.")

    # Saving

    def save(self, then: Then = _nothing) -> None:
        document = self._document
        if not (path := document.own_path):
            self.save_as(then)
        elif document.changed_on_disk:
            text = f"{path.name} was changed outside the editor, and saving would lose those changes."
            self._ask(
                "Replace the changed file?",
                text,
                Command("Save as", partial(self.save_as, then), "a", primary=True),
                Command("Replace", partial(self._warn_of_comments, path, then), "r"),
            )
        elif document.modified or not path.exists():
            self._warn_of_comments(path, then)
        else:
            self._editor.notify("Nothing has changed since it was saved.")

    def save_as(self, then: Then = _nothing) -> None:
        folder = home() / "scenarios"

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
            write = partial(self._warn_of_comments, path, then)
            self._app.remove(prompt)
            if stamp_of(path):
                self._ask("Replace that file?", f"{path} is already there.", Command("Replace", write, "r"))
            else:
                write()
            return None

        text = f"A name alone puts it in {folder}, where the battle picker finds it. Or give a full path."
        name = re.sub(r"\W+", "-", self._document.scenario.name.lower()).strip("-")[:60]
        prompt = Prompt(self._app, "Save as", text, accept, name, longest=1000, selected=True)
        self._app.push(prompt)

    def _warn_of_comments(self, path: Path, then: Then) -> None:
        lost = self._document.comments_lost(path)
        if not lost:
            self._write(path, then)
            return
        shown = "\n".join([*lost[:_COMMENTS_SHOWN], *["…"] * (len(lost) > _COMMENTS_SHOWN)])
        choices = [Command("Save without", partial(self._write, path, then), "return", primary=True)]
        choices += [Command("Save as", partial(self.save_as, then), "a")] * (path == self._document.path)
        text = f"The editor keeps only the comments at the top of a file. {path.name} would not have:\n\n{shown}"
        self._ask(f"Drop {count_of(len(lost), 'comment')}?", text, *choices)

    def _write(self, path: Path, then: Then) -> None:
        try:
            self._document.save(path)
        except FileError as error:
            self._ask("It could not be saved", f"{error}\n\nYour work is still in the editor.")
            return
        self._editor.document_changed()
        errors = len(self._document.errors)
        caveat = f" With {count_of(errors, 'error')} it cannot be played yet." * bool(errors)
        self._editor.notify(f"Saved as {path}.{caveat}", warning=bool(errors))
        then()


class _BattleFiles(Browse):
    """It begins with the battles that the picker has, wherever they are, and the player's own first."""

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
