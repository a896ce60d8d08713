"""Choosing the ruleset to play by, which is remembered between runs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.client.scenes.browse import Browse, by_line
from firefight.client.ui.commands import Command, Placed, right_aligned
from firefight.client.ui.dialog import Dialog
from firefight.files.errors import FileError
from firefight.files.folders import rulesets, shipped_rulesets
from firefight.files.rulesets import read_ruleset
from firefight.rules.schema import Ruleset

if TYPE_CHECKING:
    from firefight.client.app import App
    from firefight.client.scenes.page import Page

_LONGEST_NAME = 30


def ruleset_labels() -> dict[Path, str]:
    """Each known ruleset by its name, or by its file's if the name is taken."""
    labels: dict[Path, str] = {}
    for path in rulesets():
        try:
            name = read_ruleset(path).name
        except FileError:
            name = f"Errors: {path.stem}"
        labels[path.absolute()] = path.name if name in labels.values() else name
    return labels


def ask_for_ruleset(
    app: App, text: str, nothing: str, now: Path | None, then: Callable[[Path | None], object], title: str = "Ruleset"
) -> None:
    """``nothing`` labels the choice of no ruleset."""

    def browsed(path: Path) -> None:
        app.remove(browser)
        then(path.absolute())

    browser = Browse(app, browsed, "Choose a ruleset")
    choices = [
        Command(nothing, partial(then, None), "n", chosen=now is None and bool(text)),
        *(Command(label, partial(then, path), chosen=path == now) for path, label in ruleset_labels().items()),
        Command("Another file…", partial(app.push, browser), "f"),
    ]
    app.push(Dialog(app, title, text, choices))


class RulesetChoice:
    """``trying`` is a ruleset from the workshop, which stands in for the remembered one and need not be saved."""

    def __init__(self, app: App, changed: Callable[[], object], trying: Ruleset | None = None) -> None:
        self._app, self._changed = app, changed
        self.ruleset = trying
        self._path: Path | None = None
        self._problem = ""
        if trying is None and (name := app.settings.ruleset):
            shipped = (path for path in shipped_rulesets() if path.stem == name)
            self._read(next(shipped, Path(name)))

    def _read(self, path: Path | None) -> bool:
        try:
            self.ruleset, self._path = read_ruleset(path) if path else None, path
        except FileError as error:
            self._problem = by_line(error)
        return not self._problem

    def _choose(self, path: Path | None) -> None:
        if self._read(path):
            # A shipped one is kept by name, since the game's folder may move.
            self._app.settings.ruleset = path.stem if path in shipped_rulesets() and path else str(path or "")
            self._app.settings.store()
            self._changed()

    def mention_problem(self) -> None:
        """A screen calls this as it updates, so that nobody plays by other rules unawares."""
        if self._problem:
            rules = self.ruleset.name if self.ruleset else "each battle's own rules"
            text, self._problem = (
                f"Until it is mended, or you choose another, play is by {rules}.\n\n{self._problem}",
                "",
            )
            self._app.push(Dialog(self._app, "That ruleset cannot be read", text))

    def button(self, page: Page) -> list[Placed]:
        """At the right of the page's title."""
        text = "It serves every battle, and is remembered. Make your own in the Rules workshop, on the menu."
        ask = partial(ask_for_ruleset, self._app, text, "Each battle's own", self._path, self._choose)
        name = self.ruleset.name[:_LONGEST_NAME] if self.ruleset else "the battle's own"
        command = Command(f"Ruleset: {name}", ask, "u", chosen=self.ruleset is not None)
        return right_aligned(page.px, [command], page.sheet.right, page.px(11))
