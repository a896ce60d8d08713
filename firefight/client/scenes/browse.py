"""Choosing a scenario or a save anywhere on the disk."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Prompt
from firefight.files.folders import yaml_files

if TYPE_CHECKING:
    from firefight.client.app import App


class Browse(ListPage):
    """pygame_gui's file dialog cannot be worked from the keyboard, and this can."""

    def __init__(self, app: App, accept: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._accept = accept
        self._enter(Path.cwd())

    def _enter(self, folder: Path) -> None:
        try:
            folders = sorted(
                path for path in folder.iterdir() if path.is_dir() and not path.name.startswith((".", "__"))
            )
        except OSError:
            folders = []
        self._folders, self._files = [folder.parent, *folders], yaml_files(folder)
        self.title, self.chosen = f"Open a file: {folder}", 0

    def labels(self) -> list[str]:
        return ["Up one folder", *(f"{path.name}/" for path in self._folders[1:]), *(path.name for path in self._files)]

    @property
    def list_area(self) -> pygame.Rect:
        return self.body

    def _chooser(self, number: int) -> Callable[[], None]:
        return lambda: self._open(number)

    def _open(self, number: int) -> None:
        if number < len(self._folders):
            self._enter(self._folders[number])
        else:
            self._accept(self._files[number - len(self._folders)])

    def _typed(self, text: str) -> None:
        path = Path(text.strip("\"'"))
        if text:
            self._accept(Path.home() / text[2:] if text.startswith("~/") else path)

    def layout(self) -> list[Placed]:
        prompt = Prompt(self.app, "Open a file", "Type or paste the file's path.", self._typed, longest=1000)
        typed = Command("Type a path", lambda: self.app.push(prompt), "t")
        return self.rows() + self.footer(
            [typed], [Command("Open", lambda: self._open(self.chosen), "return", primary=True)]
        )
