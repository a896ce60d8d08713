"""Events and scenarios as plain data, and back."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from functools import cache, reduce
from typing import Any, TypeVar

import msgspec

import firefight.rules  # noqa: F401  Defines the events and steps that are gathered below.
from firefight.board import Board, Place
from firefight.engine.agenda import Agenda, Question, Step
from firefight.engine.events import Event
from firefight.engine.records import UNNAMED, Record, save_name
from firefight.engine.shots import AttackKind
from firefight.engine.units import Marker, Tag
from firefight.engine.words import Side
from firefight.game.chronicle import Entry

Family = TypeVar("Family", bound=Record)


def descendants(kind: type[Record]) -> Iterator[type[Record]]:
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


@cache
def saved_kinds(family: type[Record]) -> dict[str, type[Record]]:
    """The events, steps, tags or markers, by save name. Only a class that others derive from may go without one."""
    kinds: dict[str, type[Record]] = {}
    for kind in dict.fromkeys(descendants(family)):
        name = save_name(kind)
        if name.startswith(UNNAMED) and kind.__subclasses__():
            continue
        if name.startswith(UNNAMED) or name in kinds:
            raise TypeError(f'{kind.__name__} needs a save name of its own: class {kind.__name__}(..., tag="name")')
        kinds[name] = kind
    return kinds


# A game must never get as far as writing what could not be read back.
for _family in (Event, Step, Tag, Marker):
    saved_kinds(_family)


@cache
def _any_of(family: type[Record]) -> Any:
    return reduce(operator.or_, saved_kinds(family).values())


@cache
def _entry_type() -> Any:
    events = tuple.__class_getitem__((_any_of(Event), ...))
    return msgspec.defstruct(
        "Entry",
        [("events", events), ("order", str | None, None), ("side", Side | None, None)],
        forbid_unknown_fields=True,
    )


def encode_custom(value: object) -> object:
    if isinstance(value, Agenda):
        return [value.question, *value.then]
    if isinstance(value, Place | AttackKind):
        return str(value)
    raise NotImplementedError(type(value))


def to_plain(value: object) -> Any:
    """Through JSON's types, but with numbers left as numbers where they are keys."""
    return msgspec.to_builtins(value, enc_hook=encode_custom)


def record_json(record: Record) -> str:
    return msgspec.json.format(msgspec.json.encode(record, enc_hook=encode_custom), indent=0).decode()


def entry_json(entry: Entry) -> bytes:
    """One line of JSON, which is also YAML."""
    fields = {"order": entry.order, "side": entry.side} if entry.order else {}
    return msgspec.json.format(msgspec.json.encode(fields | {"events": entry.events}, enc_hook=encode_custom), indent=0)


class EntryDecoder:
    """Reads the entries of a game on one board. Raises ``msgspec.MsgspecError``."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._places: dict[str, Place] = {}
        self._steps = tuple.__class_getitem__((_any_of(Step), ...))
        self._json = msgspec.json.Decoder(_entry_type(), dec_hook=self._decode_custom)

    def record(self, family: type[Family], text: str) -> Family:
        record: Family = msgspec.json.decode(text, type=_any_of(family), dec_hook=self._decode_custom)
        return record

    def from_json(self, line: str) -> Entry:
        read = self._json.decode(line)
        return Entry(read.order, read.side, read.events)

    def _decode_custom(self, kind: type, value: Any) -> object:
        if kind is Agenda:
            question, *then = msgspec.convert(value, self._steps, dec_hook=self._decode_custom, strict=False)
            if not isinstance(question, Question):
                raise ValueError("a decision must begin with a question")
            return Agenda(question, tuple(then))
        if kind is AttackKind:
            return AttackKind.named(str(value))
        name = str(value)
        if name not in self._places:
            if (place := Place.parse(name)) not in self._board:
                raise ValueError(f"{place} is off the map")
            self._places[name] = place
        return self._places[name]
