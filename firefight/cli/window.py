"""The commands that open a window. Only they import pygame."""

import os
import sys
from argparse import Namespace

from firefight.cli.status import WRONG_INPUT
from firefight.files.games import open_file


def menu(options: Namespace) -> int:
    return _open_window(None)


def play(options: Namespace) -> int:
    return _open_window(options.file)


def replay(options: Namespace) -> int:
    return _open_window(options.file, replay=True)


def train(options: Namespace) -> int:
    return _open_window(None, train=True)


def _open_window(file: str | None, replay: bool = False, train: bool = False) -> int:
    opened = None if file is None else open_file(file)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from firefight.client.launch import NoDisplay, launch

    try:
        return launch(opened, replay, train)
    except NoDisplay as error:
        print(
            f"There is no display to open a window on ({error}).\n"
            "These commands need none: run, odds, sight, check, verify, report, print, simulate and schema. "
            "See firefight --help.",
            file=sys.stderr,
        )
        return WRONG_INPUT
