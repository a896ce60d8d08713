"""The save format.

A save is YAML: a head with the whole scenario, a log with one line of JSON for each order, and ``end`` with the
number of orders. So it can be appended to, and a file without its ``end`` is known to have been cut short.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec

from firefight.board import Board
from firefight.engine.scenario import FORMAT, Scenario
from firefight.engine.spelling import remedy
from firefight.engine.words import Audience, Side, count_of
from firefight.files.codec import EntryDecoder, entry_json
from firefight.files.errors import FileError, file_error
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.scenarios import child, recorded_scenario_from, refuse_newer_format, to_yaml
from firefight.game.chronicle import Entry, told
from firefight.game.game import Game
from firefight.game.opening import opening_state
from firefight.game.soundness import require_sound

_BANNER = "# A saved game of Firefight. It holds both sides' secrets.\n"
_LOG = "\nlog:\n"
_END = re.compile(r"end: *([0-9]{1,9})\s*")
_SAVE_KEYS = ("format", "scenario", "players", "notes", "log", "end")
_RESTORE = "restore it from a copy"


@dataclass
class Save:
    """A game and what people have added to it. A note's key is the number of orders played at that moment."""

    game: Game
    players: dict[Side, str] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    warning: str | None = None


def head_bytes(save: Save) -> bytes:
    extras = {"players": save.players, "notes": dict(sorted(save.notes.items()))}
    head = {"format": FORMAT, "scenario": save.game.scenario} | {key: value for key, value in extras.items() if value}
    return (_BANNER + to_yaml(head).rstrip("\n") + _LOG).encode()


def entry_bytes(entry: Entry) -> bytes:
    return b"- " + entry_json(entry) + b"\n"


def end_bytes(game: Game) -> bytes:
    return f"end: {len(game.entries) - 1}\n".encode()


def save_bytes(save: Save) -> bytes:
    return b"".join([head_bytes(save), *map(entry_bytes, save.game.entries), end_bytes(save.game)])


def looks_like_save(text: str) -> bool:
    return text.startswith(_BANNER) or bool(re.search(r"(?m)^scenario:", text))


def read_save(text: str, path: Path) -> Save:
    if number := re.search(r"(?m)^format: *([0-9]+) *$", text):
        refuse_newer_format(Node(number[1], text.count("\n", 0, number.start()) + 1), path)
    head, found, log = text.partition(_LOG)
    lines = log.rstrip().split("\n")
    as_written = bool(found) and text.startswith(_BANNER) and all(line.startswith('- {"') for line in lines[:-1])
    try:
        root = parse(head if as_written else text, str(path))
    except FileError:
        if found or "\nlog:" in text:
            raise
        root = Node((), 1)
    described = child(root, "scenario")
    if described is None or not (as_written or child(root, "log")):
        raise file_error(path, text.count("\n") + 1, f"this save was cut short before its log; {_RESTORE}")
    scenario = recorded_scenario_from(described, path)
    if scenario.seed is None:
        raise file_error(path, described.line, f"this save has lost its seed; {_RESTORE}")
    decoder = EntryDecoder(Board(*scenario.map.size))
    if as_written:
        end = _END.fullmatch(lines[-1])
        entries = _written_entries(lines[:-1] if end else lines, head.count("\n") + 3, decoder, path, bool(end))
        promised = end[1] if end else None
    else:
        entries, promised = _reformatted_entries(root, decoder, path), (child(root, "end") or Node("", 1)).value
    game = _replay(scenario, entries, path)
    save = Save(game, _extra(root, "players", dict[Side, str], path), _extra(root, "notes", _NOTES, path))
    if promised != str(played := len(game.entries) - 1):
        save.warning = (
            f"{path}: this save was cut short. It is loaded up to its last whole order: {count_of(played, 'order')}."
        )
    return save


_NOTES = dict[Annotated[int, msgspec.Meta(ge=0, le=10**9)], str]


def _extra(root: Node, key: str, kind: Any, path: Path) -> Any:
    reader, node, value = Reader(str(path)), child(root, key), None
    with suppress(Unusable):
        for word, name, _ in reader.pairs(root, ()):
            if word not in _SAVE_KEYS:
                reader.note(name, f"'{word[:60]}' is not a key of a save; {remedy(word, _SAVE_KEYS)}")
        value = reader.read(node, type_info(kind), (key,)) if node and not node.is_null else {}
    if reader.problems:
        raise FileError(reader.problems)
    return value


def _written_entries(
    lines: list[str], first_line: int, decoder: EntryDecoder, path: Path, ended: bool
) -> Iterator[tuple[int, Entry]]:
    for number, line in enumerate(lines, first_line):
        try:
            yield number, decoder.from_json(line[2:])
        except (msgspec.MsgspecError, RecursionError) as error:
            if ended or number < first_line + len(lines) - 1:
                raise _damaged(path, number, error) from None


def _reformatted_entries(root: Node, decoder: EntryDecoder, path: Path) -> Iterator[tuple[int, Entry]]:
    """The log after another YAML tool has laid it out afresh."""
    log = child(root, "log")
    for item in log.value if log and isinstance(log.value, list) else ():
        try:
            yield item.line, decoder.from_plain(_plain(item))
        except msgspec.MsgspecError as error:
            raise _damaged(path, item.line, error) from None


def _plain(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if isinstance(node.value, tuple):
        return {str(key.value): _plain(value) for key, value in node.value}
    if not node.quoted:
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(node.value, type=int | float | bool | None)
    return node.value


def _replay(scenario: Scenario, numbered: Iterable[tuple[int, Entry]], path: Path) -> Game:
    """Events are trusted for what happened, but each must at least apply, and leave a game that can go on."""
    state, entries, line = opening_state(scenario), [], 1
    for line, entry in numbered:
        try:
            for _ in told(entry, state, Audience.UMPIRE):
                pass
            require_sound(state, entry)
        except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError) as error:
            raise _damaged(path, line, error) from None
        entries.append(entry)
    if not entries:
        raise file_error(path, line, f"this save was cut short before its first entry; {_RESTORE}")
    return Game(scenario, entries)


def _damaged(path: Path, line: int, error: Exception) -> FileError:
    cause = f"it names {error}, which is not in the game" if isinstance(error, KeyError) else str(error)[:160]
    return file_error(
        path, line, f"this entry of the log is damaged ({cause}); {_RESTORE}, or delete from this line on"
    )
