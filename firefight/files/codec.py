"""Events and scenarios as plain data, and back."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from functools import cache, reduce
from typing import Any

import msgspec

import firefight.rules  # noqa: F401  Defines the events and steps that are gathered below.
from firefight.board import Board, Place
from firefight.engine.agenda import Agenda, Question, Step
from firefight.engine.events import Event, Record
from firefight.engine.words import Side
from firefight.game.chronicle import Entry


def descendants(kind: type[Record]) -> Iterator[type[Record]]:
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


@cache
def _any_of(kind: type[Record]) -> Any:
    return reduce(operator.or_, dict.fromkeys(descendants(kind)))


@cache
def _entry_type() -> Any:
    events = tuple.__class_getitem__((_any_of(Event), ...))
    return msgspec.defstruct(
        "Entry",
        [("events", events), ("order", str | None, None), ("side", Side | None, None)],
        forbid_unknown_fields=True,
    )


def _encode_custom(value: object) -> object:
    if isinstance(value, Agenda):
        return [value.question, *value.then]
    if isinstance(value, Place):
        return str(value)
    raise NotImplementedError(type(value))


def to_plain(value: object) -> Any:
    """Through JSON's types, but with numbers left as numbers where they are keys."""
    return msgspec.to_builtins(value, enc_hook=_encode_custom)


def entry_json(entry: Entry) -> bytes:
    """One line of JSON, which is also YAML."""
    fields = {"order": entry.order, "side": entry.side} if entry.order else {}
    return msgspec.json.format(
        msgspec.json.encode(fields | {"events": entry.events}, enc_hook=_encode_custom), indent=0
    )


class EntryDecoder:
    """Reads the entries of a game on one board. Raises ``msgspec.MsgspecError``."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._places: dict[str, Place] = {}
        self._steps = tuple.__class_getitem__((_any_of(Step), ...))
        self._json = msgspec.json.Decoder(_entry_type(), dec_hook=self._decode_custom)

    def from_json(self, line: str) -> Entry:
        read = self._json.decode(line)
        return Entry(read.order, read.side, read.events)

    def _decode_custom(self, kind: type, value: Any) -> object:
        if kind is Agenda:
            question, *then = msgspec.convert(value, self._steps, dec_hook=self._decode_custom, strict=False)
            if not isinstance(question, Question):
                raise ValueError("a decision must begin with a question")
            return Agenda(question, tuple(then))
        name = str(value)
        if name not in self._places:
            if (place := Place.parse(name)) not in self._board:
                raise ValueError(f"{place} is off the map")
            self._places[name] = place
        return self._places[name]
