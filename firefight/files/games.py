"""Opening any file as a game, and writing a game to a file."""

from __future__ import annotations

import os
import re
import secrets
import warnings
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from firefight.engine.scenario import Scenario
from firefight.engine.words import Refused
from firefight.files.errors import FileError, file_error
from firefight.files.folders import find
from firefight.files.locks import is_in_use, stamp_of
from firefight.files.nodes import parse
from firefight.files.saves import Save, looks_like_save, read_save, save_bytes
from firefight.files.scenarios import scenario_and_order_lines, scenario_from
from firefight.files.text import cause, read_text, write_whole
from firefight.game.game import Game

FileName = str | os.PathLike[str]


@dataclass
class Opened:
    """``refused`` is the first of a scenario's orders that was illegal: its number from 1, its text and why."""

    path: Path
    save: Save
    is_save: bool
    refused: tuple[int, str, Refused] | None = None
    refused_line: int = 1

    @property
    def game(self) -> Game:
        return self.save.game


def fresh_seed() -> int:
    return secrets.randbits(48)


def read_scenario(name: FileName) -> Scenario:
    """A scenario, or the one inside a save. Raises ``FileError``."""
    path = find(name)
    text = read_text(path)
    return read_save(text, path).game.scenario if looks_like_save(text) else scenario_from(parse(text, str(path)), path)


def new_game(scenario: Scenario, seed: int | None = None) -> Game:
    """Before any of the scenario's orders. A scenario with no seed draws one."""
    seed = scenario.seed if seed is None else seed
    return Game(structs.replace(scenario, seed=fresh_seed() if seed is None else seed))


def open_file(name: FileName, seed: int | None = None) -> Opened:
    """A save as it stands, or a scenario with its orders played. Raises ``FileError``."""
    path = find(name)
    # Stamped first, so that a change during the reading counts as a change.
    stamp, text = stamp_of(path), read_text(path)
    if looks_like_save(text):
        return Opened(path, replace(read_save(text, path), stamp=stamp), is_save=True)
    scenario, lines = scenario_and_order_lines(parse(text, str(path)), path)
    opened = open_scenario(scenario, path, seed)
    if opened.refused:
        opened.refused_line = lines[opened.refused[0] - 1]
    return opened


def open_scenario(scenario: Scenario, path: Path, seed: int | None = None) -> Opened:
    opened = Opened(path, Save(new_game(scenario, seed)), is_save=False)
    for number, order in enumerate(scenario.orders, 1):
        try:
            opened.game.play(order)
        except Refused as refusal:
            opened.refused = number, order, refusal
            break
    return opened


def write_output(path: Path, data: bytes) -> None:
    """Write a file that the player has named, but never over a scenario or a game in progress. Raises ``FileError``."""
    if _holds_scenario(path):
        raise file_error(path, 1, "this is a scenario, and writing here would lose it; choose another name")
    if is_in_use(path):
        raise file_error(path, 1, "a running game is being saved here; choose another name, or close that game")
    try:
        write_whole(path, data)
    except (OSError, ValueError) as error:
        raise file_error(path, 1, f"it cannot be written ({cause(error)}); choose another name or folder") from None


def _holds_scenario(path: Path) -> bool:
    try:
        text = read_text(path) if path.is_file() else ""
    except (FileError, OSError, ValueError):
        return False
    return not (looks_like_save(text) or text.startswith(("<", "%PDF"))) and bool(
        re.search(r'(?im)(?:^ *|[{,] *)"?map"? *:', text)
    )


def load(name: FileName, seed: int | None = None) -> Game:
    """Open a save, a scenario, or a shipped battle by name. ``seed`` replaces a scenario's own.

    Raises ``FileError`` if the file is wrong, and ``Refused`` if one of a scenario's orders is illegal.
    """
    opened = open_file(name, seed)
    if opened.refused:
        raise opened.refused[2]
    if opened.save.warning:
        warnings.warn(opened.save.warning, stacklevel=2)
    return opened.game


def save(game: Game, name: FileName) -> None:
    """Write the game to a file that stands alone. Raises ``FileError``."""
    write_output(Path(name), save_bytes(Save(game)))
