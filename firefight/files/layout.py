"""Lays plain data out as YAML the way a person would: short things on one line, long text folded, few quotes."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

WIDTH = 120

_STEP = "  "
_LONGEST_PHRASE = 60
_NEEDS_QUOTES = re.compile(r"^\W|^null$|^$| $|:$|: | #|[“„‘‚]", re.IGNORECASE)
_BREAKS_BRACKETS = re.compile(r"[,:?\[\]{}]")


class Verbatim(tuple[str, ...]):
    """Lines that are already laid out."""


def entry_lines(key: Any, value: Any, indent: str = "", spread: bool = False) -> list[str]:
    """``spread`` keeps a mapping from being put on one line."""
    head = f"{indent}{scalar(key)}:"
    if isinstance(value, Verbatim):
        return [head, *(indent + _STEP + line for line in value)]
    if not isinstance(value, dict | list):
        line = f"{head} {scalar(value)}"
        folded = (len(line) > WIDTH or "\n" in str(value)) and _folded(str(value), indent + _STEP)
        return [f"{head} >-", *folded] if folded else [line]
    flowed = _flowed(f"{head} ", value)
    if not value or (len(flowed) == 1 and not spread and _is_slight(value)):
        return flowed
    if isinstance(value, dict):
        return [head, *(line for name, item in value.items() for line in entry_lines(name, item, indent + _STEP))]
    if all(map(_is_word, value)):
        return flowed
    return [head, *(line for item in value for line in _item_lines(item, indent + _STEP))]


def _item_lines(item: Any, indent: str) -> list[str]:
    if not isinstance(item, dict | list):
        return [f"{indent}- {scalar(item)}"]
    flowed = _flowed(f"{indent}- ", item)
    if isinstance(item, list) or len(flowed) == 1:
        return flowed
    first, *rest = (line for name, value in item.items() for line in entry_lines(name, value, indent + _STEP))
    return [f"{indent}- {first.lstrip()}", *rest]


def _is_word(value: Any) -> bool:
    return not isinstance(value, dict | list) and " " not in str(value)


def _is_slight(value: Any) -> bool:
    """Whether it reads well between brackets."""
    if isinstance(value, Verbatim):
        return False
    if isinstance(value, dict):
        return all(map(_is_slight, value.values()))
    if isinstance(value, list):
        return all(map(_is_word, value)) or (len(value) == 1 and _is_slight(value[0]))
    return len(str(value)) <= _LONGEST_PHRASE


def flow(value: Any) -> str:
    """On one line, however long."""
    return " ".join(_pieces(value))


def _pieces(value: Any) -> list[str]:
    """The bracketed form, cut wherever a line may end."""
    if isinstance(value, dict):
        parts = [_prefixed(f"{scalar(key, bracketed=True)}: ", _pieces(item)) for key, item in value.items()]
    elif isinstance(value, list):
        parts = [_pieces(item) for item in value]
    else:
        return [scalar(value, bracketed=True)]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    pieces = [piece for part in parts for piece in (*part[:-1], f"{part[-1]},")] or [","]
    return _prefixed(opening, [*pieces[:-1], pieces[-1][:-1] + closing])


def _prefixed(prefix: str, pieces: Sequence[str]) -> list[str]:
    return [prefix + pieces[0], *pieces[1:]]


def _flowed(head: str, value: Any) -> list[str]:
    first, *rest = _pieces(value)
    lines = [head + first]
    for piece in rest:
        if len(lines[-1]) + 1 + len(piece) > WIDTH:
            lines.append(" " * (len(head) + 1) + piece)
        else:
            lines[-1] += f" {piece}"
    return lines


def _folded(text: str, indent: str) -> list[str] | None:
    """Nothing, if folding would change the text."""
    paragraphs = text.split("\n")
    if text != text.strip() or any(not part.isprintable() or part != " ".join(part.split()) for part in paragraphs):
        return None

    def lines() -> Iterator[str]:
        for number, paragraph in enumerate(paragraphs):
            yield from [""] * bool(number)
            for line in textwrap.wrap(paragraph, WIDTH - len(indent), break_long_words=False, break_on_hyphens=False):
                yield indent + line

    return list(lines())


def scalar(value: Any, bracketed: bool = False) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    if value is None or isinstance(value, int):
        return json.dumps(value)
    text = str(value)
    if text.isprintable() and not _NEEDS_QUOTES.search(text) and not (bracketed and _BREAKS_BRACKETS.search(text)):
        return text
    return '"{}"'.format("".join(map(_escaped, text)))


def _escaped(letter: str) -> str:
    if letter.isprintable() or letter in "\n\t":
        return json.dumps(letter, ensure_ascii=False)[1:-1]
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"
