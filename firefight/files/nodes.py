"""YAML as a tree of text with line numbers.

PyYAML's loaders would read ``0101`` as 65 and ``NO`` as false, drop repeated keys and recurse without limit. So the
tree is built from the parser's events: every scalar stays text, and no tag is ever acted on.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from firefight.files.errors import MOST_PROBLEMS, FileError, Problem, file_error

MOST_DEPTH = 40
MOST_VALUES = 600_000
MOST_SAVED_VALUES = 1_500_000
"""A save spells out the blocks of hexes that its scenario abbreviated, and adds the tables."""

# Long text counts as many values, since it may be a list of hexes, or be multiplied by an alias.
_LETTERS_TO_A_VALUE = 5

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"the nesting is past the limit of {MOST_DEPTH} levels; flatten it"
_UNTAG = "remove it, or put quotes round text that begins with !"
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map"))}
_CURLY_PAIR = re.compile(r"[“„]([^“”„\n]*)[”“]|[‘‚]([^‘‚\n]*)’")
_CURLY_UNCLOSED = re.compile(r"[“„][^“”]*|[‘‚][^’]*")
_CODE_FENCE = re.compile(r"```\w*")
_CURLY_VALUE = re.compile(rf"(?m)(?:^|(?<=[\s\[{{,]))(?:{_CURLY_PAIR.pattern})(?=\s*(?:[,:\]}}#]|$))")


@dataclass(slots=True)
class Node:
    """``value`` is text, a list of nodes, or for a mapping a tuple of (key, value) nodes."""

    value: str | list[Node] | tuple[tuple[Node, Node], ...]
    line: int
    quoted: bool = False
    size: int = 1
    depth: int = 0

    @property
    def is_null(self) -> bool:
        return not self.quoted and isinstance(self.value, str) and self.value.casefold() in ("", "~", "null")


def parse(text: str, file: str, typed: bool = True) -> Node:
    """``typed`` text is a person's, and may have been through a word processor or a web page. A save's is exact."""
    if not typed:
        try:
            return _parse(text, file, typed)[0]
        except FileError:
            # Unless it has been pasted from a page.
            if "\xa0" not in text and not text.startswith("`"):
                raise
            typed = True
    lines = (line.rstrip(" \t") for line in text.replace("\xa0", " ").split("\n"))
    text = "\n".join("" if line.startswith("`") and _CODE_FENCE.fullmatch(line) else line for line in lines)
    # Curly quotes hide nothing from YAML, so a colon, comma or # between them breaks the value up.
    try:
        root, split_a_quotation = _parse(text, file, typed)
    except FileError:
        if straightened := _with_straight_quotes(text, file):
            return straightened
        raise
    return (split_a_quotation and _with_straight_quotes(text, file)) or root


def _with_straight_quotes(text: str, file: str) -> Node | None:
    if any(mark in text for mark in "“„‘‚"):
        straight, changes = _CURLY_VALUE.subn(lambda pair: "'{}'".format(_inside(pair).replace("'", "''")), text)
        with suppress(FileError):
            return _parse(straight, file, typed=True)[0] if changes else None
    return None


def _inside(pair: re.Match[str]) -> str:
    return pair[1] or pair[2] or ""


def _parse(text: str, file: str, typed: bool) -> tuple[Node, bool]:
    builder = _Builder(file, typed)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[^\t\n\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        raise file_error(file, line, "this holds a character that is not text; remove it, and save as UTF-8") from None
    if builder.root is None:
        raise file_error(file, 1, "the file is empty; a scenario needs at least map: {size: [columns, rows]}")
    return builder.root, builder.split_a_quotation


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> FileError:
    lines = text.rstrip("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if "\t" in lines[at][: error.problem_mark.column + 1 if error.problem_mark else None]:
        tabbed = [index for index in range(at + 1, len(lines)) if lines[index].lstrip(" ").startswith("\t")]
        problem = "this line has a tab, which YAML does not allow here; indent with spaces"
        return FileError(Problem(file, index + 1, problem) for index in [at, *tabbed[:MOST_PROBLEMS]])
    if "nesting depth" in str(error.problem):
        return file_error(file, at + 1, _TOO_DEEP)
    began = error.context_mark.line if error.context_mark else at
    opened = f" in what begins on line {began + 1}" if began < at else ""
    mend = "check the indentation and brackets, and put quotes round text that holds a colon or begins with a sign"
    return file_error(file, at + 1, f"this is not valid YAML ({error.problem}{opened}); {mend}")


class _Builder:
    def __init__(self, file: str, typed: bool) -> None:
        self.root: Node | None = None
        self.split_a_quotation = False
        self._file = file
        self._typed = typed
        self._most_values = MOST_VALUES if typed else MOST_SAVED_VALUES
        self._open: list[tuple[Any, list[Node]]] = []
        self._anchors: dict[str, Node] = {}
        self._values = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in _HARMLESS_TAGS:
            raise file_error(self._file, line, f"the YAML tag '{event.tag}' is not allowed; {_UNTAG}")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, line, bool(event.style), 1 + len(event.value) // _LETTERS_TO_A_VALUE)
            if self._typed and not (node.quoted or event.value.isascii()):
                if curly := _CURLY_PAIR.fullmatch(event.value):
                    node.value, node.quoted = _inside(curly), True
                elif _CURLY_UNCLOSED.fullmatch(event.value):
                    self.split_a_quotation = True
            self._add(node, event.anchor, node.size)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._open.append((event, []))
            self._check_depth(0, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            start, items = self._open.pop()
            is_mapping = isinstance(start, yaml.MappingStartEvent)
            value = tuple(zip(items[::2], items[1::2], strict=True)) if is_mapping else items
            size, depth = 1 + sum(item.size for item in items), 1 + max((item.depth for item in items), default=0)
            self._add(Node(value, start.start_mark.line + 1, size=size, depth=depth), start.anchor, 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise file_error(
                    self._file, line, f"*{event.anchor} refers to nothing; define &{event.anchor} above it"
                )
            node = self._anchors[str(event.anchor)]
            self._check_depth(node.depth, line)
            self._add(node, None, node.size, line)

    def _check_depth(self, below: int, line: int) -> None:
        if len(self._open) + below > MOST_DEPTH:
            raise file_error(self._file, line, _TOO_DEEP)

    def _add(self, node: Node, anchor: str | None, values: int, alias_line: int = 0) -> None:
        self._values += values
        if self._values > self._most_values:
            problem = f"the file is past the limit of {self._most_values:,} values, with its aliases expanded"
            raise file_error(self._file, alias_line or node.line, f"{problem}; make it smaller")
        if anchor:
            self._anchors[anchor] = node
        if self._open:
            self._open[-1][1].append(node)
        elif self.root is None:
            self.root = None if node.is_null else node
        elif not node.is_null:
            raise file_error(self._file, node.line, "a second YAML document begins here; keep one game to a file")
