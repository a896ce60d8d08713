"""Chooses YAML styles as a person would: short things on one line, long text folded, few quotes."""

from __future__ import annotations

import re
import sys
from typing import Any

import yaml

WIDTH = 120

# The emitter ends a line at the first space past its width.
_FOLD_AFTER = WIDTH - 14
_LONGEST_PHRASE = 60
_NEEDS_QUOTES = re.compile(r"^(null|~|<<|)$|^`|[“„‘‚]", re.IGNORECASE)


class _Dumper(yaml.BaseDumper):
    """To a base dumper every value is text, as it is to our reader, so a hex such as 0101 needs no quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def entry(key: str, value: Any, spread: bool = False) -> str:
    """One top-level key and its value, as lines. ``spread`` keeps a mapping from being put on one line."""
    pair = _node(key), _node(value, len(key) + 2, spread)
    return _text(yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, [pair], flow_style=False), _FOLD_AFTER)


def flow(value: Any) -> str:
    """The value in brackets, on one line however long. A single value has no brackets."""
    if isinstance(value, dict | list):
        return _text(_node(value, bracketed=True), sys.maxsize).strip()
    return flow([value])[1:-1]


def _text(node: yaml.Node, width: int) -> str:
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=width)
    # The reader takes a bare no-break space for a plain one. Here they stand only in double quotes.
    return text.replace("\xa0", "\\_")


def _node(value: Any, column: int = 0, spread: bool = False, bracketed: bool = False) -> yaml.Node:
    """``column`` is about where on its line the value begins."""
    if isinstance(value, dict):
        bracketed = bracketed or (not spread and _is_slight(value) and column + len(flow(value)) <= _FOLD_AFTER)
        pairs = [(_node(key), _node(item, len(str(key)) + 8, bracketed=bracketed)) for key, item in value.items()]
        return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=bracketed)
    if isinstance(value, list):
        bracketed = bracketed or all(map(_is_word, value))
        items = [_node(item, 6, bracketed=bracketed) for item in value]
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, items, flow_style=bracketed)
    if isinstance(value, str):
        return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, str(value), style=_style(value, column, bracketed))
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, _word(value))


def _style(text: str, column: int, bracketed: bool) -> str | None:
    """Folded, in double quotes, or ``None`` for as few quotes as YAML allows."""
    is_long = column + len(text) > _FOLD_AFTER or "\n" in text
    is_prose = all(line.isprintable() and line == line.strip() for line in text.split("\n")) and text == text.strip()
    if is_long and is_prose and not bracketed:
        return ">"
    return '"' if _NEEDS_QUOTES.search(text) or not text.isprintable() else None


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    return "null" if value is None else str(value)


def _is_word(value: Any) -> bool:
    return not isinstance(value, dict | list) and " " not in str(value)


def _is_slight(value: Any) -> bool:
    """Whether the value reads well between brackets."""
    if isinstance(value, dict):
        return all(map(_is_slight, value.values()))
    if isinstance(value, list):
        return all(map(_is_word, value)) or (len(value) == 1 and _is_slight(value[0]))
    return len(str(value)) <= _LONGEST_PHRASE
