"""The commands that open a window. Only they import pygame, and only once the file has been read."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.cli.status import WRONG_INPUT, chosen_ruleset
from firefight.files.errors import FileError, file_error
from firefight.files.folders import find
from firefight.files.games import Opened, open_file
from firefight.files.rulesets import find_ruleset

if TYPE_CHECKING:
    from firefight.client.app import App
    from firefight.client.editor.model.document import Document
    from firefight.rules.schema import Ruleset
    from firefight.training.syllabus import Syllabus


def menu(options: Namespace) -> int:
    return _open_window(None)


def play(options: Namespace) -> int:
    opened = open_file(options.file, ruleset=chosen_ruleset(options))

    def begin(app: App) -> None:
        from firefight.client.scenes.opening import play_opened

        play_opened(app, opened)

    return _open_window(begin)


def replay(options: Namespace) -> int:
    return watch(open_file(options.file, ruleset=chosen_ruleset(options)))


def watch(opened: Opened) -> int:
    def begin(app: App) -> None:
        from firefight.client.scenes.opening import replay_opened

        replay_opened(app, opened)

    return _open_window(begin)


def train(syllabus: Syllabus | None) -> int:
    """With None it teaches the ruleset that was chosen last."""

    def begin(app: App) -> None:
        from firefight.client.course.home import CourseHome

        app.push(CourseHome(app, syllabus))

    return _open_window(begin)


def campaign(path: Path | None, ruleset: Ruleset | None) -> int:
    def begin(app: App) -> None:
        from firefight.client.campaign.picker import open_file_of_campaign

        open_file_of_campaign(app, path, ruleset)

    return _open_window(begin)


def edit(options: Namespace) -> int:
    """A YAML file that is not there yet is made by the first save, and a faulty one opens to be mended."""
    from firefight.client.editor.model.document import Document
    from firefight.client.editor.model.mending import Mending
    from firefight.client.editor.model.paths import CannotEdit

    if options.file is None:
        document = Document()
    elif options.file.lower().endswith((".yaml", ".yml")) and not os.path.lexists(find(options.file)):
        document = Document(path=Path(options.file).absolute())
    else:
        try:
            document = Document.open(options.file)
        except FileError as error:
            if options.ruleset is not None or not Mending.of(Path(options.file)):
                raise
            print(error, file=sys.stderr)
            return _open_window(partial(_begin_editing, Path(options.file)))
    if options.ruleset is not None:
        try:
            document.use_ruleset(find_ruleset(options.ruleset))
        except CannotEdit as error:
            raise file_error(options.ruleset, 1, f"this battle cannot be edited under it. {error}") from None
    return _open_window(partial(_begin_editing, document))


def _begin_editing(what: Document | Path, app: App) -> None:
    from firefight.client.editor.opening import open_editor

    open_editor(app, what)


def _open_window(begin: Callable[[App], None] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from firefight.client.launch import launch
    from firefight.client.window import NoDisplay

    try:
        return launch(begin)
    except NoDisplay as error:
        print(
            f"There is no display to open a window on ({error}).\n"
            "These commands need none: run, odds, sight, check, verify, report, print, simulate, serve, ladder "
            "and schema. See firefight --help.",
            file=sys.stderr,
        )
        return WRONG_INPUT
