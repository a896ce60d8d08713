"""The save format.

A save is YAML: a head with the whole scenario, a log with one line of JSON for each order, and the ``total`` of orders.
So it can be appended to, and a file without its total is known to have been cut short. That key also sorts last, so
the same holds after a YAML tool has rewritten the file. The ``plans`` change with most orders, so they are written
after the log, where changing them does not move it.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import structs

from firefight.board import Board
from firefight.engine.frozen import Data
from firefight.engine.scenario import FORMAT
from firefight.engine.spelling import remedy
from firefight.engine.words import Side, count_of
from firefight.files.errors import FileError, file_error
from firefight.files.locks import Stamp
from firefight.files.log import RESTORE, Line, as_line, replay
from firefight.files.migration import from_format_1
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.scalars import clip
from firefight.files.scenarios import child, recorded_scenario_from, refuse_newer_format, to_yaml
from firefight.game.chronicle import Entry
from firefight.game.codec import EntryDecoder, entry_json
from firefight.game.game import Game

_BANNER = "# A saved game of Firefight. It holds both sides' secrets.\n"
_LOG = "\nlog:\n"
_TOTAL = re.compile(r"""total: *["']?([0-9]{1,9})["']?\s*""")
_PLANS = "plans: "
_SAVE_KEYS = (
    "format",
    "campaign",
    "title",
    "scenario",
    "players",
    "computers",
    "ladder",
    "notes",
    "log",
    "plans",
    "total",
)


class Ticket(Data, omit_defaults=True):
    """A game's entry for the club ladder. Every copy of its save has the same ``id``."""

    id: str
    players: dict[Side, str]
    """Entries on the training roster."""

    computer: bool = False
    """The computer has played a side."""


_HEAD_TYPES = {
    "format": Annotated[int, msgspec.Meta(ge=1, le=FORMAT)],
    "campaign": str,
    "title": str,
    "players": dict[Side, str],
    "computers": dict[Side, Literal["recruit", "veteran", "elite"]],
    "ladder": Ticket,
    "notes": dict[Annotated[int, msgspec.Meta(ge=0, le=10**9)], str],
}


@dataclass
class Save:
    """A game and what people have added to it. A note's key is the number of orders played at that moment."""

    game: Game
    players: dict[Side, str] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    warning: str | None = None
    computers: dict[Side, str] = field(default_factory=dict)
    """The level at which the computer plays a side."""

    title: str = ""
    """The name that the players have given this game."""

    plans: dict[Side, dict[str, Any]] = field(default_factory=dict)
    """What each side has told its autopilot to do, as JSON values. It is that side's secret."""

    campaign: str = ""
    """The mark by which a campaign knows this game for one of its battles. A rematch or a take-over has none."""

    ladder: Ticket | None = None
    stamp: Stamp | None = field(default=None, compare=False, repr=False)
    """Its file as it was when last read or written, which is the only version that autosaving may replace."""


def head_bytes(save: Save) -> bytes:
    notes = dict(sorted(save.notes.items()))
    # The mark and the title come early, where they can be read without loading the game.
    keys = {"format": FORMAT, "campaign": save.campaign, "title": save.title, "scenario": save.game.scenario}
    keys |= {"players": save.players, "computers": save.computers, "ladder": save.ladder, "notes": notes}
    head = {key: value for key, value in keys.items() if value}
    return (_BANNER + to_yaml(head).rstrip("\n") + _LOG).encode()


def entry_bytes(entry: Entry) -> bytes:
    return b"- " + entry_json(entry) + b"\n"


def end_bytes(save: Save) -> bytes:
    total = f"total: {len(save.game.entries) - 1}\n".encode()
    plans = {side: plan for side, plan in save.plans.items() if plan}
    if not plans:
        return total
    return _PLANS.encode() + msgspec.json.format(msgspec.json.encode(plans), indent=0) + b"\n" + total


def save_bytes(save: Save) -> bytes:
    return b"".join([head_bytes(save), *map(entry_bytes, save.game.entries), end_bytes(save)])


def looks_like_save(text: str) -> bool:
    """Only a scenario has ``map`` at its top level, whatever else its briefing may quote."""
    if re.search(r"\n(?i:map) *:", f"\n{text}"):
        return False
    in_braces = text.lstrip().startswith("{") and re.search(r'log"?: *\[\s*\{', text)
    return text.startswith((_BANNER, "log:")) or "\nlog:" in text or bool(in_braces)


def read_save(text: str, path: Path) -> Save:
    # A newer format may not even parse.
    if number := re.search(r"(?m)^format: *([0-9]+) *$", text):
        refuse_newer_format(Node(number[1], text.count("\n", 0, number.start()) + 1), path)
    cut_early = file_error(path, text.count("\n") + 1, f"this save was cut short before any of its play; {RESTORE}")
    if text.startswith(_BANNER) and "\nlog:" not in text:
        raise cut_early
    root, lines, plans, total = _parts(text, path)
    refuse_newer_format(child(root, "format"), path)
    if (described := child(root, "scenario")) is None:
        raise file_error(path, 1, f"this save has lost its scenario; {RESTORE}")
    scenario = recorded_scenario_from(described, path)
    if scenario.seed is None:
        raise file_error(path, described.line, f"this save has lost its seed; {RESTORE}")
    extras, decoder = _extras(root, path), EntryDecoder(Board(*scenario.map.size))
    if extras.get("format", scenario.format) == 1:
        scenario, lines = structs.replace(scenario, format=FORMAT), from_format_1(lines, scenario)
    if (game := replay(scenario, lines, decoder, path, ended=total is not None)) is None:
        raise cut_early
    save = Save(game, **{key: value for key, value in extras.items() if key != "format"})
    if plans and total == str(len(game.entries) - 1):
        save.plans = _plans_from(plans, path)
    if total != str(played := len(game.entries) - 1):
        loaded = f"It is loaded up to its last whole order: {count_of(played, 'order')}."
        save.warning = f"{path}: this save was cut short. {loaded}"
    return save


def _parts(text: str, path: Path) -> tuple[Node, list[Line], Line | None, str | None]:
    """The head, the log, the plans and the total. A log in Firefight's own layout skips the slower YAML parser."""
    head, _, log = text.partition(_LOG)
    numbered = enumerate(log.split("\n"), head.count("\n") + 3)
    rest = [(number, line) for number, line in numbered if line.lstrip()[:1] not in ("", "#", "`")]
    plans = next(((number, line) for number, line in rest[-2:] if line.startswith(_PLANS + '{"')), None)
    if plans:
        rest.remove(plans)
        plans = plans[0], plans[1].removeprefix(_PLANS)
    if rest and all(line.startswith('- {"') for _, line in rest[:-1] or rest):
        ending = _TOTAL.fullmatch(rest[-1][1])
        lines = [(number, line[2:]) for number, line in (rest[:-1] if ending else rest)]
        root = parse(head, str(path), typed=False)
        return root, lines, plans or _plans_in(root), ending[1] if ending else None
    root = parse(text, str(path), typed=False)
    entries, total = child(root, "log"), child(root, "total")
    lines = list(map(as_line, entries.value)) if entries and isinstance(entries.value, list) else []
    if total:
        return root, lines, _plans_in(root), str(total.value)
    values = [value for key, value in root.value if key.value != "plans"] if isinstance(root.value, tuple) else []
    if not values or values[-1] is not entries:
        raise file_error(path, root.line, f"this save was cut short, and part of its scenario may be lost; {RESTORE}")
    # An entry that is spread over many lines may have lost some, and still look like an entry.
    return root, lines[:-1], None, None


def _plans_in(root: Node) -> Line | None:
    plans = child(root, "plans")
    return as_line(plans) if plans and not plans.is_null else None


def _plans_from(line: Line, path: Path) -> dict[Side, dict[str, Any]]:
    try:
        return msgspec.json.decode(line[1], type=dict[Side, dict[str, Any]])
    except (msgspec.MsgspecError, RecursionError) as error:
        message = f"the plans are damaged ({str(error)[:160]}); delete 'plans', which loses no order already played"
        raise file_error(path, line[0], message) from None


def _extras(root: Node, path: Path) -> dict[str, Any]:
    reader, values = Reader(str(path)), {}
    for word, key, node in reader.pairs(root, ()):
        if word not in _SAVE_KEYS:
            reader.note(key, f"'{clip(word)}' is not a key of a save; {remedy(word, _SAVE_KEYS)}")
        elif word in _HEAD_TYPES and not node.is_null:
            with suppress(Unusable):
                values[word] = reader.read(node, type_info(_HEAD_TYPES[word]), (word,))
    if reader.problems:
        raise FileError(reader.problems)
    return values
