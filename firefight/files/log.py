"""Reading a save's log, and applying its events."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from firefight.engine.scenario import Scenario
from firefight.files.codec import EntryDecoder
from firefight.files.errors import FileError, file_error
from firefight.files.nodes import Node
from firefight.game.chronicle import Entry
from firefight.game.game import Game
from firefight.game.opening import opening_state
from firefight.game.soundness import apply_checked

RESTORE = "restore it from a copy"

# Narrower than JSON: YAML tools leave the quotes off an id such as 1e3.
_NOT_TEXT = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?|true|false|null")

Numbered = tuple[int, Entry]


def written_entries(lines: list[tuple[int, str]], decoder: EntryDecoder, path: Path, ended: bool) -> Iterator[Numbered]:
    """The log as Firefight lays it out. If the file has lost its end, its last line may be only part of one."""
    for number, line in lines:
        try:
            yield number, decoder.from_json(line[2:])
        except (msgspec.MsgspecError, RecursionError) as error:
            if ended or number < lines[-1][0]:
                raise _damaged(path, number, error) from None


def reformatted_entries(items: list[Node], decoder: EntryDecoder, path: Path) -> Iterator[Numbered]:
    """The log after another YAML tool has laid it out afresh."""
    for item in items:
        try:
            yield item.line, decoder.from_plain(_plain(item))
        except msgspec.MsgspecError as error:
            raise _damaged(path, item.line, error) from None


def _plain(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if isinstance(node.value, tuple):
        return {str(key.value): _plain(value) for key, value in node.value}
    return msgspec.json.decode(node.value) if not node.quoted and _NOT_TEXT.fullmatch(node.value) else node.value


def replay(scenario: Scenario, numbered: Iterable[Numbered], path: Path) -> Game | None:
    """Events are trusted for what happened, but each must at least apply, and leave a game that can go on."""
    state = opening_state(scenario)
    entries: list[Entry] = []
    for line, entry in numbered:
        try:
            apply_checked(state, entry, first=not entries)
        except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
            raise _damaged(path, line, error) from None
        entries.append(entry)
    return Game(scenario, entries) if entries else None


def _damaged(path: Path, line: int, error: Exception) -> FileError:
    cause = f"it names {error}, which is not in the game" if isinstance(error, KeyError) else str(error)[:160]
    return file_error(path, line, f"this entry of the log is damaged ({cause}); {RESTORE}, or delete from this line on")
