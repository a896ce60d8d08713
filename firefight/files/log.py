"""Reading a save's log, and applying its events."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import msgspec

from firefight.engine.scenario import Scenario
from firefight.engine.variants import as_drawn
from firefight.files.errors import FileError, file_error
from firefight.files.nodes import Node
from firefight.game.chronicle import Entry
from firefight.game.codec import EntryDecoder
from firefight.game.game import Game
from firefight.game.opening import opening_state
from firefight.game.soundness import apply_checked

RESTORE = "restore it from a copy"

# Narrower than JSON: YAML tools leave the quotes off an id such as 1e3.
_NOT_TEXT = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,30})?(e-[0-9]{1,2})?|true|false|null")

Line = tuple[int, str]
"""A line's number in the file, and the JSON of its entry."""


def as_line(entry: Node) -> Line:
    """An entry that another YAML tool has laid out afresh, as Firefight wrote it."""
    return entry.line, msgspec.json.encode(_plain(entry)).decode()


def _plain(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if isinstance(node.value, tuple):
        return {str(key.value): _plain(value) for key, value in node.value}
    return msgspec.json.decode(node.value) if not node.quoted and _NOT_TEXT.fullmatch(node.value) else node.value


def replay(scenario: Scenario, lines: list[Line], decoder: EntryDecoder, path: Path, ended: bool) -> Game | None:
    """The game that the log records. Each entry must apply, and leave a game that can go on.

    Unless the log has ``ended`` properly, its last line may be only part of one, and is then left out.
    """
    state = opening_state(as_drawn(scenario))
    entries: list[Entry] = []
    for number, line in lines:
        try:
            entry = decoder.from_json(line)
        except (msgspec.MsgspecError, RecursionError) as error:
            if not ended and len(entries) == len(lines) - 1:
                break
            raise _damaged(path, number, error) from None
        try:
            apply_checked(state, entry, first=not entries)
        except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
            raise _damaged(path, number, error) from None
        entries.append(entry)
    return Game(scenario, entries) if entries else None


def _damaged(path: Path, line: int, error: Exception) -> FileError:
    cause = f"it names {error}, which is not in the game" if isinstance(error, KeyError) else str(error)[:160]
    return file_error(path, line, f"this entry of the log is damaged ({cause}); {RESTORE}, or delete from this line on")
