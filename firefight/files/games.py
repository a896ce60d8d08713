"""Opening any file as a game, and writing a game to a file."""

from __future__ import annotations

import secrets
import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import structs

from firefight.engine.scenario import Scenario
from firefight.engine.words import Refused
from firefight.files.errors import FileError, file_error
from firefight.files.folders import FileName, find, looks_like_campaign, looks_like_ruleset
from firefight.files.locks import stamp_of
from firefight.files.nodes import parse
from firefight.files.outputs import Kind, kind_of, refusal, write_output
from firefight.files.rulesets import read_ruleset
from firefight.files.saves import Save, looks_like_save, read_save, save_bytes
from firefight.files.scenarios import scenario_and_order_lines, scenario_from
from firefight.files.text import read_text
from firefight.game.game import Game
from firefight.rules.schema import Ruleset

_beside_game: WeakKeyDictionary[Game, dict[str, Any]] = WeakKeyDictionary()
"""The rest of each game's ``Save``, since the API hands out the game alone."""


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


def keeps_secrets(game: Game) -> bool:
    """Whether showing all of the game could spoil it for its players."""
    return game.has_secrets and game.outcome is None


def read_scenario(name: FileName, ruleset: Ruleset | None = None) -> Scenario:
    """A scenario, or the one inside a save. ``ruleset`` replaces the one that it names. Raises ``FileError``."""
    path = find(name)
    text = _read_battle(path, ruleset)
    if looks_like_save(text):
        return read_save(text, path).game.scenario
    return scenario_from(parse(text, str(path)), path, ruleset)


def _read_battle(path: Path, ruleset: Ruleset | None) -> str:
    text = read_text(path)
    if looks_like_save(text):
        if ruleset:
            mend = "leave the ruleset out, or give it to the scenario that the game began from"
            raise file_error(path, 1, f"a saved game keeps the rules that it was begun with; {mend}")
    elif looks_like_campaign(text):
        mend = "choose Campaign on the menu, or use the command 'firefight campaign'"
        raise file_error(path, 1, f"this is a campaign and not one battle; {mend}")
    elif looks_like_ruleset(text):
        mend = "give a battle a 'map', or name a battle and put this file after --ruleset"
        raise file_error(path, 1, f"'map' is missing, so this is a ruleset and not a battle; {mend}")
    return text


def new_game(scenario: Scenario, seed: int | None = None) -> Game:
    """Before any of the scenario's orders. A scenario with no seed draws one."""
    seed = scenario.seed if seed is None else seed
    return Game(structs.replace(scenario, seed=fresh_seed() if seed is None else seed))


def open_file(name: FileName, seed: int | None = None, ruleset: Ruleset | None = None) -> Opened:
    """A save as it stands, or a scenario with its orders played. Raises ``FileError``."""
    path = find(name)
    # Stamped first, so that a change during the reading counts as a change.
    stamp, text = stamp_of(path), _read_battle(path, ruleset)
    if looks_like_save(text):
        return Opened(path, replace(read_save(text, path), stamp=stamp), is_save=True)
    scenario, lines = scenario_and_order_lines(parse(text, str(path)), path, ruleset=ruleset)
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


def write_save(path: Path, save: Save, force: bool = False) -> None:
    """Replace only a save with no orders, or an earlier one of this game, keeping what people have added to that.

    Raises ``FileError``.
    """
    written = save
    if stamp_of(path) != save.stamp and kind_of(path) is Kind.SAVE:
        try:
            written = _in_place_of(path, save)
        except FileError:
            if not force:
                raise
    write_output(path, save_bytes(written), Kind.SAVE, force)
    # With notes taken from the file, the next save must read it again.
    save.stamp = stamp_of(path) if written == save else None


def _in_place_of(path: Path, save: Save) -> Save:
    """What to write over the save at ``path``. Raises ``FileError`` if some of its play would be lost."""
    try:
        old = read_save(read_text(path), path)
    except FileError:
        raise refusal(path, "this is a save that cannot be read, and writing here would lose it") from None
    orders, old_orders = ([entry.order for entry in each.game.entries[1:]] for each in (save, old))
    same_game = old.game.scenario == save.game.scenario
    if same_game and orders[: len(old_orders)] == old_orders:
        return replace(
            save,
            title=save.title or old.title,
            campaign=save.campaign or old.campaign,
            players=save.players or old.players,
            computers=save.computers or old.computers,
            ladder=save.ladder or old.ladder,
            notes=old.notes | save.notes,
            plans=save.plans or old.plans,
        )
    if old_orders:
        what = "this game with orders that would be lost" if same_game else "another game, which would be lost"
        raise refusal(path, f"this is a save of {what}")
    return save


def load(name: FileName, seed: int | None = None, ruleset: FileName | None = None) -> Game:
    """Open a save, a scenario, or a shipped battle by name. ``seed`` and ``ruleset`` replace a scenario's own.

    Raises ``FileError`` if the file is wrong, and ``Refused`` if one of a scenario's orders is illegal.
    """
    opened = open_file(name, seed, None if ruleset is None else read_ruleset(ruleset))
    if opened.refused:
        raise opened.refused[2]
    if opened.save.warning:
        warnings.warn(opened.save.warning, stacklevel=2)
    _remember(opened.save)
    return opened.game


def save(game: Game, name: FileName, force: bool = False) -> None:
    """Write the game, and the title, notes, players and plans that it was loaded with, to a file that stands alone.

    Raises ``FileError`` if it cannot, or if that would lose what the file holds and ``force`` is not given.
    """
    whole = Save(game, **_beside_game.get(game, {}))
    write_save(Path(name), whole, force)
    _remember(whole)


def _remember(save: Save) -> None:
    _beside_game[save.game] = {name: value for name, value in vars(save).items() if name != "game"}
