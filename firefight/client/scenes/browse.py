"""Choosing a file anywhere on the disk."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.files.errors import MOST_PROBLEMS, FileError
from firefight.files.folders import SHIPPED, saves_folder

if TYPE_CHECKING:
    from firefight.client.app import App


def by_line(error: FileError) -> str:
    """Each file is named once, since its path would bury the messages."""
    problems = error.problems[:MOST_PROBLEMS]
    return "\n\n".join(
        "\n".join([f"In {file}:", *(str(problem._replace(file="Line")).replace(":", " ", 1) for problem in some)])
        for file, some in groupby(problems, key=lambda problem: problem.file)
    )


def is_own(path: Path) -> bool:
    return not path.is_relative_to(SHIPPED / "scenarios")


def drives() -> list[Path]:
    """The roots of this machine's disks and USB sticks."""
    if os.name == "nt":
        # Path.is_dir would raise on a card reader with no card.
        return [Path(root) for root in map("{}:\\".format, ascii_uppercase) if os.path.isdir(root)]  # noqa: PTH112
    user = Path.home().name
    mounted = (Path(place).glob("*/") for place in ("/Volumes", f"/media/{user}", f"/run/media/{user}"))
    return [Path("/"), *sorted(chain.from_iterable(mounted))]


class Browse(ListPage):
    """pygame_gui's file dialog cannot be worked from the keyboard, and this can."""

    def __init__(
        self,
        app: App,
        accept: Callable[[Path], None],
        purpose: str = "Open a file",
        suffixes: tuple[str, ...] = (".yaml", ".yml"),
    ) -> None:
        super().__init__(app)
        self._accept, self._purpose, self._suffixes = accept, purpose, suffixes
        self._enter(Path.cwd())

    def _enter(self, folder: Path) -> None:
        try:
            found = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
            # A drive's root holds folders that may not even be looked at.
            folders = list(filter(os.path.isdir, found))
            files = [path for path in found if path.suffix.lower() in self._suffixes and path.is_file()]
        except OSError:
            folders, files = [], []
        self._folders, self._files = [folder.parent, *folders], files
        self.title, self.chosen, self.focus = f"{self._purpose}: {folder}", 0, None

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
        text = text.strip("\"'")
        path = Path.home() / text[2:] if text.startswith("~/") else Path(text)
        # Path.is_dir would raise on a name that is too long.
        if text and os.path.isdir(path):  # noqa: PTH112
            self._enter(path.resolve())
        elif text:
            self._accept(path)

    def _choose_drive(self) -> None:
        choices = [Command(str(drive), partial(self._enter, drive)) for drive in drives()]
        self.app.push(Dialog(self.app, "Drives", "", choices))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._typed(event.file)
        super().handle(event)

    def layout(self) -> list[Placed]:
        prompt = Prompt(
            self.app, self._purpose, "Type or paste the path of a file or folder.", self._typed, longest=1000
        )
        ways = [
            Command("Type a path", lambda: self.app.push(prompt), "t"),
            Command("Home folder", partial(self._enter, Path.home()), "h"),
            Command("Saves folder", partial(self._enter, saves_folder().absolute()), "s"),
            Command("Drives", self._choose_drive, "d"),
        ]
        return self.rows() + self.footer(
            ways, [Command("Open", lambda: self._open(self.chosen), "return", primary=True)]
        )
